#pragma once

#include "app/canvas/surface.h"

namespace levelscope {

/// A canvas's worth of pixels, kept from one repaint to the next so that moving the pointer draws none of it again.
class KeptPicture {
 public:
  using Paint = std::function<void(const Surface&)>;

  /// False once the view, the screen or the theme is not what it was drawn for.
  bool suits(const Surface& surface) const;
  void redraw(const Surface& surface, const Paint& paint);
  /// Only these pixels of the screen.
  void patch(const QRect& area, const Paint& paint);
  void showOn(const Surface& surface) const { surface.painter.drawImage(QPoint(), m_image); }

 private:
  QImage m_image;
  Viewport m_view;
  QColor m_background;
};

}  // namespace levelscope
