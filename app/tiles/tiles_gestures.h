#pragma once

#include "app/canvas/scene.h"
#include "core/tiles/chart_edits.h"

namespace levelscope::tiles {

class TilesEditor;

/// In the order of the tool bar.
enum class ChartTool : std::uint8_t { Notes, Select, Eraser };

/// A place on the canvas. It keeps its time when the chart scrolls.
struct ChartPoint {
  QPointF screen;
  double ms = 0;
  int lane = 0;  ///< The nearest.
};

/// One drag, from press to release.
struct ChartGesture {
  enum class Kind : std::uint8_t { Edit, Box, Scrub };

  QString action;
  /// Also called when the chart scrolls under a still pointer. `dragged` is false until it has really moved.
  std::function<void(const ChartPoint& to, bool dragged)> follow;
  Kind kind = Kind::Edit;
};

ChartGesture startChartGesture(TilesEditor& editor, const ChartPoint& press, const Pointer& pointer);

struct NoteHit {
  ThingId note;
  bool onEnd;  ///< Of a hold.
};

/// A head wins over a hold's body.
std::optional<NoteHit> noteAt(const TilesEditor& editor, const ChartPoint& point);

}  // namespace levelscope::tiles
