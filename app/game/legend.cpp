#include "app/game/legend.h"

#include <map>

namespace levelscope {
namespace {

constexpr double kInset = 7;
constexpr double kMarkSide = 13;

/// An overlay's title, or one of its entries.
struct LegendItem {
  QString text;
  const LegendEntry* entry;
  QRectF place;
};

QFont fontOf(const LegendItem& item) {
  return interfaceFont(11, item.entry != nullptr ? QFont::Normal : QFont::DemiBold);
}

std::vector<LegendItem> itemsOf(const std::vector<const Overlay*>& overlays) {
  std::vector<LegendItem> items;
  for (const Overlay* overlay : overlays) {
    items.push_back({overlay->title, nullptr, {}});
    for (const LegendEntry& entry : overlay->legend) items.push_back({entry.label, &entry, {}});
  }
  for (LegendItem& item : items) {
    item.place.setSize(
        {QFontMetricsF(fontOf(item)).horizontalAdvance(item.text) + (item.entry != nullptr ? kMarkSide + 5 : 0), 16});
  }
  return items;
}

/// Returns their bounds.
QRectF layOut(std::vector<LegendItem>& items, QPointF corner, double width) {
  QRectF bounds;
  QPointF next = corner;
  for (LegendItem& item : items) {
    // In a strip the marks speak for themselves, and titles would double its size.
    if (width > 0 && item.entry == nullptr) item.place = {};
    if (item.place.isNull()) continue;
    if (next != corner && next.x() + item.place.width() > corner.x() + width)
      next = {corner.x(), next.y() + item.place.height() + (item.entry == nullptr ? 3 : 0)};
    item.place.moveTopLeft(next);
    next.rx() += item.place.width() + 10;
    bounds |= item.place;
  }
  return bounds;
}

/// A column if `width` is 0.
QImage legendPicture(const std::vector<const Overlay*>& overlays, double width, double pixelRatio) {
  const QMarginsF padding(kInset + 1, kInset - 2, kInset + 1, kInset - 2);
  std::vector<LegendItem> items = itemsOf(overlays);
  const QRect card =
      (layOut(items, {padding.left(), padding.top()}, std::max(0.0, width - 2 * padding.left())) + padding)
          .toAlignedRect();
  return paintPicture({card.size(), {}, 1}, pixelRatio, [&](const Surface& surface) {
    // Twice, so that nothing shows through the words.
    surface.card(card);
    surface.card(card);
    for (const LegendItem& item : items) {
      if (item.place.isNull()) continue;
      if (item.entry != nullptr)
        paintLegendMark(surface.painter,
                        {item.place.left(), item.place.center().y() - kMarkSide / 2, kMarkSide, kMarkSide},
                        *item.entry);
      surface.painter.setFont(fontOf(item));
      surface.painter.setPen(item.entry != nullptr ? Theme::current().dimText : Theme::current().text);
      surface.painter.drawText(item.place, Qt::AlignVCenter | Qt::AlignRight | Qt::TextDontClip, item.text);
    }
  });
}

}  // namespace

void paintLegend(const Surface& surface, const std::vector<const Overlay*>& overlays, const QRectF& room,
                 double freeWidth) {
  // It seldom changes, and setting its words takes longer than many an overlay.
  using Key = std::tuple<std::vector<const Overlay*>, int, double, bool>;
  thread_local std::map<Key, QImage> pictures;
  if (pictures.size() > 16) pictures.clear();
  const auto pictureFor = [&](int width) -> const QImage& {
    QImage& picture = pictures[{overlays, width, surface.pixelRatio(), Theme::current().dark}];
    if (picture.isNull()) picture = legendPicture(overlays, width, surface.pixelRatio());
    return picture;
  };
  const QSizeF column = pictureFor(0).deviceIndependentSize();
  const bool fits = column.width() <= freeWidth && column.height() <= room.height();
  surface.painter.drawImage(room.topLeft(), pictureFor(fits ? 0 : static_cast<int>(room.width())));
}

void paintLegendMark(QPainter& painter, const QRectF& square, const LegendEntry& entry) {
  using enum LegendEntry::Mark;
  // The marks are meant for the dark playfield, so they bring a patch of it along.
  painter.setPen(Qt::NoPen);
  painter.setBrush(ink::kNight);
  painter.drawRoundedRect(square, 3, 3);
  const double inset = square.width() * 0.2;
  const QRectF box = square.adjusted(inset, inset, -inset, -inset);
  const bool dashed = entry.mark == DashedRing || entry.mark == DashedLine;
  painter.setPen(QPen(entry.colour, square.width() / 9, dashed ? Qt::DotLine : Qt::SolidLine, Qt::FlatCap));
  painter.setBrush(entry.mark == Disc     ? entry.colour
                   : entry.mark == Square ? withAlpha(entry.colour, 0.4)
                                          : QColor(Qt::transparent));
  if (entry.mark == Square) painter.drawRect(box);
  if (entry.mark == Ring || entry.mark == DashedRing || entry.mark == Disc) painter.drawEllipse(box);
  if (entry.mark == Line || entry.mark == DashedLine || entry.mark == Cross)
    painter.drawLine(box.bottomLeft(), box.topRight());
  if (entry.mark == Cross) painter.drawLine(box.topLeft(), box.bottomRight());
}

}  // namespace levelscope
