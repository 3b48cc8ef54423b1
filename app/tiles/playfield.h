#pragma once

#include "app/canvas/surface.h"
#include "core/tiles/tiles_run.h"

namespace levelscope::tiles {

/// Where things are in a run's world at one moment. A note is where its time is, and its tile stands on that.
struct Playfield {
  static constexpr double kLaneWidth = 116;
  static constexpr double kLineY = kSightPixels;
  static constexpr double kKeysY = kLineY + 112;
  static constexpr QRectF kBounds{0, 0, kLanes* kLaneWidth, kLineY + 170};

  double nowMs;
  double speed;
  bool labelled = false;  ///< Lanes and subdivisions are named, which helps a designer and distracts a player.

  double yOf(double ms) const { return kLineY - (ms - nowMs) * speed * kFramesPerSecond / 1000; }
  double msAt(double y) const { return nowMs + (kLineY - y) * 1000 / (speed * kFramesPerSecond); }
  Vec2 placeOf(int lane, double ms) const { return {(lane + 0.5) * kLaneWidth, yOf(ms)}; }
  /// A lane's stretch between two times, inset from its edges.
  QRectF stretch(int lane, double fromMs, double toMs, double inset = 0) const {
    return {QPointF(lane * kLaneWidth + inset, yOf(toMs)), QPointF((lane + 1) * kLaneWidth - inset, yOf(fromMs))};
  }
  /// A note's tile, cut short to clear the next in its lane.
  QRectF tileOf(const TimedNote& note, const TilesRun& run) const;
  /// With a hold's bar.
  QRectF areaOf(const TimedNote& note, const TilesRun& run) const;
  /// The waiting notes of a lane that are in sight.
  std::span<const TimedNote> inSight(const TilesRun& run, int lane) const;

  static std::optional<int> laneAt(Vec2 place);
};

QColor colourOf(Verdict verdict);

/// The lanes, the beat lines, the notes and the judgement line. `down` says which keys are pressed.
void paintPlayfield(const Surface& surface, const Playfield& field, const TilesRun& run,
                    const std::array<bool, kLanes>& down);
/// The latest judgement, early or late, the combo, and the strip of recent errors.
void paintJudgements(const Surface& surface, const Playfield& field, const TilesRun& run);
/// Text centred on a place, which grows and shrinks with the field.
void paintFieldText(const Surface& surface, Vec2 centre, const QString& text, double height, const QColor& colour);

}  // namespace levelscope::tiles
