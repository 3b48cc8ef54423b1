#pragma once

#include "app/canvas/surface.h"
#include "core/tiles/performance.h"
#include "core/tiles/recent.h"

namespace levelscope::tiles {

/// A card at the bottom right: adaptive speed's errors, their outliers and mean, and the change that followed.
void paintErrorGauge(const Surface& surface, const Recent& story, const Performance& performance);

}  // namespace levelscope::tiles
