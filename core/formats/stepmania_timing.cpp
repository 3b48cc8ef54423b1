#include "core/formats/stepmania_timing.h"

namespace levelscope::stepmania {
namespace {

using namespace tiles;
using enum TempoEvent::Kind;

constexpr Row kLastRow = Beat::kMost * kRowsABeat;
constexpr double kBpmWithoutAny = 60;
constexpr double kWarpBpm = 99'999'999;

/// Turns an .sm file's ways of going back in time into warps, which last until the lost time is repaid.
class Ledger {
 public:
  Ledger(std::vector<TempoEvent>& events, double bpm) : m_events(events), m_bpm(bpm) {}

  void changeTempo(Row row, double bpm) {
    advanceTo(row);
    m_bpm = bpm;
    if (bpm > 0 && bpm <= kFastestPlainBpm) m_events.push_back({beatOf(row), Tempo, bpm});
  }

  void stop(Row row, double seconds) {
    advanceTo(row);
    m_owedSeconds -= seconds;
    if (m_owedSeconds < -1e-9) m_events.push_back({beatOf(row), Stop, -m_owedSeconds * 1000});
    m_owedSeconds = std::max(m_owedSeconds, 0.0);
  }

  void advanceTo(Row row) {
    const Row from = std::exchange(m_row, row);
    const double beats = static_cast<double>(row - from) / kRowsABeat;
    if (m_bpm > kFastestPlainBpm) {
      warp(from, row);
    } else if (m_bpm < 0 || m_owedSeconds * m_bpm / 60 >= beats) {
      m_owedSeconds -= beats * 60 / m_bpm;
      warp(from, row);
    } else {
      warp(from, from + rowNear(std::exchange(m_owedSeconds, 0) * m_bpm / 60));
    }
  }

  std::int64_t warps() const { return m_warps; }

 private:
  void warp(Row from, Row to) {
    if (to == from) return;
    if (from != m_warpEnd) {
      ++m_warps;
      m_lastWarp = m_events.size();
      m_events.push_back({beatOf(from), Warp, 0});
    }
    m_warpEnd = to;
    m_events[m_lastWarp].value = (beatOf(to) - m_events[m_lastWarp].beat).value();
  }

