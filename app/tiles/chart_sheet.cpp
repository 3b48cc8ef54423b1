#include "app/tiles/chart_sheet.h"

#include "app/tiles/chart_painter.h"
#include "app/tiles/tiles_art.h"
#include "core/tiles/generator.h"

namespace levelscope::tiles {
namespace {

constexpr double kSheetHeight = 900;
constexpr double kSheetLanesWidth = 120;
constexpr double kSheetGutter = 34;

struct Sheet {
  double fromMs;
  double columnMs;
  int columns;

  explicit Sheet(const TilesLevel& level) {
    constexpr double kShortestColumnMs = 4000;
    constexpr double kMarginMs = 250;
    fromMs = (level.notes.empty() ? level.tempo.offsetMs() : level.msOf(level.notes.front())) - kMarginMs;
    double toMs = level.notes.empty() ? fromMs : level.msOf(level.notes.back());
    for (const Note& note : level.notes) {
      if (note.isHold()) toMs = std::max(toMs, level.endMsOf(note));
    }
    const double lengthMs = toMs + kMarginMs - fromMs;
    columns = static_cast<int>(std::clamp(std::ceil(lengthMs / kShortestColumnMs), 1.0, 10.0));
    columnMs = std::max(kShortestColumnMs, lengthMs / columns);
  }

  ChartFrame frameOf(int column, const QRectF& field) const {
    return {field, fromMs + column * columnMs, field.height() / columnMs};
  }
  static QRectF fieldOf(int column) {
    return {kSheetGutter + column * (kSheetGutter + kSheetLanesWidth), 0, kSheetLanesWidth, kSheetHeight};
  }
};

void paintOpening(QPainter& painter, const QRectF& field, const TilesLevel& level) {
  constexpr std::ptrdiff_t kShownNotes = 9;
  paintLanes(painter, field);
  const std::vector<Note> notes =
      level.rules.endless
          ? generateNotes(TilesLevel(), {{}, Beat::of(kShownNotes), Beat::of(1), 1, level.info.seed})
          : std::vector(level.notes.begin(), level.notes.begin() + std::min(std::ssize(level.notes), kShownNotes));
  if (notes.empty()) return;
  const double fromMs = level.msOf(notes.front());
  const double lengthMs = std::max(level.msOf(notes.back()) - fromMs, 500.0);
  const ChartFrame frame{field, fromMs - lengthMs * 0.12, field.height() / (lengthMs * 1.24)};
  for (const Note& note : notes) {
    const double y = frame.yOf(level.msOf(note));
    const QRectF tile(field.x() + note.lane * frame.laneWidth() + 1, y - 2.5, frame.laneWidth() - 2, 5);
    const QPointF end(tile.left(), std::max(frame.yOf(level.endMsOf(note)), field.top()));
    if (note.isHold()) paintHoldBody(painter, {end, tile.bottomRight()}, subdivisionOf(note.at));
    paintTile(painter, tile, {subdivisionOf(note.at)});
  }
}

}  // namespace

QRectF chartBounds(const TilesLevel& level) {
  return {0, 0, Sheet::fieldOf(Sheet(level).columns - 1).right() + kSheetGutter / 2, kSheetHeight};
}

QRectF chartThumbnailBounds() { return {0, 0, kSheetLanesWidth, kSheetLanesWidth}; }

void paintChart(const Surface& surface, const LevelPtr& level, GameUi::Detail detail) {
  const TilesLevel& chart = asTiles(*level);
  QPainter& painter = surface.painter;
  if (detail == GameUi::Detail::Thumbnail) {
    paintOpening(painter, surface.view.toScreen(chartThumbnailBounds()), chart);
    return;
  }
  const Sheet sheet(chart);
  const Schedule schedule(chart);
  for (int column = 0; column < sheet.columns; ++column) {
    const ChartFrame frame = sheet.frameOf(column, surface.view.toScreen(Sheet::fieldOf(column)).toRect());
    paintLanes(painter, frame.field);
    paintBeatGrid(painter, frame, chart.tempo, 1);
    paintBarNumbers(painter, frame, chart.tempo, false);
    paintTempoMarks(painter, frame, chart.tempo, 4);
    painter.save();
    painter.setClipRect(frame.field, Qt::IntersectClip);
    paintChartNotes(painter, frame, chart, schedule);
    painter.restore();
  }
}

std::optional<QRectF> areaOfNote(const TilesLevel& level, ThingId note) {
  if (note >= level.notes.size()) return std::nullopt;
  const Sheet sheet(level);
  const Note& found = level.notes[note];
  const int column = std::min(static_cast<int>((level.msOf(found) - sheet.fromMs) / sheet.columnMs), sheet.columns - 1);
  const ChartFrame frame = sheet.frameOf(column, Sheet::fieldOf(column));
  return frame.areaOf(found.lane, level.msOf(found), level.endMsOf(found)) & frame.field;
}

}  // namespace levelscope::tiles
