#pragma once

#include <QIcon>

#include "app/bubble/bubble_art.h"
#include "core/bubble/patch.h"

namespace levelscope::bubble {

QString titleOf(Kind kind);
QIcon iconOf(Kind kind);
/// "1 bubble", "3 bubbles".
QString bubblesText(int count);

QRectF worldOf(const Bounds& bounds);
/// The part of a box that may be in sight.
Bounds visiblePart(const Surface& surface, const Bounds& bounds);

/// Whether a patch is better drawn flat than bubble by bubble, for being small on the screen or huge.
bool isDrawnFlat(const Surface& surface, const Patch& patch);

/// Fills a patch's cells with the premultiplied `colourOf(hex, kind)` in one image, which is quick for any number.
void paintFlat(const Surface& surface, const Patch& patch, auto colourOf) {
  const Bounds box = visiblePart(surface, patch.bounds());
  if (box.isEmpty()) return;
  QImage image(box.right - box.left + 2, box.bottom - box.top + 1, QImage::Format_ARGB32_Premultiplied);
  image.fill(Qt::transparent);
  auto* pixels = reinterpret_cast<QRgb*>(image.bits());
  const int pitch = image.width();
  patch.forEachIn(box, [&](Hex hex, Kind kind) {
    const int offset = (hex.row - box.top) * pitch + hex.half - box.left;
    pixels[offset] = pixels[offset + 1] = colourOf(hex, kind);
  });
  surface.painter.setRenderHint(QPainter::Antialiasing, false);
  surface.painter.drawImage(surface.view.toScreen(worldOf(box).adjusted(0, 0.067, 0, -0.067)), image);
  surface.painter.setRenderHint(QPainter::Antialiasing);
}

void paintPatch(const Surface& surface, const Patch& patch, double opacity,
                const std::function<Kind(Hex, Kind)>& shownAs);
/// What a brush would leave in the room, faintly: in the patch's cells, or else in their twins.
void paintGhost(const Surface& surface, const Room& room, const Patch& patch, bool twins,
                const std::function<Kind(Hex, Kind)>& inked);
/// Tints the patch's cells in the room, and draws their border.
void paintOutline(const Surface& surface, const Room& room, const Patch& patch, const QColor& colour);
/// Crosses out the bubbles that are outside the room, and says how many they are.
void paintCut(const Surface& surface, const Room& room, const Patch& patch, const QString& advice);

}  // namespace levelscope::bubble
