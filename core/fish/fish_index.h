#pragma once

#include <functional>
#include <limits>

#include "core/fish/sorted_grid.h"

namespace levelscope::fish {

/// Pairs come in batches, so that memory stays small however many there are.
using PairSink = std::function<void(std::span<const Pair>)>;

/// The tuned grid. It is rebuilt each frame, and allocates only for more fish than were reserved.
/// Nothing may depend on the order in which it gives fish or pairs.
class FishIndex {
 public:
  void reserve(std::size_t mostFish);
  void build(const Circles& fish, const World& world);

  /// Each overlapping pair once. Gives up and returns false on seeing that it would take over about `mostTests`.
  bool findPairs(const PairSink& sink, std::int64_t mostTests = std::numeric_limits<std::int64_t>::max()) const;

  /// Visits at least every fish larger than `leastSize` whose centre is within `reach` of a point.
  void forEachNear(Vec2 centre, double reach, double leastSize, auto visit) const {
    for (const SortedGrid::Layer& layer : m_grid.layers) {
      if (2 * layer.largestRadius > leastSize) visitLayer(layer, centre, reach, visit);
    }
  }

  /// Visits at least every fish that overlaps a circle.
  void forEachTouching(Vec2 centre, double size, auto visit) const {
    for (const SortedGrid::Layer& layer : m_grid.layers)
      visitLayer(layer, centre, size / 2 + layer.largestRadius, visit);
  }

 private:
  void visitLayer(const SortedGrid::Layer& layer, Vec2 centre, double reach, auto& visit) const {
    m_grid.forEachSpan(layer, static_cast<float>(centre.x), static_cast<float>(centre.y), static_cast<float>(reach),
                       [&](std::uint32_t begin, std::uint32_t end) {
                         for (std::uint32_t index = begin; index < end; ++index)
                           visit(m_grid.slot[index], Vec2{m_grid.x[index], m_grid.y[index]}, 2 * m_grid.radius[index]);
                       });
  }

  SortedGrid m_grid;
};

}  // namespace levelscope::fish
