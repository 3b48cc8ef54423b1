#include "core/bubble/solver.h"

#include <unordered_set>

#include "core/bubble/sight.h"

namespace levelscope::bubble {
namespace {

template <std::size_t WordCount>
class BeamSearch {
 public:
  BeamSearch(const BubbleLevel& level, std::uint64_t seed, const KeepGoing& keepGoing)
      : m_seed(seed),
        m_start(Opening<WordCount>(level).on(seed)),
        m_sight(level, Looks::Many),
        m_keepGoing(keepGoing) {}

  /// Widens the beam while that is cheap, and further while it has found nothing.
  std::optional<std::vector<Move>> run() {
    constexpr std::int64_t kWorkToShorten = 700'000;

    constexpr std::size_t kWidest = 16'384;
    std::optional<std::vector<Move>> best;
    for (std::size_t width = 1; width <= kWidest && !m_stopped; width *= 4) {
      const std::int64_t before = m_work;
      const int depth = best ? static_cast<int>(best->size()) - 1 : mostShots(m_start.turn.level());
      if (auto moves = search(width, depth)) best = std::move(moves);
      if (4 * (m_work - before) > (best ? kWorkToShorten : kWorkToFind)) break;
    }
    if (!best && !m_stopped) best = greedyWin(m_start.turn.level(), m_seed, m_keepGoing);
    return best;
  }

 private:
  static constexpr std::int64_t kWorkToFind = 16'000'000;

  /// A move, and the step that it follows.
  struct Step {
    int before;
    Move move;
  };
  struct Node {
    Position<WordCount> position;
    int step;
  };
  /// A position is made again if it is kept, which costs less than storing them all.
  struct Child {
    int cost;
    int parent;
    Cell cell;
    Move move;
    std::uint64_t fingerprint;
  };

  /// How far from won a position looks. A bubble with no neighbour of its colour takes an extra shot.
  static int costOf(const Position<WordCount>& position) {
    const Turn& turn = position.turn;
    const auto& board = position.board;
    const int danger = std::max(0, turn.usedRows() + 3 - turn.height());
    int cost = 2 * board.occupied().count() + 3 * board.lonely().count() + 4 * std::popcount(board.colours()) +
               2 * danger * danger;
    if (turn.needed() > 0) cost += 30 * (turn.needed() - turn.freed());
    return cost;
  }

  static void play(Position<WordCount>& position, bool swap, Cell cell) {
    if (swap) position.turn.swap();
    position.play(cell);
  }

  /// Returns a move that wins, if it meets one.
  std::optional<Move> expand(const Position<WordCount>& position, int parent) {
    const std::int64_t words = position.turn.level().board.grid().cellCount() / 64 + 1;
    std::optional<Move> winning;
    m_sight.lookAt(position);
    m_sight.cells().forEachWhile([&](Cell cell) {
      const auto range = m_sight.widestRangeOf(cell);
      for (int swaps = 0; range && swaps <= (position.turn.canSwap() ? 1 : 0) && !winning; ++swaps) {
        const Move move{swaps == 1, range->middle()};
        Position<WordCount> after = position;
        play(after, move.swap, cell);
        m_work += words;
        if (after.turn.outcome() == Outcome::Won) winning = move;
        if (after.turn.outcome() != Outcome::Playing) continue;
        const auto loaded =
            (static_cast<std::uint64_t>(indexOf(after.turn.current())) * kKindCount + indexOf(after.turn.next()));
        m_children.push_back({costOf(after), parent, cell, move, after.board.fingerprint() + loaded});
      }
      if constexpr (WordCount == kAnySize) m_stopped = !m_keepGoing(position.turn.shotsFired());
      return !winning && !m_stopped;
    });
    return winning;
  }

  std::vector<Move> movesTo(int step, Move last) const {
    std::vector<Move> moves{last};
    for (; step >= 0; step = m_steps[step].before) moves.push_back(m_steps[step].move);
    std::ranges::reverse(moves);
    return moves;
  }

  std::vector<Node> bestChildren(const std::vector<Node>& beam, std::size_t width) {
    std::ranges::stable_sort(m_children, {}, &Child::cost);
    std::vector<Node> kept;
    std::unordered_set<std::uint64_t> seen;
    for (const Child& child : m_children) {
      if (kept.size() == width) break;
      if (!seen.insert(child.fingerprint).second) continue;
      const Node& parent = beam[child.parent];
      kept.push_back({parent.position, static_cast<int>(m_steps.size())});
      play(kept.back().position, child.move.swap, child.cell);
      m_steps.push_back({parent.step, child.move});
    }
    return kept;
  }

  std::optional<std::vector<Move>> search(std::size_t width, int depth) {
    m_steps.clear();
    std::vector<Node> beam{{m_start, -1}};
    for (int shot = 0; shot < depth && !beam.empty(); ++shot) {
      m_children.clear();
      for (int index = 0; index < std::ssize(beam); ++index) {
        m_stopped = m_stopped || !m_keepGoing(shot);
        // On a large board even the narrowest beam may be too much.
        if (m_stopped || (width == 1 && m_work > kWorkToFind)) return std::nullopt;
        if (const auto winning = expand(beam[index].position, index)) return movesTo(beam[index].step, *winning);
      }
      beam = bestChildren(beam, width);
    }
    return std::nullopt;
  }

  std::uint64_t m_seed;
  Position<WordCount> m_start;
  Sight<WordCount> m_sight;
  const KeepGoing& m_keepGoing;
  std::vector<Step> m_steps;
  std::vector<Child> m_children;
  std::int64_t m_work = 0;  // Counted rather than timed, so that every machine finds the same run.
  bool m_stopped = false;
};

}  // namespace

std::optional<std::vector<Move>> searchForWin(const BubbleLevel& level, std::uint64_t seed,
                                              const KeepGoing& keepGoing) {
  // On a larger board the search could afford only a few dozen shots.
  constexpr int kMostSearchedCells = 60'000;
  if (level.board.grid().cellCount() > kMostSearchedCells) return greedyWin(level, seed, keepGoing);
  return withWordCount(level.board.grid(),
                       [&](auto words) { return BeamSearch<words()>(level, seed, keepGoing).run(); });
}

}  // namespace levelscope::bubble
