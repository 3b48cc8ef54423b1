#pragma once

#include <span>
#include <vector>

#include "core/bubble/grid.h"

namespace levelscope::bubble {

/// A point of the endless lattice, or a step between two. `half` is twice the centre's x, so a step means the same in
/// both kinds of row, which a step in columns does not. The row and half of a step have an even sum.
struct Hex {
  int row = 0;
  int half = 0;

  friend constexpr Hex operator+(Hex a, Hex b) { return {a.row + b.row, a.half + b.half}; }
  friend constexpr Hex operator-(Hex a, Hex b) { return {a.row - b.row, a.half - b.half}; }
  auto operator<=>(const Hex&) const = default;
};

inline Hex hexOf(const Grid& grid, Place place) {
  return {place.row, 2 * place.column + (grid.isShifted(place.row) ? 2 : 1)};
}
/// It may lie outside the board.
constexpr Place placeOf(Hex hex) { return {hex.row, (hex.half - 1) >> 1}; }
constexpr Vec2 centreOf(Hex hex) { return {hex.half / 2.0, rowY(hex.row)}; }
inline Hex hexNear(const Grid& grid, Vec2 point) { return hexOf(grid, grid.placeNear(point)); }
inline bool isOnLattice(const Grid& grid, Hex hex) { return hexOf(grid, placeOf(hex)) == hex; }

/// A step, turned 60° clockwise.
constexpr Hex turned(Hex step) { return {(step.half + step.row) / 2, (step.half - 3 * step.row) / 2}; }
int stepsBetween(Hex from, Hex to);

/// The cells that an edit may fill: the first `rows` rows of a grid.
struct Room {
  Grid grid;
  int rows;

  int lastHalf() const { return grid.columns() + grid.stride() - 1; }
  bool holds(Hex hex) const { return hex.row >= 0 && hex.row < rows && hex.half >= 1 && hex.half <= lastHalf(); }
  Cell cellAt(Hex hex) const { return grid.cellAt(placeOf(hex)); }
  /// The mirror image. The axis is the middle of the unshifted rows, since no line a quarter cell over maps cells to
  /// cells; so the last cell of a full shifted row has its twin outside.
  Hex twinOf(Hex hex) const { return {hex.row, 2 * grid.columns() - hex.half}; }

  void forEach(auto visit) const {
    for (int row = 0; row < rows; ++row) {
      Hex hex = hexOf(grid, {row, 0});
      grid.forEachInRow(row, [&](Cell cell) {
        visit(hex, cell);
        hex.half += 2;
      });
    }
  }
};

/// A shortest unbroken chain, with both ends.
std::vector<Hex> lineBetween(const Grid& grid, Hex from, Hex to);
/// The cell nearest to `to` along one of the six straight lines from `from`.
Hex straightened(Hex from, Hex to);
/// Every cell that a straight drag passes over.
std::vector<Hex> trailBetween(const Grid& grid, Vec2 from, Vec2 to);

// These give only cells in the room.
void addRun(const Room& room, int row, int firstHalf, int lastHalf, std::vector<Hex>& hexes);
std::vector<Hex> hexagonAround(const Room& room, Hex centre, int radius, bool hollow);
/// The cells whose centres are inside a closed outline.
std::vector<Hex> cellsInside(const Room& room, std::span<const Vec2> outline);

}  // namespace levelscope::bubble
