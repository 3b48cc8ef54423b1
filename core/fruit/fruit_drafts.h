#pragma once

#include "core/fruit/fruit_level.h"
#include "core/game/change_list.h"

namespace levelscope::fruit {

/// Phrases of patterns, each answered by its mirror image or by a variation, growing denser toward a finale.
LevelPtr draftLevel(std::uint64_t seed, double hardness, bool symmetric);

/// Harder has smaller fruit, thrown closer together. Easier has larger fruit, more time and a lower target.
LevelPtr adjustedLevel(const LevelPtr& level, double pressure);
ChangeList adjustmentsBetween(const FruitLevel& before, const FruitLevel& after);

}  // namespace levelscope::fruit
