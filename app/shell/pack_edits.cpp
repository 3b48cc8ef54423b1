#include "app/shell/pack_edits.h"

#include <numeric>
#include <unordered_set>

namespace levelscope {
namespace {

std::vector<int> indexesFrom(int first, std::size_t count) {
  std::vector<int> indexes(count);
  std::iota(indexes.begin(), indexes.end(), first);
  return indexes;
}

Pack withoutSelection(const Document& document) {
  Pack pack = document.pack();
  for (const int index : document.selection()) pack.levels[index].reset();
  std::erase(pack.levels, nullptr);
  return pack;
}

}  // namespace

std::vector<LevelPtr> selectedLevels(const Document& document) {
  std::vector<LevelPtr> levels;
  for (const int index : document.selection()) levels.push_back(document.pack().levels[index]);
  return levels;
}

PackEditor::Work inserting(const Document& document, int place, const std::vector<LevelPtr>& levels) {
  return [before = document.pack(), place, levels](const KeepGoing& keepGoing) -> std::optional<Result<PackChange>> {
    if (before.levels.size() + levels.size() > Pack::kMostLevels) {
      return failure("{}", Document::tr("A pack holds at most %L1 levels.").arg(Pack::kMostLevels).toStdString());
    }
    std::unordered_set<std::string_view> takenIds{""};
    for (const LevelPtr& level : before.levels) takenIds.insert(level->idJson);
    Pack pack = before;
    pack.levels.insert(pack.levels.begin() + place, levels.begin(), levels.end());
    for (int done = 0; LevelPtr & level : std::span(pack.levels).subspan(place, levels.size())) {
      if (done > 0 && !keepGoing(done)) return std::nullopt;
      ++done;
      if (!takenIds.insert(level->idJson).second) level = withFreshId(*level);
    }
    return PackChange{std::move(pack), indexesFrom(place, levels.size())};
  };
}

Result<void> removeLevels(Document& document, const QString& action) {
  Pack pack = withoutSelection(document);
  if (pack.levels.empty()) return failure("{}", Document::tr("A pack keeps at least one level.").toStdString());
  const int current = std::min(document.selection().front(), static_cast<int>(pack.levels.size()) - 1);
  document.editPack(action, std::move(pack), current);
  return {};
}

void moveLevels(Document& document, const QString& action, int place) {
  Pack pack = withoutSelection(document);
  const std::vector<LevelPtr> moving = selectedLevels(document);
  place = std::clamp(place, 0, static_cast<int>(pack.levels.size()));
  pack.levels.insert(pack.levels.begin() + place, moving.begin(), moving.end());
  const auto rank =
      std::ranges::lower_bound(document.selection(), document.currentIndex()) - document.selection().begin();
  document.editPack(action, std::move(pack), place + static_cast<int>(rank), indexesFrom(place, moving.size()));
}

}  // namespace levelscope
