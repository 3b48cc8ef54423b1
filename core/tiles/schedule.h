#pragma once

#include "core/tiles/tiles_level.h"

namespace levelscope::tiles {

struct TimedNote {
  double ms;
  double endMs;  ///< The same for a tap.
  std::uint32_t id;
  std::uint8_t lane;
  std::uint8_t pitch = 0;

  bool isHold() const { return endMs > ms; }
};

/// A level's notes in milliseconds, for playing, drawing and checking. Making one takes a pass over the notes.
class Schedule {
 public:
  explicit Schedule(const TilesLevel& level);

  /// In the level's order.
  const std::vector<TimedNote>& notes() const { return m_notes; }
  /// When the last note is over, or 0 if there is none.
  double endMs() const { return m_reachMs.empty() ? 0 : m_reachMs.back(); }
  /// A stretch that includes every note of which any part is between two times, and maybe some that are over by then.
  std::span<const TimedNote> around(double fromMs, double toMs) const;

 private:
  std::vector<TimedNote> m_notes;
  std::vector<double> m_reachMs;  // The latest end up to each note.
};

}  // namespace levelscope::tiles
