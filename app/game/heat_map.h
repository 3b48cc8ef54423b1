#pragma once

#include "app/game/game_ui.h"

namespace levelscope {

/// Tints the things where bots' runs went wrong, and draws the key in a corner.
void paintHeat(const Surface& surface, const Editor& editor, const GameUi& ui, const QString& title,
               std::span<const Heat> heat);

}  // namespace levelscope
