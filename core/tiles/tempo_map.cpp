#include "core/tiles/tempo_map.h"

namespace levelscope::tiles {

TempoMap::TempoMap(double offsetMs, std::vector<TempoEvent> events)
    : m_offsetMs(std::clamp(offsetMs, -kLatestMs, kLatestMs)) {
  using enum TempoEvent::Kind;
  for (TempoEvent& event : events) {
    event.beat = std::clamp(event.beat, Beat{}, Beat::of(Beat::kMost));
    event.value = event.kind == Tempo  ? std::clamp(event.value, kSlowestBpm, kFastestBpm)
                  : event.kind == Warp ? Beat::near(std::max(event.value, 0.0)).value()
                                       : std::clamp(event.value, 0.0, kLatestMs);
  }
  if (!std::ranges::is_sorted(events, {}, &TempoEvent::order)) std::ranges::stable_sort(events, {}, &TempoEvent::order);
  if (events.empty() || events.front().kind != Tempo || events.front().beat != Beat{}) {
    const auto first = std::ranges::find(events, Tempo, &TempoEvent::kind);
    const double bpm = first == events.end() ? kDefaultBpm : first->value;
    events.insert(events.begin(), TempoEvent{.beat = {}, .value = bpm});
  }
  std::vector<Span> spans = spansOf(events);
  m_data = std::make_shared<const Data>(Data{std::move(events), std::move(spans)});
}

std::vector<TempoMap::Span> TempoMap::spansOf(const std::vector<TempoEvent>& events) {
  std::vector<Span> spans{{{}, 0, 0, 0, kDefaultBpm, false}};
  spans.reserve(events.size() + 1);
  Beat warpEnd;
  const auto open = [&](Beat beat) {
    if (beat == spans.back().beat) return;
    const double ms = spans.back().msAfter(beat);
    const double bpm = spans.back().bpm;
    spans.push_back({beat, ms, ms, ms, bpm, beat < warpEnd});
  };
  for (const TempoEvent& event : events) {
    if (spans.back().warped && warpEnd < event.beat) open(warpEnd);
    open(event.beat);
    Span& span = spans.back();
    if (event.kind == TempoEvent::Kind::Tempo) {
      span.bpm = event.value;
    } else if (event.kind == TempoEvent::Kind::Warp) {
      warpEnd = std::max(warpEnd, event.beat + Beat::near(event.value));
      span.warped = span.beat < warpEnd;
    } else {
      span.leaveMs += event.value;
      if (event.kind == TempoEvent::Kind::Delay) span.hitMs += event.value;
    }
  }
  if (spans.back().warped) open(warpEnd);
  return spans;
}

TempoMap TempoMap::withOffset(double offsetMs) const {
  TempoMap moved = *this;
  moved.m_offsetMs = std::clamp(offsetMs, -kLatestMs, kLatestMs);
  return moved;
}

const TempoMap::Span& TempoMap::spanAt(Beat beat) const {
  const std::vector<Span>& spans = m_data->spans;
  if (beat >= spans.back().beat) return spans.back();
  // Notes are mostly asked about in order, so the last answer or the next is tried before a search.
  thread_local std::size_t last = 0;
  for (const std::size_t place : {last, last + 1}) {
    if (place + 1 < spans.size() && spans[place].beat <= beat && beat < spans[place + 1].beat)
      return spans[last = place];
  }
  last = std::ranges::upper_bound(spans.begin() + 1, spans.end(), beat, {}, &Span::beat) - spans.begin() - 1;
  return spans[last];
}

double TempoMap::msAt(Beat beat) const { return msOf(Moment::onBeat(beat)); }

double TempoMap::msOf(Moment moment) const {
  if (!moment.onGrid()) return moment.fixedMs();
  const Beat beat = moment.beat();
  const Span& span = spanAt(beat);
  const double ms = beat == span.beat  ? span.hitMs
                    : beat < span.beat ? beat.value() * 60'000 / span.bpm
                                       : span.msAfter(beat);
  return settledMs(std::clamp(m_offsetMs + ms + moment.slipMs(), -kLatestMs, kLatestMs));
}

double TempoMap::beatAt(double ms) const {
  const std::vector<Span>& spans = m_data->spans;
  ms -= m_offsetMs;
  if (ms < -1e-6) return ms * spans.front().bpm / 60'000;
  // The allowance takes a time that was rounded down to the span that it came from.
  const Span& span = *(std::ranges::upper_bound(spans.begin() + 1, spans.end(), ms + 1e-6, {}, &Span::arriveMs) - 1);
  return span.beat.value() + (span.warped ? 0 : std::max(ms - span.leaveMs, 0.0) * span.bpm / 60'000);
}

Moment TempoMap::momentAt(double ms, double toleranceMs) const {
  const double beats = beatAt(ms);
  for (const int parts : kSnaps) {
    const Beat beat = Beat::snapped(beats, parts);
    const double slipMs = ms - msAt(beat);
    if (std::abs(slipMs) <= std::min(toleranceMs, Moment::kMostSlipMs)) return Moment::onBeat(beat, slipMs);
  }
  return Moment::atMs(ms);
}

}  // namespace levelscope::tiles
