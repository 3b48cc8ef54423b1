#pragma once

#include "core/bubble/bubble_level.h"
#include "core/game/change_list.h"

namespace levelscope::bubble {

/// See `Bots::adjusted`. The rules give way first and the colours last; no bubble moves, and mirrored ones stay alike.
LevelPtr adjustedLevel(const LevelPtr& level, double pressure);
ChangeList adjustmentsBetween(const BubbleLevel& before, const BubbleLevel& after);

}  // namespace levelscope::bubble
