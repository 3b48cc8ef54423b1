#pragma once

#include "core/bubble/atlas.h"
#include "core/bubble/flight.h"
#include "core/bubble/position.h"

namespace levelscope::bubble {

/// Where the shots of a position go, found the quickest way that its board allows: by table, by rays, or by flying
/// them.
template <std::size_t WordCount>
class Sight {
 public:
  using Set = Bits<WordCount>;

  explicit Sight(const BubbleLevel& level)
      : m_level(level), m_atlas(Atlas<WordCount>::shared(level)), m_occupied(level.board.grid()), m_cells(m_occupied) {}

  /// The other functions answer for this position from now on.
  void lookAt(const Position<WordCount>& position) {
    m_occupied = position.board.occupied();
    m_height = position.turn.launchHeight();
    m_usedRows = position.turn.usedRows();
    m_board.reset();
    m_table = m_usedRows <= m_height ? m_atlas->table(m_height) : nullptr;
    if (m_table != nullptr) {
      m_cells = position.board.perches();
    } else {
      survey();
    }
  }

  /// Every cell that a shot can reach, and maybe more.
  const Set& cells() const { return m_cells; }

  /// The aims that land in a cell, rising. They last until the next call.
  const std::vector<AimRange>& rangesOf(Cell cell) {
    m_ranges.clear();
    if (m_table != nullptr) {
      m_table->rangesOf(cell, m_occupied, m_ranges);
    } else {
      for (const Span& span : m_spans) {
        if (span.cell == cell) m_ranges.push_back(span.aims);
      }
    }
    return m_ranges;
  }
  /// The first of the widest of those, if it is wider than `narrowest`.
  std::optional<AimRange> widestRangeOf(Cell cell, int narrowest = 0) {
    if (m_table != nullptr) return m_table->widestRangeOf(cell, m_occupied, narrowest);
    if (rangesOf(cell).empty()) return std::nullopt;
    const AimRange widest = *std::ranges::max_element(m_ranges, {}, &AimRange::width);
    return widest.width() > narrowest ? std::optional(widest) : std::nullopt;
  }

  Cell landingOf(Aim aim) {
    if (m_table != nullptr) return rays().landingOf(aim, m_occupied).value_or(0);
    return std::ranges::lower_bound(m_spans, aim, {}, [](const Span& span) { return span.aims.high; })->cell;
  }

 private:
  struct Span {
    Cell cell;
    AimRange aims;
  };

  Rays::View rays() const { return {m_atlas->rays(m_height), m_height, m_usedRows}; }

  void survey() {
    m_spans.clear();
    m_cells = m_cells.none();
    const Aim highest = m_level.rules.highestAim();
    const auto note = [&](Aim aim, std::optional<Cell> known) {
      const Cell cell = known ? *known : flownLandingOf(aim);
      if (!m_spans.empty() && m_spans.back().cell == cell) return;
      if (!m_spans.empty()) m_spans.back().aims.high = aim - 1;
      m_spans.push_back({cell, {aim, highest}});
      m_cells.add(cell);
    };
    if (m_atlas->covers(m_height, m_usedRows)) {
      rays().forEachLanding(m_occupied, note);
    } else {
      for (Aim aim = m_level.rules.lowestAim(); aim <= highest; ++aim) note(aim, std::nullopt);
    }
  }

  Cell flownLandingOf(Aim aim) {
    if (!m_board) {
      Board& board = m_board.emplace(m_level.board.grid());
      m_occupied.forEach([&](Cell cell) { board.set(cell, Kind::Stone); });
    }
    NoTrace silent;
    return snap(*m_board, fly(*m_board, Path(m_board->grid(), m_height, aim), m_level.rules.contact), silent);
  }

  const BubbleLevel& m_level;
  std::shared_ptr<const Atlas<WordCount>> m_atlas;
  const LandingTable<WordCount>* m_table = nullptr;
  Set m_occupied;
  Set m_cells;
  int m_height = 0;
  int m_usedRows = 0;
  std::optional<Board> m_board;  // Made only if a shot has to be flown.
  std::vector<Span> m_spans;     // Without a table, where every aim lands.
  std::vector<AimRange> m_ranges;
};

}  // namespace levelscope::bubble
