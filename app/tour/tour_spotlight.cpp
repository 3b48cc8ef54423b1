#include "app/tour/tour_spotlight.h"

#include <algorithm>
#include <utility>
#include <vector>

#include <QPainter>

#include "app/look/theme.h"

namespace levelscope {
namespace {

constexpr int kTailLength = 10;

QRect keptWithin(QRect rect, const QRect& room) {
  rect.moveTo(std::max(room.left(), std::min(rect.left(), room.right() + 1 - rect.width())),
              std::max(room.top(), std::min(rect.top(), room.bottom() + 1 - rect.height())));
  return rect;
}

/// On each side of the ring, level with its middle and with either end.
std::vector<QPoint> cornersAround(const QRect& ring, QSize card) {
  std::vector<QPoint> corners;
  corners.reserve(12);
  for (const int halves : {1, 2, 0}) {
    const QPoint level =
        ring.topLeft() + QPoint(ring.width() - card.width(), ring.height() - card.height()) * halves / 2;
    corners.insert(corners.end(), {{level.x(), ring.bottom() + 1 + kTailLength},
                                   {ring.right() + 1 + kTailLength, level.y()},
                                   {ring.left() - kTailLength - card.width(), level.y()},
                                   {level.x(), ring.top() - kTailLength - card.height()}});
  }
  return corners;
}

int sharedArea(const QRect& one, const QRect& other) { return (one & other).width() * (one & other).height(); }

/// From the card's nearest edge to the ring. Empty if they overlap.
QPolygonF tailBetween(const QRectF& card, const QRectF& ring) {
  const QPointF middle((std::max(card.left(), ring.left()) + std::min(card.right(), ring.right())) / 2,
                       (std::max(card.top(), ring.top()) + std::min(card.bottom(), ring.bottom())) / 2);
  const auto tail = [](QPointF base, QPointF tip, QPointF across) {
    return QPolygonF({base - across, tip, base + across});
  };
  if (card.top() > ring.bottom()) return tail({middle.x(), card.top() + 1}, {middle.x(), ring.bottom()}, {9, 0});
  if (card.bottom() < ring.top()) return tail({middle.x(), card.bottom() - 1}, {middle.x(), ring.top()}, {9, 0});
  if (card.left() > ring.right()) return tail({card.left() + 1, middle.y()}, {ring.right(), middle.y()}, {0, 9});
  if (card.right() < ring.left()) return tail({card.right() - 1, middle.y()}, {ring.left(), middle.y()}, {0, 9});
  return {};
}

}  // namespace

TourSpotlight::TourSpotlight(QWidget& window) : QWidget(&window) {
  setObjectName("tourSpotlight");
  setAttribute(Qt::WA_TransparentForMouseEvents);
}

void TourSpotlight::pointAt(const QRect& target, const QList<QRect>& keptClear, QWidget& card) {
  setGeometry(parentWidget()->rect());
  const QRect room = rect().adjusted(8, 8, -8, -30);
  const QRect ring = target.isEmpty() ? QRect() : target.adjusted(-3, -3, 3, 3) & rect().adjusted(1, 1, -1, -1);
  const auto placeAt = [&](QPoint corner) { return keptWithin({corner, card.size()}, room); };
  const auto cost = [&](QPoint corner) {
    int hidden = 4 * sharedArea(placeAt(corner), ring);
    for (const QRect& area : keptClear) hidden += sharedArea(placeAt(corner), area);
    return hidden;
  };
  const QRect place =
      placeAt(ring.isNull() ? room.bottomRight() : std::ranges::min(cornersAround(ring, card.size()), {}, cost));
  if (std::pair(ring, place) == std::pair(m_ring, m_card)) return;
  m_ring = ring;
  m_card = place;
  card.move(place.topLeft());
  raise();
  card.raise();
  update();
}

void TourSpotlight::paintEvent(QPaintEvent* /*event*/) {
  if (m_ring.isNull()) return;
  const QColor accent = Theme::current().accent;
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  for (const auto& [width, alpha] : {std::pair(8, 0.25), std::pair(2, 1.0)}) {
    painter.setPen(QPen(withAlpha(accent, alpha), width));
    painter.drawRoundedRect(m_ring, 7, 7);
  }
  painter.setPen(Qt::NoPen);
  painter.setBrush(accent);
  painter.drawPolygon(tailBetween(m_card, m_ring));
}

}  // namespace levelscope
