#pragma once

#include "core/fish/fish_level.h"
#include "core/game/change_list.h"

namespace levelscope::fish {

/// A sea bed with a landmark, two or three tiers of food, and predators that start far from the player.
LevelPtr draftLevel(std::uint64_t seed, double hardness, bool symmetric);

/// Either way it changes the speeds of the player and its predators, and any time limit. Easing also brings the goal
/// nearer, and pressing brings in hunters. Places and sizes stay, so the food chain holds.
LevelPtr adjustedLevel(const LevelPtr& level, double pressure);
ChangeList adjustmentsBetween(const FishLevel& before, const FishLevel& after);

}  // namespace levelscope::fish
