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

/// Whether text that we wrote is within the reader's limits. A game's own data can be pushed past them by the keys that
/// a save spells out, or by the nesting that a pack or a recording adds.
Result<void> checkReadable(std::string_view text);

// For other files that hold a level. These throw Refusal.
std::vector<ListLimit> levelListLimits();
void readFormatVersion(ObjectReader& reader);
LevelPtr readLevel(JsonValue object, ReadLog& log);
void writeLevel(JsonWriter& writer, const Level& level);

}  // namespace levelscope
