#pragma once

#include "core/bubble/bubble_level.h"
#include "core/json/json_schema.h"

namespace levelscope::bubble {

/// Throws Refusal.
std::shared_ptr<BubbleLevel> readBubbleLevel(ObjectReader& reader);
void writeBubbleLevel(JsonWriter& writer, const BubbleLevel& level);
ObjectSchema bubbleSchema();

}  // namespace levelscope::bubble
