#include "core/tiles/track.h"

#include <limits>

namespace levelscope::tiles {
namespace {

constexpr double kNeverMs = std::numeric_limits<double>::infinity();

}  // namespace

LanedChart::LanedChart(const TilesLevel& level) : notes(timedNotes(level)), endMs(level.startMs.value_or(-kLatestMs)) {
  const std::span<const TimedNote> played = std::span(notes).subspan(level.firstNoteFrom(endMs));
  for (int lane = 0; lane < kLanes; ++lane) lanes[lane].reserve(std::ranges::count(played, lane, &TimedNote::lane));
  for (const TimedNote& note : played) {
    lanes[note.lane].push_back(note);
    endMs = std::max(endMs, note.endMs);
  }
  if (level.notes.empty()) endMs = level.startMs.value_or(0);
}

Track::Track(const TilesLevel& level, std::shared_ptr<const LanedChart> chart, std::uint64_t seed)
    : m_chart(std::move(chart)) {
  if (level.rules.endless) m_dealer = Dealer{Random(seed), static_cast<std::uint32_t>(level.endless.rows)};
}

const TimedNote* Track::firstWaiting() const {
  const TimedNote* first = nullptr;
  for (int lane = 0; lane < kLanes; ++lane) {
    const std::span<const TimedNote> notes = waiting(lane);
    if (!notes.empty() && (first == nullptr || notes.front().id < first->id)) first = notes.data();
  }
  return first;
}

bool Track::isWaiting(const TimedNote& note) const {
  const std::span<const TimedNote> notes = waiting(note.lane);
  return !notes.empty() && note.id >= notes.front().id;
}

void Track::pass(int lane) {
  if (m_dealer && m_judged[lane] > 0) {
    m_dealer->lanes[lane].erase(m_dealer->lanes[lane].begin());
  } else {
    ++m_judged[lane];
  }
}

std::optional<TimedNote> Track::noteOf(ThingId id) const {
  const std::span<const TimedNote> known = notes();
  if (known.empty() || id < known.front().id || id > known.back().id) return std::nullopt;
  return known[id - known.front().id];
}

double Track::endMs() const {
  if (!m_dealer) return m_chart->endMs;
  return m_dealer->isDone() ? m_dealer->rows.back().ms : kNeverMs;
}

double Track::dealMs() const { return m_dealer && !m_dealer->isDone() ? m_dealer->lastMs - kDealAheadMs : kNeverMs; }

const TimedNote& Track::addRow(double bpm) {
  constexpr int kBeatsBeforeFirstRow = 4;
  constexpr double kKeptMs = kDealAheadMs + 2000;
  Dealer& dealer = *m_dealer;
  dealer.lastMs += (dealer.dealt == 0 ? kBeatsBeforeFirstRow : 1) * 60'000 / bpm;
  dealer.history = dealer.history.then(drawLane(dealer.history, dealer.random));
  const double ms = settledMs(dealer.lastMs);
  const TimedNote note{ms, ms, dealer.dealt++, static_cast<std::uint8_t>(dealer.history.last)};
  if (!dealer.rows.empty()) {
    const double oldestMs = dealer.rows.back().ms - kKeptMs;
    std::erase_if(dealer.rows, [oldestMs](const TimedNote& row) { return row.ms < oldestMs; });
  }
  dealer.lanes[note.lane].push_back(note);
  return dealer.rows.emplace_back(note);
}

void Track::addTo(Hasher& hasher) const {
  for (int lane = 0; lane < kLanes; ++lane) {
    const std::span<const TimedNote> notes = waiting(lane);
    hasher.add(static_cast<std::uint32_t>(notes.size()), notes.empty() ? 0 : notes.front().ms);
  }
  if (m_dealer) {
    hasher.add(m_dealer->random.fingerprint(), m_dealer->dealt, m_dealer->lastMs, m_dealer->history.last,
               m_dealer->history.beforeLast);
  }
}

std::size_t Track::heapBytes() const { return m_dealer ? 2 * m_dealer->rows.size() * sizeof(TimedNote) : 0; }

}  // namespace levelscope::tiles
