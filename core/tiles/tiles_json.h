#pragma once

#include "core/json/json_schema.h"
#include "core/tiles/tiles_level.h"

namespace levelscope::tiles {

/// Throws Refusal.
std::shared_ptr<TilesLevel> readLevel(ObjectReader& reader);
void writeLevel(JsonWriter& writer, const TilesLevel& level);
ObjectSchema levelSchema();

}  // namespace levelscope::tiles
