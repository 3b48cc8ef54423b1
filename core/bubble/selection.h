#pragma once

#include "core/bubble/patch.h"

namespace levelscope::bubble {

enum class Combine : std::uint8_t { Replace, Add, Subtract };

/// The chosen cells of a board. Once moved it remembers what it covers and what hangs over the edge, so a run of moves,
/// flips and turns harms nothing on the way.
class Selection {
 public:
  Selection() = default;
  Selection(const Board& board, std::span<const Hex> hexes) : m_patch(board, hexes), m_pivot(m_patch.middle()) {}
  /// A patch from elsewhere, over a board, nudged into the room if it fits there.
  static Selection pasted(const Board& board, const Room& room, const Patch& patch);

  const Patch& patch() const { return m_patch; }
  bool isEmpty() const { return m_patch.isEmpty(); }
  bool isLifted() const { return m_under.has_value(); }

  // `board` is the board as it stands, with the selection on it.
  Selection combined(const Board& board, const Room& room, std::span<const Hex> hexes, Combine how) const;
  /// With `copy`, the bubbles also stay where they were.
  Selection lifted(const Board& board, const Room& room, bool copy = false) const;

  // For a lifted selection.
  Selection movedBy(Hex step) const;
  /// Nudged into the room if it fits there.
  Selection twisted(const Room& room, Twist twist) const;
  /// The board with the selection put down, and without it.
  Board landed(const Room& room) const;
  const Board& under() const { return *m_under; }

 private:
  Patch m_patch;
  Hex m_pivot;
  Hex m_nudge;  // Taken back before the next twist, so that six turns come home even beside a wall.
  std::optional<Board> m_under;
};

// Ways to choose cells.
std::vector<Hex> cellsBetween(const Room& room, Hex corner, Hex opposite);
/// Those of its kind that are joined to a cell.
std::vector<Hex> groupAround(const Board& board, const Room& room, Hex start);
/// With or without a mark.
std::vector<Hex> cellsOfKind(const Board& board, const Room& room, Kind kind);
std::vector<Hex> cellsOf(const Room& room, const Patch& patch);

}  // namespace levelscope::bubble
