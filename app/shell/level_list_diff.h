#pragma once

#include <span>

#include "core/game/level.h"

namespace levelscope {

/// A stretch of a list of levels: one that is new, or else `count` of an earlier list's from `first` on.
struct ListPiece {
  LevelPtr level;
  int first = 0;
  int count = 0;
};

/// How to make one list of levels from another. Its size follows what changed, not the length of the lists.
using ListDiff = std::vector<ListPiece>;

ListDiff diffOf(std::span<const LevelPtr> from, std::span<const LevelPtr> to);
std::vector<LevelPtr> patched(std::span<const LevelPtr> from, const ListDiff& diff);

/// The same name and keys, and the very same levels.
bool isSameVersion(const Pack& a, const Pack& b);

}  // namespace levelscope
