#include "core/tiles/chart_edits.h"

#include <numeric>

namespace levelscope::tiles {
namespace {

void eraseAt(auto& items, const auto& places) {
  if (places.empty()) return;
  auto doomed = places.begin();
  std::size_t kept = *doomed;
  for (std::size_t place = kept; place < items.size(); ++place) {
    if (doomed != places.end() && *doomed == place) {
      ++doomed;
    } else {
      items[kept++] = std::move(items[place]);
    }
  }
  items.resize(kept);
}

/// Sorts the draft, and finds where the notes from `firstAdded` on have gone.
ChartEdit finishedEdit(const TilesLevel& before, std::shared_ptr<TilesLevel> draft, std::size_t firstAdded) {
  Selection added;
  added.reserve(draft->notes.size() - firstAdded);
  if (firstAdded < draft->notes.size()) {
    const std::vector<std::uint32_t> order = draft->sortNotes();
    for (ThingId place = 0; place < draft->notes.size(); ++place) {
      if ((order.empty() ? place : order[place]) >= firstAdded) added.push_back(place);
    }
  }
  if (draft->notes == before.notes) return {};
  return {std::move(draft), std::move(added)};
}

ChartEdit swapNotes(const TilesLevel& level, const Selection& removed, const std::vector<Note>& added) {
  auto draft = std::make_shared<TilesLevel>(level);
  eraseAt(draft->notes, removed);
  const std::size_t firstAdded = draft->notes.size();
  draft->notes.insert(draft->notes.end(), added.begin(), added.end());
  return finishedEdit(level, std::move(draft), firstAdded);
}

ChartEdit changeNotes(const TilesLevel& level, const Selection& notes, const auto& change) {
  if (!notes.empty() && notes.front() + notes.size() == level.notes.size()) {
    // They are the last already, which spares a copy of them all.
    auto draft = std::make_shared<TilesLevel>(level);
    for (const ThingId note : notes) change(draft->notes[note]);
    return finishedEdit(level, std::move(draft), notes.front());
  }
  std::vector<Note> changed;
  changed.reserve(notes.size());
  for (const ThingId note : notes) change(changed.emplace_back(level.notes[note]));
  return swapNotes(level, notes, changed);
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
    std::ranges::sort(lane);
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
  for (ThingId place = 0; place < last; ++place) {
    const Note& note = level.notes[place];
    if (note.lane < firstLane || note.lane > lastLane) continue;
    if (place >= first || (note.isHold() && level.tempo.msOf(note.end) >= fromMs)) found.push_back(place);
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
  for (const ThingId note : notes) last = std::max(last, exactBeatOf(level.tempo, level.notes[note].end));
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
  for (const ThingId note : notes) {
    const int lane = level.notes[note].lane;
    lanesRight = std::clamp(lanesRight, -lane, kLanes - 1 - lane);
  }
  if (later == Beat{} && lanesRight == 0) return {};
  return changeNotes(level, notes, [&](Note& note) {
    note.lane = static_cast<std::uint8_t>(note.lane + lanesRight);
    if (later != Beat{}) shiftNote(note, level.tempo, level.tempo, later);
  });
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
  auto draft = std::make_shared<TilesLevel>(level);
  eraseAt(draft->notes, old);
  const std::size_t firstAdded = draft->notes.size();
  const std::vector<Note> made = generateNotes(*draft, request);
  draft->notes.insert(draft->notes.end(), made.begin(), made.end());
  ChartEdit edit = finishedEdit(level, std::move(draft), firstAdded);
  edit.replaced = old.size();
  return edit;
}

Clip copyNotes(const TilesLevel& level, const Selection& notes, std::optional<Beat> origin) {
  Clip clip{{}, origin.value_or(Beat{}), level.tempo, level.noteExtras};
  for (const ThingId note : notes) clip.notes.push_back(level.notes[note]);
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
  for (Note& note : draft->notes)
    changeMoments(note,
                  [&](Moment moment) { return moment.onGrid() ? moment : Moment::atMs(later(moment.fixedMs())); });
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
  events.push_back(event);
  return TempoMap(tempo.offsetMs(), std::move(events));
}

TempoMap withoutEvents(const TempoMap& tempo, const std::vector<std::size_t>& places) {
  std::vector<TempoEvent> events = tempo.events();
  eraseAt(events, std::span(places).subspan(!places.empty() && places.front() == 0 ? 1 : 0));
  return TempoMap(tempo.offsetMs(), std::move(events));
}

}  // namespace levelscope::tiles
