#pragma once

#include "core/game/trace.h"
#include "core/tiles/chart_grid.h"
#include "core/tiles/generator.h"

// What the chart editor does to a level. Only placing, pasting and filling ever remove other notes.
namespace levelscope::tiles {

/// Notes, in rising order.
using Selection = std::vector<ThingId>;

struct ChartEdit {
  std::shared_ptr<TilesLevel> level{};  ///< Null if the edit changes nothing.
  Selection notes{};                    ///< Those of the new level that it made or changed.
  std::size_t replaced = 0;             ///< How many others made way for them.
};

/// Imported times are rounded to the millisecond, so notes this close are at the same place.
constexpr double kSamePlaceMs = 1.5;

/// The notes in some lanes of which any part is between two times, both included.
Selection notesWithin(const TilesLevel& level, double fromMs, double toMs, int firstLane = 0,
                      int lastLane = kLanes - 1);
/// Those that start in a range.
Selection notesIn(const TilesLevel& level, BeatRange range);
/// The whole bars that some notes take up.
BeatRange barsAround(const TilesLevel& level, const Selection& notes);

/// The note, lasting from one moment to another, in either order: a tap if they are at the same time.
Note stretched(const TempoMap& tempo, Note note, Moment one, Moment other);
Note noteBetween(const TempoMap& tempo, Beat one, Beat other, int lane);

/// Adds notes in place of `removed` and of whatever they touch in their lanes.
ChartEdit placeNotes(const TilesLevel& level, const std::vector<Note>& notes, const Selection& removed = {});
ChartEdit removeNotes(const TilesLevel& level, const Selection& notes);
/// Puts one note in the place of another, whatever it then overlaps.
ChartEdit replaceNote(const TilesLevel& level, ThingId old, const Note& note);
/// They move as one, and stop at the outer lanes. Notes off the grid stay so.
ChartEdit moveNotes(const TilesLevel& level, const Selection& notes, Beat later, int lanesRight);
ChartEdit mirrorNotes(const TilesLevel& level, const Selection& notes);
/// To the nearest lines. A hold keeps at least one step.
ChartEdit resnapNotes(const TilesLevel& level, const Selection& notes, Beat step);
/// Replaces the notes that start in the range, and holds that reach into it, with the generator's.
ChartEdit fillRange(const TilesLevel& level, const FillRequest& request);

/// Copied notes. They are pasted by beat, so they keep their rhythm at another tempo.
struct Clip {
  std::vector<Note> notes;
  Beat origin;  ///< What lands on the cursor.
  TempoMap tempo;
  std::shared_ptr<const std::vector<Extras>> noteExtras;
};

/// The origin is the first note unless one is given.
Clip copyNotes(const TilesLevel& level, const Selection& notes, std::optional<Beat> origin = {});
ChartEdit pasteNotes(const TilesLevel& level, const Clip& clip, Beat at);

/// Moves the grid and every note, on the grid or off it, against the music.
ChartEdit nudgeChart(const TilesLevel& level, double laterMs);
/// Notes on the grid keep their beat, and the others their time.
ChartEdit retime(const TilesLevel& level, const TempoMap& tempo);

/// The event takes the place of the one at `replacing`, and of any of its kind on its beat.
TempoMap withEvent(const TempoMap& tempo, const TempoEvent& event, std::optional<std::size_t> replacing = {});
/// `places` are in rising order. The first tempo always stays.
TempoMap withoutEvents(const TempoMap& tempo, const std::vector<std::size_t>& places);

}  // namespace levelscope::tiles
