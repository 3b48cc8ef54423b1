#pragma once

#include "app/game/game_ui.h"
#include "core/tiles/tiles_level.h"

// A whole chart at once, as a sheet of columns that read upward and then to the right.
namespace levelscope::tiles {

QRectF chartBounds(const TilesLevel& level);
QRectF chartThumbnailBounds();
/// A thumbnail shows only the first notes.
void paintChart(const Surface& surface, const LevelPtr& level, GameUi::Detail detail);
std::optional<QRectF> areaOfNote(const TilesLevel& level, ThingId note);

}  // namespace levelscope::tiles
