#include "core/fish/crush.h"

#include <limits>

#include "core/debug/interruption.h"

namespace levelscope::fish {
namespace {

constexpr float kEndless = std::numeric_limits<float>::infinity();

struct Morsel {
  std::array<float, 3> at;  ///< x, y and radius.
  float size;
  Slot slot;
  std::int16_t kin;  ///< The population that spares it, if any.
};

/// Enough about some fish to tell that an eater can have none of them.
struct Platter {
  std::array<float, 3> low{kEndless, kEndless, kEndless};
  std::array<float, 3> high{-kEndless, -kEndless, -kEndless};
  float smallest = kEndless;
  std::int16_t kinOfSmallest = kNoPopulation;
  float smallestOfOtherKin = kEndless;

  static Platter of(const Morsel& one) { return {one.at, one.at, one.size, one.kin}; }

  void add(const Platter& other) {
    for (std::size_t axis = 0; axis < low.size(); ++axis) {
      low[axis] = std::min(low[axis], other.low[axis]);
      high[axis] = std::max(high[axis], other.high[axis]);
    }
    smallestOfOtherKin = std::min(smallestOfOtherKin, other.smallestOfOtherKin);
    if (other.kinOfSmallest != kinOfSmallest)
      smallestOfOtherKin = std::min(smallestOfOtherKin, std::max(smallest, other.smallest));
    if (other.smallest < smallest) kinOfSmallest = other.kinOfSmallest;
    smallest = std::min(smallest, other.smallest);
  }

  /// Exact for one fish, since it does the sums of `Circles::overlap`.
  bool mayFeed(const Morsel& eater, const Rules& rules) const {
    const bool spared = eater.kin != kNoPopulation && eater.kin == kinOfSmallest;
    if ((spared ? smallestOfOtherKin : smallest) >= rules.edibleBelow(eater.size)) return false;
    const float dx = eater.at[0] - std::clamp(eater.at[0], low[0], high[0]);
    const float dy = eater.at[1] - std::clamp(eater.at[1], low[1], high[1]);
    const float reach = eater.at[2] + high[2];
    return dx * dx + dy * dy < reach * reach;
  }
};

/// The uneaten fish in a tree over place and size, whose nodes are divided only when an eater looks into them.
class Larder {
 public:
  Larder(std::vector<Morsel> morsels, const Rules& rules) : m_morsels(std::move(morsels)), m_rules(rules) {
    m_nodes.push_back(leafOf(0, m_morsels.size()));
  }

  bool mayFeed(const Morsel& eater) const { return m_nodes.front().platter.mayFeed(eater, m_rules); }

  /// Takes out all that the eater can eat. False if that is nothing.
  bool feed(const Morsel& eater, std::vector<Meals::Meal>& meals, std::size_t index = 0) {
    if (!m_nodes[index].platter.mayFeed(eater, m_rules)) return false;
    if (m_nodes[index].firstChild == 0 && !divide(index)) return feedFromLeaf(eater, meals, m_nodes[index]);
    const std::size_t child = m_nodes[index].firstChild;
    const bool first = feed(eater, meals, child);
    if (!feed(eater, meals, child + 1) && !first) return false;
    m_nodes[index].platter = m_nodes[child].platter;
    m_nodes[index].platter.add(m_nodes[child + 1].platter);
    return true;
  }

 private:
  struct Node {
    Platter platter;
    std::size_t begin;
    std::size_t end;
    std::size_t firstChild = 0;
  };

  std::span<Morsel> morselsOf(const Node& node) { return {m_morsels.data() + node.begin, node.end - node.begin}; }

  Node leafOf(std::size_t begin, std::size_t end) {
    Node leaf{{}, begin, end};
    for (const Morsel& morsel : morselsOf(leaf)) leaf.platter.add(Platter::of(morsel));
    return leaf;
  }

  bool divide(std::size_t index) {
    constexpr std::size_t kLeafSize = 24;
    const Node node = m_nodes[index];
    const auto extent = [&](std::size_t axis) { return node.platter.high[axis] - node.platter.low[axis]; };
    const std::size_t axis = std::ranges::max({0U, 1U, 2U}, {}, extent);
    if (node.end - node.begin <= kLeafSize || extent(axis) == 0) return false;
    checkpoint();
    const float middle = node.platter.low[axis] + extent(axis) / 2;
    const std::size_t upper = std::ranges::partition(morselsOf(node), [&](const Morsel& morsel) {
                                return morsel.at[axis] <= middle && morsel.at[axis] < node.platter.high[axis];
                              }).size();
    m_nodes[index].firstChild = m_nodes.size();
    m_nodes.push_back(leafOf(node.begin, node.end - upper));
    m_nodes.push_back(leafOf(node.end - upper, node.end));
    return true;
  }

  bool feedFromLeaf(const Morsel& eater, std::vector<Meals::Meal>& meals, Node& leaf) {
    std::size_t kept = leaf.begin;
    for (const Morsel morsel : morselsOf(leaf)) {
      if (Platter::of(morsel).mayFeed(eater, m_rules)) {
        meals.push_back({eater.slot, morsel.slot});
      } else {
        m_morsels[kept++] = morsel;
      }
    }
    if (kept == leaf.end) return false;
    leaf = leafOf(leaf.begin, kept);
    return true;
  }

  std::vector<Morsel> m_morsels;
  const Rules& m_rules;
  std::vector<Node> m_nodes;
};

}  // namespace

// From the largest down, each fish that is still there takes all that it can. So prey goes to the largest survivor on
// it.
std::vector<Meals::Meal> mealsInACrush(const Tank& tank) {
  const Shoal& fish = tank.fish;
  std::vector<Morsel> eaters(fish.count());
  for (Slot slot = 0; slot < fish.count(); ++slot)
    eaters[slot] = {{fish.x[slot], fish.y[slot], fish.size[slot] * 0.5F}, fish.size[slot], slot, tank.kinOf(slot)};
  Larder larder(eaters, tank.level.rules);
  std::erase_if(eaters, [&](const Morsel& eater) { return !larder.mayFeed(eater); });
  checkpoint();
  std::ranges::stable_sort(eaters, std::greater<>(), &Morsel::size);

  std::vector<Meals::Meal> meals;
  std::vector<bool> eaten(fish.count());
  for (std::size_t turn = 0; const Morsel& eater : eaters) {
    if (++turn % 256 == 0) checkpoint();
    const std::size_t before = meals.size();
    if (eaten[eater.slot] || !larder.feed(eater, meals)) continue;
    for (const Meals::Meal& meal : std::span(meals).subspan(before)) eaten[meal.prey] = true;
  }
  return meals;
}

}  // namespace levelscope::fish
