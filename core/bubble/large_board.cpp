#include "core/bubble/large_board.h"

namespace levelscope::bubble {

/// Finds one shot's effect cell by cell, and gives up if it spreads far.
class LargeBoard::Probe {
 public:
  Probe(const LargeBoard& board, Cell shot) : m_board(board), m_shot(shot), m_notes(notes()) {
    m_notes.states.resize(std::max<std::size_t>(m_notes.states.size(), board.m_grid.cellCount()));
  }
  Probe(const Probe&) = delete;
  Probe& operator=(const Probe&) = delete;
  ~Probe() {
    for (std::vector<Cell>* cells : {&m_notes.reached, &m_notes.gone, &m_notes.held}) {
      for (const Cell cell : *cells) m_notes.states[cell] = 0;
      cells->clear();
    }
  }

  std::optional<Worth> worthOf(Kind kind, int match, bool seesDrops) {
    int joined = 0;
    for (int colour = 0; colour < kColourCount; ++colour) {
      if (kind != kindAt(colour) && kind != Kind::Rainbow) continue;
      const Set& own = m_board.of(kindAt(colour));
      if (!gather([&](Cell cell) { return own.has(cell) || m_board.of(Kind::Rainbow).has(cell); })) return std::nullopt;
      joined = std::max(joined, static_cast<int>(m_notes.reached.size()) - 1);
      if (std::ssize(m_notes.reached) >= match) std::ranges::for_each(m_notes.reached, [&](Cell cell) { take(cell); });
    }
    if (!blast(kind)) return std::nullopt;
    const auto popped = static_cast<int>(m_notes.gone.size());
    if (popped == 0) return Worth{.joined = joined};
    if (seesDrops && !drop()) return std::nullopt;
    const auto freed = std::ranges::count_if(m_notes.gone, [&](Cell cell) { return m_board.marked().has(cell); });
    return Worth{
        .popped = popped, .dropped = static_cast<int>(m_notes.gone.size()) - popped, .freed = static_cast<int>(freed)};
  }

  /// What popped, then what fell.
  std::span<const Cell> gone() const { return m_notes.gone; }

 private:
  static constexpr std::size_t kMostGrouped = 400;
  static constexpr std::size_t kMostClimbed = 4000;
  static constexpr std::uint8_t kReached = 1;
  static constexpr std::uint8_t kGone = 2;
  static constexpr std::uint8_t kHeld = 4;

  /// Kept between probes, each of which clears just the cells that it touched.
  struct Notes {
    std::vector<std::uint8_t> states;
    std::vector<Cell> reached;
    std::vector<Cell> gone;
    std::vector<Cell> held;
    std::vector<Cell> waiting;
  };

  static Notes& notes() {
    thread_local Notes kept;
    return kept;
  }

  bool is(Cell cell, std::uint8_t state) const { return (m_notes.states[cell] & state) != 0; }
  void reach(Cell cell) {
    m_notes.states[cell] |= kReached;
    m_notes.reached.push_back(cell);
  }
  void restartFrom(Cell start) {
    for (const Cell cell : m_notes.reached) m_notes.states[cell] &= kGone | kHeld;
    m_notes.reached.clear();
    reach(start);
  }
  void take(Cell cell) {
    if (!is(cell, kGone)) m_notes.gone.push_back(cell);
    m_notes.states[cell] |= kGone;
  }
  /// Lowest first.
  void forEachBubbleBeside(Cell cell, auto visit) const {
    for (const int step : m_board.m_grid.steps()) {
      if (m_board.m_grid.isNumbered(cell - step) && m_board.occupied().has(cell - step)) visit(cell - step);
    }
  }

  /// Reaches the shot and the bubbles joined to it.
  bool gather(auto joins) {
    restartFrom(m_shot);
    for (std::size_t head = 0; head < m_notes.reached.size(); ++head) {
      if (head == kMostGrouped) return false;
      forEachBubbleBeside(m_notes.reached[head], [&](Cell next) {
        if (!is(next, kReached) && joins(next)) reach(next);
      });
    }
    return true;
  }

