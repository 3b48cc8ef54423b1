#pragma once

#include "core/game/game.h"

namespace levelscope::fish {

const Game& game();

}  // namespace levelscope::fish
