#include "core/tiles/schedule.h"

namespace levelscope::tiles {

Schedule::Schedule(const TilesLevel& level) {
  m_notes.reserve(level.notes.size());
  m_reachMs.reserve(level.notes.size());
  for (const Note& note : level.notes) {
    const double ms = level.msOf(note);
    const double end = note.isHold() ? level.endMsOf(note) : ms;
    m_reachMs.push_back(m_notes.empty() ? end : std::max(end, m_reachMs.back()));
    m_notes.push_back({ms, end, static_cast<std::uint32_t>(m_notes.size()), note.lane, note.pitch});
  }
}

std::span<const TimedNote> Schedule::around(double fromMs, double toMs) const {
  const auto first = m_notes.begin() + (std::ranges::lower_bound(m_reachMs, fromMs) - m_reachMs.begin());
  return {first, std::ranges::upper_bound(first, m_notes.end(), toMs, {}, &TimedNote::ms)};
}

}  // namespace levelscope::tiles
