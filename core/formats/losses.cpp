#include "core/formats/losses.h"

#include "core/base/text.h"

namespace levelscope {
namespace {

/// Each key of a level as it is saved, with those of `rules` among them.
std::map<std::string, std::string> savedKeysOf(const Level& level, std::initializer_list<std::string_view> leftOut) {
  JsonWriter writer;
  writeLevel(writer, level);
  const std::string text = writer.take();
  const JsonDocument document(text);
  std::map<std::string, std::string> keys;
  const auto add = [&](JsonValue member) { keys[std::string(member.key())] += JsonWriter().copy(member).take(); };
  for (const JsonValue member : document.root()) {
    if (member.key() == "rules") {
      for (const JsonValue rule : member) add(rule);
    } else if (std::ranges::find(leftOut, member.key()) == leftOut.end()) {
      add(member);
    }
  }
  return keys;
}

std::string withLevelNumbers(const std::string& line, std::span<const int> numbers) {
  constexpr std::size_t kMostListed = 8;
  if (numbers.size() == 1) return say("{} (level {})", line, numbers[0]);
  if (numbers.size() <= kMostListed) return say("{} (levels {})", line, fmt::join(numbers, ", "));
  return say("{} (levels {} and {} more)", line, fmt::join(numbers.first(kMostListed), ", "),
             numbers.size() - kMostListed);
}

}  // namespace

void Losses::forEachLevel(const Game& game, std::size_t most, const std::function<void(const Level&)>& visit) {
  std::size_t taken = 0;
  for (const LevelPtr& level : m_pack.levels) {
    ++m_number;
    if (&level->game() != &game) {
      add(phrase("{} cannot hold levels of other games, which are left out"));
    } else if (taken++ < most) {
      visit(*level);
    } else {
      add(phrase("{} cannot hold more than one level in a file, so the rest are left out"));
    }
  }
  if (taken == 0) refuse("{} holds only {} levels, and there is none to export", m_tool, game.info().key);
}

void Losses::add(std::string_view sentence, std::string detail) {
  std::vector<int>& numbers = m_levelsByLoss[{sentence, std::move(detail)}];
  if (numbers.empty() || numbers.back() != m_number) numbers.push_back(m_number);
}

void Losses::addKey(std::string_view key, bool authored) {
  add(phrase("{} cannot hold a level's own \"{}\""), excerpt(key));
  bool& matters = m_authoredKeys[excerpt(key)];
  matters = matters || authored;
}

void Losses::addDifferences(const Level& level, const Level& plain, std::initializer_list<std::string_view> held) {
  if (m_newLevelKeys.empty()) m_newLevelKeys = savedKeysOf(*level.game().newLevel(), {});
  std::map<std::string, std::string> theirs = savedKeysOf(plain, held);
  for (const auto& [key, json] : savedKeysOf(level, held)) {
    const auto same = theirs.extract(key);
    if (!same.empty() && same.mapped() == json) continue;
    const auto usual = m_newLevelKeys.find(key);
    addKey(key, key != "id" && (usual == m_newLevelKeys.end() || usual->second != json));
  }
  for (const auto& [key, json] : theirs) addKey(key);
}

void Losses::remark(std::string_view sentence) {
  m_remarks.push_back(m_pack.levels.size() > 1 ? say("level {}: {}", m_number, sentence) : std::string(sentence));
}

Warnings Losses::take() {
  Warnings lines;
  if (!m_pack.name.empty()) lines.push_back(say("{} cannot hold the pack's name", m_tool));
  for (const Extra& extra : m_pack.extras)
    lines.push_back(say("{} cannot hold the pack's \"{}\"", m_tool, excerpt(extra.key)));
  Warnings lesser;
  for (const auto& [loss, numbers] : m_levelsByLoss) {
    const std::string line = sayWith(loss.first, fmt::make_format_args(m_tool, loss.second));
    const auto key = m_authoredKeys.find(loss.second);
    (key == m_authoredKeys.end() || key->second ? lines : lesser)
        .push_back(m_pack.levels.size() == 1 ? line : withLevelNumbers(line, numbers));
  }
  std::ranges::move(m_remarks, std::back_inserter(lines));
  std::ranges::move(lesser, std::back_inserter(lines));
  return lines;
}

}  // namespace levelscope
