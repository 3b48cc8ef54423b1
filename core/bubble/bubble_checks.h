#pragma once

#include "core/bubble/bubble_level.h"
#include "core/game/game.h"

namespace levelscope::bubble {

std::vector<Problem> check(const BubbleLevel& level);

/// No game of the level scores more.
double scoreBound(const BubbleLevel& level);

}  // namespace levelscope::bubble
