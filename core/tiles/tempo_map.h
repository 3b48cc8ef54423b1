#pragma once

#include <memory>
#include <vector>

#include "core/json/json_fields.h"
#include "core/tiles/beat.h"

namespace levelscope::tiles {

constexpr double kDefaultBpm = 120;
constexpr double kSlowestBpm = 0.001;
constexpr double kFastestBpm = 1e7;
constexpr std::uint32_t kMostTempoEvents = 1'000'000;

struct TempoEvent {
  /// In the order that they act on one beat.
  enum class Kind : std::uint8_t {
    Tempo,  ///< `value` is beats a minute from here on.
    Delay,  ///< A pause of `value` ms before this beat's notes.
    Stop,   ///< A pause of `value` ms after this beat's notes.
    Warp,   ///< The next `value` beats take no time. A grid that restarts mid-beat is a warp to the next whole beat.
  };

  Beat beat;
  Kind kind = Kind::Tempo;
  double value = kDefaultBpm;
  Extras extras{};

  std::pair<std::int64_t, Kind> order() const { return {beat.ticks, kind}; }
  bool operator==(const TempoEvent&) const = default;
};

/// Turns beats into milliseconds of the music and back, in O(log n). It never changes, and copies share their data.
class TempoMap {
 public:
  /// Sorts the events, brings beats (from 0) and values within their limits, and sees that the first is a tempo on
  /// beat 0. On one beat the last tempo wins and pauses add up; warps that overlap merge.
  explicit TempoMap(double offsetMs = 0, std::vector<TempoEvent> events = {});
  static TempoMap steady(double bpm, double offsetMs = 0) { return TempoMap(offsetMs, {{.beat = {}, .value = bpm}}); }

  /// When beat 0 comes.
  double offsetMs() const { return m_offsetMs; }
  const std::vector<TempoEvent>& events() const { return m_data->events; }
  TempoMap withOffset(double offsetMs) const;

  /// When a note on this beat is hit. Beats before 0 go at the first tempo.
  double msAt(Beat beat) const;
  double msOf(Moment moment) const;
  /// Stands still through a pause, and gives the far end of a warp.
  double beatAt(double ms) const;
  double beatOf(Moment moment) const { return moment.onGrid() ? moment.beat().value() : beatAt(moment.fixedMs()); }
  double bpmAt(Beat beat) const { return spanAt(beat).bpm; }
  bool warpsOver(Beat beat) const { return beat.ticks >= 0 && spanAt(beat).warped; }

  /// A moment at exactly this time: on the coarsest of `kSnaps` that is within `toleranceMs`, else off the grid.
  Moment momentAt(double ms, double toleranceMs) const;

  bool operator==(const TempoMap& other) const {
    return m_offsetMs == other.m_offsetMs && (m_data == other.m_data || events() == other.events());
  }

 private:
  /// From one beat with events to the next. Times count from the offset.
  struct Span {
    Beat beat;
    double arriveMs;
    double hitMs;
    double leaveMs;
    double bpm;
    bool warped;

    double msAfter(Beat later) const { return leaveMs + (warped ? 0 : (later - beat).value() * 60'000 / bpm); }
  };
  struct Data {
    std::vector<TempoEvent> events;
    std::vector<Span> spans;
  };

  static std::vector<Span> spansOf(const std::vector<TempoEvent>& events);
  const Span& spanAt(Beat beat) const;

  double m_offsetMs;
  std::shared_ptr<const Data> m_data;
};

}  // namespace levelscope::tiles
