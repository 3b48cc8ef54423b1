#pragma once

#include "app/game/stage.h"

namespace levelscope::fruit {

const std::vector<Overlay>& overlays();

// These draw on the facts of the view's trace, up to the step being looked at.
OverlayReport paintOverlays(const Surface& surface, const RunView& view);
std::optional<FactTable> distanceTable(const RunView& view);

}  // namespace levelscope::fruit
