#pragma once

#include "core/fish/meals.h"

namespace levelscope::fish {

/// The frame's meals among fish packed too tightly to list their pairs, which grow as the square of their number.
/// The same meals as `Meals` finds, in no particular order.
std::vector<Meals::Meal> mealsInACrush(const Tank& tank);

}  // namespace levelscope::fish
