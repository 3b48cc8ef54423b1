#pragma once

#include "core/bubble/bubble_level.h"
#include "core/json/json_schema.h"

namespace levelscope::bubble {

/// Throws Refusal.
std::shared_ptr<BubbleLevel> readLevel(ObjectReader& reader);
void writeLevel(JsonWriter& writer, const BubbleLevel& level);
ObjectSchema levelSchema();

}  // namespace levelscope::bubble
