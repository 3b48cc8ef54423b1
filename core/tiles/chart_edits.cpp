#include "core/tiles/chart_edits.h"

#include <numeric>

namespace levelscope::tiles {
namespace {

std::vector<Note> notesAt(const TilesLevel& level, const Selection& places) {
  std::vector<Note> notes;
  notes.reserve(places.size());
  auto note = level.notes.begin();
  ThingId last = 0;
  for (const ThingId place : places) notes.push_back(*(note += place - std::exchange(last, place)));
  return notes;
}

/// For each key, the place of the first note that comes after it. The keys are in order, so each search gallops on
/// from the last.
Selection placesAfter(const TilesLevel& level, const std::vector<NoteKey>& keys) {
  const auto keyOf = [&](const Note& note) { return level.keyOf(note); };
  const auto begin = level.notes.begin();
  const auto end = level.notes.end();
  Selection places;
  places.reserve(keys.size());
  for (auto from = begin; const NoteKey& key : keys) {
    std::ptrdiff_t leap = 1;
    for (; leap <= end - from && keyOf(from[leap - 1]) <= key; leap *= 2) from += leap;
    if (leap > 1) from = std::ranges::upper_bound(from, from + std::min(leap - 1, end - from), key, {}, keyOf);
    places.push_back(static_cast<ThingId>(from - begin));
  }
  return places;
}

std::shared_ptr<TilesLevel> draftWithout(const TilesLevel& level, const Selection& removed) {
  auto draft = std::make_shared<TilesLevel>(level);
  draft->notes.erase(removed);
  return draft;
}

/// Adds notes to the draft, and tells where they have gone.
ChartEdit finishedEdit(const TilesLevel& before, std::shared_ptr<TilesLevel> draft, std::vector<Note> added) {
  Selection places = placesAfter(*draft, draft->sort(added));
  if (draft->notes.empty()) {
    draft->notes = added;
  } else {
    draft->notes.patch({}, added, places);
  }
  if (draft->notes == before.notes) return {};
  for (ThingId earlier = 0; ThingId & place : places) place += earlier++;
  return {std::move(draft), std::move(places)};
}

ChartEdit swapNotes(const TilesLevel& level, const Selection& removed, std::vector<Note> added) {
  return finishedEdit(level, draftWithout(level, removed), std::move(added));
}

ChartEdit changeNotes(const TilesLevel& level, const Selection& notes, const auto& change) {
  std::vector<Note> changed = notesAt(level, notes);
  for (Note& note : changed) change(note);
  return swapNotes(level, notes, std::move(changed));
}

void changeMoments(Note& note, const auto& change) {
  const bool hold = note.isHold();
  note.at = change(note.at);
  note.end = hold ? change(note.end) : note.at;
}

Beat exactBeatOf(const TempoMap& tempo, Moment moment) {
  return moment.onGrid() ? moment.beat() : Beat::near(tempo.beatOf(moment));
}

void shiftNote(Note& note, const TempoMap& from, const TempoMap& to, Beat later) {
  changeMoments(note, [&](Moment moment) {
    const Beat beat = withinLimits(exactBeatOf(from, moment) + later);
    if (moment.onGrid()) return Moment::onBeat(beat);
    // A note inside a pause is later than its beat.
    return Moment::atMs(
        std::clamp(to.msAt(beat) + moment.fixedMs() - from.msAt(exactBeatOf(from, moment)), -kLatestMs, kLatestMs));
  });
}

Selection notesTouchedBy(const TilesLevel& level, const std::vector<Note>& notes) {
  // For each lane, the starts in order, each with the latest end so far.
  std::array<std::vector<std::pair<double, double>>, kLanes> spans;
  double fromMs = kLatestMs;
  double toMs = -kLatestMs;
  for (const Note& note : notes) {
    const auto [start, end] =
        spans[note.lane].emplace_back(level.msOf(note) - kSamePlaceMs, level.endMsOf(note) + kSamePlaceMs);
    fromMs = std::min(fromMs, start);
    toMs = std::max(toMs, end);
  }
  for (auto& lane : spans) {
    if (!std::ranges::is_sorted(lane)) std::ranges::sort(lane);
    for (std::size_t place = 1; place < lane.size(); ++place)
      lane[place].second = std::max(lane[place].second, lane[place - 1].second);
  }
  Selection touched = notesWithin(level, fromMs, toMs);
  std::erase_if(touched, [&](ThingId thing) {
    const Note& note = level.notes[thing];
    const auto& lane = spans[note.lane];
    const auto after = std::ranges::upper_bound(lane, level.endMsOf(note), {}, &std::pair<double, double>::first);
    return after == lane.begin() || (after - 1)->second < level.msOf(note);
  });
  return touched;
}

}  // namespace

Selection notesWithin(const TilesLevel& level, double fromMs, double toMs, int firstLane, int lastLane) {
  const std::size_t first = level.firstNoteFrom(fromMs);
  const std::size_t last = level.firstNoteFrom(std::nextafter(toMs, 2 * kLatestMs));
  Selection found;
  auto note = level.notes.begin();
  for (ThingId place = 0; place < last; ++place, ++note) {
    const bool inTime = place >= first || (note->isHold() && level.tempo.msOf(note->end) >= fromMs);
    if (inTime && note->lane >= firstLane && note->lane <= lastLane) found.push_back(place);
  }
  return found;
}

Selection notesIn(const TilesLevel& level, BeatRange range) {
  const std::size_t first = level.firstNoteFrom(level.tempo.msAt(range.from) - kSamePlaceMs);
  const std::size_t last = level.firstNoteFrom(level.tempo.msAt(range.to) - kSamePlaceMs);
  Selection found(std::max(first, last) - first);
  std::iota(found.begin(), found.end(), static_cast<ThingId>(first));
  return found;
}

BeatRange barsAround(const TilesLevel& level, const Selection& notes) {
  const Beat first = exactBeatOf(level.tempo, level.notes[notes.front()].at);
  Beat last = first;
  for (const Note& note : notesAt(level, notes)) last = std::max(last, exactBeatOf(level.tempo, note.end));
  return {floorTo(first, kBar), floorTo(last, kBar) + kBar};
}

Note stretched(const TempoMap& tempo, Note note, Moment one, Moment other) {
  const double lengthMs = tempo.msOf(other) - tempo.msOf(one);
  note.at = lengthMs < -kSamePlaceMs ? other : one;
  note.end = lengthMs > kSamePlaceMs ? other : one;
  return note;
}

Note noteBetween(const TempoMap& tempo, Beat one, Beat other, int lane) {
  return stretched(tempo, Note::tap({}, lane), Moment::onBeat(one), Moment::onBeat(other));
}

ChartEdit placeNotes(const TilesLevel& level, const std::vector<Note>& notes, const Selection& removed) {
  Selection gone;
  std::ranges::set_union(removed, notesTouchedBy(level, notes), std::back_inserter(gone));
  ChartEdit edit = swapNotes(level, gone, notes);
  edit.replaced = gone.size() - removed.size();
  return edit;
}

ChartEdit removeNotes(const TilesLevel& level, const Selection& notes) { return swapNotes(level, notes, {}); }

ChartEdit replaceNote(const TilesLevel& level, ThingId old, const Note& note) {
  return swapNotes(level, {old}, {note});
}

ChartEdit moveNotes(const TilesLevel& level, const Selection& notes, Beat later, int lanesRight) {
  std::vector<Note> moved = notesAt(level, notes);
  for (const Note& note : moved) lanesRight = std::clamp(lanesRight, -note.lane, kLanes - 1 - note.lane);
  if (later == Beat{} && lanesRight == 0) return {};
  for (Note& note : moved) {
    note.lane = static_cast<std::uint8_t>(note.lane + lanesRight);
    if (later != Beat{}) shiftNote(note, level.tempo, level.tempo, later);
  }
  return swapNotes(level, notes, std::move(moved));
}

ChartEdit mirrorNotes(const TilesLevel& level, const Selection& notes) {
  return changeNotes(level, notes, [](Note& note) { note.lane = static_cast<std::uint8_t>(kLanes - 1 - note.lane); });
}

ChartEdit resnapNotes(const TilesLevel& level, const Selection& notes, Beat step) {
  return changeNotes(level, notes, [&](Note& note) {
    const bool hold = note.isHold();
    changeMoments(note, [&](Moment moment) {
      const bool onLine = moment.onGrid() && moment.beat().ticks % step.ticks == 0;
      return Moment::onBeat(onLine ? moment.beat() : nearestLine(level.tempo, level.tempo.msOf(moment), step));
    });
    if (hold && !note.isHold()) note.end = Moment::onBeat(lineAfter(level.tempo, level.msOf(note), step));
  });
}

ChartEdit fillRange(const TilesLevel& level, const FillRequest& request) {
  if (request.to <= request.from) return {};
  const Selection old =
      notesWithin(level, level.tempo.msAt(request.from) - kSamePlaceMs, level.tempo.msAt(request.to) - kSamePlaceMs);
  const std::shared_ptr<TilesLevel> draft = draftWithout(level, old);
  ChartEdit edit = finishedEdit(level, draft, generateNotes(*draft, request));
  edit.replaced = old.size();
  return edit;
}

Clip copyNotes(const TilesLevel& level, const Selection& notes, std::optional<Beat> origin) {
  Clip clip{notesAt(level, notes), origin.value_or(Beat{}), level.tempo, level.noteExtras};
  if (origin || notes.empty()) return clip;
  const Moment first = clip.notes.front().at;
  // From a quarter beat, so that notes on the grid after one that is off it land on plain subdivisions.
  clip.origin = first.onGrid() ? first.beat() : nearestLine(level.tempo, first.fixedMs(), Beat::of(1, 4));
  return clip;
}

ChartEdit pasteNotes(const TilesLevel& level, const Clip& clip, Beat at) {
  std::vector<Note> notes = clip.notes;
  std::shared_ptr<std::vector<Extras>> extras;
  for (Note& note : notes) {
    shiftNote(note, clip.tempo, level.tempo, at - clip.origin);
    if (note.extras == 0 || clip.noteExtras == level.noteExtras) continue;
    if (!extras)
      extras = std::make_shared<std::vector<Extras>>(level.noteExtras ? *level.noteExtras : std::vector<Extras>());
    extras->push_back((*clip.noteExtras)[note.extras - 1]);
    note.extras = static_cast<std::uint32_t>(extras->size());
  }
  ChartEdit edit = placeNotes(level, notes);
  if (edit.level && extras) edit.level->noteExtras = extras;
  return edit;
}

ChartEdit nudgeChart(const TilesLevel& level, double laterMs) {
  const auto later = [laterMs](double ms) { return settledMs(std::clamp(ms + laterMs, -kLatestMs, kLatestMs)); };
  const TempoMap tempo = level.tempo.withOffset(later(level.tempo.offsetMs()));
  if (tempo == level.tempo) return {};
  auto draft = std::make_shared<TilesLevel>(level);
  draft->tempo = tempo;
  const auto nudged = [&](Moment moment) { return moment.onGrid() ? moment : Moment::atMs(later(moment.fixedMs())); };
  for (std::size_t place = 0; const Note& note : level.notes) {
    if (!note.onGrid()) changeMoments(draft->notes.edit(place), nudged);
    ++place;
  }
  draft->sortNotes();
  return {std::move(draft)};
}

ChartEdit retime(const TilesLevel& level, const TempoMap& tempo) {
  if (tempo == level.tempo) return {};
  auto draft = std::make_shared<TilesLevel>(level);
  draft->tempo = tempo;
  draft->sortNotes();
  return {std::move(draft)};
}

TempoMap withEvent(const TempoMap& tempo, const TempoEvent& event, std::optional<std::size_t> replacing) {
  std::vector<TempoEvent> events = tempo.events();
  if (replacing) events.erase(events.begin() + static_cast<std::ptrdiff_t>(*replacing));
  std::erase_if(events, [&](const TempoEvent& each) { return each.beat == event.beat && each.kind == event.kind; });
  events.insert(std::ranges::upper_bound(events, event.order(), {}, &TempoEvent::order), event);
  return TempoMap(tempo.offsetMs(), std::move(events));
}

TempoMap withoutEvents(const TempoMap& tempo, const std::vector<std::size_t>& places) {
  std::vector<TempoEvent> events;
  for (std::size_t place = 0; place < tempo.events().size(); ++place) {
    if (place == 0 || !std::ranges::binary_search(places, place)) events.push_back(tempo.events()[place]);
  }
  return TempoMap(tempo.offsetMs(), std::move(events));
}

}  // namespace levelscope::tiles
