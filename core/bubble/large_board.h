#pragma once

#include "core/bubble/bitboard.h"

namespace levelscope::bubble {

/// A bitboard too large to flood for each cell that a bot weighs. It searches outward from the shot instead, so the
/// cost follows what pops and falls, and floods only when that turns out to be much.
class LargeBoard : private Bitboard<kAnySize> {
 public:
  using Bitboard::colours;
  using Bitboard::fingerprint;
  using Bitboard::lonely;
  using Bitboard::marked;
  using Bitboard::Memo;
  using Bitboard::occupied;
  using Bitboard::of;
  using Bitboard::perches;
  using Bitboard::recolour;

  explicit LargeBoard(const Board& board);

  /// Every cell: ruling some out would take longer than trying the few in reach.
  const Set& cellsWithEffect(Kind /*kind*/, int /*match*/) const { return cells(); }
  Worth worthOf(Cell cell, Kind kind, int match, bool seesDrops, Memo& memo) const;
  Worth play(Cell cell, Kind kind, int match);

 private:
  class Probe;

  bool hasProp(Cell cell) const;
  void propAll();
  void unprop(std::span<const Cell> gone);

  Grid m_grid;
  Set m_propped;    // Bubbles with a chain to the ceiling that only rises, which nothing below them can break.
  bool m_hadBombs;  // A fired bomb never rests, so a board with none never has any.
  bool m_allHang;   // False while a level's floating bubbles wait for the first pop.
};

}  // namespace levelscope::bubble
