#pragma once

#include "app/canvas/surface.h"
#include "core/bubble/patch.h"
#include "core/bubble/path.h"

namespace levelscope::bubble {

/// The playfield of a level, from its ceiling to under its launcher.
QRectF fieldOf(const BubbleLevel& level);
QRectF areaOf(const Grid& grid, Place place);
QRectF worldOf(const Bounds& bounds);

/// Under this many pixels a cell, symbols and outlines are too small to help, and cells are drawn as plain dots.
constexpr double kDetailedScale = 9;

/// In whole pixels, which is quick, and leaves no seam between areas that meet.
void fillWorld(const Surface& surface, const QRectF& world, const QColor& colour);
/// The backdrop, the ceiling and the lose line, with `height` playable rows left.
void paintField(const Surface& surface, const BubbleLevel& level, int height);
/// The same on a board that has scrolled, with the floor under a launcher at `launchHeight`.
void paintField(const Surface& surface, const BubbleLevel& level, int height, double launchHeight);
/// Empty cells show as sockets in the first `socketRows` rows.
void paintBoard(const Surface& surface, const Board& board, int socketRows);
/// Row and column numbers, for finding the cells that steps name.
void paintRulers(const Surface& surface, const Grid& grid, int rows);
/// A piece of a path. Bounces too close together to tell apart are drawn as a band.
void paintPath(const Surface& surface, const Grid& grid, const Path& path, double from, double to, const QPen& stroke);
void paintLauncher(const Surface& surface, Vec2 at, Aim aim, Kind current, Kind next, bool swaps = false);
/// Where the next bubble waits.
Vec2 nextBubbleAt(Vec2 launcher);
/// Beside the launcher, filling up as the score nears each.
void paintStars(const Surface& surface, Vec2 launcher, const Rules& rules, std::int64_t score);

/// The part of a box that may be in sight.
Bounds visiblePart(const Surface& surface, const Bounds& bounds);
/// The rows and columns that may be in sight, inclusive.
QRect visibleCells(const Surface& surface, const Grid& grid);

void forEachVisibleCell(const Surface& surface, const Grid& grid, auto visit) {
  const QRect visible = visibleCells(surface, grid);
  for (int row = visible.top(); row <= visible.bottom(); ++row) {
    for (int column = visible.left(); column <= std::min(visible.right(), grid.columnsIn(row) - 1); ++column)
      visit(Place{row, column});
  }
}

/// The quick way to show thousands of cells: one image, no finer than the screen. `colourAt(row, half)` is the
/// premultiplied colour of the half cell to the right of that point of the lattice.
void paintHalfCells(const Surface& surface, const Bounds& bounds, auto colourAt) {
  const Bounds box = visiblePart(surface, bounds);
  if (box.isEmpty()) return;
  constexpr double kOverlap = (1 - kRowHeight) / 2;
  const QRectF area = surface.view.toScreen(worldOf(box).adjusted(0, kOverlap, 0, -kOverlap));
  const auto samplesOf = [&](int first, int count, double length) {
    std::vector<int> samples(std::clamp(static_cast<int>(std::ceil(length * surface.pixelRatio())), 1, count));
    for (int index = 0; index < std::ssize(samples); ++index)
      samples[index] = first + (2 * index + 1) * count / (2 * static_cast<int>(samples.size()));
    return samples;
  };
  const std::vector<int> halves = samplesOf(box.left - 1, box.right - box.left + 2, area.width());
  const std::vector<int> rows = samplesOf(box.top, box.bottom - box.top + 1, area.height());
  QImage image(static_cast<int>(halves.size()), static_cast<int>(rows.size()), QImage::Format_ARGB32_Premultiplied);
  auto* pixel = reinterpret_cast<QRgb*>(image.bits());
  for (const int row : rows) {
    for (const int half : halves) *pixel++ = colourAt(row, half);
  }
  surface.painter.setRenderHint(QPainter::Antialiasing, false);
  surface.painter.drawImage(area, image);
  surface.painter.setRenderHint(QPainter::Antialiasing);
}

/// The same for a board, with `colourAt(cell)`.
void paintCellColours(const Surface& surface, const Grid& grid, auto colourAt) {
  paintHalfCells(surface, boundsOf({grid, grid.rows()}), [grid, &colourAt](int row, int half) -> QRgb {
    const int column = (half - (grid.isShifted(row) ? 1 : 0)) >> 1;
    return column >= 0 && column < grid.columnsIn(row) ? colourAt(grid.rowStart(row) + column) : 0;
  });
}

inline QRgb tintOf(const QColor& colour, double alpha) { return qPremultiply(withAlpha(colour, alpha).rgba()); }

}  // namespace levelscope::bubble
