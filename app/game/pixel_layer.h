#pragma once

#include "app/canvas/surface.h"

namespace levelscope {

/// A sheet for marks that come by the thousand, which are written straight into its pixels. That is some thirty times
/// quicker than QPainter, but nothing is smoothed, and a mark replaces any that is under it on the sheet.
class PixelLayer {
 public:
  /// Lays the sheet over the surface once `paint` has filled it. Calls do not nest.
  static void over(const Surface& surface, const std::function<void(PixelLayer&)>& paint);

  static QRgb inkOf(const QColor& colour) { return qPremultiply(colour.rgba()); }

  // Places are in the world, and lengths in pixels.
  void dot(Vec2 centre, double side, QRgb colour) {
    const int pixels = std::max(1, static_cast<int>(side * m_ratio));
    const Vec2 corner = centre * m_scale + m_origin - Vec2{1, 1} * (0.5 * (pixels - 1));
    if (corner.x < 0 || corner.y < 0 || corner.x + pixels > m_size.width() || corner.y + pixels > m_size.height())
      return;
    const auto left = static_cast<int>(corner.x);
    const auto top = static_cast<int>(corner.y);
    set(left, top, left + pixels, top + pixels, colour);
  }
  void fill(const QRectF& world, QRgb colour);
  void outline(const QRectF& world, QRgb colour);
  void line(Vec2 from, Vec2 to, QRgb colour);

 private:
  PixelLayer(const Surface& surface, std::vector<QRgb>& pixels);

  /// In the sheet's pixels, and never far off it.
  QRect rectOn(const QRectF& world) const;
  void setWithin(const QRect& rect, QRgb colour);
  void set(int left, int top, int pastRight, int pastBottom, QRgb colour) {
    m_firstRow = std::min(m_firstRow, top);
    m_pastLastRow = std::max(m_pastLastRow, pastBottom);
    for (std::ptrdiff_t row = top; row < pastBottom; ++row) {
      QRgb* pixels = m_pixels + row * m_size.width();
      for (int column = left; column < pastRight; ++column) pixels[column] = colour;
    }
  }

  double m_ratio;
  double m_scale;
  Vec2 m_origin;
  QSize m_size;
  QRgb* m_pixels;
  int m_firstRow;
  int m_pastLastRow = 0;
};

}  // namespace levelscope