  std::vector<TempoEvent>& m_events;
  double m_bpm;
  Row m_row = 0;
  double m_owedSeconds = 0;
  Row m_warpEnd = -1;
  std::size_t m_lastWarp = 0;
  std::int64_t m_warps = 0;
};

/// Leaves the list sorted and starting on row 0.
void tidyTempos(Timing::List& bpms, Changes& changes) {
  if (bpms.empty()) {
    changes.add({phrase("{} missing tempo taken as 60 BPM, as in StepMania"),
                 phrase("{} missing tempos taken as 60 BPM, as in StepMania")});
    bpms.push_back({0, kBpmWithoutAny});
  }
  const auto later = std::ranges::upper_bound(bpms, Row{0}, {}, &Timing::Entry::row);
  if (later != bpms.begin()) bpms.erase(bpms.begin(), later - 1);
  bpms.front().row = 0;
}

void addSmTemposAndStops(const Timing& timing, std::vector<TempoEvent>& events, double& offsetMs, Changes& changes) {
  Ledger ledger(events, timing.bpms.front().value);
  auto bpm = timing.bpms.begin();
  const auto changeTemposThrough = [&](Row row) {
    for (; bpm != timing.bpms.end() && bpm->row <= row; ++bpm) ledger.changeTempo(bpm->row, bpm->value);
  };
  for (const auto& [row, seconds] : timing.stops) {
    if (row < 0) {
      offsetMs += seconds * 1000;
      continue;
    }
    changeTemposThrough(row);
    ledger.stop(row, seconds);
  }
  changeTemposThrough(kLastRow);
  ledger.advanceTo(kLastRow);
  changes.add({phrase("{} warp made from negative stops and from negative or endless tempos"),
               phrase("{} warps made from negative stops and from negative or endless tempos")},
              0, ledger.warps());
}

/// The rows at which timing may change, each with whether it also changes on the way to the next row.
std::map<Row, bool> turningRowsOf(const TempoMap& tempo, Row firstRow) {
  std::map<Row, bool> rows{{firstRow, false}};
  const auto add = [&](Beat beat) {
    const Row row = beat.ticks / (Beat::kTicks / kRowsABeat);
    rows[row] |= beatOf(row) != beat;
    if (beatOf(row) != beat) rows.emplace(row + 1, false);
  };
  for (const TempoEvent& event : tempo.events()) {
    add(event.beat);
    if (event.kind == Warp) add(event.beat + Beat::near(event.value));
  }
  return rows;
}

}  // namespace

RowClock::RowClock(Timing timing, Dialect dialect, Changes& changes) {
  for (Timing::List* list : {&timing.bpms, &timing.stops, &timing.delays, &timing.warps, &timing.fakes}) {
    std::erase_if(*list, [](const Timing::Entry& entry) { return entry.value == 0; });
    if (dialect == Dialect::Ssc || (list != &timing.bpms && list != &timing.stops)) {
      const auto ignored =
          std::erase_if(*list, [](const Timing::Entry& entry) { return entry.value < 0 || entry.row < 0; });
      changes.add({phrase("{} negative timing value ignored, as in StepMania"),
                   phrase("{} negative timing values ignored, as in StepMania")},
                  0, static_cast<std::int64_t>(ignored));
    }
    std::ranges::stable_sort(*list, {}, &Timing::Entry::row);
  }
  tidyTempos(timing.bpms, changes);
  double offsetMs = -timing.offsetSeconds * 1000;
  std::vector<TempoEvent> events;
  if (dialect == Dialect::Sm) {
    addSmTemposAndStops(timing, events, offsetMs, changes);
  } else {
    for (const auto& [row, bpm] : timing.bpms) events.push_back({beatOf(row), Tempo, bpm});
    for (const auto& [row, seconds] : timing.stops) events.push_back({beatOf(row), Stop, seconds * 1000});
  }
  for (const auto& [row, seconds] : timing.delays) events.push_back({beatOf(row), Delay, seconds * 1000});
  for (const auto& [row, beats] : timing.warps) events.push_back({beatOf(row), Warp, beatOf(rowNear(beats)).value()});
  for (TempoEvent& event : events) {
    if (event.kind == Stop || event.kind == Delay) event.value = settledMs(event.value);
  }
  requireRoomForTempoEvents(events.size() + 1);
  m_tempo = TempoMap(settledMs(offsetMs), std::move(events));
  for (const TempoEvent& event : m_tempo.events()) {
    if ((event.kind == Stop || event.kind == Delay) && event.value > 0) m_pauses.push_back(event.beat);
  }
  for (const auto& [row, beats] : timing.fakes)
    m_fakes.emplace_back(row, std::max(row + rowNear(beats), m_fakes.empty() ? 0 : m_fakes.back().second));
}

bool RowClock::warpsOver(Row row) const {
  const Beat beat = beatOf(row);
  return m_tempo.warpsOver(beat) && !std::ranges::binary_search(m_pauses, beat);
}

bool RowClock::isFake(Row row) const {
  const auto later = std::ranges::upper_bound(m_fakes, row, {}, &std::pair<Row, Row>::first);
  return later != m_fakes.begin() && row < (later - 1)->second;
}

Timing timingOf(const TempoMap& tempo, Row firstRow, Dialect dialect) {
  constexpr double kShortestRowMs = 0.001;
  Timing timing;
  timing.offsetSeconds = -(tempo.msAt(beatOf(firstRow)) - pauseMsAt(tempo, beatOf(firstRow), Delay)) / 1000;
  std::optional<Row> warpStart;
  for (const auto& [ownRow, uneven] : turningRowsOf(tempo, firstRow)) {
    const Beat beat = beatOf(ownRow);
    const Row row = ownRow - firstRow;
    const double stopMs = pauseMsAt(tempo, beat, Stop);
    if (stopMs > 0) timing.stops.push_back({row, stopMs / 1000});
    if (const double ms = pauseMsAt(tempo, beat, Delay); ms > 0) timing.delays.push_back({row, ms / 1000});
    double bpm = std::min(tempo.bpmAt(beat), kFastestPlainBpm);
    bool warped = tempo.warpsOver(beat);
    if (uneven) {
      // Rounding the change to a row would shift all that follows, so this one row takes a tempo that makes up for it.
      const Beat next = beatOf(ownRow + 1);
      const double ms = tempo.msAt(next) - pauseMsAt(tempo, next, Delay) - tempo.msAt(beat) - stopMs;
      warped = ms < kShortestRowMs;
      if (!warped) bpm = 60'000.0 / kRowsABeat / ms;
    }
    if (dialect == Dialect::Sm) {
      if (warped) bpm = kWarpBpm;
    } else if (warped != warpStart.has_value()) {
      if (warpStart) timing.warps.push_back({*warpStart, beatOf(row - *warpStart).value()});
      warpStart = warped ? std::optional(row) : std::nullopt;
    }
    if (timing.bpms.empty() || timing.bpms.back().value != bpm) timing.bpms.push_back({row, bpm});
  }
  return timing;
}

}  // namespace levelscope::stepmania
