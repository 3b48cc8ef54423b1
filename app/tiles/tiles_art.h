#pragma once

#include <QPainter>

#include "core/tiles/tiles_level.h"

// How notes look, in the editor and in play. Rectangles are in pixels of the screen.
namespace levelscope::tiles {

/// The playfield is dark in both themes.
namespace field_ink {
constexpr QColor kBackground(0x11, 0x15, 0x20);
constexpr QColor kInnerLanes(0x16, 0x1b, 0x29);
constexpr QColor kLaneEdge(0x2a, 0x32, 0x47);
}  // namespace field_ink

/// The subdivision of a note at a fixed time.
constexpr int kOffGrid = 0;

/// The parts of a beat that a moment falls on: 1 on a whole beat, 3 on a triplet.
int subdivisionOf(Moment moment);
QColor subdivisionColour(int subdivision);
/// The symbol that goes with the colour: "1", "1/3", or "≈" off the grid.
QString subdivisionLabel(int subdivision);

/// The four lanes' ground and edges.
void paintLanes(QPainter& painter, const QRectF& field);

struct TileLook {
  int subdivision;
  double opacity = 1;
  bool labelled = true;  ///< With its subdivision's symbol, if there is room.
};

/// A tap, or a hold's head. It is a plain bar when tiny.
void paintTile(QPainter& painter, const QRectF& tile, const TileLook& look);
/// The bar of a hold, from its end down to its head, as wide as the tile.
void paintHoldBody(QPainter& painter, const QRectF& body, int subdivision, double opacity = 1);
/// Bold text with a dark edge, so that it reads over tiles.
void paintEdgedText(QPainter& painter, QPointF centre, const QString& text, int pixelSize, const QColor& colour);

}  // namespace levelscope::tiles
