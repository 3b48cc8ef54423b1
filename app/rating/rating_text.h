#pragma once

#include <QString>

#include "core/rating/statistics.h"

namespace levelscope {

/// In whole points, but never 0% or 100% unless it is.
inline QString percent(double share) {
  const long points = std::lround(share * 100);
  return QString("%1%").arg(share > 0 && share < 1 ? std::clamp(points, 1L, 99L) : points);
}

inline QString percentRange(const Interval& interval) {
  // Word joiners keep it on one line.
  return QString("%1\u2060–\u2060%2%").arg(std::floor(interval.low * 100)).arg(std::ceil(interval.high * 100));
}

}  // namespace levelscope
