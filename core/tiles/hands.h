#pragma once

#include "core/game/bots.h"
#include "core/tiles/performance.h"

namespace levelscope::tiles {

/// A bot's way of playing. It reads each note shortly before the line, and means to tap it with an error that grows
/// with how crowded the notes are, with a change of rhythm, and while another finger holds.
class Hands {
 public:
  Hands(const Skill& skill, std::uint64_t seed);

  /// Appends what it does from one time up to another. The performance has been advanced to the first.
  void play(const Performance& performance, double fromMs, double toMs, std::vector<Input>& inputs);
  /// Until this time `play` would do nothing, and may be left out.
  double idleUntilMs(const Performance& performance) const;

 private:
  void read(const TimedNote& note, const Performance& performance, double nowMs);
  double spreadFor(const TimedNote& note);
  void mean(Action action, int lane, double ms);

  Skill m_skill;
  Random m_random;
  double m_form;  // This game's errors over the usual: players have good and bad days.
  ThingId m_nextNote = 0;
  std::vector<Input> m_meant;  // In order of time.
  double m_notesPerSecond = 0;
  double m_rowMs = -kLatestMs;
  double m_rowGapMs = 0;
  double m_holdingUntilMs = -kLatestMs;
  std::array<double, kLanes> m_fingerFreeMs{-kLatestMs, -kLatestMs, -kLatestMs, -kLatestMs};
};

}  // namespace levelscope::tiles
