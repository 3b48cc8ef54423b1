#pragma once

#include "app/canvas/surface.h"
#include "core/tiles/performance.h"

namespace levelscope::tiles {

/// The counts of a run that has ended, with the histogram of its errors.
void paintResultsPage(const Surface& surface, const Performance& performance, const QString& verdict,
                      const QString& next);

}  // namespace levelscope::tiles
