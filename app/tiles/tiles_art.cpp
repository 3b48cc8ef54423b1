#include "app/tiles/tiles_art.h"

#include <QCache>

#include "app/look/theme.h"

namespace levelscope::tiles {
namespace {

/// Copies a picture that `paint` draws only once for each name, size and screen, which is many times faster than
/// shading it or setting its text again. `measure` gives its size.
void stampPicture(QPainter& painter, QPointF centre, double opacity, QString name, const auto& measure,
                  const auto& paint) {
  constexpr qsizetype kMostBytes = 24 << 20;
  thread_local QCache<std::pair<QString, double>, QImage> pictures(kMostBytes);
  const double ratio = painter.device()->devicePixelRatio();
  const std::pair key(std::move(name), ratio);
  QImage picture = pictures.contains(key) ? *pictures[key] : QImage();
  if (picture.isNull()) {
    const QSizeF size = measure();
    picture = QImage((size * ratio).toSize().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    picture.setDevicePixelRatio(ratio);
    picture.fill(Qt::transparent);
    QPainter small(&picture);
    small.setRenderHint(QPainter::Antialiasing);
    paint(small, QRectF({}, size));
    small.end();
    pictures.insert(key, new QImage(picture), picture.sizeInBytes());
  }
  const QPointF corner = centre * ratio - QPointF(picture.width(), picture.height()) / 2;
  const double opacityBefore = painter.opacity();
  painter.setOpacity(opacityBefore * opacity);
  painter.drawImage(QPointF(corner.toPoint()) / ratio, picture);
  painter.setOpacity(opacityBefore);
}

void shadeTile(QPainter& painter, const QRectF& tile, const TileLook& look) {
  const QColor colour = subdivisionColour(look.subdivision);
  // The foot is the part that meets the line. A tall tile is one block, so that it is never taken for a hold.
  const double foot = std::min(tile.height(), 20.0);
  QLinearGradient shade(tile.bottomLeft(), tile.topLeft());
  shade.setColorAt(0, colour);
  shade.setColorAt(1, tile.height() > 1.5 * foot ? colour.darker(130) : colour.lighter(118));
  const double corner = std::min(5.0, tile.height() / 3);
  painter.setPen(Qt::NoPen);
  painter.setBrush(shade);
  painter.drawRoundedRect(tile, corner, corner);
  if (!look.labelled || foot < 11 || tile.width() < 34) return;
  painter.setFont(interfaceFont(10, QFont::Bold));
  painter.setPen(withAlpha(ink::kNight, 0.8));
  painter.drawText(tile.adjusted(0, tile.height() - foot, 0, 0), Qt::AlignCenter | Qt::TextDontClip,
                   subdivisionLabel(look.subdivision));
}

}  // namespace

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

void paintTile(QPainter& painter, const QRectF& tile, const TileLook& look) {
  if (tile.height() < 7 || tile.width() < 14) {
    painter.fillRect(tile.toRect(), withAlpha(subdivisionColour(look.subdivision), look.opacity));
    return;
  }
  const QSize size = tile.size().toSize();
  stampPicture(
      painter, tile.center(), look.opacity,
      QString::asprintf("tile %d %d %d %d", size.width(), size.height(), look.subdivision, look.labelled ? 1 : 0),
      [size] { return size; }, [&](QPainter& small, const QRectF& whole) { shadeTile(small, whole, look); });
}

void paintEdgedText(QPainter& painter, QPointF centre, const QString& text, int pixelSize, const QColor& colour) {
  const QColor solid = withAlpha(colour, 1);
  const auto font = [pixelSize] { return interfaceFont(pixelSize, QFont::Bold); };
  stampPicture(
      painter, centre, colour.alphaF(), QString::asprintf("text %d %x ", pixelSize, solid.rgb()) + text,
      [&] {
        return QFontMetrics(font()).size(0, text).grownBy({3, 2, 3, 2});
      },
      [&](QPainter& small, const QRectF& whole) {
        small.setFont(font());
        small.setPen(withAlpha(ink::kNight, solid == ink::kNight ? 0 : 0.8));
        for (const QPointF shift : {QPointF(1, 1.5), QPointF(-1, -0.5)})
          small.drawText(whole.translated(shift), Qt::AlignCenter, text);
        small.setPen(solid);
        small.drawText(whole, Qt::AlignCenter, text);
      });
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
