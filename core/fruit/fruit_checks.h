#pragma once

#include "core/fruit/fruit_level.h"
#include "core/game/game.h"

namespace levelscope::fruit {

std::vector<Problem> check(const FruitLevel& level);

/// No player can score more from the placed throws. Fruit share a stroke only if they are on the screen within
/// `Round::kStrokeFrames` of each other.
std::int64_t scoreCeiling(const FruitLevel& level);

/// What the perfect bot scores from the placed throws.
std::int64_t perfectScore(const FruitLevel& level);

}  // namespace levelscope::fruit
