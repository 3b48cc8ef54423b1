#pragma once

#include "app/shell/pack_editor.h"

// Changes to a document's list of levels, each one undo step. They act on its selection.
namespace levelscope {

std::vector<LevelPtr> selectedLevels(const Document& document);

/// Puts them in front of `place` and selects them. One whose id the pack already has gets a new one.
PackEditor::Work inserting(const Document& document, int place, const std::vector<LevelPtr>& levels);
/// A pack keeps at least one level.
Result<void> removeLevels(Document& document, const QString& action);
/// Gathers the selection so that it starts at `place`, or as near to it as fits.
void moveLevels(Document& document, const QString& action, int place);

}  // namespace levelscope
