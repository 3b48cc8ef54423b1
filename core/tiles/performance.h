#pragma once

#include "core/game/run.h"
#include "core/tiles/adaptive_speed.h"
#include "core/tiles/track.h"

namespace levelscope::tiles {

/// In the order of `GameInfo::actions`.
enum class Action : std::uint8_t { Tap, Release };
/// In the order of `GameInfo::events`.
enum class EventType : std::uint8_t { Perfect, Good, Miss, Tempo, Speed, Hold, Row };

/// How far a tile is seen before it reaches the line, in pixels.
constexpr double kSightPixels = 600;

inline Input inputOf(Action action, int lane, double ms) {
  return {.action = static_cast<std::uint8_t>(action), .values = {static_cast<double>(lane)}, .ms = ms};
}

/// Frame 0 begins with the music, or at the level's start, or at a note that comes before the music.
class FrameTimes {
 public:
  explicit FrameTimes(const TilesLevel& level);

  double msAt(Frame frame) const { return m_originMs + frame * 1000.0 / kFramesPerSecond; }
  /// The frame that includes this time. Negative before the first.
  Frame frameAt(double ms) const;

 private:
  double m_originMs = 0;
};

struct Tally {
  static constexpr int kBins = 25;

  struct Bin {
    int hits = 0;
    int perfect = 0;
  };

  std::int64_t score = 0;
  int perfect = 0;
  int good = 0;
  int miss = 0;
  int combo = 0;
  int maxCombo = 0;
  // The errors of the hits. The bins span the good window, earliest first.
  int early = 0;
  int late = 0;
  double errorSum = 0;
  double errorSquares = 0;
  std::array<Bin, kBins> bins{};

  int hits() const { return perfect + good; }
  double meanErrorMs() const { return hits() == 0 ? 0 : errorSum / hits(); }
  double deviationMs() const;
};

/// The rules. They know nothing of frames: all happens in order of time, so a result never depends on how time is cut.
class Performance {
 public:
  /// The level must outlive it. Endless mode has no rows until `advanceTo` is first called.
  Performance(const TilesLevel& level, std::shared_ptr<const LanedChart> chart, std::uint64_t seed);

  const TilesLevel& level() const { return *m_level; }
  const Track& track() const { return m_track; }
  const Tally& tally() const { return m_tally; }
  const std::optional<TimedNote>& held(int lane) const { return m_held[lane]; }
  const AdaptiveSpeed& adaptive() const { return m_adaptive; }
  double speed() const { return m_adaptive.speed(); }
  /// Of endless mode's next row.
  double bpm() const { return m_bpm; }
  int multiplier() const { return 1 + m_tally.combo / m_level->rules.comboStep; }
  /// Nothing if there is no limit.
  std::optional<int> livesLeft() const;
  /// 1 before the first judgement.
  double accuracy() const;
  Ending ending() const { return m_ending; }
  Outcome outcome() const;

  /// Lets all happen that comes before this time.
  template <class AnyTracer>
  void advanceTo(double ms, std::vector<Event>& events, AnyTracer& tracer);
  /// Advances to the input's time first.
  template <class AnyTracer>
  void apply(const Input& input, std::vector<Event>& events, AnyTracer& tracer);

  void addTo(Hasher& hasher) const;

 private:
  double deadlineOf(double noteMs) const { return settledMs(noteMs + m_level->rules.goodMs); }
  void tap(int lane, double ms, std::vector<Event>& events, auto& tracer);
  void release(int lane, double ms, std::vector<Event>& events, auto& tracer);
  void keepHold(int lane, std::vector<Event>& events, auto& tracer);
  void judge(fact::Judged judged, std::vector<Event>& events, auto& tracer);
  void countHit(Verdict verdict, double errorMs);
  void adapt(const fact::Judged& judged, std::vector<Event>& events, auto& tracer);
  void end(Ending ending, auto& tracer);

  const TilesLevel* m_level;
  Track m_track;
  Tally m_tally;
  std::array<std::optional<TimedNote>, kLanes> m_held;
  AdaptiveSpeed m_adaptive;
  double m_bpm;
  Ending m_ending = Ending::None;
};

}  // namespace levelscope::tiles
