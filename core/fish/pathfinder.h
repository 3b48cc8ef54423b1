#pragma once

#include "core/fish/facts.h"

namespace levelscope::fish {

/// A* over the reef tiles around a fish. It moves eight ways, cuts no corner, and never allocates after it is made.
class Pathfinder {
 public:
  /// Costs are in tenths of a tile.
  static constexpr int kStraightCost = 10;

  Pathfinder();

  /// The point to swim straight at: `to` itself if the way is clear, else the furthest tile in sight along the path.
  /// A goal that cannot be reached within the search's bounds is approached as nearly as can be.
  template <class AnyTracer>
  Vec2 nextStop(const FishLevel& level, Vec2 from, Vec2 to, AnyTracer& tracer);

 private:
  static constexpr int kSide = 128;
  static constexpr int kMostExpansions = 2000;

  struct Node {
    std::uint64_t search = 0;
    std::int32_t cost = 0;
    std::int16_t parent = 0;
    bool closed = false;
  };
  /// Ordered by the estimate, then by nearness to the goal, then by place: no tie is left to the heap.
  using Entry = std::tuple<std::int32_t, std::int32_t, std::int16_t>;

  template <class AnyTracer>
  std::int16_t search(const FishLevel& level, Tile start, Tile goal, AnyTracer& tracer);
  std::int16_t nodeOf(Tile tile) const {
    return static_cast<std::int16_t>((tile.row - m_corner.row) * kSide + tile.column - m_corner.column);
  }
  Tile tileOf(std::int16_t node) const { return {m_corner.column + node % kSide, m_corner.row + node / kSide}; }

  std::vector<Node> m_nodes;
  std::vector<Entry> m_frontier;
  std::vector<Tile> m_path;
  std::uint64_t m_search = 0;
  Tile m_corner;
};

}  // namespace levelscope::fish
