// The greedy planner, and what both share. The exact one is in exact_planner.cpp.
#include "core/fruit/planners.h"

#include <limits>

namespace levelscope::fruit {
namespace {

/// Across the screen, and on past its edges to every disc that the whole line meets. Those go in `met`.
Swipe lineThroughCentres(const Disc& a, const Disc& b, std::span<const Disc> discs, std::vector<Disc>& met) {
  const double apart = distance(a.centre, b.centre);
  const Vec2 way = apart > 0 ? (b.centre - a.centre) * (1 / apart) : Vec2{1, 0};
  Swipe swipe = acrossScreen(a.centre, way);
  met.clear();
  for (const Disc& disc : discs) {
    if (std::abs(cross(way, disc.centre - a.centre)) > disc.radius + kMargin) continue;
    met.push_back(disc);
    if (const double before = dot(disc.centre - swipe.from, way); before < 0) swipe.from = swipe.from + way * before;
    if (const double after = dot(disc.centre - swipe.to, way); after > 0) swipe.to = swipe.to + way * after;
  }
  return swipe;
}

/// Tries the centre of a fruit, then points near its rim, until one is clear of every bomb.
template <class AnyTracer>
void tryAlone(const Disc& fruit, std::span<const Disc> discs, Contest<AnyTracer>& contest) {
  constexpr int kRimPoints = 8;
  for (int spot = 0; spot <= kRimPoints; ++spot) {
    const Vec2 point = fruit.centre + headingOf(360.0 * spot / kRimPoints) * (spot == 0 ? 0 : 0.95 * fruit.radius);
    const Haul haul = haulOf({point, point}, discs);
    contest.enter(fact::Candidate::Origin::Single, fruit.id, fruit.id, {point, point}, haul.points(), haul.bomb);
    if (!haul.bomb) return;
  }
}

}  // namespace

Swipe acrossScreen(Vec2 point, Vec2 way) {
  double first = -kScreenWidth - kScreenHeight;
  double last = -first;
  const auto keepWithin = [&](double start, double change, double size) {
    if (change == 0) return;
    first = std::max(first, std::min(-start / change, (size - start) / change));
    last = std::min(last, std::max(-start / change, (size - start) / change));
  };
  keepWithin(point.x, way.x, kScreenWidth);
  keepWithin(point.y, way.y, kScreenHeight);
  return {point + way * std::min(first, 0.0), point + way * std::max(last, 0.0)};
}

template <class AnyTracer>
Plan planGreedy(std::span<const Disc> discs, Effort effort, AnyTracer& tracer) {
  // A test against a segment costs several of the exact planner's tests against a line.
  constexpr double kTestCost = 4;
  Contest contest(Planner::Greedy, tracer);
  std::vector<const Disc*> fruit;
  for (const Disc& disc : discs) {
    if (!disc.isBomb()) fruit.push_back(&disc);
  }
  const double perLine = kTestCost * static_cast<double>(discs.size());
  const auto count = static_cast<double>(fruit.size());
  const bool whole = count * count / 2 * perLine <= effort.whole;
  const double sample = std::max(4.0, effort.sample / std::max(1.0, perLine));
  if (!whole) contest.cutDown();
  std::vector<Disc> met;
  forPairs(fruit.size(), whole ? std::nullopt : std::optional(sample), [&](std::size_t a, std::size_t b) {
    const Swipe swipe = lineThroughCentres(*fruit[a], *fruit[b], discs, met);
    const Haul haul = haulOf(swipe, met);
    contest.enter(fact::Candidate::Origin::Centres, fruit[a]->id, fruit[b]->id, swipe, haul.points(), haul.bomb);
  });
  if (contest.best().points == 0) {
    const double most =
        static_cast<double>(contest.best().tried) + (whole ? effort.whole / std::max(1.0, perLine) : sample);
    for (const Disc* each : fruit) {
      if (static_cast<double>(contest.best().tried) < most) tryAlone(*each, discs, contest);
    }
  }
  return contest.finish(discs);
}

Plan centred(Plan plan, std::span<const Disc> discs) {
  constexpr std::size_t kMostDiscs = 256;
  constexpr double kWidestStep = 16;
  if (plan.points == 0 || discs.size() > kMostDiscs) return plan;
  std::vector<const Disc*> bounds;
  for (const Disc& disc : discs) {
    if (disc.isBomb() ? disc.distanceTo(plan.swipe) < disc.radius + 8 * kWidestStep : disc.isCutBy(plan.swipe))
      bounds.push_back(&disc);
  }
  const auto roomOf = [&](const Swipe& swipe) {
    double room = std::numeric_limits<double>::max();
    for (const Disc* disc : bounds)
      room = std::min(room, (disc->radius - disc->distanceTo(swipe)) * (disc->isBomb() ? -1 : 1));
    return room;
  };
  const double span = distance(plan.swipe.from, plan.swipe.to);
  const Vec2 way = span > 0 ? (plan.swipe.to - plan.swipe.from) * (1 / span) : Vec2{1, 0};
  const Vec2 side{-way.y, way.x};
  const std::array<Swipe, 8> moves{{{side, side},
                                    {side * -1, side * -1},
                                    {side, {}},
                                    {side * -1, {}},
                                    {{}, side},
                                    {{}, side * -1},
                                    {way, {}},
                                    {{}, way * -1}}};
  Swipe best = plan.swipe;
  double room = roomOf(best);
  double step = kWidestStep;
  for (int round = 0; round < 12; ++round) {
    const double before = room;
    for (const Swipe& move : moves) {
      const Swipe moved{best.from + move.from * step, best.to + move.to * step};
      if (const double more = roomOf(moved); more > room) {
        room = more;
        best = moved;
      }
    }
    if (room == before) step /= 2;
  }
  // A move may also graze a fruit that was no part of the plan.
  if (haulOf(best, discs).points() == plan.points) plan.swipe = best;
  return plan;
}

template <class AnyTracer>
Plans planBoth(std::span<const Disc> discs, Effort effort, AnyTracer& tracer) {
  Plans plans{planGreedy(discs, effort, tracer), centred(planExact(discs, effort, tracer), discs)};
  // Greedy can be ahead only by a graze within the margin, or in a crowd of which both tried a sample.
  if (plans.shortfall() < 0) {
    plans.exact.swipe = plans.greedy.swipe;
    plans.exact.points = plans.greedy.points;
    plans.exact.fruit = plans.greedy.fruit;
  }
  tracer.note(fact::Compared{plans});
  return plans;
}

Plans plansFor(const std::vector<Disc>& discs) {
  thread_local std::array<std::pair<std::vector<Disc>, Plans>, 3> recent;
  auto* const known = std::ranges::find(recent, discs, [](const auto& each) -> const auto& { return each.first; });
  if (known != recent.end()) return known->second;
  std::ranges::rotate(recent, recent.begin() + 1);
  NoTrace silent;
  recent.back() = {discs, planBoth(discs, kOneFrame, silent)};
  return recent.back().second;
}

template Plan planGreedy(std::span<const Disc>, Effort, NoTrace&);
template Plans planBoth(std::span<const Disc>, Effort, NoTrace&);
template Plans planBoth(std::span<const Disc>, Effort, Tracer&);

}  // namespace levelscope::fruit
