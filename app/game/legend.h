#pragma once

#include "app/game/stage.h"

namespace levelscope {

/// From the top left of `room`: a column if that is no wider than `freeWidth`, else lines across, which hide less.
void paintLegend(const Surface& surface, const std::vector<const Overlay*>& overlays, const QRectF& room,
                 double freeWidth);

void paintLegendMark(QPainter& painter, const QRectF& square, const LegendEntry& entry);

}  // namespace levelscope
