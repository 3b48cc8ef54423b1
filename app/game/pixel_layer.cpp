#include "app/game/pixel_layer.h"

namespace levelscope {

PixelLayer::PixelLayer(const Surface& surface, std::vector<QRgb>& pixels)
    : m_ratio(surface.pixelRatio()),
      m_scale(surface.view.scale * m_ratio),
      m_origin(Vec2{surface.view.toScreen(Vec2()).x(), surface.view.toScreen(Vec2()).y()} * m_ratio),
      m_size((surface.view.size * m_ratio).toSize()),
      m_firstRow(m_size.height()) {
  pixels.resize(std::max(pixels.size(), static_cast<std::size_t>(m_size.width()) * m_size.height()));
  m_pixels = pixels.data();
}

void PixelLayer::over(const Surface& surface, const std::function<void(PixelLayer&)>& paint) {
  thread_local std::vector<QRgb> clearPixels;
  PixelLayer layer(surface, clearPixels);
  paint(layer);
  if (layer.m_firstRow >= layer.m_pastLastRow) return;
  const int width = layer.m_size.width();
  QImage used(reinterpret_cast<uchar*>(layer.m_pixels + std::ptrdiff_t{layer.m_firstRow} * width), width,
              layer.m_pastLastRow - layer.m_firstRow, QImage::Format_ARGB32_Premultiplied);
  used.setDevicePixelRatio(layer.m_ratio);
  surface.painter.drawImage(QPointF(0, layer.m_firstRow / layer.m_ratio), used);
  used.fill(0U);
}

QRect PixelLayer::rectOn(const QRectF& world) const {
  const auto pixelOf = [this](QPointF point) {
    const Vec2 at = Vec2{point.x(), point.y()} * m_scale + m_origin;
    return QPoint(static_cast<int>(std::clamp(at.x, -2.0, m_size.width() + 2.0)),
                  static_cast<int>(std::clamp(at.y, -2.0, m_size.height() + 2.0)));
  };
  return {pixelOf(world.topLeft()), pixelOf(world.bottomRight())};
}

void PixelLayer::setWithin(const QRect& rect, QRgb colour) {
  const QRect part = rect & QRect({}, m_size);
  if (!part.isEmpty()) set(part.left(), part.top(), part.right() + 1, part.bottom() + 1, colour);
}

void PixelLayer::fill(const QRectF& world, QRgb colour) { setWithin(rectOn(world), colour); }

void PixelLayer::outline(const QRectF& world, QRgb colour) {
  const QRect rect = rectOn(world);
  for (const int x : {rect.left(), rect.right()}) setWithin({x, rect.top(), 1, rect.height()}, colour);
  for (const int y : {rect.top(), rect.bottom()}) setWithin({rect.left(), y, rect.width(), 1}, colour);
}

void PixelLayer::line(Vec2 from, Vec2 to, QRgb colour) {
  const Vec2 start = from * m_scale + m_origin;
  const Vec2 way = (to - from) * m_scale;
  const bool across = std::abs(way.x) >= std::abs(way.y);
  const auto along = across ? &Vec2::x : &Vec2::y;
  if (way.*along == 0) return;
  // A pixel for each column or row of the sheet that it crosses.
  const auto within = [&](double place) {
    return static_cast<int>(std::clamp<double>(place, 0, across ? m_size.width() : m_size.height()));
  };
  const Vec2 stride = way * (1 / way.*along);
  const int end = within(start.*along + std::max(0.0, way.*along));
  for (int place = within(start.*along + std::min(0.0, way.*along)); place < end; ++place) {
    const Vec2 at = start + stride * (place + 0.5 - start.*along);
    if (at.x < 0 || at.y < 0 || at.x >= m_size.width() || at.y >= m_size.height()) continue;
    const auto x = static_cast<int>(at.x);
    const auto y = static_cast<int>(at.y);
    set(x, y, x + 1, y + 1, colour);
  }
}

}  // namespace levelscope
