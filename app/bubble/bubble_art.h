#pragma once

#include "app/canvas/surface.h"
#include "core/bubble/kind.h"

namespace levelscope::bubble {

QColor colourOf(Kind kind);

/// Around the origin, with diameter 1. An empty cell is a faint socket.
void paintKind(QPainter& painter, Kind kind);
/// The gold ring that `paintKind` puts on a marked bubble.
void paintMark(QPainter& painter);
void paintKindIn(QPainter& painter, const QRectF& square, Kind kind);

/// Gold at a share of 1, and until then filling from the foot.
void paintStar(QPainter& painter, const QRectF& square, double share);

/// From a cache, at the surface's zoom.
QImage spriteOf(const Surface& surface, Kind kind);
void paintBubble(const Surface& surface, Vec2 centre, Kind kind, double opacity = 1, double diameter = 1);

}  // namespace levelscope::bubble
