#include "core/tiles/chart_grid.h"

#include "core/base/text.h"

namespace levelscope::tiles {
namespace {

/// A time this close to a line is on it.
constexpr double kOnLineMs = 1e-3;

}  // namespace

Beat coarsenedStep(int snap, double leastBeats) {
  for (int parts = snap; parts >= 1; --parts) {
    if (snap % parts == 0 && parts * leastBeats <= 1) return Beat::of(1, parts);
  }
  Beat step = kBar;
  while (step.value() < leastBeats && step.inRange()) step = step * 2;
  return step;
}

Beat floorTo(Beat beat, Beat step) { return {beat.ticks - (beat.ticks % step.ticks + step.ticks) % step.ticks}; }

Beat lineAfter(const TempoMap& tempo, double ms, Beat step) {
  const Beat line = floorTo(Beat::near(tempo.beatAt(ms + kOnLineMs)), step);
  return withinLimits(tempo.msAt(line) > ms + kOnLineMs ? line : line + step);
}

Beat lineBefore(const TempoMap& tempo, double ms, Beat step) {
  const Beat line = floorTo(Beat::near(tempo.beatAt(ms - kOnLineMs)), step);
  return withinLimits(tempo.msAt(line) < ms - kOnLineMs / 2 ? line : line - step);
}

Beat nearestLine(const TempoMap& tempo, double ms, Beat step) {
  const Beat after = lineAfter(tempo, ms, step);
  const Beat before = lineBefore(tempo, ms + 2 * kOnLineMs, step);
  const Beat line = tempo.msAt(after) - ms < ms - tempo.msAt(before) ? after : before;
  if (!tempo.warpsOver(line)) return line;
  // All the lines of a warp share one time, and the last of them is the one that the grid goes on from.
  const Beat last = floorTo(Beat::near(tempo.beatAt(tempo.msAt(line))), step);
  return tempo.msAt(last) == tempo.msAt(line) ? last : line;
}

std::vector<GridLine> gridLines(const TempoMap& tempo, double fromMs, double toMs, int snap, double leastGapMs) {
  const std::vector<TempoEvent>& events = tempo.events();
  std::vector<GridLine> lines;
  for (double ms = fromMs - 2 * kOnLineMs; ms < toMs;) {
    const Beat here = Beat::near(tempo.beatAt(ms + 4 * kOnLineMs));
    const Beat step = coarsenedStep(snap, leastGapMs * tempo.bpmAt(here) / 60'000);
    const Beat line = lineAfter(tempo, ms, step);
    const double lineMs = tempo.msAt(line);
    const auto change = std::ranges::upper_bound(events, here, {}, &TempoEvent::beat);
    if (change != events.end() && change->beat < line) {
      // The step may be another from there on.
      ms = std::max(tempo.msAt(change->beat) - 2 * kOnLineMs, ms + leastGapMs / 8);
      continue;
    }
    if (lineMs <= ms || lineMs > toMs) break;
    lines.push_back({nearestLine(tempo, lineMs, step), lineMs});
    ms = lineMs + leastGapMs / 2;
  }
  return lines;
}

std::string barAndBeat(Beat beat) {
  const Beat bar = floorTo(beat, kBar);
  return fmt::format("{}.{}", bar.ticks / kBar.ticks + 1, (beat - bar + Beat::of(1)).text());
}

std::string clockText(double ms, bool withMilliseconds) {
  const std::int64_t whole = std::llround(std::abs(ms));
  const std::string clock = (ms < 0 && whole > 0 ? "-" : "") + minutesAndSeconds(whole / 1000);
  return withMilliseconds ? fmt::format("{}.{:03}", clock, whole % 1000) : clock;
}

}  // namespace levelscope::tiles
