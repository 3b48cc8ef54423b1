#pragma once

#include "core/fish/fish_level.h"

namespace levelscope::fish {

/// A size at which the player can eat all of some more fish.
struct GrowthStage {
  double size;
  std::string unlocks;
  Colour colour;
};

/// The size tiers that the level's food makes, rising. The first is the player's starting size, and what it can eat
/// then, which may be nothing.
std::vector<GrowthStage> growthStages(const FishLevel& level);

/// The index of the last stage that a size has reached.
int stageAt(const std::vector<GrowthStage>& stages, double size);

}  // namespace levelscope::fish
