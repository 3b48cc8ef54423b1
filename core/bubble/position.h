#pragma once

#include "core/bubble/large_board.h"
#include "core/bubble/turn.h"

namespace levelscope::bubble {

/// Calls `use` with the smallest word count that holds this grid, as a constant.
auto withWordCount(const Grid& grid, auto use) {
  if (Bits<2>::fits(grid)) return use(std::integral_constant<std::size_t, 2>());
  if (Bits<5>::fits(grid)) return use(std::integral_constant<std::size_t, 5>());
  if (Bits<8>::fits(grid)) return use(std::integral_constant<std::size_t, 8>());
  return use(std::integral_constant<std::size_t, kAnySize>());
}

template <std::size_t WordCount>
using BoardOf = std::conditional_t<WordCount == kAnySize, LargeBoard, Bitboard<WordCount>>;

/// A game between shots, on bitboards and with no frames.
template <std::size_t WordCount>
struct Position {
  BoardOf<WordCount> board;
  Turn turn;

  /// The loaded bubble settles in this cell.
  void play(Cell cell) {
    const Worth worth = board.play(cell, turn.current(), turn.level().rules.match);
    turn.finishShot(worth, board.colours(), turn.level().board.grid().rowsBefore(board.occupied().end()));
  }
};

/// Starts games of one level, as `BubbleRun` does.
template <std::size_t WordCount>
class Opening {
 public:
  explicit Opening(const BubbleLevel& level)
      : m_level(level),
        m_board(level.startingBoard(0)),
        m_randomCells(Bitboard<WordCount>(level.board).of(Kind::Random)),
        m_randomColours(level.randomColours()) {}

  Position<WordCount> on(std::uint64_t seed) const {
    BoardOf<WordCount> board = m_board;
    if (m_randomCells.any()) {
      Random random = cellRandom(seed);
      board.recolour(m_randomCells, [&] { return drawColour(m_randomColours, random); });
    }
    const Turn turn(m_level, seed, board.colours());
    return {std::move(board), turn};
  }

 private:
  const BubbleLevel& m_level;
  BoardOf<WordCount> m_board;
  Bits<WordCount> m_randomCells;
  ColourSet m_randomColours;
};

}  // namespace levelscope::bubble
