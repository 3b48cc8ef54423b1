#include "core/bubble/board.h"

#include <numeric>

namespace levelscope::bubble {

void Board::set(Cell cell, Kind kind) {
  if (holds(cell)) --m_counts[indexOf(at(cell))];
  m_marks += (isMarked(kind) ? 1 : 0) - (isMarked(at(cell)) ? 1 : 0);
  m_kinds[cell] = kind;
  if (holds(cell)) {
    ++m_counts[indexOf(kind)];
    m_cellsEnd = std::max(m_cellsEnd, cell + 1);
  }
  while (m_cellsEnd > 0 && !holds(m_cellsEnd - 1)) --m_cellsEnd;
}

int Board::bubbleCount() const { return std::accumulate(m_counts.begin(), m_counts.end(), 0); }

ColourSet Board::colours() const {
  ColourSet present = 0;
  for (int colour = 0; colour < kColourCount; ++colour) {
    if (m_counts[colour] > 0) present |= setOf(kindAt(colour));
  }
  return present;
}

Board Board::movedTo(const Grid& grid) const {
  Board moved(grid);
  forEachBubble([&](Cell cell) {
    if (const Place place = m_grid.placeOf(cell); grid.contains(place)) moved.set(place, at(cell));
  });
  return moved;
}

}  // namespace levelscope::bubble
