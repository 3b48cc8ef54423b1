#include "core/tiles/schedule.h"

#include <unordered_map>

namespace levelscope::tiles {
namespace {

std::vector<TimedNote> timesOf(const TilesLevel& level, const auto& notes) {
  std::vector<TimedNote> timed;
  timed.reserve(notes.size());
  for (const Note& note : notes) {
    const double ms = level.msOf(note);
    timed.push_back({ms, note.isHold() ? std::max(ms, level.tempo.msOf(note.end)) : ms,
                     static_cast<std::uint32_t>(timed.size()), note.lane, note.pitch});
  }
  return timed;
}

}  // namespace

std::vector<TimedNote> timedNotes(const TilesLevel& level) { return timesOf(level, level.notes); }

Schedule::Part::Part(const TilesLevel& level, std::span<const Note> chunk) : notes(timesOf(level, chunk)) {
  std::array<const TimedNote*, kLanes> longest{};
  for (const TimedNote& note : notes) {
    const TimedNote*& reaching = longest[note.lane];
    if (reaching == nullptr) outline.push_back(note);
    if (reaching == nullptr || note.endMs > reaching->endMs) reaching = &note;
  }
  for (const TimedNote* note : longest) {
    if (note == nullptr) continue;
    endMs = std::max(endMs, note->endMs);
    const auto place = std::ranges::lower_bound(outline, note->id, {}, &TimedNote::id);
    if (place == outline.end() || place->id != note->id) outline.insert(place, *note);
  }
}

Schedule::Schedule(const TilesLevel& level, const Schedule* earlier) : m_notes(level.notes), m_tempo(level.tempo) {
  std::unordered_map<const Note*, std::size_t> known;
  if (earlier != nullptr && earlier->m_tempo == m_tempo) {
    for (const auto& chunk : earlier->m_notes.chunks()) known.emplace(chunk.items().data(), known.size());
  }
  m_parts.reserve(m_notes.chunks().size());
  for (const auto& chunk : m_notes.chunks()) {
    const auto found = known.find(chunk.items().data());
    m_parts.push_back(found != known.end() ? earlier->m_parts[found->second]
                                           : std::make_shared<const Part>(level, chunk.items()));
    m_endMs = m_parts.size() == 1 ? m_parts.back()->endMs : std::max(m_endMs, m_parts.back()->endMs);
  }
}

TimedNote Schedule::operator[](std::uint32_t id) const {
  const auto chunks = m_notes.chunks();
  const auto chunk = std::ranges::upper_bound(chunks, id, {}, &SharedList<Note>::Chunk::first) - 1;
  TimedNote note = m_parts[chunk - chunks.begin()]->notes[id - chunk->first()];
  note.id = id;
  return note;
}

}  // namespace levelscope::tiles
