#pragma once

#include <QPainter>

#include "app/look/theme.h"
#include "app/tiles/chart_frame.h"
#include "core/sound/song.h"
#include "core/tiles/chart_grid.h"
#include "core/tiles/schedule.h"

// A stretch of a chart as the editor, `render` and thumbnails all draw it.
namespace levelscope::tiles {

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
