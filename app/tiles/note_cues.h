#pragma once

#include "core/sound/programme.h"
#include "core/tiles/schedule.h"

namespace levelscope::tiles {

/// What a chart without music sounds like.
std::vector<sound::Cue> pianoCues(std::span<const TimedNote> notes);

}  // namespace levelscope::tiles
