#pragma once

#include "core/game/change_list.h"
#include "core/tiles/tiles_level.h"

namespace levelscope::tiles {

/// A short piece whose phrases come back, in mirror image if `symmetric`. It keeps the generator's two rules.
LevelPtr draftLevel(std::uint64_t seed, double hardness, bool symmetric);

/// Changes the tempo a little, unless notes are tied to music or to fixed times, and then the judgement windows.
LevelPtr adjustedLevel(const LevelPtr& level, double pressure);
ChangeList adjustmentsBetween(const TilesLevel& before, const TilesLevel& after);

}  // namespace levelscope::tiles
