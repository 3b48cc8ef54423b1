#pragma once

#include "core/bubble/bubble_level.h"
#include "core/formats/tiled_map.h"

// All of a level but its board travels as the map's custom properties. They are made from the level's JSON, so a new
// rule needs nothing here.
namespace levelscope::tiled {

CustomProperties propertiesOfLevel(const bubble::BubbleLevel& level, Losses& losses);

/// A level with an empty board. Its columns and stagger are `shape`'s, as is what else of that no property sets. Throws
/// Refusal.
std::shared_ptr<bubble::BubbleLevel> levelOfProperties(const CustomProperties& properties, const bubble::Shape& shape,
                                                       Warnings& warnings);

}  // namespace levelscope::tiled
