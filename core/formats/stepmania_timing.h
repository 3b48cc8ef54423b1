#pragma once

#include "core/formats/charts.h"

// Between StepMania's timing and our tempo map.
namespace levelscope::stepmania {

/// Everything in StepMania is on one of these.
using Row = std::int64_t;
constexpr int kRowsABeat = 48;
constexpr int kRowsAMeasure = 4 * kRowsABeat;
/// In an .sm file, a faster tempo is a warp.
constexpr double kFastestPlainBpm = 9'999'999;

inline tiles::Beat beatOf(Row row) { return tiles::Beat::of(row, kRowsABeat); }
inline Row rowNear(double beats) {
  return tiles::Beat::snapped(beats, kRowsABeat).ticks / (tiles::Beat::kTicks / kRowsABeat);
}

/// The `beat=value` lists of a song or a chart, in StepMania's units.
struct Timing {
  struct Entry {
    Row row;
    double value;
  };
  using List = std::vector<Entry>;

  double offsetSeconds = 0;
  List bpms;
  List stops;
  List delays;
  List warps;
  List fakes;
};

enum class Dialect : std::uint8_t { Sm, Ssc };

/// Timing that has been read: when each row comes, and whether a note on it can be hit.
class RowClock {
 public:
  /// Throws Refusal.
  RowClock(Timing timing, Dialect dialect, Changes& changes);

  const tiles::TempoMap& tempo() const { return m_tempo; }
  bool warpsOver(Row row) const;
  bool isFake(Row row) const;

 private:
  tiles::TempoMap m_tempo;
  std::vector<tiles::Beat> m_pauses;  ///< In order.
  /// Where each stretch of fakes starts, and the farthest that it or an earlier one reaches.
  std::vector<std::pair<Row, Row>> m_fakes;
};

/// Timing under which each row from `firstRow` on, renumbered from 0, has the time that it has in the map.
Timing timingOf(const tiles::TempoMap& tempo, Row firstRow, Dialect dialect);

}  // namespace levelscope::stepmania
