#include "core/fish/overlaps.h"

#include <limits>

#include "core/debug/interruption.h"

namespace levelscope::fish {
namespace {

/// Past this, it is quicker to find the meals without the pairs.
std::int64_t mostTestsAmong(const Tank& tank) { return 100'000 + 96 * std::int64_t{tank.fish.count()}; }

struct TracedBlock {
  std::size_t index;
  std::int64_t tests;
};

/// The blocks nearest to the focus, in the plan's order, with how many of the tests of each there is room for.
std::vector<TracedBlock> blocksNear(const PairPlan& plan, Vec2 focus, std::int64_t room) {
  const std::vector<PairPlan::Block>& blocks = plan.blocks();
  std::vector<std::pair<float, std::uint32_t>> nearest;
  float bound = std::numeric_limits<float>::infinity();
  const auto trim = [&] {
    std::ranges::nth_element(nearest, nearest.begin() + room);
    bound = nearest[room].first;
    nearest.resize(room);
  };
  for (std::uint32_t index = 0; index < blocks.size(); ++index) {
    // Of nested nodes, the smallest is the nearest.
    const float away = blocks[index].box.distanceTo(focus) + blocks[index].box.width / 2;
    if (away < bound) nearest.emplace_back(away, index);
    if (std::ssize(nearest) > 6 * room) trim();
  }
  if (std::ssize(nearest) > room) trim();
  std::ranges::sort(nearest);
  std::vector<TracedBlock> traced;
  traced.reserve(nearest.size());
  for (const auto& [away, index] : nearest) {
    traced.push_back({index, std::min(room, blocks[index].tests)});
    room -= traced.back().tests;
  }
  std::ranges::sort(traced, {}, &TracedBlock::index);
  return traced;
}

}  // namespace

bool findOverlaps(const Tank& tank, PairMethod method, const PairSink& sink, Vec2 /*focus*/, NoTrace& /*tracer*/) {
  if (method == PairMethod::Grid) return tank.index.findPairs(sink, mostTestsAmong(tank));
  const Circles circles = tank.fish.circles();
  const PairPlan plan(method, circles);
  for (const PairPlan::Block& block : plan.blocks()) {
    plan.forEachCandidate(block, [&](Slot a, Slot b) {
      if (circles.overlap(a, b)) sink(std::array{Pair{a, b}});
      return true;
    });
  }
  return true;
}

bool findOverlaps(const Tank& tank, PairMethod method, const PairSink& sink, Vec2 focus, Tracer& tracer) {
  constexpr std::int64_t kMostTracedWhole = 50'000;
  constexpr std::int64_t kAlwaysCounted = 2'000'000;
  const Circles circles = tank.fish.circles();
  const PairPlan plan(method, circles);
  checkpoint();
  const bool whole = std::max(plan.tests(), std::ssize(plan.blocks())) <= kMostTracedWhole;
  const std::vector<TracedBlock> traced = blocksNear(plan, focus, whole ? kMostTracedWhole : kMostFacts);
  std::int64_t overlaps = 0;
  const PairSink counted = [&](std::span<const Pair> pairs) {
    overlaps += std::ssize(pairs);
    sink(pairs);
  };

  tracer.open(fact::PairSearch{method, plan.tests()});
  if (!whole) {
    fact::CutDown cut{fact::CutDown::What::Pairs, 0, plan.tests()};
    for (const TracedBlock& each : traced) cut.shown += each.tests;
    tracer.note(cut);
  }
  for (const TracedBlock& each : traced) {
    const PairPlan::Block& block = plan.blocks()[each.index];
    const auto tests =
        static_cast<std::uint32_t>(std::min<std::int64_t>(block.tests, std::numeric_limits<std::uint32_t>::max()));
    tracer.open(
        fact::Block{block.box, block.members.size(), block.members.size() > 0 ? plan.firstMember(block) : 0, tests});
    std::int64_t left = each.tests;
    plan.forEachCandidate(block, [&](Slot a, Slot b) {
      if (left-- == 0) return false;
      const bool overlap = circles.overlap(a, b);
      tracer.note(fact::Tested{a, b, overlap});
      if (overlap && whole) counted(std::array{Pair{a, b}});
      return true;
    });
    tracer.close();
  }
  const bool all = whole || tank.index.findPairs(counted, std::max(kAlwaysCounted, mostTestsAmong(tank)));
  tracer.close();

  tracer.open(fact::Overlaps{overlaps, all});
  for (const PairMethod each : {PairMethod::Grid, PairMethod::Quadtree, PairMethod::AllPairs}) {
    tracer.note(fact::Counted{each, each == method ? plan.tests() : PairPlan::testsBy(each, circles)});
  }
  tracer.close();
  return all;
}

}  // namespace levelscope::fish
