#pragma once

#include <map>

#include "core/formats/format.h"
#include "core/game/game.h"

namespace levelscope {

/// The account of what an export cannot hold: a line for each thing, naming the levels that have it.
class Losses {
 public:
  /// `tool` begins each line, and is shown as it is.
  Losses(std::string_view tool, const Pack& pack) : m_tool(tool), m_pack(pack) {}

  /// Visits the first `most` levels of a game, and notes the others and the pack's own keys. Refuses if there is none.
  void forEachLevel(const Game& game, std::size_t most, const std::function<void(const Level&)>& visit);

  /// Of the level being visited. `sentence` is a phrase with a place for the tool's name, and then perhaps for
  /// `detail`.
  void add(std::string_view sentence, std::string detail = {});
  /// Keys that the designer did not set are listed last.
  void addKey(std::string_view key, bool authored = true);
  /// Each key in which the level's JSON differs from `plain`'s, those in `rules` included, unless it is `held`.
  void addDifferences(const Level& level, const Level& plain, std::initializer_list<std::string_view> held);
  /// A whole sentence about the level being visited.
  void remark(std::string_view sentence);

  Warnings take();

 private:
  std::string m_tool;
  const Pack& m_pack;
  int m_number = 0;
  std::map<std::pair<std::string_view, std::string>, std::vector<int>> m_levelsByLoss;
  Warnings m_remarks;
  std::map<std::string, std::string> m_newLevelKeys;
  std::map<std::string, bool> m_authoredKeys;
};

}  // namespace levelscope
