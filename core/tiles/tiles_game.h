#pragma once

#include "core/game/game.h"

namespace levelscope::tiles {

const Game& game();

}  // namespace levelscope::tiles
