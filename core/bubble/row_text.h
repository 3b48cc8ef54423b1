#pragma once

#include <span>

#include "core/base/result.h"
#include "core/bubble/board.h"

// A row as text: a letter for each cell, and `!` after the letter of a marked bubble.
namespace levelscope::bubble {

/// Case and spaces are ignored. An error reads on from the row's name, as in "holds 'Z', expected ...".
Result<std::vector<Kind>> readKinds(std::string_view text);

/// Two characters a cell, such as "R G!B .": a mark takes the place of the space, so that rows line up.
std::string writeKinds(std::span<const Kind> kinds);

/// As in a file, where a shifted row starts with a space.
std::string rowText(const Board& board, int row);

}  // namespace levelscope::bubble
