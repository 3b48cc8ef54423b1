#include "core/bubble/selection.h"

#include "core/bubble/resolve.h"

namespace levelscope::bubble {

Selection Selection::pasted(const Board& board, const Room& room, const Patch& patch) {
  Selection selection;
  selection.m_patch = patch.movedBy(nudgeInto(room, patch).value_or(Hex{}));
  selection.m_pivot = selection.m_patch.middle();
  selection.m_under = board;
  return selection;
}

Selection Selection::combined(const Board& board, const Room& room, std::span<const Hex> hexes, Combine how) const {
  Selection given(board, hexes);
  if (how == Combine::Replace) return given;
  std::vector<Hex> chosen = cellsOf(room, m_patch);
  std::erase_if(chosen, [&](Hex hex) { return given.m_patch.at(hex).has_value(); });
  if (how == Combine::Add) chosen.insert(chosen.end(), hexes.begin(), hexes.end());
  return {board, chosen};
}

Selection Selection::lifted(const Board& board, const Room& room, bool copy) const {
  Selection selection = *this;
  if (isLifted() && !copy) return selection;
  selection.m_under = board;
  if (!copy) m_patch.forEach([&](Hex hex, Kind) { selection.m_under->set(room.cellAt(hex), Kind::Empty); });
  return selection;
}

Selection Selection::movedBy(Hex step) const {
  Selection selection = *this;
  selection.m_patch = m_patch.movedBy(step);
  selection.m_pivot = m_pivot + m_nudge + step;
  selection.m_nudge = {};
  return selection;
}

Selection Selection::twisted(const Room& room, Twist twist) const {
  Selection selection = *this;
  const Patch exact = m_patch.movedBy(Hex{} - m_nudge).twisted(twist, m_pivot);
  if (twist == Twist::FlipAcross || twist == Twist::FlipOver) selection.m_pivot = exact.middle();
  selection.m_nudge = nudgeInto(room, exact).value_or(Hex{});
  selection.m_patch = exact.movedBy(selection.m_nudge);
  return selection;
}

Board Selection::landed(const Room& room) const {
  Board board = under().movedTo(room.grid);
  layPatch(board, room, m_patch);
  return board;
}

std::vector<Hex> cellsBetween(const Room& room, Hex corner, Hex opposite) {
  Bounds box;
  box.include(corner);
  box.include(opposite);
  // A drag straight down passes between the cells of every other row.
  if (box.left == box.right) ++box.right;
  std::vector<Hex> hexes;
  hexes.reserve(std::min(box.area(), boundsOf(room).area()));
  for (int row = std::max(box.top, 0); row <= std::min(box.bottom, room.rows - 1); ++row)
    addRun(room, row, box.left, box.right, hexes);
  return hexes;
}

std::vector<Hex> groupAround(const Board& board, const Room& room, Hex start) {
  std::vector<Hex> hexes;
  if (!room.holds(start)) return hexes;
  const std::vector<Cell> cells = regionAround(board, room.cellAt(start), room.rows);
  hexes.reserve(cells.size());
  for (const Cell cell : cells) hexes.push_back(hexOf(room.grid, room.grid.placeOf(cell)));
  return hexes;
}

std::vector<Hex> cellsOfKind(const Board& board, const Room& room, Kind kind) {
  std::vector<Hex> hexes;
  room.forEach([&](Hex hex, Cell cell) {
    if (unmarked(board.at(cell)) == unmarked(kind)) hexes.push_back(hex);
  });
  return hexes;
}

std::vector<Hex> cellsOf(const Room& room, const Patch& patch) {
  std::vector<Hex> hexes;
  hexes.reserve(patch.bubbleCount());
  patch.forEachIn(boundsOf(room), [&](Hex hex, Kind) { hexes.push_back(hex); });
  return hexes;
}

}  // namespace levelscope::bubble
