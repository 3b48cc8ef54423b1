#pragma once

#include <array>
#include <cstdint>
#include <numbers>
#include <optional>
#include <string>

#include "core/base/geometry.h"
#include "core/game/trace.h"

namespace levelscope::bubble {

enum class Stagger : std::uint8_t { Odd, Even };
enum class ShiftedRows : std::uint8_t { Short, Full };

constexpr int kMostColumns = 256;
constexpr int kMostRows = 1024;
constexpr double kRowHeight = std::numbers::sqrt3 / 2;

constexpr double rowY(int row) { return 0.5 + row * kRowHeight; }

/// Where a cell is, as files and people say it. Unlike a Cell, it survives a change of the board's shape.
struct Place {
  int row = 0;
  int column = 0;

  static Place ofThing(ThingId thing) {
    return {static_cast<int>(thing / kMostColumns), static_cast<int>(thing % kMostColumns)};
  }
  ThingId thing() const { return static_cast<ThingId>(row * kMostColumns + column); }
  std::string text() const;
  auto operator<=>(const Place&) const = default;
};

/// An index into a board, and a bit of a bitboard. It rises with the row, then the column.
using Cell = std::int32_t;

/// The hexagonal lattice. Each row starts stride + 1/2 cells after the last and ends in unused guard cells, so the
/// neighbours of every cell, in either kind of row, are at ±1, ±stride and ±(stride + 1).
class Grid {
 public:
  Grid(int columns, int rows, Stagger stagger, ShiftedRows shiftedRows)
      : m_columns(columns),
        m_rows(rows),
        m_even(stagger == Stagger::Even ? 1 : 0),
        m_full(shiftedRows == ShiftedRows::Full ? 1 : 0) {}

  int columns() const { return m_columns; }
  int rows() const { return m_rows; }
  int stride() const { return m_columns + m_full; }
  double width() const { return m_columns + 0.5 * m_full; }
  bool isShifted(int row) const { return ((row + m_even) & 1) != 0; }
  int columnsIn(int row) const { return isShifted(row) ? m_columns - 1 + m_full : m_columns; }

  /// One past the last cell, guards included.
  Cell cellCount() const { return rowStart(m_rows); }
  Cell rowStart(int row) const { return row * stride() + (row + 1 + m_even) / 2; }
  Cell cellAt(Place place) const { return rowStart(place.row) + place.column; }
  Place placeOf(Cell cell) const {
    const int row = (2 * cell - m_even) / (2 * stride() + 1);
    return {row, cell - rowStart(row)};
  }
  /// How many rows it takes to hold the cells before this one.
  int rowsBefore(Cell end) const { return end == 0 ? 0 : placeOf(end - 1).row + 1; }
  bool contains(Place place) const {
    return place.row >= 0 && place.row < m_rows && place.column >= 0 && place.column < columnsIn(place.row);
  }

  Vec2 centreOf(Place place) const { return {place.column + (isShifted(place.row) ? 1 : 0.5), rowY(place.row)}; }
  Vec2 centreOf(Cell cell) const { return centreOf(placeOf(cell)); }
  /// The lattice place whose hexagon holds the point. It may lie outside the board.
  Place placeNear(Vec2 point) const;

  /// Visits the neighbours that exist, lowest row and column first.
  void forEachNeighbour(Cell cell, auto visit) const {
    const Place place = placeOf(cell);
    const int left = place.column - (isShifted(place.row) ? 0 : 1);
    const std::array<Place, 6> around{{{place.row - 1, left},
                                       {place.row - 1, left + 1},
                                       {place.row, place.column - 1},
                                       {place.row, place.column + 1},
                                       {place.row + 1, left},
                                       {place.row + 1, left + 1}}};
    for (const Place next : around) {
      if (contains(next)) visit(cellAt(next));
    }
  }

  /// From a cell to its neighbours, in the same order, for searches that step onto guards rather than test for them.
  std::array<int, 6> steps() const { return {-stride() - 1, -stride(), -1, 1, stride(), stride() + 1}; }
  /// Whether it is a cell or a guard.
  bool isNumbered(Cell cell) const { return cell >= 0 && cell < cellCount(); }

  void forEachInRow(int row, auto visit) const {
    const Cell start = rowStart(row);
    const Cell end = start + columnsIn(row);
    for (Cell cell = start; cell < end; ++cell) visit(cell);
  }

  bool operator==(const Grid&) const = default;

 private:
  int m_columns;
  int m_rows;
  int m_even;
  int m_full;
};

}  // namespace levelscope::bubble
