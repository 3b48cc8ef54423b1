#include "app/tiles/tiles_gestures.h"

#include "app/tiles/tiles_editor.h"

namespace levelscope::tiles {
namespace {

using Follow = decltype(ChartGesture::follow);

/// A line of the grid and a lane.
struct Spot {
  Beat beat;
  int lane;

  bool operator==(const Spot&) const = default;
};

/// Previews `edit(level, spot)` each time that the pointer comes to another spot. The level is as it was at the press.
Follow atEachSpot(TilesEditor& editor, const ChartPoint& press, auto edit) {
  return [&editor, press, edit, level = editor.level(), last = std::optional<Spot>()](const ChartPoint& to,
                                                                                      bool dragged) mutable {
    const ChartPoint& point = dragged ? to : press;
    const Spot spot{editor.lineNear(point.ms), point.lane};
    if (std::exchange(last, spot) != spot) edit(asTiles(*level), spot);
  };
}

ChartGesture scrubbing(TilesEditor& editor) {
  return {{},
          [&editor, strip = editor.graphStrip()](const ChartPoint& to, bool) {
            const double ms = std::clamp(strip.msAt(to.screen.y()), strip.bottomMs, strip.topMs());
            editor.setCursorMs(editor.chart().tempo.msAt(editor.lineNear(ms)));
          },
          ChartGesture::Kind::Scrub};
}

ChartGesture rangeMarking(TilesEditor& editor, const ChartPoint& press) {
  editor.select({});
  return {{}, atEachSpot(editor, press, [&editor, first = editor.lineNear(press.ms)](const TilesLevel&, Spot spot) {
            editor.selectRange({std::min(first, spot.beat), std::max(first, spot.beat)});
          })};
}

ChartGesture boxing(TilesEditor& editor, const ChartPoint& press, bool adds) {
  if (!adds) editor.select({});
  return {{},
          [&editor, press, before = editor.selection()](const ChartPoint& to, bool dragged) {
            if (!dragged) return;
            const ChartFrame frame = editor.camera().frame();
            const double reachMs = frame.tileHeight() / 2 / frame.pixelsPerMs;
            const Selection inside =
                notesWithin(editor.chart(), std::min(press.ms, to.ms) - reachMs, std::max(press.ms, to.ms) + reachMs,
                            std::min(press.lane, to.lane), std::max(press.lane, to.lane));
            Selection all;
            std::ranges::set_union(before, inside, std::back_inserter(all));
            editor.select(std::move(all));
          },
          ChartGesture::Kind::Box};
}

/// Along a lane it draws a hold, and across the lanes a chord.
ChartGesture drawing(TilesEditor& editor, const ChartPoint& press) {
  editor.select({});
  const Spot first{editor.lineNear(press.ms), press.lane};
  return {TilesEditor::tr("Add Notes"), atEachSpot(editor, press, [&editor, first](const TilesLevel& level, Spot spot) {
            const int otherLane = spot.beat == first.beat ? spot.lane : first.lane;
            std::vector<Note> notes;
            for (int lane = std::min(first.lane, otherLane); lane <= std::max(first.lane, otherLane); ++lane)
              notes.push_back(noteBetween(level.tempo, first.beat, spot.beat, lane));
            editor.preview(placeNotes(level, notes), TilesEditor::Then::SelectNone);
          })};
}

/// Drags one end of a note and leaves the other, which makes a hold of a tap, and a tap of a hold.
ChartGesture stretching(TilesEditor& editor, const ChartPoint& press, ThingId thing, bool byHead) {
  editor.select({thing});
  const Note old = editor.chart().notes[thing];
  const Moment fixed = byHead ? old.end : old.at;
  Follow follow = atEachSpot(editor, press, [&editor, thing, old, fixed](const TilesLevel& level, Spot spot) {
    // An end off the grid counts as the line that it is nearest to, or a tap there could never be one again.
    const bool closed = spot.beat == editor.lineNear(level.tempo.msOf(fixed));
    const Note note = stretched(level.tempo, old, fixed, closed ? fixed : Moment::onBeat(spot.beat));
    editor.preview(placeNotes(level, {note}, {thing}));
  });
  return {old.isHold() ? TilesEditor::tr("Resize Hold") : TilesEditor::tr("Make Hold"),
          [follow = std::move(follow)](const ChartPoint& to, bool dragged) {
            if (dragged) follow(to, true);
          }};
}

ChartGesture moving(TilesEditor& editor, const ChartPoint& press, ThingId thing) {
  if (!std::ranges::binary_search(editor.selection(), thing)) editor.select({thing});
  const Spot first{editor.lineNear(press.ms), press.lane};
  return {TilesEditor::tr("Move Notes"),
          atEachSpot(editor, press, [&editor, first, notes = editor.selection()](const TilesLevel& level, Spot spot) {
            editor.preview(moveNotes(level, notes, spot.beat - first.beat, spot.lane - first.lane));
          })};
}

ChartGesture toggling(TilesEditor& editor, ThingId thing) {
  Selection toggled;
  std::ranges::set_symmetric_difference(editor.selection(), std::array{thing}, std::back_inserter(toggled));
  editor.select(std::move(toggled));
  return {};
}

ChartGesture erasing(TilesEditor& editor, const ChartPoint& press) {
  return {TilesEditor::tr("Erase Notes"), [&editor, from = press](const ChartPoint& to, bool dragged) mutable {
            Selection doomed;
            if (dragged) {
              // The way is cut up finely enough to lie in one lane at a time.
              const int parts = 1 + 4 * std::abs(to.lane - from.lane);
              const ChartFrame frame = editor.camera().frame();
              const double reachMs = frame.tileHeight() / 2 / frame.pixelsPerMs;
              for (int part = 0; part < parts; ++part) {
                const double x = std::lerp(from.screen.x(), to.screen.x(), (part + 0.5) / parts);
                if (x < frame.field.left() || x > frame.field.right()) continue;
                const double startMs = std::lerp(from.ms, to.ms, static_cast<double>(part) / parts);
                const double endMs = std::lerp(from.ms, to.ms, (part + 1.0) / parts);
                std::ranges::copy(notesWithin(editor.chart(), std::min(startMs, endMs) - reachMs,
                                              std::max(startMs, endMs) + reachMs, frame.laneAt(x), frame.laneAt(x)),
                                  std::back_inserter(doomed));
              }
              std::ranges::sort(doomed);
              doomed.erase(std::unique(doomed.begin(), doomed.end()), doomed.end());
              from = to;
            } else if (const auto hit = noteAt(editor, to); hit && !editor.hasDraft()) {
              doomed = {hit->note};
            }
            if (!doomed.empty()) editor.preview(removeNotes(editor.chart(), doomed));
          }};
}

}  // namespace

std::optional<NoteHit> noteAt(const TilesEditor& editor, const ChartPoint& point) {
  const ChartFrame frame = editor.camera().frame();
  if (point.screen.x() < frame.field.left() || point.screen.x() > frame.field.right()) return std::nullopt;
  const double reachMs = std::max(frame.tileHeight() / 2, 3.0) / frame.pixelsPerMs;
  std::optional<NoteHit> best;
  double bestMs = 2 * reachMs;
  editor.schedule().forEach(point.ms - reachMs, point.ms + reachMs, 0, [&](const TimedNote& note) {
    if (note.lane != point.lane) return;
    const double fromHead = std::abs(note.ms - point.ms);
    const double fromEnd = std::abs(note.endMs - point.ms);
    const double away = std::min({fromHead, fromEnd, 1.5 * reachMs});
    if (away > bestMs) return;
    bestMs = away;
    best = NoteHit{note.id, fromEnd < fromHead && fromEnd <= reachMs};
  });
  return best;
}

ChartGesture startChartGesture(TilesEditor& editor, const ChartPoint& press, const Pointer& pointer) {
  const auto tool = static_cast<ChartTool>(editor.tool());
  const ChartFrame frame = editor.camera().frame();
  if (editor.camera().graph().contains(press.screen)) return scrubbing(editor);
  if (pointer.button == Qt::RightButton || tool == ChartTool::Eraser) return erasing(editor, press);
  if (pointer.button != Qt::LeftButton) return {};
  if (!frame.field.contains(press.screen)) return rangeMarking(editor, press);

  const std::optional<NoteHit> hit = noteAt(editor, press);
  if (pointer.modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier))
    return hit ? toggling(editor, hit->note) : boxing(editor, press, true);
  if (!hit) return tool == ChartTool::Notes ? drawing(editor, press) : boxing(editor, press, false);
  if (hit->onEnd) return stretching(editor, press, hit->note, false);
  const bool inGroup = editor.selection().size() > 1 && std::ranges::binary_search(editor.selection(), hit->note);
  if (tool == ChartTool::Select || inGroup) return moving(editor, press, hit->note);
  const TimedNote note = editor.schedule()[hit->note];
  const bool byHead = note.isHold() && frame.areaOf(note.lane, note.ms, note.ms).top() <= press.screen.y();
  return stretching(editor, press, hit->note, byHead);
}

}  // namespace levelscope::tiles
