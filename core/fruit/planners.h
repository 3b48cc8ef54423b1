#pragma once

#include "core/base/random.h"
#include "core/debug/interruption.h"
#include "core/fruit/facts.h"

// Planners take the discs whose centres are on the screen.
namespace levelscope::fruit {

/// How far the exact planner keeps inside each fruit and outside each bomb.
constexpr double kMargin = 0.01;

/// Bounds a planner's time by its tests of a line against a disc, so that the answer is the same on every machine.
struct Effort {
  double whole;   ///< It tries every candidate if that takes no more than this,
  double sample;  ///< and otherwise spends this on a sample of them.
};
constexpr Effort kGlance{2e5, 1.5e4};
constexpr Effort kOneFrame{1e7, 2e5};
constexpr Effort kThorough{1e9, 5e7};

template <class AnyTracer>
Plan planGreedy(std::span<const Disc> discs, Effort effort, AnyTracer& tracer);

/// Its swipe grazes what bounds it; `centred` gives it room.
template <class AnyTracer>
Plan planExact(std::span<const Disc> discs, Effort effort, AnyTracer& tracer);

inline Plan planExact(std::span<const Disc> discs, Effort effort) {
  NoTrace silent;
  return planExact(discs, effort, silent);
}

/// The same cut, moved as far from missing a fruit or touching a bomb as a short search finds.
Plan centred(Plan plan, std::span<const Disc> discs);

template <class AnyTracer>
Plans planBoth(std::span<const Disc> discs, Effort effort, AnyTracer& tracer);

/// With `kOneFrame`. Each thread keeps its last few answers, since the inspector, plots and breakpoints all ask.
Plans plansFor(const std::vector<Disc>& discs);

/// Calls `visit(a, b)` for each a < b < `count`, or for `sample` such pairs if there is a number.
void forPairs(std::size_t count, std::optional<double> sample, auto visit) {
  constexpr std::size_t kFew = 32;
  if (!sample) {
    for (std::size_t a = 0; a < count; ++a) {
      if (count > kFew) checkpoint();
      for (std::size_t b = a + 1; b < count; ++b) visit(a, b);
    }
    return;
  }
  Random random(count);
  for (auto left = static_cast<std::int64_t>(*sample); left > 0 && count > 1; --left) {
    checkpoint();
    const std::size_t a = random.below(static_cast<int>(count));
    const std::size_t b = (a + 1 + random.below(static_cast<int>(count) - 1)) % count;
    visit(std::min(a, b), std::max(a, b));
  }
}

/// Keeps a planner's best candidate, and tells the tracer of them all, or in a crowd of the first and the better ones.
template <class AnyTracer>
class Contest {
 public:
  Contest(Planner planner, AnyTracer& tracer) : m_planner(planner), m_tracer(tracer) {
    tracer.open(fact::Planning{planner});
  }

  const Plan& best() const { return m_best; }
  bool isListing() const { return AnyTracer::kEnabled && m_best.tried < kMostListed; }
  void cutDown() { m_best.complete = false; }
  /// For a candidate that cannot win.
  void skip() { ++m_best.tried; }

  void enter(fact::Candidate::Origin origin, ThingId first, ThingId second, const Swipe& swipe, std::int64_t points,
             std::optional<ThingId> bomb) {
    const bool better = points > m_best.points;
    if (isListing() || better)
      m_tracer.note(fact::Candidate{m_planner, origin, first, second, swipe, points, bomb, better});
    ++m_best.tried;
    if (!better) return;
    m_best.swipe = swipe;
    m_best.points = points;
  }

  /// Scores the winner by the game's own rule.
  Plan finish(std::span<const Disc> discs) {
    if (m_best.tried > kMostListed) m_tracer.note(fact::Unlisted{});
    if (m_best.points > 0) {
      const Haul haul = haulOf(m_best.swipe, discs);
      m_best.points = haul.points();
      m_best.fruit = haul.fruit;
    }
    m_tracer.note(fact::Chose{m_planner, m_best});
    m_tracer.close();
    return m_best;
  }

 private:
  static constexpr std::int64_t kMostListed = 2500;

  Planner m_planner;
  AnyTracer& m_tracer;
  Plan m_best;
};

/// The part of the line through a point, along a unit vector, that is within reach of the screen.
Swipe acrossScreen(Vec2 point, Vec2 way);

}  // namespace levelscope::fruit
