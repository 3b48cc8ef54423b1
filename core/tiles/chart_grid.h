#pragma once

#include "core/tiles/tempo_map.h"

// The lines that notes and the cursor snap to. They are found by time, so pauses and warps are stepped over.
namespace levelscope::tiles {

constexpr int kBeatsPerBar = 4;
constexpr Beat kBar{kBeatsPerBar * Beat::kTicks};

/// From one beat up to another, which is left out.
struct BeatRange {
  Beat from;
  Beat to;

  bool operator==(const BeatRange&) const = default;
};

constexpr Beat withinLimits(Beat beat) {
  return {std::clamp(beat.ticks, -Beat::kMost * Beat::kTicks, Beat::kMost * Beat::kTicks)};
}

/// The greatest multiple of `step` that is not after the beat.
Beat floorTo(Beat beat, Beat step);

/// The finest step, among a snap, its divisors and then bars, that is at least so long.
Beat coarsenedStep(int snap, double leastBeats);

/// The first multiple of `step` that comes after a time.
Beat lineAfter(const TempoMap& tempo, double ms, Beat step);
Beat lineBefore(const TempoMap& tempo, double ms, Beat step);
Beat nearestLine(const TempoMap& tempo, double ms, Beat step);

struct GridLine {
  Beat beat;
  double ms;
};

/// The lines of a snap between two times. Where they would be closer than `leastGapMs` it gives those of a coarser
/// snap, or of bars, so the work does not depend on the tempo.
std::vector<GridLine> gridLines(const TempoMap& tempo, double fromMs, double toMs, int snap, double leastGapMs);

/// The bar and the beat in it, both from 1: "3.2 1/4".
std::string barAndBeat(Beat beat);
/// "1:05.250"
std::string clockText(double ms, bool withMilliseconds = true);

}  // namespace levelscope::tiles
