#pragma once

#include "core/game/game.h"

namespace levelscope {

/// What `tune` did to a level, a line for each change, such as "Lives: 3 → 1". `after` must come from tuning `before`.
std::vector<std::string> changesBetween(const LevelPtr& before, const LevelPtr& after);

}  // namespace levelscope
