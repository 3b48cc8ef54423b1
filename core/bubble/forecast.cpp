#include "core/bubble/forecast.h"

#include "core/bubble/resolve.h"

namespace levelscope::bubble {

PopForecast forecastPop(const BubbleLevel& level, Place place) {
  const Kind kind = unmarked(level.board.at(place));
  if (!isColour(kind) && kind != Kind::Bomb && kind != Kind::Rainbow) return {};
  Board board = level.board;
  const Grid& grid = board.grid();
  const Cell cell = grid.cellAt(place);
  // The bubble stands in for the shot, but only a real shot would set off a bomb beside it.
  grid.forEachNeighbour(cell, [&](Cell next) {
    if (kind != Kind::Bomb && unmarked(board.at(next)) == Kind::Bomb) board.set(next, Kind::Stone);
  });
  NoTrace silent;
  const Cleared cleared = resolveShot(board, {cell, kind}, 1, silent);
  const auto patchOf = [&](const std::vector<Bubble>& bubbles) {
    std::vector<Hex> hexes;
    hexes.reserve(bubbles.size());
    for (const Bubble& bubble : bubbles) hexes.push_back(hexOf(grid, grid.placeOf(bubble.cell)));
    return Patch(level.board, hexes);
  };
  return {patchOf(cleared.popped), patchOf(cleared.dropped)};
}

std::vector<Landing> firstShotLandings(const BubbleLevel& level) {
  return surveyLandings(level.board, level.rules.launchHeight(level.shape.height, level.board.usedRows()), level.rules);
}

}  // namespace levelscope::bubble
