#include "app/tiles/tiles_art.h"

#include "app/look/theme.h"

namespace levelscope::tiles {

int subdivisionOf(Moment moment) { return moment.onGrid() ? static_cast<int>(moment.beat().denominator()) : kOffGrid; }

QColor subdivisionColour(int subdivision) {
  switch (subdivision) {
    case kOffGrid:
      return ink::kGrey;
    case 1:
      return {0xf2, 0x66, 0x5e};
    case 2:
      return {0x56, 0xa4, 0xf4};
    case 3:
      return {0xb0, 0x86, 0xf5};
    case 4:
      return {0xf0, 0xd4, 0x4c};
    case 6:
      return {0xf0, 0x8c, 0xcb};
    case 8:
      return {0xf5, 0x9e, 0x3d};
    case 12:
      return {0x4c, 0xd6, 0xdc};
    case 16:
      return {0x62, 0xd2, 0x7c};
    default:
      return {0xb4, 0xcc, 0xa8};
  }
}

QString subdivisionLabel(int subdivision) {
  if (subdivision == kOffGrid) return QStringLiteral("≈");
  return subdivision == 1 ? QStringLiteral("1") : QStringLiteral("1/%1").arg(subdivision);
}

void paintLanes(QPainter& painter, const QRectF& field) {
  const double lane = field.width() / kLanes;
  painter.fillRect(field.toRect(), field_ink::kBackground);
  painter.fillRect(field.adjusted(lane, 0, -lane, 0).toRect(), field_ink::kInnerLanes);
  for (int edge = 0; edge <= kLanes; ++edge)
    painter.fillRect(QRectF(field.x() + edge * lane - 0.5, field.y(), 1, field.height()).toRect(),
                     field_ink::kLaneEdge);
}

void paintTile(QPainter& painter, const QRectF& tile, int subdivision, double opacity) {
  const QColor colour = withAlpha(subdivisionColour(subdivision), opacity);
  if (tile.height() < 7 || tile.width() < 14) {
    painter.fillRect(tile, colour);
    return;
  }
  // The foot is the part that meets the line, so a tall tile fades away from it.
  const double foot = std::min(tile.height(), 20.0);
  QLinearGradient shade(tile.bottomLeft(), tile.topLeft());
  shade.setColorAt(0, colour);
  if (tile.height() > 1.5 * foot) {
    shade.setColorAt(foot / tile.height(), colour);
    shade.setColorAt(foot / tile.height() + 0.001, colour.darker(150));
    shade.setColorAt(1, colour.darker(290));
  } else {
    shade.setColorAt(1, colour.lighter(118));
  }
  const double corner = std::min(5.0, tile.height() / 3);
  painter.setPen(Qt::NoPen);
  painter.setBrush(shade);
  painter.drawRoundedRect(tile, corner, corner);
  if (foot < 11 || tile.width() < 34) return;
  static const QFont kFont = interfaceFont(10, QFont::Bold);
  painter.setFont(kFont);
  painter.setPen(withAlpha(ink::kNight, 0.8 * opacity));
  painter.drawText(tile.adjusted(0, tile.height() - foot, 0, 0), Qt::AlignCenter | Qt::TextDontClip,
                   subdivisionLabel(subdivision));
}

void paintHoldBody(QPainter& painter, const QRectF& body, int subdivision, double opacity) {
  const QColor colour = subdivisionColour(subdivision);
  const double inset = body.width() * 0.16;
  const QRectF bar = body.adjusted(inset, 0, -inset, 0);
  painter.fillRect(bar, withAlpha(colour, 0.38 * opacity));
  painter.fillRect(QRectF(bar.center().x() - 1, bar.y(), 2, bar.height()), withAlpha(colour, opacity));
  painter.fillRect(QRectF(bar.x(), bar.y(), bar.width(), std::min(3.0, bar.height())), withAlpha(colour, opacity));
}

}  // namespace levelscope::tiles
