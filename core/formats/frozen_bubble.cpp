#include "core/formats/frozen_bubble.h"

#include <map>

#include "core/base/text.h"
#include "core/bubble/bubble_game.h"
#include "core/bubble/bubble_level.h"
#include "core/formats/text_file.h"

namespace levelscope {
namespace {

using namespace bubble;

constexpr std::string_view kLettersByNumber = "KWBGYPRO";
constexpr int kEditorRows = 10;

const BubbleLevel& blankLevel() {
  static const BubbleLevel kLevel = [] {
    BubbleLevel level;
    level.shape = {.columns = 8, .height = 12};
    level.rules.contact = 0.82;
    level.rules.minAngle = 5.8;
    level.rules.descendEvery = 9;
    level.fitBoardToShape();
    return level;
  }();
  return kLevel;
}

std::string_view takeLine(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
  text.remove_prefix(line.size());
  text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
  return line;
}

std::string_view takeToken(std::string_view& line) {
  line.remove_prefix(leadingSpace(line));
  std::size_t size = 0;
  while (size < line.size() && leadingSpace(line.substr(size)) == 0) ++size;
  const std::string_view token = line.substr(0, size);
  line.remove_prefix(size);
  return token;
}

class Importer {
 public:
  LoadedPack read(std::string_view text) {
    while (!text.empty()) {
      ++m_line;
      const std::string_view line = trimmed(takeLine(text));
      line.empty() ? endLevel() : readRow(line);
    }
    endLevel();
    if (m_loaded.pack.levels.empty()) refuse("the file is empty");
    if (m_stones > kMostWarnings)
      m_loaded.warnings.push_back(fmt::format("{} more numbers became stones", m_stones - kMostWarnings));
    return std::move(m_loaded);
  }

 private:
  static constexpr int kMostWarnings = 100;

  void readRow(std::string_view line) {
    if (m_row == 0 && m_loaded.pack.levels.size() == Pack::kMostLevels)
      refuse("line {}: the pack has more than the limit of {} levels", m_line, Pack::kMostLevels);
    if (m_row == kMostRows) refuse("line {}: a level has more than the limit of {} rows", m_line, kMostRows);
    const int room = blankLevel().board.grid().columnsIn(m_row);
    int column = 0;
    for (std::string_view token = takeToken(line); !token.empty(); token = takeToken(line), ++column) {
      const Kind kind = kindOfToken(token);
      if (column == room)
        refuse("line {}: row {} is too long, expected at most {} cells (rows hold 8 and 7 in turn)", m_line, m_row,
               room);
      if (kind != Kind::Empty) m_bubbles.emplace_back(Place{m_row, column}, kind);
    }
    ++m_row;
  }

  Kind kindOfToken(std::string_view token) {
    if (token == "-") return Kind::Empty;
    if (token.find_first_not_of("0123456789", token[0] == '-' ? 1 : 0) != std::string_view::npos) {
      refuse("line {}: '{}' is not a Frozen Bubble cell, expected - or a number from 0 to 7", m_line, excerpt(token));
    }
    const std::string_view digits = token.substr(std::min(token.find_first_not_of('0'), token.size() - 1));
    if (digits.size() == 1 && digits[0] < '8') return kindOf(kLettersByNumber[digits[0] - '0']).value_or(Kind::Stone);
    if (++m_stones <= kMostWarnings) {
      m_loaded.warnings.push_back(
          fmt::format("line {}: '{}' is not a colour from 0 to 7, so it became a stone in level {}", m_line,
                      excerpt(token), m_loaded.pack.levels.size() + 1));
    }
    return Kind::Stone;
  }

  void endLevel() {
    if (std::exchange(m_row, 0) == 0) return;
    auto level = std::make_shared<BubbleLevel>(blankLevel());
    level->board = Board(level->shape.grid(m_bubbles.empty() ? 0 : m_bubbles.back().first.row + 1));
    for (const auto& [place, kind] : m_bubbles) level->board.set(place, kind);
    m_bubbles.clear();
    m_loaded.pack.levels.push_back(std::move(level));
  }

