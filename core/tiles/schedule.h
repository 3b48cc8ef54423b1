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

/// All of a level's notes in milliseconds, for playing and checking.
std::vector<TimedNote> timedNotes(const TilesLevel& level);

/// The same for drawing and editing. It is kept chunk by chunk, as the notes are, so that it follows an edit without
/// a pass over the chart and can step over a crowd.
class Schedule {
 public:
  /// Takes from `earlier`, if given, whatever has not changed.
  explicit Schedule(const TilesLevel& level, const Schedule* earlier = nullptr);

  std::size_t size() const { return m_notes.size(); }
  TimedNote operator[](std::uint32_t id) const;
  /// When the first note comes and when the last is over, or 0 if there is none.
  double startMs() const { return m_parts.empty() ? 0 : m_parts.front()->notes.front().ms; }
  double endMs() const { return m_endMs; }

  /// Visits in order the notes of which any part is between two times. With a grain, it may give only each lane's
  /// first and longest of those that start within so long of each other, or before `fromMs`.
  void forEach(double fromMs, double toMs, double grainMs, auto visit) const {
    for (std::size_t index = 0; index < m_parts.size() && m_parts[index]->notes.front().ms <= toMs; ++index) {
      const Part& part = *m_parts[index];
      if (part.endMs < fromMs) continue;
      const double lastMs = part.notes.back().ms;
      const bool blurs = grainMs > 0 && (lastMs < fromMs || lastMs - part.notes.front().ms < grainMs);
      const auto first = static_cast<std::uint32_t>(m_notes.chunks()[index].first());
      for (TimedNote note : blurs ? part.outline : part.notes) {
        note.id += first;
        if (note.ms <= toMs && note.endMs >= fromMs) visit(note);
      }
    }
  }

 private:
  /// Its ids count from the start of its chunk.
  struct Part {
    Part(const TilesLevel& level, std::span<const Note> chunk);

    std::vector<TimedNote> notes;
    std::vector<TimedNote> outline;
    double endMs = -kLatestMs;
  };

  SharedList<Note> m_notes;
  TempoMap m_tempo;
  std::vector<std::shared_ptr<const Part>> m_parts;  // One for each chunk.
  double m_endMs = 0;
};

}  // namespace levelscope::tiles
