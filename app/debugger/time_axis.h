#pragma once

#include <algorithm>
#include <cmath>
#include <optional>

#include "core/game/run.h"

namespace levelscope {

/// Which frames the timeline shows, and where.
struct TimeAxis {
  double left = 0;  ///< In pixels.
  double width = 1;
  double first = 0;  ///< In frames.
  double count = 1;

  double xOf(double frame) const { return left + (frame - first) / count * width; }
  double frameAt(double x) const { return first + (x - left) / width * count; }
  Frame firstFrame() const { return std::max(0, static_cast<Frame>(first)); }
  Frame lastFrame() const { return static_cast<Frame>(std::ceil(first + count)); }
};

}  // namespace levelscope
