#include "core/fish/pathfinder.h"

namespace levelscope::fish {
namespace {

constexpr int kDiagonalCost = 14;
constexpr std::array<Tile, 8> kMoves{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

int octileDistance(Tile a, Tile b) {
  const int across = std::abs(a.column - b.column);
  const int down = std::abs(a.row - b.row);
  return Pathfinder::kStraightCost * std::abs(across - down) + kDiagonalCost * std::min(across, down);
}

}  // namespace

Pathfinder::Pathfinder() : m_nodes(kSide * kSide) {
  m_frontier.reserve(kMoves.size() * kMostExpansions + 1);
  m_path.reserve(kMostExpansions + 1);
}

template <class AnyTracer>
std::int16_t Pathfinder::search(const FishLevel& level, Tile start, Tile goal, AnyTracer& tracer) {
  m_corner = {start.column - kSide / 2, start.row - kSide / 2};
  const Tile first{std::max(0, m_corner.column), std::max(0, m_corner.row)};
  const Tile edge = level.reefs.tileAt({level.world.width() - 0.01, level.world.height() - 0.01});
  const Tile last{std::min(edge.column, m_corner.column + kSide - 1), std::min(edge.row, m_corner.row + kSide - 1)};
  const auto isOpen = [&](Tile tile) {
    return tile.column >= first.column && tile.row >= first.row && tile.column <= last.column && tile.row <= last.row &&
           !level.reefs.at(tile);
  };

  ++m_search;
  std::pair nearest(octileDistance(start, goal), nodeOf(start));
  m_nodes[nearest.second] = {m_search, 0, nearest.second, false};
  m_frontier.assign(1, {nearest.first, nearest.first, nearest.second});
  for (int expansions = 0; !m_frontier.empty() && expansions < kMostExpansions && nearest.first > 0;) {
    std::ranges::pop_heap(m_frontier, std::greater<>());
    const auto [estimate, left, node] = m_frontier.back();
    m_frontier.pop_back();
    if (std::exchange(m_nodes[node].closed, true)) continue;
    ++expansions;
    if (left < nearest.first) nearest = {left, node};
    const Tile tile = tileOf(node);
    tracer.open(fact::Expanded{tile, m_nodes[node].cost, estimate});
    for (const Tile move : kMoves) {
      const Tile next{tile.column + move.column, tile.row + move.row};
      const bool diagonal = move.column != 0 && move.row != 0;
      if (left == 0 || !isOpen(next) ||
          (diagonal && (!isOpen({next.column, tile.row}) || !isOpen({tile.column, next.row}))))
        continue;
      const int cost = m_nodes[node].cost + (diagonal ? kDiagonalCost : kStraightCost);
      Node& known = m_nodes[nodeOf(next)];
      if (known.search == m_search && known.cost <= cost) continue;
      known = {m_search, cost, node, false};
      const int toGo = octileDistance(next, goal);
      m_frontier.emplace_back(cost + toGo, toGo, nodeOf(next));
      std::ranges::push_heap(m_frontier, std::greater<>());
      tracer.note(fact::Opened{next, cost, cost + toGo});
    }
    tracer.close();
  }
  return nearest.second;
}

template <class AnyTracer>
Vec2 Pathfinder::nextStop(const FishLevel& level, Vec2 from, Vec2 to, AnyTracer& tracer) {
  const Reefs& reefs = level.reefs;
  if (!reefs.block(from, to)) return to;
  tracer.open(fact::WayBlocked{static_cast<float>(to.x), static_cast<float>(to.y)});
  m_path.clear();
  std::int16_t node = search(level, reefs.tileAt(from), reefs.tileAt(to), tracer);
  for (m_path.push_back(tileOf(node)); m_nodes[node].parent != node; m_path.push_back(tileOf(node)))
    node = m_nodes[node].parent;
  std::ranges::reverse(m_path);
  tracer.open(fact::PathFound{static_cast<int>(m_path.size()), m_path.back() == reefs.tileAt(to)});
  for (const Tile tile : m_path) tracer.note(fact::PathTile{tile});
  tracer.close();

  constexpr std::size_t kLookAhead = 12;
  std::size_t stop = 0;
  while (stop + 1 < std::min(m_path.size(), kLookAhead) && !reefs.block(from, reefs.centreOf(m_path[stop + 1]))) ++stop;
  const Vec2 point = level.world.clamped(reefs.centreOf(m_path[stop]));
  tracer.note(fact::HeadsFor{static_cast<float>(point.x), static_cast<float>(point.y)});
  tracer.close();
  return point;
}

template Vec2 Pathfinder::nextStop(const FishLevel&, Vec2, Vec2, NoTrace&);
template Vec2 Pathfinder::nextStop(const FishLevel&, Vec2, Vec2, Tracer&);

}  // namespace levelscope::fish
