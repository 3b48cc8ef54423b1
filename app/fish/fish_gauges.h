#pragma once

#include "app/canvas/surface.h"
#include "core/fish/fish_run.h"

namespace levelscope::fish {

/// The whole world in a corner, with the part that is in view.
void paintMinimap(const Surface& surface, const FishRun& run);
/// The player's way through the growth stages, with what it can eat now and next.
void paintGrowthBar(const Surface& surface, const FishRun& run);

}  // namespace levelscope::fish
