#include "core/bubble/resolve.h"

#include "core/bubble/tracer.h"

namespace levelscope::bubble {
namespace {

using Verdict = fact::Considered::Verdict;

/// Five steps in seven of a search are cells seen already, which on a board this full would run to a million.
bool isToldBriefly(const Board& board) { return board.bubbleCount() > 70'000; }

/// Searches through the kinds that `joins` accepts. Returns the queue, which ends up holding every cell reached.
template <class AnyTracer>
std::vector<Cell> breadthFirst(const Grid& grid, std::span<const Kind> kinds, std::vector<Cell> queue, auto joins,
                               bool brief, AnyTracer& tracer) {
  // Only a tracer needs depths, and a byte a cell is quicker to clear.
  using Mark = std::conditional_t<AnyTracer::kEnabled, int, std::uint8_t>;
  std::vector<Mark> depthsPlusOne(kinds.size());
  for (const Cell seed : queue) {
    depthsPlusOne[seed] = 1;
    tracer.note(fact::Considered{seed, Verdict::Seeded, kinds[seed], 0});
  }
  const std::array<int, 6> steps = grid.steps();
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const Cell cell = queue[head];
    const int depth = AnyTracer::kEnabled ? depthsPlusOne[cell] - 1 : 0;
    tracer.open(fact::Dequeued{cell, depth});
    for (const int step : steps) {
      const Cell next = cell + step;
      if (static_cast<std::size_t>(next) >= kinds.size()) continue;
      if (depthsPlusOne[next] != 0) {
        if (!brief) tracer.note(fact::Considered{next, Verdict::AlreadySeen, kinds[next], depthsPlusOne[next] - 1});
      } else if (joins(kinds[next])) {
        depthsPlusOne[next] = static_cast<Mark>(depth + 2);
        queue.push_back(next);
        tracer.note(fact::Considered{next, Verdict::Joined, kinds[next], depth + 1});
      } else if (kinds[next] != Kind::Empty) {
        tracer.note(fact::Considered{next, Verdict::WrongKind, kinds[next], depth + 1});
      }
    }
    tracer.close();
  }
  return queue;
}

template <class AnyTracer>
void findMatch(const Board& board, Bubble start, int match, std::vector<Cell>& popped, AnyTracer& tracer) {
  const bool brief = isToldBriefly(board);
  tracer.open(fact::SearchBegan{Search::Match, start.kind, brief});
  const auto joins = [&](Kind kind) { return unmarked(kind) == start.kind || unmarked(kind) == Kind::Rainbow; };
  const std::vector<Cell> group = breadthFirst(board.grid(), board.kinds(), {start.cell}, joins, brief, tracer);
  tracer.note(fact::SearchEnded{Search::Match, static_cast<int>(group.size()), match});
  tracer.close();
  if (std::ssize(group) >= match) popped.insert(popped.end(), group.begin(), group.end());
}

template <class AnyTracer>
void findBlast(const Board& board, Cell shot, std::vector<Cell>& popped, AnyTracer& tracer) {
  if (board.count(Kind::Bomb) == 0) return;
  std::vector<Cell> bombs;
  std::vector<bool> lit(board.grid().cellCount());
  const auto light = [&](Cell cell) {
    if (unmarked(board.at(cell)) != Kind::Bomb || lit[cell]) return;
    lit[cell] = true;
    bombs.push_back(cell);
  };
  light(shot);
  board.grid().forEachNeighbour(shot, light);
  for (std::size_t head = 0; head < bombs.size(); ++head) {  // NOLINT(modernize-loop-convert): the list grows
    tracer.open(fact::Exploded{bombs[head]});
    popped.push_back(bombs[head]);
    board.grid().forEachNeighbour(bombs[head], [&](Cell next) {
      if (!board.holds(next)) return;
      tracer.note(fact::Blasted{next, board.at(next)});
      popped.push_back(next);
      light(next);
    });
    tracer.close();
  }
}

template <class AnyTracer>
std::vector<Cell> findFloating(const Board& board, AnyTracer& tracer) {
  std::vector<Cell> top;
  top.reserve(board.bubbleCount());
  board.grid().forEachInRow(0, [&](Cell cell) {
    if (board.holds(cell)) top.push_back(cell);
  });
  const bool brief = isToldBriefly(board);
  if constexpr (AnyTracer::kEnabled) tracer.expect(static_cast<std::size_t>(board.bubbleCount()) * (brief ? 3 : 8));
  tracer.open(fact::SearchBegan{Search::Ceiling, Kind::Empty, brief});
  std::vector<Kind> kinds = board.kinds();
  const auto isBubble = [](Kind kind) { return kind != Kind::Empty; };
  const std::vector<Cell> held = breadthFirst(board.grid(), kinds, std::move(top), isBubble, brief, tracer);
  tracer.note(fact::SearchEnded{Search::Ceiling, static_cast<int>(held.size()), board.bubbleCount()});
  tracer.close();

  std::vector<Cell> floating;
  if (std::ssize(held) == board.bubbleCount()) return floating;
  for (const Cell cell : held) kinds[cell] = Kind::Empty;
  for (Cell cell = 0; cell < std::ssize(kinds); ++cell) {
    if (isBubble(kinds[cell])) floating.push_back(cell);
  }
  return floating;
}

template <class AnyTracer>
std::vector<Bubble> takeOut(Board& board, const std::vector<Cell>& cells, bool fall, AnyTracer& tracer) {
  std::vector<Bubble> taken;
  taken.reserve(std::min<std::size_t>(cells.size(), board.bubbleCount()));
  for (const Cell cell : cells) {
    if (board.holds(cell)) taken.push_back({cell, board.at(cell)});
    board.set(cell, Kind::Empty);
  }
  if (taken.empty()) return taken;
  tracer.open(fact::Removing{static_cast<int>(taken.size()), fall});
  for (const Bubble& bubble : taken) tracer.note(fact::Removed{bubble.cell, bubble.kind, fall});
  tracer.close();
  return taken;
}

}  // namespace

template <class AnyTracer>
Cleared resolveShot(Board& board, Bubble shot, int match, AnyTracer& tracer) {
  board.set(shot.cell, shot.kind);
  std::vector<Cell> popped;
  for (int colour = 0; colour < kColourCount; ++colour) {
    if (indexOf(shot.kind) == colour || unmarked(shot.kind) == Kind::Rainbow)
      findMatch(board, {shot.cell, kindAt(colour)}, match, popped, tracer);
  }
  findBlast(board, shot.cell, popped, tracer);
  Cleared cleared{takeOut(board, popped, false, tracer), {}};
  if (!popped.empty()) cleared.dropped = takeOut(board, findFloating(board, tracer), true, tracer);
  return cleared;
}

std::vector<Cell> floatingCells(const Board& board) {
  NoTrace silent;
  return findFloating(board, silent);
}

std::vector<Cell> regionAround(const Board& board, Cell start, int rows) {
  NoTrace silent;
  const Grid& grid = board.grid();
  const Kind own = unmarked(board.at(start));
  std::vector<Kind> kinds = board.kinds();
  kinds.resize(grid.rowStart(rows));
  // Guards are empty too, and must not join an empty region.
  for (int row = 0; own == Kind::Empty && row <= rows; ++row) {
    const Cell guards = row == 0 ? 0 : grid.rowStart(row - 1) + grid.columnsIn(row - 1);
    std::fill(kinds.begin() + guards, kinds.begin() + grid.rowStart(row), Kind::Stone);
  }
  return breadthFirst(
      grid, kinds, {start}, [own](Kind kind) { return unmarked(kind) == own; }, true, silent);
}

template Cleared resolveShot(Board&, Bubble, int, NoTrace&);
template Cleared resolveShot(Board&, Bubble, int, Tracer&);

}  // namespace levelscope::bubble
