#include "core/tiles/chart_note_fields.h"

#include "core/base/text.h"

namespace levelscope::tiles {

NoteFields NoteFields::of(const TilesLevel& level, const Note& note) {
  return {note.lane + 1, note.at.onGrid() ? note.at.beat().text() : "", level.msOf(note),
          settledMs(level.endMsOf(note) - level.msOf(note))};
}

const Fields<NoteFields>& NoteFields::fields() {
  static const Fields<NoteFields> kFields{
      field(&NoteFields::lane, {.key = "note_lane",
                                .label = "Key",
                                .help = "Keys 1 to 4 stand for lanes 0 to 3, from the left.",
                                .min = 1,
                                .max = kLanes}),
      field(&NoteFields::beat, {.key = "note_beat",
                                .label = "Beat",
                                .help = "Counted from 0, such as 12, 12.5 or 12 1/3. Empty keeps the note at its time.",
                                .unset = "Off the grid"}),
      field(&NoteFields::ms, {.key = "note_ms",
                              .label = "Time",
                              .help = "From the start of the music.",
                              .min = -kLatestMs,
                              .max = kLatestMs,
                              .unit = "ms"}),
      field(&NoteFields::lengthMs, {.key = "note_length",
                                    .label = "Length",
                                    .help = "How long it is held.",
                                    .max = kLatestMs,
                                    .unit = "ms",
                                    .unset = "A tap"})};
  return kFields;
}

Result<Note> NoteFields::appliedTo(const TilesLevel& level, Note note) const {
  const NoteFields old = of(level, note);
  const auto momentAt = [&](double time) { return level.tempo.momentAt(std::min(time, kLatestMs), 0.001); };
  note.lane = static_cast<std::uint8_t>(lane - 1);
  if (beat != old.beat && !trimmed(beat).empty()) {
    const std::optional<Beat> wanted = Beat::parse(trimmed(beat));
    if (!wanted || !wanted->inRange()) return failure("'{}' is not a beat, such as 12, 12.5 or 12 1/3", excerpt(beat));
    const Beat end = note.onGrid() ? *wanted + (note.end.beat() - note.at.beat()) : Beat{};
    note.end = !note.isHold()                   ? Moment::onBeat(*wanted)
               : note.onGrid() && end.inRange() ? Moment::onBeat(end)
                                                : momentAt(level.tempo.msAt(*wanted) + lengthMs);
    note.at = Moment::onBeat(*wanted);
  } else if (beat != old.beat) {
    note.end = Moment::atMs(level.endMsOf(note));
    note.at = Moment::atMs(ms);
  } else if (ms != old.ms || lengthMs != old.lengthMs) {
    if (ms != old.ms) note.at = momentAt(ms);
    note.end = lengthMs > 0 ? momentAt(ms + lengthMs) : note.at;
  }
  return note;
}

}  // namespace levelscope::tiles
