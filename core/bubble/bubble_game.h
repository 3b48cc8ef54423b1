#pragma once

#include "core/game/game.h"

namespace levelscope::bubble {

const Game& game();

}  // namespace levelscope::bubble
