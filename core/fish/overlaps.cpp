#include "core/fish/overlaps.h"

#include <limits>

namespace levelscope::fish {
namespace {

/// How many of each block's tests to trace: all if there is room, else those of the blocks nearest to the focus.
std::vector<std::int64_t> shareOutFacts(const PairPlan& plan, Vec2 focus) {
  const std::vector<PairPlan::Block>& blocks = plan.blocks();
  std::vector<std::pair<double, std::size_t>> byDistance;
  for (std::size_t index = 0; index < blocks.size(); ++index) {
    const Box& box = blocks[index].box;
    // Of nested nodes, the smallest is the nearest.
    if (blocks[index].tests > 0) byDistance.emplace_back(box.distanceTo(focus) + box.width / 2, index);
  }
  if (plan.tests() > kMostFacts) std::ranges::sort(byDistance);
  std::vector<std::int64_t> shares(blocks.size());
  std::int64_t room = kMostFacts;
  for (const auto& [away, index] : byDistance) room -= shares[index] = std::min(room, blocks[index].tests);
  return shares;
}

}  // namespace

void findOverlaps(const Tank& tank, PairMethod method, const PairSink& sink, Vec2 /*focus*/, NoTrace& /*tracer*/) {
  if (method == PairMethod::Grid) {
    tank.index.findPairs(sink);
    return;
  }
  const Circles circles = tank.fish.circles();
  const PairPlan plan(method, circles);
  for (const PairPlan::Block& block : plan.blocks()) {
    plan.forEachCandidate(block, [&](Slot a, Slot b) {
      if (circles.overlap(a, b)) sink(std::array{Pair{a, b}});
      return true;
    });
  }
}

void findOverlaps(const Tank& tank, PairMethod method, const PairSink& sink, Vec2 focus, Tracer& tracer) {
  const Circles circles = tank.fish.circles();
  const PairPlan plan(method, circles);
  const bool whole = plan.tests() <= kMostFacts;
  const std::vector<std::int64_t> shares = shareOutFacts(plan, focus);
  std::int64_t overlaps = 0;
  const PairSink counted = [&](std::span<const Pair> pairs) {
    overlaps += std::ssize(pairs);
    sink(pairs);
  };

  tracer.open(fact::PairSearch{method, plan.tests()});
  if (!whole) tracer.note(fact::CutDown{fact::CutDown::What::Pairs, kMostFacts, plan.tests()});
  for (std::size_t index = 0; index < plan.blocks().size(); ++index) {
    const PairPlan::Block& block = plan.blocks()[index];
    const auto tests =
        static_cast<std::uint32_t>(std::min<std::int64_t>(block.tests, std::numeric_limits<std::uint32_t>::max()));
    tracer.open(
        fact::Block{block.box, block.members.size(), block.members.size() > 0 ? plan.firstMember(block) : 0, tests});
    std::int64_t left = shares[index];
    plan.forEachCandidate(block, [&](Slot a, Slot b) {
      if (left-- == 0) return false;
      const bool overlap = circles.overlap(a, b);
      tracer.note(fact::Tested{a, b, overlap});
      if (overlap && whole) counted(std::array{Pair{a, b}});
      return true;
    });
    tracer.close();
  }
  if (!whole) tank.index.findPairs(counted);
  tracer.close();

  tracer.open(fact::Overlaps{overlaps, true});
  for (const PairMethod each : {PairMethod::Grid, PairMethod::Quadtree, PairMethod::AllPairs}) {
    tracer.note(fact::Counted{each, each == method ? plan.tests() : PairPlan(each, circles).tests()});
  }
  tracer.close();
}

}  // namespace levelscope::fish
