#pragma once

#include <QString>

#include "core/game/level.h"

// Whole levels on the clipboard. Other programs see them as the text of a pack.
namespace levelscope {

void copyLevels(std::vector<LevelPtr> levels);
/// Those that this program copied, if it was the last to copy.
std::vector<LevelPtr> copiedLevels();
/// What another program copied, unless it is an editor's to paste.
QString copiedText();
/// Empty if it is not a level or a pack. Any thread may call this.
std::vector<LevelPtr> levelsIn(const QString& text);

}  // namespace levelscope
