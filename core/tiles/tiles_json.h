#pragma once

#include "core/tiles/tiles_level.h"

namespace levelscope::tiles {

/// Throws Refusal.
std::shared_ptr<TilesLevel> readTilesLevel(ObjectReader& reader);
void writeTilesLevel(JsonWriter& writer, const TilesLevel& level);

}  // namespace levelscope::tiles
