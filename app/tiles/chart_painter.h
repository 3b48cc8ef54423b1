#pragma once

#include <QPainter>

#include "app/look/theme.h"
#include "core/sound/song.h"
#include "core/tiles/chart_grid.h"
#include "core/tiles/schedule.h"

// A stretch of a chart as the editor, `render` and thumbnails all draw it.
namespace levelscope::tiles {

/// Where the lanes are on the screen, and which times they show. Later is higher, as in play.
struct ChartFrame {
  QRectF field;
  double bottomMs = 0;
  double pixelsPerMs = 1;

  double topMs() const { return msAt(field.top()); }
  double yOf(double ms) const { return field.bottom() - (ms - bottomMs) * pixelsPerMs; }
  double msAt(double y) const { return bottomMs + (field.bottom() - y) / pixelsPerMs; }
  double laneWidth() const { return field.width() / kLanes; }
  /// The nearest, for a place beside the field.
  int laneAt(double x) const {
    return static_cast<int>(std::clamp((x - field.left()) / laneWidth(), 0.0, kLanes - 1.0));
  }
  double tileHeight() const { return std::round(std::clamp(pixelsPerMs * 70, 3.0, std::max(3.0, laneWidth() / 4))); }
  /// A tap, or with the whole of a hold.
  QRectF areaOf(int lane, double ms, double endMs) const;
  /// The part of the field between two times.
  QRectF band(double fromMs, double toMs) const;
  /// Visits the notes in sight. Of those that are within `grainPixels` of each other it may give only some.
  void forNotes(const Schedule& schedule, double grainPixels, auto visit) const {
    const double marginMs = tileHeight() / 2 / pixelsPerMs;
    schedule.forEach(bottomMs - marginMs, topMs() + marginMs, grainPixels / pixelsPerMs, visit);
  }
};

/// Made once, since each new font is looked up afresh when it is first drawn with.
template <int PixelSize, QFont::Weight Weight = QFont::Normal>
const QFont& chartFont() {
  static const QFont kFont = interfaceFont(PixelSize, Weight);
  return kFont;
}

void paintWaveform(QPainter& painter, const ChartFrame& frame, const sound::Song& song);
/// The lines of a snap, as far as there is room for them, and the pauses of the tempo map.
void paintBeatGrid(QPainter& painter, const ChartFrame& frame, const TempoMap& tempo, int snap);
/// To the left of the field.
void paintBarNumbers(QPainter& painter, const ChartFrame& frame, const TempoMap& tempo, bool withTimes);
/// To the right of the field.
void paintTempoMarks(QPainter& painter, const ChartFrame& frame, const TempoMap& tempo, double room);
void paintChartNotes(QPainter& painter, const ChartFrame& frame, const TilesLevel& level, const Schedule& schedule);

QString kindName(TempoEvent::Kind kind);
/// With its unit: "120 BPM".
QString amountOf(const TempoEvent& event);

}  // namespace levelscope::tiles
