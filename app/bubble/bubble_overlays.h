#pragma once

#include "app/bubble/frame_story.h"
#include "app/game/stage.h"

namespace levelscope::bubble {

const std::vector<Overlay>& overlays();

OverlayReport paintOverlays(const Surface& surface, const RunView& view, const FrameStory& story);

}  // namespace levelscope::bubble
