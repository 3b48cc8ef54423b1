#pragma once

#include "core/game/game.h"

namespace levelscope {

/// Reads a list such as [{"frame": 0, "toward": [5, 9]}] into frame order, and refuses what the level does not allow.
Result<std::vector<Input>> readInputs(std::string_view text, const Level& level);

/// Throws Refusal. With no level, any numbers pass: a recording's inputs may predate an edit of its level.
std::vector<Input> readInputList(JsonValue list, const Game& game, const Level* level);
void writeInputList(JsonWriter& writer, std::span<const Input> inputs, const Game& game);

/// Writes numbers under their keys as members of an open object.
void writeNumbers(JsonWriter& writer, std::span<const NumbersKey> keys, std::span<const double> values);

}  // namespace levelscope
