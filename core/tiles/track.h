#pragma once

#include "core/base/hasher.h"
#include "core/tiles/facts.h"

namespace levelscope::tiles {

/// A chart's notes lane by lane, which all its runs share.
struct LanedChart {
  explicit LanedChart(const TilesLevel& level);

  std::vector<TimedNote> notes;
  std::array<std::vector<TimedNote>, kLanes> lanes;  ///< Without the notes before the level's start.
  double endMs;
};

/// The notes of one run, from a chart or from the generator. A tap takes the earliest that it can, so each lane is
/// judged in order and needs only a count, however long the chart.
class Track {
 public:
  /// How far ahead endless mode deals its rows. They are out of sight then, so no tile on the screen is ever moved.
  static constexpr double kDealAheadMs = 2400;

  Track(const TilesLevel& level, std::shared_ptr<const LanedChart> chart, std::uint64_t seed);

  /// The unjudged notes of a lane.
  std::span<const TimedNote> waiting(int lane) const { return notesIn(lane).subspan(m_judged[lane]); }
  /// The earliest of them all.
  const TimedNote* firstWaiting() const;
  bool isWaiting(const TimedNote& note) const;
  const TimedNote* lastJudged(int lane) const {
    return m_judged[lane] == 0 ? nullptr : &notesIn(lane)[m_judged[lane] - 1];
  }
  /// Takes a lane's first waiting note away.
  void pass(int lane);

  /// In order of their ids: the whole chart, or the latest rows.
  std::span<const TimedNote> notes() const { return m_dealer ? m_dealer->rows : m_chart->notes; }
  std::optional<TimedNote> noteOf(ThingId id) const;
  /// When the last note is over. Infinite until that is known.
  double endMs() const;

  /// When the next row is to be dealt. Infinite if none is.
  double dealMs() const;
  const TimedNote& deal(double bpm, auto& tracer) {
    const ThingId row = m_dealer->dealt;
    tracer.open(fact::Deals{row});
    for (int lane = 0; lane < kLanes; ++lane) tracer.note(fact::LaneTried{row, lane, m_dealer->history.strikeOn(lane)});
    const TimedNote& note = addRow(bpm);
    tracer.note(fact::Dealt{note, bpm});
    tracer.close();
    return note;
  }

  void addTo(Hasher& hasher) const;
  std::size_t heapBytes() const;

 private:
  struct Dealer {
    Random random;
    std::uint32_t most;  // 0 is no end.
    std::uint32_t dealt = 0;
    double lastMs = 0;  // Not rounded, so that no error adds up.
    LaneHistory history{};
    std::vector<TimedNote> rows{};
    std::array<std::vector<TimedNote>, kLanes> lanes{};

    bool isDone() const { return most > 0 && dealt == most; }
  };

  std::span<const TimedNote> notesIn(int lane) const { return m_dealer ? m_dealer->lanes[lane] : m_chart->lanes[lane]; }
  const TimedNote& addRow(double bpm);

  std::shared_ptr<const LanedChart> m_chart;
  std::optional<Dealer> m_dealer;
  std::array<std::uint32_t, kLanes> m_judged{};
};

}  // namespace levelscope::tiles
