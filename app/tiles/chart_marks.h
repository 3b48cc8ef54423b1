#pragma once

#include "app/canvas/surface.h"
#include "app/tiles/chart_camera.h"
#include "core/sound/programme.h"
#include "core/tiles/chart_edits.h"

// What the editor draws around a chart and over it.
namespace levelscope::tiles {

class TilesEditor;

/// The picture of a snap's button.
void paintSnap(QPainter& painter, const QRectF& rect, int parts);

void paintMusicEdges(QPainter& painter, const ChartFrame& frame, double lengthMs);
void paintRange(QPainter& painter, const ChartFrame& frame, double fromMs, double toMs);
void paintLoop(QPainter& painter, const ChartFrame& frame, const sound::Loop& loop);
/// With each lane's key below it.
void paintCursorLine(QPainter& painter, const ChartCamera& camera, int snap, const std::function<bool(int)>& isDown);
void paintFlaws(QPainter& painter, const ChartFrame& frame, const Schedule& schedule, const Selection& notes);
void paintSelectedNotes(QPainter& painter, const ChartFrame& frame, const Schedule& schedule, const Selection& notes);
/// The part of the density graph that is in sight, and the cursor.
void paintGraphThumb(QPainter& painter, const ChartFrame& strip, const ChartCamera& camera);
/// Where the cursor is, what is selected and how the music is, or else what to do first.
void paintReadout(const Surface& surface, TilesEditor& editor);

}  // namespace levelscope::tiles
