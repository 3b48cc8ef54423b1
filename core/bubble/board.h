#pragma once

#include <atomic>
#include <memory>
#include <span>
#include <vector>

#include "core/bubble/grid.h"
#include "core/bubble/kind.h"

namespace levelscope::bubble {

/// The kind in each cell of a grid. Copies share the pages of cells that neither has changed, so a stroke on a large
/// board adds a page or two to the undo history, not a board.
class Board {
 public:
  explicit Board(const Grid& grid);

  const Grid& grid() const { return m_grid; }
  Kind at(Cell cell) const { return m_pages[pageOf(cell)][slotOf(cell)]; }
  /// Empty outside the board.
  Kind at(Place place) const { return m_grid.contains(place) ? at(m_grid.cellAt(place)) : Kind::Empty; }
  bool holds(Cell cell) const { return at(cell) != Kind::Empty; }
  /// A copy of every cell in one piece, guards included, which are always empty.
  std::vector<Kind> kinds() const;

  void set(Cell cell, Kind kind) {
    Page& page = m_pages[pageOf(cell)];
    const Kind old = page[slotOf(cell)];
    if (page.isShared() && kind == old) return;
    page.put(slotOf(cell), kind);
    --m_counts[static_cast<std::size_t>(old)];
    ++m_counts[static_cast<std::size_t>(kind)];
    if (kind != Kind::Empty) {
      m_cellsEnd = std::max(m_cellsEnd, cell + 1);
    } else {
      while (m_cellsEnd > 0 && !holds(m_cellsEnd - 1)) --m_cellsEnd;
    }
  }
  void set(Place place, Kind kind) { set(m_grid.cellAt(place), kind); }

  /// With or without a mark.
  int count(Kind kind) const { return m_counts[indexOf(kind)] + m_counts[indexOf(kind) + kMarkBit]; }
  int markCount() const;
  int bubbleCount() const { return m_grid.cellCount() - count(Kind::Empty); }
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
  /// The memory taken by the cells that it does not share with another board.
  std::size_t bytesApartFrom(const Board& other) const;

  bool operator==(const Board&) const = default;

 private:
  static constexpr std::size_t kPageCells = 4096;

  /// Cells that have ever been copied are never written again, so boards on other threads can read them with no lock.
  class Page {
   public:
    explicit Page(std::span<const Kind> kinds);
    Page(const Page& other);
    Page(Page&&) noexcept = default;
    Page& operator=(const Page& other);
    Page& operator=(Page&&) noexcept = default;

    Kind operator[](std::size_t slot) const { return m_first[slot]; }
    std::span<const Kind> kinds() const { return m_cells->kinds; }
    bool isShared() const { return m_cells->shared.load(std::memory_order_relaxed); }
    bool sharesWith(const Page& other) const { return m_first == other.m_first; }
    void put(std::size_t slot, Kind kind) {
      if (isShared()) unshare();
      m_first[slot] = kind;
    }
    bool operator==(const Page& other) const;

   private:
    struct Cells {
      std::vector<Kind> kinds;
      std::atomic<bool> shared = false;
    };

    void unshare();

    std::shared_ptr<Cells> m_cells;
    Kind* m_first;
  };

  static std::size_t pageOf(Cell cell) { return static_cast<std::size_t>(cell) / kPageCells; }
  static std::size_t slotOf(Cell cell) { return static_cast<std::size_t>(cell) % kPageCells; }

  Grid m_grid;
  std::array<int, kMarkBit + kKindCount + 1> m_counts{};  // Of each kind, then of each with a mark.
  Cell m_cellsEnd = 0;
  std::vector<Page> m_pages;
};

}  // namespace levelscope::bubble
