#pragma once

#include <vector>

#include "core/bubble/grid.h"
#include "core/bubble/kind.h"

namespace levelscope::bubble {

/// The kind in each cell of a grid.
class Board {
 public:
  explicit Board(const Grid& grid) : m_grid(grid), m_kinds(grid.cellCount(), Kind::Empty) {}

  const Grid& grid() const { return m_grid; }
  Kind at(Cell cell) const { return m_kinds[cell]; }
  /// Empty outside the board.
  Kind at(Place place) const { return m_grid.contains(place) ? at(m_grid.cellAt(place)) : Kind::Empty; }
  bool holds(Cell cell) const { return at(cell) != Kind::Empty; }
  /// Guard cells included, which are always empty.
  const std::vector<Kind>& kinds() const { return m_kinds; }

  void set(Cell cell, Kind kind);
  void set(Place place, Kind kind) { set(m_grid.cellAt(place), kind); }

  /// With or without a mark.
  int count(Kind kind) const { return m_counts[indexOf(kind)]; }
  int markCount() const { return m_marks; }
  int bubbleCount() const;
  ColourSet colours() const;
  /// One more than the lowest row that holds anything.
  int usedRows() const { return m_grid.rowsBefore(m_cellsEnd); }

  void forEachBubble(auto visit) const {
    for (Cell cell = 0; cell < m_cellsEnd; ++cell) {
      if (holds(cell)) visit(cell);
    }
  }

  /// The same bubbles by row and column, less those that the new grid has no cell for.
  Board movedTo(const Grid& grid) const;

  bool operator==(const Board&) const = default;

 private:
  Grid m_grid;
  std::vector<Kind> m_kinds;
  std::array<int, kKindCount> m_counts{};
  int m_marks = 0;
  Cell m_cellsEnd = 0;
};

}  // namespace levelscope::bubble
