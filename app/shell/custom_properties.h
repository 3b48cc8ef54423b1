#pragma once

#include "core/game/level.h"

// Keys of the designer's own, kept in `Level::extras`.
namespace levelscope {

/// What was typed as JSON: itself if it is JSON already, such as 12, true or [1, 2], and otherwise as text.
std::string jsonOfTyped(std::string_view typed);
/// What one would type to get this JSON.
std::string typedFormOf(std::string_view json);
/// Such as "number".
std::string_view typeNameOf(std::string_view json);

const Extra* findCustomProperty(const Level& level, std::string_view key);
/// Refuses a key that the game itself reads, and whatever else would not come back from a file.
Result<void> checkCustomProperty(const Level& level, const Extra& property);
/// No JSON removes it. The same level if nothing changes.
LevelPtr withCustomProperty(const LevelPtr& level, const Extra& property);

}  // namespace levelscope
