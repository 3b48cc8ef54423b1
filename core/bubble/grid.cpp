#include "core/bubble/grid.h"

#include <fmt/format.h>

namespace levelscope::bubble {

std::string Place::text() const { return fmt::format("[{}, {}]", row, column); }

Place Grid::placeNear(Vec2 point) const {
  const auto nearestIn = [&](int row) {
    return Place{row, static_cast<int>(std::floor(point.x - (isShifted(row) ? 0.5 : 0)))};
  };
  const int rowAbove = static_cast<int>(std::floor((point.y - 0.5) / kRowHeight));
  const Place above = nearestIn(rowAbove);
  const Place below = nearestIn(rowAbove + 1);
  return distance(point, centreOf(above)) <= distance(point, centreOf(below)) ? above : below;
}

}  // namespace levelscope::bubble
