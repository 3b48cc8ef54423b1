#pragma once

#include "app/canvas/surface.h"
#include "core/bubble/bubble_level.h"

namespace levelscope::bubble {

/// The playfield of a level, from its ceiling to under its launcher.
QRectF fieldOf(const BubbleLevel& level);
QRectF areaOf(const Grid& grid, Place place);

/// Under this many pixels a cell, symbols and outlines are too small to help, and cells are drawn as plain dots.
constexpr double kDetailedScale = 9;

/// The backdrop, the ceiling and the lose line, with `height` playable rows left.
void paintField(const Surface& surface, const BubbleLevel& level, int height);
/// The same on a board that has scrolled, with the floor under a launcher at `launchHeight`.
void paintField(const Surface& surface, const BubbleLevel& level, int height, double launchHeight);
/// Empty cells show as sockets in the first `socketRows` rows.
void paintBoard(const Surface& surface, const Board& board, int socketRows);
/// Fills the cells that have a colour, in one image: the quick way to show thousands.
void paintCellColours(const Surface& surface, const Grid& grid, const std::function<QRgb(Cell)>& colourAt);
void paintLauncher(const Surface& surface, Vec2 at, Aim aim, Kind current, Kind next, bool swaps = false);
/// Where the next bubble waits.
Vec2 nextBubbleAt(Vec2 launcher);
/// Beside the launcher, filling up as the score nears each.
void paintStars(const Surface& surface, Vec2 launcher, const Rules& rules, std::int64_t score);

/// The rows and columns that may be in sight, inclusive.
QRect visibleCells(const Surface& surface, const Grid& grid);

void forEachVisibleCell(const Surface& surface, const Grid& grid, auto visit) {
  const QRect visible = visibleCells(surface, grid);
  for (int row = visible.top(); row <= visible.bottom(); ++row) {
    for (int column = visible.left(); column <= std::min(visible.right(), grid.columnsIn(row) - 1); ++column)
      visit(Place{row, column});
  }
}

}  // namespace levelscope::bubble
