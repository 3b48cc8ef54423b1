#pragma once

#include "core/bubble/bubble_level.h"

namespace levelscope::bubble {

/// Throws Refusal.
std::shared_ptr<BubbleLevel> readBubbleLevel(ObjectReader& reader);
void writeBubbleLevel(JsonWriter& writer, const BubbleLevel& level);

}  // namespace levelscope::bubble
