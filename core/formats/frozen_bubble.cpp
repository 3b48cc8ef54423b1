#include "core/formats/frozen_bubble.h"

#include "core/base/text.h"
#include "core/bubble/bubble_game.h"
#include "core/bubble/bubble_level.h"
#include "core/formats/losses.h"
#include "core/formats/scan.h"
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

std::string_view takeToken(std::string_view& line) {
  line.remove_prefix(leadingSpace(line));
  std::size_t size = 0;
  while (size < line.size() && line[size] != ' ' && leadingSpace(line.substr(size)) == 0) ++size;
  const std::string_view token = line.substr(0, size);
  line.remove_prefix(size);
  return token;
}

class Importer {
 public:
  LoadedPack read(std::string_view text) {
    requireWithinLimits(text);
    Lines lines(text);
    for (std::string_view line = lines.next(); !line.empty(); line = lines.next()) {
      m_line = lines.number();
      if (lines.followsBlank()) endLevel();
      readRow(line);
    }
    endLevel();
    if (m_loaded.pack.levels.empty()) refuse("the file is empty");
    if (m_stones > kMostWarnings)
      m_loaded.warnings.push_back(say("{} more numbers became stones", m_stones - kMostWarnings));
    return std::move(m_loaded);
  }

 private:
  static constexpr int kMostWarnings = 100;

  /// Counts levels and rows before any is made. It reads the first row, as other text is better refused for that, and
  /// any that is longer than a board could be.
  static void requireWithinLimits(std::string_view text) {
    Lines lines(text);
    std::size_t levels = 0;
    int row = 0;
    for (std::string_view line = lines.next(); !line.empty(); line = lines.next(), ++row) {
      const bool isFirst = levels == 0;
      if (isFirst || lines.followsBlank()) {
        row = 0;
        if (++levels > Pack::kMostLevels)
          refuse("line {}: the pack has more than the limit of {} levels", lines.number(), Pack::kMostLevels);
      }
      if (row == kMostRows) refuse("line {}: a level has more than the limit of {} rows", lines.number(), kMostRows);
      if (!isFirst && line.size() <= kMostColumns) continue;
      Importer trial;
      trial.m_line = lines.number();
      trial.m_row = row;
      trial.readRow(line);
    }
  }

  void readRow(std::string_view line) {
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
      m_loaded.warnings.push_back(say("line {}: '{}' is not a colour from 0 to 7, so it became a stone in level {}",
                                      m_line, excerpt(token), m_loaded.pack.levels.size() + 1));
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
  explicit Exporter(const Pack& pack) : m_losses("Frozen Bubble", pack) {}

  ExportedPack write() {
    m_losses.forEachLevel(bubble::game(), Pack::kMostLevels, [this](const Level& level) {
      m_losses.addDifferences(level, blankLevel(), {"rows"});
      writeBoard(asBubble(level));
    });
    return {std::move(m_text), m_losses.take()};
  }

 private:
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
    if (board.bubbleCount() < level.board.bubbleCount())
      m_losses.add(phrase("{} cannot hold bubbles beyond its 8 columns, which are cut off"));
    if (board.usedRows() > kEditorRows)
      m_losses.add(phrase("{} cannot hold more than 10 rows in its editor, though they are written"));
    if (!m_text.empty()) m_text += '\n';
    for (int row = 0; row < std::max(kEditorRows, board.usedRows()); ++row) {
      std::string_view gap = board.grid().isShifted(row) ? "  " : "";
      board.grid().forEachInRow(
          row, [&](Cell cell) { m_text.append(std::exchange(gap, "   ")).push_back(tokenOf(board.at(cell))); });
      m_text += '\n';
    }
  }

  char tokenOf(Kind kind) {
    if (isMarked(kind)) m_losses.add(phrase("{} cannot hold the marks on bubbles"));
    if (isColour(kind)) return static_cast<char>('0' + kLettersByNumber.find(letterOf(kind)));
    if (unmarked(kind) == Kind::Stone) m_losses.add(phrase("{} cannot hold stones, which become empty cells"));
    if (unmarked(kind) == Kind::Bomb) m_losses.add(phrase("{} cannot hold bombs, which become empty cells"));
    if (unmarked(kind) == Kind::Rainbow) m_losses.add(phrase("{} cannot hold rainbows, which become empty cells"));
    if (unmarked(kind) == Kind::Random) m_losses.add(phrase("{} cannot hold random colours, which become empty cells"));
    return '-';
  }

  Losses m_losses;
  std::string m_text;
};

}  // namespace

ImportedPack readFrozenBubble(const ImportSource& source) {
  return {Importer().read(valueOrRefuse(decodeText(source.bytes)))};
}

ExportedPack writeFrozenBubble(const Pack& pack, SideFiles& /*sideFiles*/) { return Exporter(pack).write(); }

}  // namespace levelscope
