#pragma once

#include <QImage>

#include "core/bubble/bubble_level.h"
#include "core/bubble/picture_tracing.h"

// Each dialog shows its result as the user chooses, and returns it, or nothing if the user cancels.
namespace levelscope::bubble {

std::optional<BubbleLevel> askToResize(const BubbleLevel& level);
/// `swapped` may be called on any thread.
std::optional<BubbleLevel> askToSwap(const BubbleLevel& level, Kind first, Kind second,
                                     const std::function<BubbleLevel(Kind, Kind)>& swapped);
std::optional<BubbleLevel> askToTrace(const BubbleLevel& level, const Picture& picture);

/// No larger than the largest board has use for.
Picture pictureOf(const QImage& image);

}  // namespace levelscope::bubble
