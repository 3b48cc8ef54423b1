#pragma once

#include "app/fish/fish_art.h"
#include "core/fish/shoal.h"

namespace levelscope::fish {

inline QRectF rectOf(const World& world) { return {0, 0, world.width(), world.height()}; }
inline QRectF rectOf(const Population& population) {
  return {population.region[0], population.region[1], population.region[2], population.region[3]};
}

/// The water and the reefs.
void paintSea(const Surface& surface, const FishLevel& level);

struct ShoalStyle {
  /// Marks each fish as edible or dangerous to a player of this size.
  std::optional<double> playerSize{};
  double playerDegrees = 0;
  double leastSize = 0;  ///< Smaller fish are left out.
  bool enlargesFew = false;
};

void paintShoal(const Surface& surface, const FishLevel& level, const Shoal& fish, const ShoalStyle& style);

}  // namespace levelscope::fish
