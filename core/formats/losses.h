#pragma once

#include <map>

#include "core/formats/format.h"
#include "core/game/game.h"

namespace levelscope {

/// The account of what an export cannot hold: a line for each thing, naming the levels that have it.
class Losses {
 public:
  /// `tool` begins each line.
  Losses(std::string_view tool, const Pack& pack) : m_tool(tool), m_pack(pack) {}

  /// Visits the first `most` levels of a game, and notes the others and the pack's own keys. Refuses if there is none.
  void forEachLevel(const Game& game, std::size_t most, const std::function<void(const Level&)>& visit);

  /// Of the level being visited. It follows "cannot hold".
  void add(const std::string& what);
  void addKey(std::string_view key);
  /// Each key in which the level's JSON differs from `plain`'s, those in `rules` included, unless it is `held`.
  void addDifferences(const Level& level, const Level& plain, std::initializer_list<std::string_view> held);
  /// A whole sentence about the level being visited.
  void remark(std::string_view sentence);

  Warnings take();

 private:
  std::string_view m_tool;
  const Pack& m_pack;
  int m_number = 0;
  std::map<std::string, std::vector<int>> m_levelsByLoss;
  Warnings m_remarks;
};

/// The account of what an import drops or changes: a line for each kind of thing, with how many and where the first is.
class Changes {
 public:
  /// Such as {"mine", "dropped"}, which gives "3 mines dropped".
  struct Kind {
    std::string_view noun;
    std::string_view fate;
  };

  /// `line` is 0 if there is none to name.
  void add(Kind kind, int line = 0, std::int64_t count = 1);
  void appendTo(Warnings& warnings, std::string_view prefix = {}) const;

 private:
  struct Entry {
    Kind kind;
    int firstLine;
    std::int64_t count;
  };

  std::vector<Entry> m_entries;
};

}  // namespace levelscope
