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

  /// What weighing one cell has found that the next can use, while the board stays as it is.
  struct Memo {
    std::optional<std::pair<Set, Set>> lastDrop;  ///< What stood after the last pop, and what of that still hung.
    std::vector<std::pair<Kind, Set>> groups;     ///< Kept only on a large board, where a flood is slow.
  };

  explicit Bitboard(const Board& board)
      : m_stride(board.grid().stride()),
        m_cells(board.grid()),
        m_top(m_cells),
        m_occupied(m_cells),
        m_marked(m_cells),
        m_kinds(copies(m_cells, std::make_index_sequence<kKindCount>())) {
    const Grid& grid = board.grid();
    for (int row = 0; row < grid.rows(); ++row) m_cells.addRun(grid.rowStart(row), grid.columnsIn(row));
    m_top.addRun(grid.rowStart(0), grid.columnsIn(0));
    board.forEachBubble([&](Cell cell) { m_kinds[indexOf(board.at(cell))].add(cell); });
    for (const Set& set : m_kinds) m_occupied = m_occupied | set;
    if (board.markCount() == 0) return;
    board.forEachBubble([&](Cell cell) {
      if (isMarked(board.at(cell))) m_marked.add(cell);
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

  /// What a shot of this kind would do in this cell.
  [[gnu::always_inline]] Worth worthOf(Cell cell, Kind kind, int match, bool seesDrops, Memo& memo) const {
    Effect effect = popsOf(cell, kind, match, memo);
    if (seesDrops) addDrops(effect, memo);
    return effect.worth;
  }

  [[gnu::always_inline]] Worth play(Cell cell, Kind kind, int match) {
    Memo memo;
    Effect effect = popsOf(cell, kind, match, memo);
    addDrops(effect, memo);
    m_kinds[indexOf(kind)].add(cell);
    m_occupied = effect.left;
    if (effect.worth.popped == 0) return effect.worth;
    m_marked = m_marked & m_occupied;
    for (Set& set : m_kinds) set = set & m_occupied;
    return effect.worth;
  }

 protected:
  const Set& cells() const { return m_cells; }
  void add(Cell cell, Kind kind) {
    m_occupied.add(cell);
    m_kinds[indexOf(kind)].add(cell);
  }
  void remove(Cell cell) {
    m_occupied.remove(cell);
    m_marked.remove(cell);
    for (Set& set : m_kinds) set.remove(cell);
  }

 private:
  struct Effect {
    Set popped;
    Set left;  ///< All that still hangs afterwards.
    Worth worth;
  };

  /// The seeds, and all that is joined to them through the bubbles of a kind, which are `through`.
  [[gnu::always_inline]] Set groupOf(const Set& seeds, Kind kind, const Set& through, Memo& memo) const {
    if constexpr (Set::kFixed) {
      return seeds.flooded(through, m_stride);
    } else {
      Set group = seeds;
      seeds.forEach([&](Cell seed) {
        for (const int step : {-m_stride - 1, -m_stride, -1, 1, m_stride, m_stride + 1}) {
          const Cell next = seed + step;
          if (next < 0 || next >= through.capacity() || !through.has(next) || group.has(next)) continue;
          const auto known = std::ranges::find_if(
              memo.groups, [&](const auto& each) { return each.first == kind && each.second.has(next); });
          group = group | (known != memo.groups.end()
                               ? *known
                               : memo.groups.emplace_back(kind, seeds.only(next).flooded(through, m_stride)))
                              .second;
        }
      });
      return group;
    }
  }

  /// The effect as it is before anything falls.
  Effect popsOf(Cell cell, Kind kind, int match, Memo& memo) const {
    const Set shot = m_cells.only(cell);
    Effect effect{shot.none(), m_occupied | shot, {}};
    const auto tryColour = [&](int colour) {
      const Set group = groupOf(shot, kindAt(colour), m_kinds[colour] | of(Kind::Rainbow), memo);
      const int size = group.count();
      if (size >= match) effect.popped = effect.popped | group;
      effect.worth.joined = std::max(effect.worth.joined, size - 1);
    };
    if (isColour(kind)) tryColour(indexOf(kind));
    for (int colour = 0; kind == Kind::Rainbow && colour < kColourCount; ++colour) tryColour(colour);

    if (kind == Kind::Bomb || of(Kind::Bomb).any()) {
      const Set chain = groupOf(shot, Kind::Bomb, of(Kind::Bomb), memo);
      const Set lit = kind == Kind::Bomb ? chain : chain - shot;
      effect.popped = effect.popped | (lit.spread(m_stride) & effect.left);
    }
    if (!effect.popped.any()) return effect;

    effect.left = effect.left - effect.popped;
    effect.worth = {.popped = effect.popped.count(), .freed = (m_marked & effect.popped).count()};
    return effect;
  }

  void addDrops(Effect& effect, Memo& memo) const {
    if (effect.worth.popped == 0) return;
    auto& last = memo.lastDrop;
    if (!last || last->first != effect.left)
      last.emplace(effect.left, (effect.left & m_top).flooded(effect.left, m_stride));
    const Set fallen = effect.left - last->second;
    effect.left = last->second;
    effect.worth.dropped = fallen.count();
    effect.worth.freed += (m_marked & fallen).count();
  }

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
