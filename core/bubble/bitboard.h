#pragma once

#include <utility>

#include "core/bubble/bits.h"
#include "core/bubble/facts.h"

namespace levelscope::bubble {

/// A board as one set of cells for each kind: the fast equal of `resolveShot`.
template <std::size_t WordCount>
class Bitboard {
 public:
  using Set = Bits<WordCount>;

  struct Effect {
    Set popped;
    Set left;  ///< All that still hangs afterwards.
    Worth worth;
  };
  /// What stood after the last pop that was tried, and what of that still hung. Cells beside one group share it.
  using LastDrop = std::optional<std::pair<Set, Set>>;

  explicit Bitboard(const Board& board)
      : m_stride(board.grid().stride()),
        m_cells(board.grid()),
        m_top(m_cells),
        m_occupied(m_cells),
        m_marked(m_cells),
        m_kinds(copies(m_cells, std::make_index_sequence<kKindCount>())) {
    for (int row = 0; row < board.grid().rows(); ++row)
      board.grid().forEachInRow(row, [&](Cell cell) { m_cells.add(cell); });
    board.grid().forEachInRow(0, [&](Cell cell) { m_top.add(cell); });
    board.forEachBubble([&](Cell cell) {
      m_occupied.add(cell);
      if (isMarked(board.at(cell))) m_marked.add(cell);
      m_kinds[indexOf(board.at(cell))].add(cell);
    });
  }

  const Set& occupied() const { return m_occupied; }
  const Set& marked() const { return m_marked; }
  const Set& of(Kind kind) const { return m_kinds[indexOf(kind)]; }

  /// The coloured bubbles with no neighbour of their colour.
  Set lonely() const {
    Set found = m_cells.none();
    for (int colour = 0; colour < kColourCount; ++colour) {
      if (m_kinds[colour].any()) found = found | (m_kinds[colour] - m_kinds[colour].neighbours(m_stride));
    }
    return found;
  }

  std::uint64_t fingerprint() const {
    std::uint64_t hash = m_marked.mixedInto(0);
    for (const Set& set : m_kinds) hash = set.mixedInto(hash);
    return hash;
  }

  /// Gives each of these bubbles, in rising order, the colour that `draw` returns.
  void recolour(const Set& cells, auto draw) {
    for (Set& set : m_kinds) set = set - cells;
    cells.forEach([&](Cell cell) { m_kinds[indexOf(draw())].add(cell); });
  }

  ColourSet colours() const {
    unsigned present = 0;
    for (int colour = 0; colour < kColourCount; ++colour) present |= (m_kinds[colour].any() ? 1U : 0U) << colour;
    return static_cast<ColourSet>(present);
  }

  /// The empty cells that a shot could settle in if nothing stood in its way.
  Set perches() const { return ((m_occupied.spread(m_stride) & m_cells) | m_top) - m_occupied; }

  /// The cells where a shot of this kind would do more than just rest.
  Set cellsWithEffect(Kind kind, int match) const {
    if (kind == Kind::Bomb || match == 1) return m_cells;
    const Set wild = of(Kind::Rainbow) | of(Kind::Bomb);
    return (kind == Kind::Rainbow ? m_occupied - of(Kind::Stone) : of(kind) | wild).spread(m_stride);
  }

  Effect effectOf(Cell cell, Kind kind, int match) const {
    Effect effect = popsOf(cell, kind, match);
    LastDrop none;
    addDrops(effect, none);
    return effect;
  }

  /// The effect as it is before anything falls.
  Effect popsOf(Cell cell, Kind kind, int match) const {
    const Set shot = m_cells.only(cell);
    Effect effect{shot.none(), m_occupied | shot, {}};
    const auto tryColour = [&](int colour) {
      const Set group = shot.flooded(m_kinds[colour] | of(Kind::Rainbow), m_stride);
      const int size = group.count();
      if (size >= match) effect.popped = effect.popped | group;
      effect.worth.joined = std::max(effect.worth.joined, size - 1);
    };
    if (isColour(kind)) tryColour(indexOf(kind));
    for (int colour = 0; kind == Kind::Rainbow && colour < kColourCount; ++colour) tryColour(colour);

    if (kind == Kind::Bomb || of(Kind::Bomb).any()) {
      const Set lit = kind == Kind::Bomb ? shot : shot.spread(m_stride) & of(Kind::Bomb);
      effect.popped = effect.popped | (lit.flooded(of(Kind::Bomb), m_stride).spread(m_stride) & effect.left);
    }
    if (!effect.popped.any()) return effect;

    effect.left = effect.left - effect.popped;
    effect.worth = {.popped = effect.popped.count(), .freed = (m_marked & effect.popped).count()};
    return effect;
  }

  void addDrops(Effect& effect, LastDrop& last) const {
    if (effect.worth.popped == 0) return;
    if (!last || last->first != effect.left)
      last.emplace(effect.left, (effect.left & m_top).flooded(effect.left, m_stride));
    const Set fallen = effect.left - last->second;
    effect.left = last->second;
    effect.worth.dropped = fallen.count();
    effect.worth.freed += (m_marked & fallen).count();
  }

  void apply(Cell cell, Kind kind, const Effect& effect) {
    m_kinds[indexOf(kind)].add(cell);
    m_occupied = effect.left;
    if (effect.worth.popped == 0) return;
    m_marked = m_marked & m_occupied;
    for (Set& set : m_kinds) set = set & m_occupied;
  }

 private:
  template <std::size_t... Index>
  static std::array<Set, kKindCount> copies(const Set& set, std::index_sequence<Index...> /*count*/) {
    return {(static_cast<void>(Index), set)...};
  }

  int m_stride;
  Set m_cells;
  Set m_top;
  Set m_occupied;
  Set m_marked;
  std::array<Set, kKindCount> m_kinds;
};

}  // namespace levelscope::bubble
