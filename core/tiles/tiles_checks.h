#pragma once

#include "core/game/game.h"
#include "core/tiles/tiles_level.h"

namespace levelscope::tiles {

std::vector<Problem> check(const TilesLevel& level);

}  // namespace levelscope::tiles
