#pragma once

#include "core/bubble/facts.h"

namespace levelscope::bubble {

struct Bubble {
  Cell cell;
  Kind kind;
};

struct Cleared {
  std::vector<Bubble> popped;
  std::vector<Bubble> dropped;
};

/// Puts a fired bubble in its cell, then matches, blasts and drops. This is the reference for the bitboards.
template <class AnyTracer>
Cleared resolveShot(Board& board, Bubble shot, int match, AnyTracer& tracer);

/// The bubbles that nothing joins to the ceiling.
std::vector<Cell> floatingCells(const Board& board);

/// The cells of one kind that are joined to `start`, within the first `rows` rows.
std::vector<Cell> regionAround(const Board& board, Cell start, int rows);

}  // namespace levelscope::bubble
