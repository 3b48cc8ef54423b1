#pragma once

#include <QRectF>

#include "core/base/geometry.h"

namespace levelscope {

/// Which part of a game's world a rectangle of the screen shows.
struct Viewport {
  QSizeF size;
  Vec2 centre;
  double scale = 1;  ///< Pixels to a unit of the world.

  static Viewport fitting(const QRectF& world, QSizeF size, double margin) {
    const double scale =
        std::min((size.width() - 2 * margin) / world.width(), (size.height() - 2 * margin) / world.height());
    return {size, {world.center().x(), world.center().y()}, std::max(scale, 1e-6)};
  }

  QPointF toScreen(Vec2 point) const {
    return {(point.x - centre.x) * scale + size.width() / 2, (point.y - centre.y) * scale + size.height() / 2};
  }
  QRectF toScreen(const QRectF& rect) const { return {toScreen(Vec2{rect.x(), rect.y()}), rect.size() * scale}; }
  Vec2 toWorld(QPointF point) const {
    return centre + Vec2{point.x() - size.width() / 2, point.y() - size.height() / 2} * (1 / scale);
  }
  QRectF screen() const { return {{0, 0}, size}; }
  QRectF visibleWorld() const {
    const Vec2 corner = toWorld({0, 0});
    return {{corner.x, corner.y}, size / scale};
  }
  bool operator==(const Viewport&) const = default;
};

}  // namespace levelscope
