#pragma once

#include "core/bubble/bubble_level.h"

namespace levelscope::bubble {

/// See `Bots::draft`. Figures in bands and patches of colour hang from a canopy.
LevelPtr draftLevel(std::uint64_t seed, double hardness, bool symmetric);

}  // namespace levelscope::bubble
