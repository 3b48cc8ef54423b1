#include "core/bubble/board.h"

#include <cstring>
#include <numeric>

namespace levelscope::bubble {

Board::Page::Page(std::span<const Kind> kinds) : m_cells(std::make_shared<Cells>()) {
  m_cells->kinds.assign(kinds.begin(), kinds.end());
  m_first = m_cells->kinds.data();
}

Board::Page::Page(const Page& other) : m_cells(other.m_cells), m_first(other.m_first) {
  m_cells->shared.store(true, std::memory_order_relaxed);
}

Board::Page& Board::Page::operator=(const Page& other) {
  if (this != &other) *this = Page(other);
  return *this;
}

bool Board::Page::operator==(const Page& other) const {
  return sharesWith(other) ||
         (kinds().size() == other.kinds().size() && std::memcmp(m_first, other.m_first, kinds().size()) == 0);
}

void Board::Page::unshare() { *this = Page(kinds()); }

Board::Board(const Grid& grid) : m_grid(grid) {
  static const std::vector<Kind> kBlank(kPageCells, Kind::Empty);
  static const Page kBlankPage(kBlank);
  m_counts[indexOf(Kind::Empty)] = grid.cellCount();
  m_pages.reserve(pageOf(grid.cellCount()) + 1);
  m_pages.resize(pageOf(grid.cellCount()), kBlankPage);
  if (const std::size_t rest = slotOf(grid.cellCount()); rest > 0) m_pages.emplace_back(std::span(kBlank).first(rest));
}

std::vector<Kind> Board::kinds() const {
  std::vector<Kind> all;
  all.reserve(m_grid.cellCount());
  for (const Page& page : m_pages) all.insert(all.end(), page.kinds().begin(), page.kinds().end());
  return all;
}

int Board::markCount() const { return std::accumulate(m_counts.begin() + kMarkBit, m_counts.end(), 0); }

ColourSet Board::colours() const {
  ColourSet present = 0;
  for (int colour = 0; colour < kColourCount; ++colour) {
    if (count(kindAt(colour)) > 0) present |= setOf(kindAt(colour));
  }
  return present;
}

Board Board::movedTo(const Grid& grid) const {
  if (grid == m_grid) return *this;
  Board moved(grid);
  for (int row = 0; row < std::min(usedRows(), grid.rows()); ++row) {
    const Cell from = m_grid.rowStart(row);
    const Cell to = grid.rowStart(row);
    const int columns = std::min(m_grid.columnsIn(row), grid.columnsIn(row));
    for (int column = 0; column < columns; ++column) moved.set(to + column, at(from + column));
  }
  return moved;
}

std::size_t Board::bytesApartFrom(const Board& other) const {
  std::size_t bytes = m_pages.size() * sizeof(Page);
  for (std::size_t index = 0; index < m_pages.size(); ++index) {
    if (index >= other.m_pages.size() || !m_pages[index].sharesWith(other.m_pages[index]))
      bytes += m_pages[index].kinds().size();
  }
  return bytes;
}

}  // namespace levelscope::bubble
