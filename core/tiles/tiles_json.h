#pragma once

#include "core/json/json_schema.h"
#include "core/tiles/tiles_level.h"

namespace levelscope::tiles {

/// Throws Refusal.
std::shared_ptr<TilesLevel> readTilesLevel(ObjectReader& reader);
void writeTilesLevel(JsonWriter& writer, const TilesLevel& level);
ObjectSchema tilesSchema();

}  // namespace levelscope::tiles
