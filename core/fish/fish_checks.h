#pragma once

#include "core/fish/fish_level.h"
#include "core/game/game.h"

namespace levelscope::fish {

std::vector<Problem> check(const FishLevel& level);

}  // namespace levelscope::fish
