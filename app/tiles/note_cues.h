#pragma once

#include "core/sound/programme.h"
#include "core/tiles/schedule.h"

namespace levelscope::tiles {

/// Only so much is cued at a time, so that starting, or an edit during playback, costs the same in any chart.
constexpr double kCuedAheadMs = 20'000;
/// A lane or a tick sounds no more often than this. More would be a buzz, and a crush would hold up the device.
constexpr double kLeastCueGapMs = 15;

/// What a chart without music sounds like.
std::vector<sound::Cue> pianoCues(std::span<const TimedNote> notes);
/// One tick for each row.
std::vector<sound::Cue> tickCues(std::span<const TimedNote> notes);

}  // namespace levelscope::tiles