  LoadedPack m_loaded;
  std::vector<std::pair<Place, Kind>> m_bubbles;
  int m_line = 0;
  int m_row = 0;
  int m_stones = 0;
};

class Exporter {
 public:
  ExportedPack write(const Pack& pack) {
    if (!pack.name.empty()) m_exported.warnings.emplace_back("Frozen Bubble cannot hold the pack's name");
    for (const Extra& extra : pack.extras)
      m_exported.warnings.push_back(fmt::format("Frozen Bubble cannot hold the pack's \"{}\"", excerpt(extra.key)));
    for (const LevelPtr& level : pack.levels) {
      ++m_number;
      if (&level->game() != &bubble::game()) {
        lose("levels of other games, which are left out");
        continue;
      }
      noteLostSettings(asBubble(*level));
      writeBoard(asBubble(*level));
    }
    for (const auto& [what, numbers] : m_losses) {
      const std::size_t listed = std::min<std::size_t>(numbers.size(), 8);
      m_exported.warnings.push_back(
          fmt::format("Frozen Bubble cannot hold {} (level{} {}{})", what, numbers.size() > 1 ? "s" : "",
                      fmt::join(std::span(numbers).first(listed), ", "),
                      listed < numbers.size() ? fmt::format(" and {} more", numbers.size() - listed) : ""));
    }
    return std::move(m_exported);
  }

 private:
  void lose(const std::string& what) {
    std::vector<int>& numbers = m_losses[what];
    if (numbers.empty() || numbers.back() != m_number) numbers.push_back(m_number);
  }

  template <class Owner>
  void noteDifferences(const Owner& ours, const Owner& theirs) {
    for (const Field<Owner>& each : Owner::fields()) {
      if (each.get(ours) != each.get(theirs)) lose(fmt::format("a level's own \"{}\"", each.info.key));
    }
  }

  void noteLostSettings(const BubbleLevel& level) {
    noteDifferences(level.info, blankLevel().info);
    noteDifferences(level.shape, blankLevel().shape);
    noteDifferences(level.supply, blankLevel().supply);
    noteDifferences(level.rules, blankLevel().rules);
    if (!level.idJson.empty()) lose("a level's own \"id\"");
    for (const Extras* extras : {&level.extras, &level.rules.extras}) {
      for (const Extra& extra : *extras) lose(fmt::format("a level's own \"{}\"", excerpt(extra.key)));
    }
  }

  // Moving sideways as a whole keeps every neighbour. With the other stagger, it must be by half a cell.
  static Board movedBy(const Board& board, double shift) {
    Board moved(blankLevel().shape.grid(board.usedRows()));
    board.forEachBubble([&](Cell cell) {
      const Place place = moved.grid().placeNear(board.grid().centreOf(cell) + Vec2{shift, 0});
      if (moved.grid().contains(place)) moved.set(place, board.at(cell));
    });
    return moved;
  }

  void writeBoard(const BubbleLevel& level) {
    const double shift = level.shape.stagger == Stagger::Odd ? 0 : 0.5;
    const Board board = std::max(movedBy(level.board, -shift), movedBy(level.board, shift),
                                 [](const Board& a, const Board& b) { return a.bubbleCount() < b.bubbleCount(); });
    if (board.bubbleCount() < level.board.bubbleCount()) lose("bubbles beyond its 8 columns, which are cut off");
    if (board.usedRows() > kEditorRows) lose("more than 10 rows in its editor, though they are written");
    std::string& text = m_exported.bytes;
    if (!text.empty()) text += '\n';
    for (int row = 0; row < std::max(kEditorRows, board.usedRows()); ++row) {
      std::string_view gap = board.grid().isShifted(row) ? "  " : "";
      board.grid().forEachInRow(
          row, [&](Cell cell) { text.append(std::exchange(gap, "   ")).push_back(tokenOf(board.at(cell))); });
      text += '\n';
    }
  }

  char tokenOf(Kind kind) {
    if (isColour(kind)) return static_cast<char>('0' + kLettersByNumber.find(letterOf(kind)));
    if (kind != Kind::Empty) lose(fmt::format("{}s, which become empty cells", nameOf(kind)));
    return '-';
  }

  ExportedPack m_exported;
  std::map<std::string, std::vector<int>> m_losses;
  int m_number = 0;
};

}  // namespace

LoadedPack readFrozenBubble(const ImportSource& source) {
  return Importer().read(valueOrRefuse(decodeText(source.bytes)));
}

ExportedPack writeFrozenBubble(const Pack& pack, SideFiles& /*sideFiles*/) {
  ExportedPack exported = Exporter().write(pack);
  if (exported.bytes.empty()) refuse("a Frozen Bubble pack holds only bubble levels, and there is none to export");
  return exported;
}

}  // namespace levelscope
