#pragma once

#include "core/bubble/flight.h"
#include "core/bubble/patch.h"

// What play would do to a level that is being edited, found by the game's own searches.
namespace levelscope::bubble {

struct PopForecast {
  Patch popped;
  Patch dropped;
};

/// What goes if the group of this bubble pops, or if this bomb goes off. A stone or a random cell pops nothing.
PopForecast forecastPop(const BubbleLevel& level, Place place);

/// Where a first shot can land, in cell order.
std::vector<Landing> firstShotLandings(const BubbleLevel& level);

}  // namespace levelscope::bubble
