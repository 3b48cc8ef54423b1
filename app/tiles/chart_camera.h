#pragma once

#include "app/canvas/viewport.h"
#include "app/tiles/chart_frame.h"

namespace levelscope::tiles {

/// The editor's view. The cursor stays on one line of the screen and the chart scrolls past it. In its world, x is 0
/// between the middle lanes, and y is minus the time in milliseconds.
struct ChartCamera {
  static constexpr double kUsualZoom = 0.22;
  static constexpr double kLeastZoom = 0.002;
  static constexpr double kMostZoom = 6;
  static constexpr double kGraphWidth = 76;

  QSizeF size{800, 400};
  double cursorMs = 0;
  double pixelsPerMs = kUsualZoom;

  double cursorY() const { return std::round(size.height() * 0.8); }
  QRectF graph() const { return {size.width() - kGraphWidth, 0, kGraphWidth, size.height()}; }

  ChartFrame frame() const {
    const double room = size.width() - kGraphWidth;
    const double width = kLanes * std::clamp(std::floor(room / 10), 28.0, 68.0);
    return {{std::round((room - width) * 0.54), 0, width, size.height()},
            cursorMs - (size.height() - cursorY()) / pixelsPerMs,
            pixelsPerMs};
  }

  Viewport view() const {
    const ChartFrame shown = frame();
    return {size,
            {(size.width() / 2 - shown.field.center().x()) / pixelsPerMs, -shown.msAt(size.height() / 2)},
            pixelsPerMs};
  }
};

}  // namespace levelscope::tiles
