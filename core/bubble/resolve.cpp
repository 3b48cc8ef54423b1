#include "core/bubble/resolve.h"

namespace levelscope::bubble {
namespace {

using Verdict = fact::Considered::Verdict;

/// Returns the queue, which ends up holding every cell reached.
template <class AnyTracer>
std::vector<Cell> breadthFirst(const Board& board, std::vector<Cell> queue, auto joins, AnyTracer& tracer) {
  constexpr int kUnseen = -1;
  std::vector<int> depths(board.grid().cellCount(), kUnseen);
  for (const Cell seed : queue) {
    depths[seed] = 0;
    tracer.note(fact::Considered{seed, Verdict::Seeded, board.at(seed), 0});
  }
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const int depth = depths[queue[head]];
    tracer.open(fact::Dequeued{queue[head], depth});
    board.grid().forEachNeighbour(queue[head], [&](Cell next) {
      if (depths[next] != kUnseen) {
        tracer.note(fact::Considered{next, Verdict::AlreadySeen, board.at(next), depths[next]});
      } else if (joins(next)) {
        depths[next] = depth + 1;
        queue.push_back(next);
        tracer.note(fact::Considered{next, Verdict::Joined, board.at(next), depth + 1});
      } else if (board.holds(next)) {
        tracer.note(fact::Considered{next, Verdict::WrongKind, board.at(next), depth + 1});
      }
    });
    tracer.close();
  }
  return queue;
}

template <class AnyTracer>
void findMatch(const Board& board, Bubble start, int match, std::vector<Cell>& popped, AnyTracer& tracer) {
  tracer.open(fact::SearchBegan{Search::Match, start.kind});
  const auto joins = [&](Cell cell) {
    const Kind kind = unmarked(board.at(cell));
    return kind == start.kind || kind == Kind::Rainbow;
  };
  const std::vector<Cell> group = breadthFirst(board, {start.cell}, joins, tracer);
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
  const auto holds = [&](Cell cell) { return board.holds(cell); };
  std::vector<Cell> top;
  board.grid().forEachInRow(0, [&](Cell cell) {
    if (holds(cell)) top.push_back(cell);
  });
  tracer.open(fact::SearchBegan{Search::Ceiling, Kind::Empty});
  const std::vector<Cell> held = breadthFirst(board, std::move(top), holds, tracer);
  tracer.note(fact::SearchEnded{Search::Ceiling, static_cast<int>(held.size()), board.bubbleCount()});
  tracer.close();

  std::vector<bool> isHeld(board.grid().cellCount());
  for (const Cell cell : held) isHeld[cell] = true;
  std::vector<Cell> floating;
  board.forEachBubble([&](Cell cell) {
    if (!isHeld[cell]) floating.push_back(cell);
  });
  return floating;
}

template <class AnyTracer>
std::vector<Bubble> takeOut(Board& board, const std::vector<Cell>& cells, bool fall, AnyTracer& tracer) {
  std::vector<Bubble> taken;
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
  const Cell end = board.grid().rowStart(rows);
  return breadthFirst(
      board, {start}, [&](Cell cell) { return cell < end && unmarked(board.at(cell)) == unmarked(board.at(start)); },
      silent);
}

template Cleared resolveShot(Board&, Bubble, int, NoTrace&);
template Cleared resolveShot(Board&, Bubble, int, Tracer&);

}  // namespace levelscope::bubble
