#pragma once

#include "app/game/stage.h"

namespace levelscope::fish {

const std::vector<Overlay>& overlays();

/// Both need the view to have a trace.
OverlayReport paintOverlays(const Surface& surface, const RunView& view);
std::optional<FactTable> preyTable(const RunView& view);

}  // namespace levelscope::fish
