#pragma once

#include "app/shell/modes.h"

namespace levelscope {

/// What the tour asks for next.
enum class TourCue : std::uint8_t {
  Away,
  BackToEdit,
  Paint,
  Rate,
  Play,
  Shoot,
  Resume,
  Restart,
  Debug,
  EarlierPop,
  LaterPop,
  LaterSearch,
  EarlierSearch,
  Search,
  Done,
};

/// Works out the next cue from how things stand, and not from what was pressed, so that any way of getting there
/// counts and any detour has a way back.
class TourProgress {
 public:
  /// A small board on which a shot straight up pops a group and drops two more bubbles.
  static LevelPtr practiceLevel();

  /// `level` is null while the user is away from the practice level.
  TourCue advance(const Level* level, Mode mode, Session& session, bool ratingShown);

  /// Of the search being stepped through.
  int dequeued() const { return m_dequeued; }
  int groupSize() const { return m_groupSize; }

 private:
  TourCue cueInRun(Mode mode, Session& session);
  TourCue cueInFrame(Session& session);

  bool m_painted = false;
  bool m_rated = false;
  bool m_searching = false;
  bool m_done = false;
  int m_dequeued = 0;
  int m_groupSize = 0;
};

}  // namespace levelscope
