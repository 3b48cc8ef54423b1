#pragma once

#include "app/fish/level_cast.h"

namespace levelscope::fish {

// A level before it is played, from the bottom up.

/// All but the player. The `chosen` things, rising, are lit up.
CrowdPlan paintSeaAndFish(const Surface& surface, const FishLevel& level, const std::vector<Members>& members,
                          std::span<const ThingId> chosen, const CrowdStyle& style);
/// The player, regions and paths.
void paintGuides(const Surface& surface, const FishLevel& level, bool placedFishMayPatrol);

}  // namespace levelscope::fish
