#include "core/fish/pair_plan.h"

#include <numeric>

namespace levelscope::fish {

PairPlan::PairPlan(PairMethod method, const Circles& fish) : m_order(fish.count()) {
  if (fish.count() == 0) return;
  std::iota(m_order.begin(), m_order.end(), 0);
  if (method == PairMethod::Grid) {
    planGrid(fish);
  } else if (method == PairMethod::Quadtree) {
    const auto [left, right] = std::ranges::minmax(fish.x);
    const auto [top, bottom] = std::ranges::minmax(fish.y);
    std::vector<Stretch> ancestors;
    planNode(fish, {left, top, right - left, bottom - top}, {0, fish.count()}, ancestors, 0);
  } else {
    for (Slot slot = 0; slot < fish.count(); ++slot) {
      const float size = fish.size[slot];
      addBlock({fish.x[slot] - size / 2, fish.y[slot] - size / 2, size, size}, {slot, slot + 1},
               std::array{Stretch{slot + 1, fish.count()}});
    }
  }
}

void PairPlan::addBlock(Box box, Stretch members, std::span<const Stretch> neighbours) {
  // Partitioning leaves an order that differs between standard libraries.
  std::sort(m_order.begin() + members.begin, m_order.begin() + members.end);
  const std::int64_t count = members.size();
  std::int64_t tests = count * (count - 1) / 2;
  const auto first = static_cast<std::uint32_t>(m_neighbours.size());
  for (const Stretch others : neighbours) {
    if (count == 0 || others.size() == 0) continue;
    tests += count * others.size();
    m_neighbours.push_back(others);
  }
  m_blocks.push_back({box, members, {first, static_cast<std::uint32_t>(m_neighbours.size())}, tests});
  m_tests += tests;
}

// A cell is as wide as the largest fish, so an overlap never reaches past the eight cells around. Four of those are
// looked at from here and four look this way, which meets each pair once.
void PairPlan::planGrid(const Circles& fish) {
  using Key = std::pair<std::int32_t, std::int32_t>;  // Row, then column.
  const double side = std::ceil(std::ranges::max(fish.size) * 1.0001);
  std::vector<std::pair<Key, Slot>> sorted(fish.count());
  for (Slot slot = 0; slot < fish.count(); ++slot) {
    sorted[slot] = {{static_cast<std::int32_t>(std::floor(fish.y[slot] / side)),
                     static_cast<std::int32_t>(std::floor(fish.x[slot] / side))},
                    slot};
  }
  std::ranges::sort(sorted);
  std::ranges::transform(sorted, m_order.begin(), &std::pair<Key, Slot>::second);
  const auto reach = [&](std::uint32_t& cursor, Key key) {
    while (cursor < sorted.size() && sorted[cursor].first < key) ++cursor;
    return cursor;
  };
  Stretch beside{0, 0};
  Stretch below{0, 0};
  for (std::uint32_t begin = 0; begin < sorted.size(); begin = beside.begin) {
    const auto [row, column] = sorted[begin].first;
    beside = {reach(beside.begin, {row, column + 1}), reach(beside.end, {row, column + 2})};
    below = {reach(below.begin, {row + 1, column - 1}), reach(below.end, {row + 1, column + 2})};
    const auto width = static_cast<float>(side);
    addBlock({static_cast<float>(column) * width, static_cast<float>(row) * width, width, width}, {begin, beside.begin},
             std::array{beside, below});
  }
}

// A fish stays in the deepest node whose dividing lines it does not cross, and meets that node's ancestors.
void PairPlan::planNode(const Circles& fish, Box box, Stretch inside, std::vector<Stretch>& ancestors, int depth) {
  constexpr std::uint32_t kLeafSize = 8;
  constexpr int kDeepest = 12;
  if (inside.size() <= kLeafSize || depth == kDeepest) {
    addBlock(box, inside, ancestors);
    return;
  }
  const float middleX = box.left + box.width / 2;
  const float middleY = box.top + box.height / 2;
  std::uint32_t begin = inside.begin;
  const auto takeWhere = [&](auto belongs) {
    const auto end = std::partition(m_order.begin() + begin, m_order.begin() + inside.end, belongs);
    return Stretch{std::exchange(begin, static_cast<std::uint32_t>(end - m_order.begin())), begin};
  };
  const Stretch own = takeWhere([&](Slot slot) {
    return std::min(std::abs(fish.x[slot] - middleX), std::abs(fish.y[slot] - middleY)) <= fish.size[slot] * 0.5001F;
  });
  addBlock(box, own, ancestors);
  ancestors.push_back(own);
  for (const bool lower : {false, true}) {
    for (const bool right : {false, true}) {
      const Stretch quarter =
          takeWhere([&](Slot slot) { return (fish.x[slot] > middleX) == right && (fish.y[slot] > middleY) == lower; });
      planNode(fish, {right ? middleX : box.left, lower ? middleY : box.top, box.width / 2, box.height / 2}, quarter,
               ancestors, depth + 1);
    }
  }
  ancestors.pop_back();
}

}  // namespace levelscope::fish
