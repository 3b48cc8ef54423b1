#include "core/fish/pair_plan.h"

#include <numeric>

#include "core/debug/interruption.h"

namespace levelscope::fish {

PairPlan::PairPlan(PairMethod method, const Circles& fish)
    : m_order(fish.count()), m_spareOrder(fish.count()), m_parts(fish.count()) {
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

std::int64_t PairPlan::testsBy(PairMethod method, const Circles& fish) {
  const std::int64_t count = fish.count();
  return method == PairMethod::AllPairs ? count * (count - 1) / 2 : PairPlan(method, fish).tests();
}

void PairPlan::addBlock(Box box, Stretch members, std::span<const Stretch> neighbours) {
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
  constexpr unsigned kDigitBits = 11;
  const double side = std::ceil(std::ranges::max(fish.size) * 1.0001);
  const auto lineOf = [side](float place) { return static_cast<std::int64_t>(std::floor(place / side)); };
  const auto [left, right] = std::ranges::minmax(fish.x);
  const std::int64_t firstRow = lineOf(std::ranges::min(fish.y));
  // An empty column on each side keeps a row's neighbours out of the rows beside it.
  const std::int64_t firstColumn = lineOf(left) - 1;
  const std::int64_t columns = lineOf(right) - firstColumn + 2;
  std::vector<std::int64_t> cellOf(fish.count());
  for (Slot slot = 0; slot < fish.count(); ++slot)
    cellOf[slot] = (lineOf(fish.y[slot]) - firstRow) * columns + lineOf(fish.x[slot]) - firstColumn;
  const std::int64_t lastCell = std::ranges::max(cellOf);
  for (unsigned shift = 0; (lastCell >> shift) != 0; shift += kDigitBits) {
    checkpoint();
    std::array<std::uint32_t, 1U << kDigitBits> starts{};
    const auto digitOf = [&](Slot slot) { return static_cast<std::size_t>(cellOf[slot] >> shift) % starts.size(); };
    for (Slot slot = 0; slot < fish.count(); ++slot) ++starts[digitOf(slot)];
    std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
    for (const Slot slot : m_order) m_spareOrder[starts[digitOf(slot)]++] = slot;
    m_order.swap(m_spareOrder);
  }
  std::vector<std::int64_t> sorted(fish.count());
  std::ranges::transform(m_order, sorted.begin(), [&](Slot slot) { return cellOf[slot]; });

  const auto reach = [&](std::uint32_t cursor, std::int64_t cell) {
    while (cursor < sorted.size() && sorted[cursor] < cell) ++cursor;
    return cursor;
  };
  m_blocks.reserve(fish.count());
  Stretch beside{0, 0};
  Stretch below{0, 0};
  for (std::uint32_t begin = 0; begin < sorted.size(); begin = beside.begin) {
    const std::int64_t cell = sorted[begin];
    beside = {reach(beside.begin, cell + 1), reach(beside.end, cell + 2)};
    below = {reach(below.begin, cell + columns - 1), reach(below.end, cell + columns + 2)};
    const auto width = static_cast<float>(side);
    const std::int64_t row = firstRow + cell / columns;
    addBlock({static_cast<float>(firstColumn + cell % columns) * width, static_cast<float>(row) * width, width, width},
             {begin, beside.begin}, std::array{beside, below});
  }
}

// A fish stays in the deepest node whose dividing lines it does not cross, and meets that node's ancestors.
void PairPlan::planNode(const Circles& fish, Box box, Stretch inside, std::vector<Stretch>& ancestors, int depth) {
  constexpr std::uint32_t kLeafSize = 8;
  constexpr int kDeepest = 12;
  constexpr std::uint32_t kMostFishUnchecked = 4000;
  if (inside.size() <= kLeafSize || depth == kDeepest) {
    addBlock(box, inside, ancestors);
    return;
  }
  const float middleX = box.left + box.width / 2;
  const float middleY = box.top + box.height / 2;
  if (inside.size() > kMostFishUnchecked) checkpoint();
  // A counting sort into five parts: the node's own fish, then each quarter's.
  std::array<std::uint32_t, 5> ends{};
  for (std::uint32_t place = inside.begin; place < inside.end; ++place) {
    const Slot slot = m_spareOrder[place] = m_order[place];
    const float x = fish.x[slot];
    const float y = fish.y[slot];
    const bool clear = std::min(std::abs(x - middleX), std::abs(y - middleY)) > fish.size[slot] * 0.5001F;
    m_parts[place] = static_cast<std::uint8_t>(static_cast<int>(clear) *
                                               (1 + static_cast<int>(x > middleX) + 2 * static_cast<int>(y > middleY)));
    ++ends[m_parts[place]];
  }
  std::exclusive_scan(ends.begin(), ends.end(), ends.begin(), inside.begin);
  for (std::uint32_t place = inside.begin; place < inside.end; ++place)
    m_order[ends[m_parts[place]]++] = m_spareOrder[place];

  addBlock(box, {inside.begin, ends[0]}, ancestors);
  ancestors.push_back({inside.begin, ends[0]});
  for (std::size_t quarter = 0; quarter < 4; ++quarter) {
    planNode(fish,
             {quarter % 2 == 1 ? middleX : box.left, quarter >= 2 ? middleY : box.top, box.width / 2, box.height / 2},
             {ends[quarter], ends[quarter + 1]}, ancestors, depth + 1);
  }
  ancestors.pop_back();
}

}  // namespace levelscope::fish
