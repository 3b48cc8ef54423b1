#include "app/canvas/kept_picture.h"

namespace levelscope {

bool KeptPicture::suits(const Surface& surface) const {
  return !m_image.isNull() && surface.view == m_view && surface.pixelRatio() == m_image.devicePixelRatio() &&
         m_background == Theme::current().canvas;
}

void KeptPicture::redraw(const Surface& surface, const Paint& paint) {
  const QSize pixels = QRectF({}, surface.view.size * surface.pixelRatio()).toAlignedRect().size();
  if (pixels != m_image.size()) m_image = QImage(pixels, QImage::Format_RGB32);
  m_image.setDevicePixelRatio(surface.pixelRatio());
  m_view = surface.view;
  m_background = Theme::current().canvas;
  patch(m_view.screen().toAlignedRect().adjusted(0, 0, 1, 1), paint);
}

void KeptPicture::patch(const QRect& area, const Paint& paint) {
  QPainter painter(&m_image);
  painter.setClipRect(area);
  painter.fillRect(area, m_background);
  painter.setRenderHint(QPainter::Antialiasing);
  paint({painter, m_view});
}

}  // namespace levelscope
