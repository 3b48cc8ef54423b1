#pragma once

#include "core/fish/fish_level.h"
#include "core/json/json_schema.h"

namespace levelscope::fish {

/// Throws Refusal.
std::shared_ptr<FishLevel> readLevel(ObjectReader& reader);
ObjectSchema levelSchema();
void writeLevel(JsonWriter& writer, const FishLevel& level);

}  // namespace levelscope::fish
