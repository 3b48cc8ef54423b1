#pragma once

#include <QIcon>

#include "app/bubble/board_painter.h"
#include "app/bubble/bubble_art.h"

namespace levelscope::bubble {

QString titleOf(Kind kind);
QIcon iconOf(Kind kind);

/// Whether a patch is better drawn flat than bubble by bubble, for being small on the screen or huge.
bool isDrawnFlat(const Surface& surface, const Patch& patch);

void paintPatch(const Surface& surface, const Patch& patch, double opacity,
                const std::function<Kind(Hex, Kind)>& shownAs);
/// What a brush would leave in the room, faintly: in the patch's cells, or else in their twins.
void paintBrushPreview(const Surface& surface, const Room& room, const Patch& patch, bool twins,
                       const std::function<Kind(Hex, Kind)>& inked);
/// Tints the patch's cells in the room, and draws their border.
void paintOutline(const Surface& surface, const Room& room, const Patch& patch, const QColor& colour);
/// Says what to do first, across the middle of an empty board.
void paintAdvice(const Surface& surface, const Room& room, const QString& text);
/// Crosses out the bubbles that are outside the room, and says how many they are.
void paintCut(const Surface& surface, const Room& room, const Patch& patch, const QString& advice);

}  // namespace levelscope::bubble
