#pragma once

#include <span>

#include <QPainter>

#include "app/canvas/viewport.h"
#include "app/look/theme.h"

namespace levelscope {

/// A painter and a view. Places are in the world; pens and text are in pixels, so they stay crisp at any zoom.
struct Surface {
  QPainter& painter;
  Viewport view;

  double pixelRatio() const { return painter.device()->devicePixelRatio(); }
  bool shows(Vec2 centre, double radius) const;

  void ring(Vec2 centre, double radius, const QPen& pen, const QBrush& fill = Qt::NoBrush) const;
  /// A ring from a cache, for marks that come by the hundred.
  void stampRing(Vec2 centre, double radius, const QColor& colour) const;
  void dot(Vec2 centre, double radiusPixels, const QColor& colour) const;
  void crossMark(Vec2 centre, double radiusPixels, const QColor& colour) const;
  void line(Vec2 from, Vec2 to, const QPen& pen) const;
  void polyline(std::span<const Vec2> points, const QPen& pen) const;
  void box(const QRectF& world, const QPen& pen, const QBrush& fill = Qt::NoBrush) const;
  /// Short text on a dark pill, centred `offset` pixels from a place.
  void tag(Vec2 centre, const QString& text, const QColor& colour, QPointF offset = {}) const;
  /// An unscaled image, centred and snapped to whole device pixels so that it is copied, not resampled.
  void sprite(Vec2 centre, const QImage& image) const;
  /// The rounded panel that legends and scores stand on, in pixels.
  void card(const QRectF& screen) const;
};

inline QPen pen(const QColor& colour, double width = 1.5, Qt::PenStyle style = Qt::SolidLine) {
  return {colour, width, style, Qt::RoundCap, Qt::RoundJoin};
}

inline QRectF squareAround(Vec2 centre, double side) { return {centre.x - side / 2, centre.y - side / 2, side, side}; }

/// A transparent picture with a surface to paint it on.
QImage paintPicture(const Viewport& view, double pixelRatio, const std::function<void(const Surface&)>& paint);

}  // namespace levelscope
