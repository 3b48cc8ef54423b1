#pragma once

#include "core/bubble/bubble_level.h"
#include "core/game/game.h"

namespace levelscope::bubble {

std::vector<Problem> findProblems(const BubbleLevel& level);

}  // namespace levelscope::bubble
