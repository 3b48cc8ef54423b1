#pragma once

#include "core/game/level.h"

// Whole levels on the clipboard. Other programs see them as the text of a pack.
namespace levelscope {

void copyLevels(std::vector<LevelPtr> levels);
/// Empty if the clipboard holds something else.
std::vector<LevelPtr> copiedLevels();

}  // namespace levelscope
