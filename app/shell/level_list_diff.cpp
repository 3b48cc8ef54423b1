#include "app/shell/level_list_diff.h"

#include <QHash>

namespace levelscope {

ListDiff diffOf(std::span<const LevelPtr> from, std::span<const LevelPtr> to) {
  QHash<const Level*, int> places;
  places.reserve(std::ssize(from));
  for (int place = 0; place < std::ssize(from); ++place) places.insert(from[place].get(), place);
  ListDiff diff;
  for (const LevelPtr& level : to) {
    const int place = places.value(level.get(), -1);
    if (place < 0) {
      diff.push_back({level});
    } else if (!diff.empty() && !diff.back().level && diff.back().first + diff.back().count == place) {
      ++diff.back().count;
    } else {
      diff.push_back({nullptr, place, 1});
    }
  }
  return diff;
}

std::vector<LevelPtr> patched(std::span<const LevelPtr> from, const ListDiff& diff) {
  std::vector<LevelPtr> levels;
  for (const ListPiece& piece : diff) {
    if (piece.level) levels.push_back(piece.level);
    std::ranges::copy(from.subspan(piece.first, piece.count), std::back_inserter(levels));
  }
  return levels;
}

bool isSameVersion(const Pack& a, const Pack& b) {
  return a.levels == b.levels && a.name == b.name && a.extras == b.extras && a.bareLevel == b.bareLevel;
}

}  // namespace levelscope