  bool blast(Kind kind) {
    if (kind != Kind::Bomb && !m_board.m_hadBombs) return true;
    if (!gather([&](Cell cell) { return m_board.of(Kind::Bomb).has(cell); })) return false;
    const std::span<const Cell> bombs = std::span(m_notes.reached).subspan(kind == Kind::Bomb ? 0 : 1);
    if (!bombs.empty()) take(m_shot);
    for (const Cell bomb : bombs) {
      take(bomb);
      forEachBubbleBeside(bomb, [&](Cell next) { take(next); });
    }
    return true;
  }

  /// Only what touched a popped bubble can have lost its hold.
  bool drop() {
    bool settled = m_board.m_allHang;
    const Cell highest = std::ranges::min(m_notes.gone);
    for (std::size_t index = m_notes.gone.size(); index-- > 0;) {
      forEachBubbleBeside(m_notes.gone[index], [&](Cell next) {
        if (settled && !is(next, kGone | kHeld)) settled = climbFrom(next, highest);
      });
    }
    return settled;
  }

  /// Searches upward first, until it finds a hold or has reached all that falls with this bubble.
  bool climbFrom(Cell start, Cell highestPopped) {
    const Cell surelyHeld = std::max(highestPopped, m_board.m_grid.rowStart(1));
    restartFrom(start);
    m_notes.waiting.assign(1, start);
    while (!m_notes.waiting.empty()) {
      if (m_notes.reached.size() > kMostClimbed) return false;
      const Cell cell = m_notes.waiting.back();
      m_notes.waiting.pop_back();
      if (is(cell, kHeld) || (cell < surelyHeld && m_board.m_propped.has(cell))) {
        for (const Cell each : m_notes.reached) m_notes.states[each] |= kHeld;
        m_notes.held.insert(m_notes.held.end(), m_notes.reached.begin(), m_notes.reached.end());
        return true;
      }
      forEachBubbleBeside(cell, [&](Cell next) {
        if (is(next, kReached | kGone)) return;
        reach(next);
        m_notes.waiting.push_back(next);
      });
    }
    for (const Cell cell : m_notes.reached) take(cell);
    return true;
  }

  const LargeBoard& m_board;
  Cell m_shot;
  Notes& m_notes;
};

LargeBoard::LargeBoard(const Board& board)
    : Bitboard(board), m_grid(board.grid()), m_propped(m_grid), m_hadBombs(board.count(Kind::Bomb) > 0) {
  propAll();
  m_allHang = m_propped == occupied() || m_propped.flooded(occupied(), m_grid.stride()) == occupied();
}

bool LargeBoard::hasProp(Cell cell) const {
  const Cell above = cell - m_grid.stride();
  return cell < m_grid.rowStart(1) || m_propped.has(above) || m_propped.has(above - 1);
}

void LargeBoard::propAll() {
  m_propped = m_propped.none();
  occupied().forEach([&](Cell cell) {
    if (hasProp(cell)) m_propped.add(cell);
  });
}

void LargeBoard::unprop(std::span<const Cell> gone) {
  std::vector<Cell> lost(gone.begin(), gone.end());
  for (const Cell cell : gone) m_propped.remove(cell);
  while (!lost.empty()) {
    const Cell below = lost.back() + m_grid.stride();
    lost.pop_back();
    for (const Cell next : {below, below + 1}) {
      if (!m_grid.isNumbered(next) || !m_propped.has(next) || hasProp(next)) continue;
      m_propped.remove(next);
      lost.push_back(next);
    }
  }
}

Worth LargeBoard::worthOf(Cell cell, Kind kind, int match, bool seesDrops, Memo& memo) const {
  const std::optional<Worth> probed = Probe(*this, cell).worthOf(kind, match, seesDrops);
  return probed ? *probed : Bitboard::worthOf(cell, kind, match, seesDrops, memo);
}

Worth LargeBoard::play(Cell cell, Kind kind, int match) {
  Probe probe(*this, cell);
  const std::optional<Worth> probed = probe.worthOf(kind, match, true);
  const Worth worth = probed ? *probed : Bitboard::play(cell, kind, match);
  if (!probed) {
    propAll();
  } else if (worth.popped > 0) {
    for (const Cell each : probe.gone()) remove(each);
    unprop(probe.gone());
  } else {
    add(cell, kind);
    if (hasProp(cell)) m_propped.add(cell);
  }
  m_allHang = m_allHang || worth.popped > 0;
  return worth;
}

}  // namespace levelscope::bubble
