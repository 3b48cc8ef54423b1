#include "core/tiles/performance.h"

#include <limits>

#include "core/tiles/recent.h"

namespace levelscope::tiles {
namespace {

/// Files and sentences count notes from 1, and 0 is none.
double numberOf(const std::optional<TimedNote>& note) { return note ? note->id + 1.0 : 0; }

}  // namespace

FrameTimes::FrameTimes(const TilesLevel& level) {
  if (level.rules.endless) return;
  m_originMs = level.startMs.value_or(level.notes.empty() ? 0 : std::min(level.msOf(level.notes.front()), 0.0));
}

Frame FrameTimes::frameAt(double ms) const {
  constexpr double kFarthest = 1e9;
  const double frames = std::clamp((ms - m_originMs) * kFramesPerSecond / 1000, -kFarthest, kFarthest);
  const auto frame = static_cast<Frame>(std::lround(frames));
  return ms < msAt(frame) ? frame - 1 : frame;
}

double Tally::deviationMs() const {
  return hits() == 0 ? 0 : std::sqrt(std::max(0.0, errorSquares / hits() - meanErrorMs() * meanErrorMs()));
}

Performance::Performance(const TilesLevel& level, std::shared_ptr<const LanedChart> chart, std::uint64_t seed)
    : m_level(&level),
      m_track(level, std::move(chart), seed),
      m_adaptive(level.rules.speed),
      m_bpm(level.endless.bpm) {}

std::optional<int> Performance::livesLeft() const {
  return m_level->rules.lives == 0 ? std::nullopt : std::optional(m_level->rules.lives - m_tally.miss);
}

double Performance::accuracy() const {
  const double perfectPoints = m_level->rules.perfectPoints;
  const double goodPoints = m_level->rules.goodPoints;
  const int judgements = m_tally.hits() + m_tally.miss;
  return judgements == 0 ? 1
                         : (m_tally.perfect * perfectPoints + m_tally.good * goodPoints) / (judgements * perfectPoints);
}

Outcome Performance::outcome() const {
  return m_ending == Ending::None ? Outcome::Playing : m_ending == Ending::Passed ? Outcome::Won : Outcome::Lost;
}

template <class AnyTracer>
void Performance::advanceTo(double ms, std::vector<Event>& events, AnyTracer& tracer) {
  static constexpr double kNever = std::numeric_limits<double>::infinity();
  const auto holdEndOf = [](const std::optional<TimedNote>& hold) { return hold ? hold->endMs : kNever; };
  while (m_ending == Ending::None) {
    const TimedNote* first = m_track.firstWaiting();
    const auto* hold = std::ranges::min_element(m_held, {}, holdEndOf);
    const double overdueMs = first != nullptr ? deadlineOf(first->ms) : kNever;
    const double nextMs = std::min({overdueMs, holdEndOf(*hold), m_track.dealMs(), deadlineOf(m_track.endMs())});
    if (nextMs >= ms) return;
    if (nextMs == holdEndOf(*hold)) {
      keepHold(static_cast<int>(hold - m_held.data()), events, tracer);
    } else if (first != nullptr && nextMs == overdueMs) {
      const TimedNote note = *first;
      tracer.open(fact::Overdue{note});
      m_track.pass(note.lane);
      judge({Verdict::LeftBehind, note.lane, nextMs, note}, events, tracer);
      tracer.close();
    } else if (nextMs == m_track.dealMs()) {
      const TimedNote& row = m_track.deal(m_bpm, tracer);
      events.push_back(eventOf(EventType::Row, {numberOf(row), static_cast<double>(row.lane), row.ms, m_bpm}, row.id));
    } else {
      end(accuracy() >= m_level->rules.passAccuracy ? Ending::Passed : Ending::Inaccurate, tracer);
    }
  }
}

template <class AnyTracer>
void Performance::apply(const Input& input, std::vector<Event>& events, AnyTracer& tracer) {
  const double ms = settledMs(input.ms);
  advanceTo(ms, events, tracer);
  if (m_ending != Ending::None) return;
  const auto lane = static_cast<int>(std::clamp(input.values[0], 0.0, kLanes - 1.0));
  static_cast<Action>(input.action) == Action::Tap ? tap(lane, ms, events, tracer) : release(lane, ms, events, tracer);
}

void Performance::tap(int lane, double ms, std::vector<Event>& events, auto& tracer) {
  const Rules& rules = m_level->rules;
  const auto errorTo = [ms](const TimedNote& note) { return settledMs(ms - note.ms); };
  const auto reaches = [&](const TimedNote& note) { return std::abs(errorTo(note)) <= rules.goodMs; };
  tracer.open(fact::Tapped{lane, ms});
  if (const TimedNote* last = m_track.lastJudged(lane); last != nullptr && errorTo(*last) <= 2 * rules.goodMs)
    tracer.note(fact::Candidate{*last, errorTo(*last), Standing::AlreadyJudged});

  const std::span<const TimedNote> waiting = m_track.waiting(lane);
  if (waiting.empty() || !reaches(waiting[0])) {
    if (!waiting.empty()) tracer.note(fact::Candidate{waiting[0], errorTo(waiting[0]), Standing::OutOfReach});
    judge({Verdict::NoNote, lane, ms}, events, tracer);
  } else {
    const TimedNote note = waiting[0];
    const double errorMs = errorTo(note);
    tracer.note(fact::Candidate{note, errorMs, Standing::Taken});
    if (waiting.size() > 1 && reaches(waiting[1]))
      tracer.note(fact::Candidate{waiting[1], errorTo(waiting[1]), Standing::NotEarliest});
    m_track.pass(lane);
    // Of two holds that overlap, the lane is held for the one that ends later.
    if (auto& held = m_held[lane]; note.isHold() && (!held || held->endMs < note.endMs)) held = note;
    judge({std::abs(errorMs) <= rules.perfectMs ? Verdict::Perfect : Verdict::Good, lane, ms, note, errorMs}, events,
          tracer);
  }
  tracer.close();
}

void Performance::release(int lane, double ms, std::vector<Event>& events, auto& tracer) {
  const std::optional<TimedNote> hold = m_held[lane];
  tracer.open(fact::Released{lane, ms, hold});
  if (hold && settledMs(hold->endMs - ms) > m_level->rules.goodMs) {
    m_held[lane].reset();
    judge({Verdict::LetGo, lane, ms, hold, settledMs(ms - hold->endMs)}, events, tracer);
  } else {
    keepHold(lane, events, tracer);
  }
  tracer.close();
}

void Performance::keepHold(int lane, std::vector<Event>& events, auto& tracer) {
  const std::optional<TimedNote> hold = std::exchange(m_held[lane], std::nullopt);
  if (!hold) return;
  tracer.note(fact::HoldKept{*hold});
  events.push_back(eventOf(EventType::Hold, {numberOf(hold), static_cast<double>(lane), hold->endMs}, hold->id));
}

void Performance::countHit(Verdict verdict, double errorMs) {
  const Rules& rules = m_level->rules;
  ++(verdict == Verdict::Perfect ? m_tally.perfect : m_tally.good);
  m_tally.maxCombo = std::max(m_tally.maxCombo, ++m_tally.combo);
  m_tally.score += std::int64_t{verdict == Verdict::Perfect ? rules.perfectPoints : rules.goodPoints} * multiplier();
  m_tally.early += errorMs < 0 ? 1 : 0;
  m_tally.late += errorMs > 0 ? 1 : 0;
  m_tally.errorSum += errorMs;
  m_tally.errorSquares += errorMs * errorMs;
  constexpr int kMiddle = Tally::kBins / 2;
  Tally::Bin& bin = m_tally.bins[kMiddle + (errorMs == 0 ? 0 : std::lround(errorMs / rules.goodMs * kMiddle))];
  ++bin.hits;
  bin.perfect += verdict == Verdict::Perfect ? 1 : 0;
}

void Performance::judge(fact::Judged judged, std::vector<Event>& events, auto& tracer) {
  const std::optional<ThingId> subject = judged.note ? std::optional(judged.note->id) : std::nullopt;
  const auto lane = static_cast<double>(judged.lane);
  if (isHit(judged.verdict)) {
    countHit(judged.verdict, judged.errorMs);
    judged.combo = m_tally.combo;
    judged.multiplier = multiplier();
    events.push_back(eventOf(judged.verdict == Verdict::Perfect ? EventType::Perfect : EventType::Good,
                             {numberOf(judged.note), lane, judged.ms, judged.errorMs,
                              static_cast<double>(m_tally.combo), static_cast<double>(m_tally.score)},
                             subject));
  } else {
    ++m_tally.miss;
    judged.combo = std::exchange(m_tally.combo, 0);
    const int cause = static_cast<int>(judged.verdict) - static_cast<int>(Verdict::NoNote);
    events.push_back(
        eventOf(EventType::Miss, {numberOf(judged.note), lane, judged.ms, static_cast<double>(cause)}, subject));
  }
  tracer.note(judged);
  adapt(judged, events, tracer);
  if (livesLeft() == 0) end(Ending::OutOfLives, tracer);
}

void Performance::adapt(const fact::Judged& judged, std::vector<Event>& events, auto& tracer) {
  const bool hit = isHit(judged.verdict);
  if (m_level->rules.adapts()) {
    const double from = speed();
    m_adaptive.add(hit ? std::abs(judged.errorMs) : m_level->adaptive.missMs, m_level->adaptive, tracer);
    if (speed() != from) events.push_back(eventOf(EventType::Speed, {speed(), from, m_adaptive.meanErrorMs()}));
  }
  const Endless& endless = m_level->endless;
  if (!m_level->rules.endless || (hit && m_tally.combo % endless.hitsToRise != 0)) return;
  const double from = m_bpm;
  m_bpm = hit ? std::max(from, std::min(from + endless.rise, endless.bpmRange[1]))
              : std::min(from, std::max(from - endless.fall, endless.bpmRange[0]));
  tracer.note(fact::TempoSet{!hit, from, m_bpm});
  if (m_bpm != from) events.push_back(eventOf(EventType::Tempo, {m_bpm, from}));
}

void Performance::end(Ending ending, auto& tracer) {
  m_ending = ending;
  tracer.note(fact::Ended{ending, accuracy()});
}

void Performance::addTo(Hasher& hasher) const {
  hasher.add(m_tally.score, m_tally.perfect, m_tally.good, m_tally.miss, m_tally.combo, m_tally.maxCombo,
             m_tally.errorSum, m_ending);
  for (const auto& hold : m_held) hasher.add(hold.has_value(), hold ? hold->endMs : 0);
  m_track.addTo(hasher);
  if (m_level->rules.adapts()) m_adaptive.addTo(hasher);
  if (m_level->rules.endless) hasher.add(m_bpm);
}

template void Performance::advanceTo(double, std::vector<Event>&, NoTrace&);
template void Performance::advanceTo(double, std::vector<Event>&, Remembering<NoTrace>&);
template void Performance::advanceTo(double, std::vector<Event>&, Remembering<Tracer>&);
template void Performance::apply(const Input&, std::vector<Event>&, NoTrace&);
template void Performance::apply(const Input&, std::vector<Event>&, Remembering<NoTrace>&);
template void Performance::apply(const Input&, std::vector<Event>&, Remembering<Tracer>&);

}  // namespace levelscope::tiles
