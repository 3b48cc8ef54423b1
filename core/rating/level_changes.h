#pragma once

#include "core/game/game.h"

namespace levelscope {

/// What tuning did to a level, an item for each number that it changed, such as "Lives: 3 → 1". Properties go by their
/// labels, and the things in the level by their keys in the file.
std::vector<std::string> changesBetween(const LevelPtr& before, const LevelPtr& after);

}  // namespace levelscope
