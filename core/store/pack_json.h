#pragma once

#include "core/game/level.h"

namespace levelscope {

constexpr int kFormatVersion = 1;

struct LoadedPack {
  Pack pack;
  Warnings warnings;
};

/// Reads a level or a pack from UTF-8 JSON.
Result<LoadedPack> readPack(std::string_view text);
std::string writePack(const Pack& pack);

// For other files that hold a level. These throw Refusal.
std::vector<ListLimit> levelListLimits();
void readFormatVersion(ObjectReader& reader);
LevelPtr readLevel(JsonValue object, ReadLog& log);
void writeLevel(JsonWriter& writer, const Level& level);

}  // namespace levelscope
