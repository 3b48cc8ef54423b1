#include "core/tiles/tiles_run.h"

#include "core/tiles/tiles_trace.h"

namespace levelscope::tiles {

TilesRun::TilesRun(LevelPtr shared, std::uint64_t seed)
    : m_level(std::move(shared)),
      m_times(level()),
      m_performance(level(), std::make_shared<const LanedChart>(level()), seed) {
  NoTrace silent;
  Remembering<NoTrace> tracer{m_recent, silent};
  std::vector<Event> firstRows;
  m_performance.advanceTo(nowMs(), firstRows, tracer);
}

std::uint64_t TilesRun::hash() const {
  Hasher hasher;
  m_performance.addTo(hasher.add(m_frame));
  return hasher.value();
}

std::size_t TilesRun::memoryBytes() const {
  return sizeof(TilesRun) + m_recent.heapBytes() + m_performance.track().heapBytes();
}

template <class AnyTracer>
void TilesRun::advance(std::span<const Input> inputs, std::vector<Event>& events, AnyTracer& tracer) {
  if (outcome() != Outcome::Playing) return;
  Remembering<AnyTracer> remembering{m_recent, tracer};
  const double untilMs = m_times.msAt(m_frame + 1);
  tracer.note(fact::Clock{nowMs(), untilMs});
  for (const Input& input : inputs) m_performance.apply(input, events, remembering);
  m_performance.advanceTo(untilMs, events, remembering);
  ++m_frame;
}

void TilesRun::step(std::span<const Input> inputs, std::vector<Event>& events) {
  NoTrace silent;
  advance(inputs, events, silent);
}

std::unique_ptr<Trace> TilesRun::stepTraced(std::span<const Input> inputs, std::vector<Event>& events,
                                            const TraceOptions& /*options*/) {
  auto trace = std::make_unique<TilesTrace>(m_level);
  advance<Tracer>(inputs, events, *trace);
  trace->finish();
  return trace;
}

void TilesRun::decide(std::vector<Input>& inputs) {
  const Track& track = m_performance.track();
  const TimedNote* first = track.firstWaiting();
  if (first == nullptr) return;
  for (const TimedNote& note : track.notes().subspan(first->id - track.notes().front().id)) {
    if (note.ms >= m_times.msAt(m_frame + 1)) break;
    if (!track.isWaiting(note)) continue;
    inputs.emplace_back(inputOf(Action::Tap, note.lane, std::max(note.ms, nowMs()))).frame = m_frame;
  }
}

}  // namespace levelscope::tiles
