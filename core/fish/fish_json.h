#pragma once

#include "core/fish/fish_level.h"

namespace levelscope::fish {

/// Throws Refusal.
std::shared_ptr<FishLevel> readFishLevel(ObjectReader& reader);
void writeFishLevel(JsonWriter& writer, const FishLevel& level);

}  // namespace levelscope::fish
