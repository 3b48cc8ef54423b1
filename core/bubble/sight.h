#pragma once

#include "core/bubble/atlas.h"
#include "core/bubble/flight.h"
#include "core/bubble/flights.h"
#include "core/bubble/position.h"

namespace levelscope::bubble {

/// Tables and rays take longer to make than one move takes without them.
enum class Looks : std::uint8_t { Few, Many };

/// Where the shots of a position go, found the quickest way that its board allows: by table, by rays, or by flying
/// them.
template <std::size_t WordCount>
class Sight {
 public:
  using Set = Bits<WordCount>;

  Sight(const BubbleLevel& level, Looks looks)
      : m_level(level),
        m_atlas(looks == Looks::Many ? Atlas<WordCount>::shared(level) : nullptr),
        m_occupied(level.board.grid()),
        m_cells(m_occupied) {}

  /// The other functions answer for this position from now on.
  void lookAt(const Position<WordCount>& position) {
    m_occupied = position.board.occupied();
    m_height = position.turn.launchHeight();
    m_usedRows = position.turn.usedRows();
    m_table = m_atlas && m_usedRows <= m_height ? m_atlas->table(m_height) : nullptr;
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
    if (!m_cells.has(cell)) return std::nullopt;
    const AimRange widest = m_spans[m_widestSpans[cell]].aims;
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

  [[gnu::noinline]] void survey() {
    m_spans.clear();
    const Aim highest = m_level.rules.highestAim();
    const auto note = [&](Aim aim, Cell cell) {
      if (!m_spans.empty() && m_spans.back().cell == cell) return;
      if (!m_spans.empty()) m_spans.back().aims.high = aim - 1;
      m_spans.push_back({cell, {aim, highest}});
    };
    if (m_usedRows > m_height) {
      surveyCrowded(note);
    } else if (m_atlas && m_atlas->covers(m_height, m_usedRows)) {
      Flights* flights = nullptr;
      rays().forEachLanding(m_occupied, [&](Aim aim, std::optional<Cell> known) {
        if (!known && flights == nullptr) flights = &flightsNow();
        note(aim, known ? *known : flights->landingOf(aim));
      });
    } else {
      Flights& flights = flightsNow();
      for (Aim aim = m_level.rules.lowestAim(); aim <= highest; ++aim) note(aim, flights.landingOf(aim));
    }

    m_cells = m_cells.none();
    m_widestSpans.resize(m_cells.capacity());
    for (std::size_t index = 0; index < m_spans.size(); ++index) {
      const auto& [cell, aims] = m_spans[index];
      if (!m_cells.has(cell) || aims.width() > m_spans[m_widestSpans[cell]].aims.width())
        m_widestSpans[cell] = static_cast<std::uint16_t>(index);
      m_cells.add(cell);
    }
  }

  Flights& flightsNow() {
    if (!m_flights) m_flights.emplace(m_level.board.grid(), m_level.rules);
    m_flights->lookAt(m_occupied.words(), m_height, m_usedRows);
    return *m_flights;
  }

  /// With bubbles around the launcher, only the reference knows where a shot settles.
  void surveyCrowded(auto note) const {
    Board board(m_level.board.grid());
    m_occupied.forEach([&](Cell cell) { board.set(cell, Kind::Stone); });
    NoTrace silent;
    for (Aim aim = m_level.rules.lowestAim(); aim <= m_level.rules.highestAim(); ++aim)
      note(aim, snap(board, fly(board, Path(board.grid(), m_height, aim), m_level.rules.contact), silent));
  }

  const BubbleLevel& m_level;
  std::shared_ptr<const Atlas<WordCount>> m_atlas;
  const LandingTable<WordCount>* m_table = nullptr;
  Set m_occupied;
  Set m_cells;
  int m_height = 0;
  int m_usedRows = 0;
  std::optional<Flights> m_flights;
  std::vector<Span> m_spans;                 // Without a table, where every aim lands.
  std::vector<std::uint16_t> m_widestSpans;  // For each of m_cells.
  std::vector<AimRange> m_ranges;
};

}  // namespace levelscope::bubble
