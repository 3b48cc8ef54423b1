#pragma once

#include <variant>

#include "core/fruit/swipe.h"

namespace levelscope::fruit {

enum class Planner : std::uint8_t { Greedy, Exact };
enum class Ending : std::uint8_t { None, Target, Outlasted, NoLives, Bomb, ShortOfTarget };

namespace fact {

struct Planning {
  Planner planner;
};

struct Candidate {
  enum class Origin : std::uint8_t {
    Centres,   ///< Through the centres of `first` and `second`.
    Single,    ///< At `first` alone.
    Tangent,   ///< Along the edges of both.
    Crossing,  ///< Through a point where the edge of `second` meets that of a bomb.
  };

  Planner planner;
  Origin origin;
  ThingId first;
  ThingId second;
  Swipe swipe;  ///< For the exact planner, the best stretch of the line.
  std::int64_t points;
  std::optional<ThingId> bomb;  ///< The one that ruled it out, or that it stops short of.
  bool bestYet;
};

/// More candidates were tried than a trace lists.
struct Unlisted {};

struct Chose {
  Planner planner;
  Plan plan;
};

struct Compared {
  Plans plans;
};

struct Segment {
  enum class Use : std::uint8_t { Planned, Whole, Dragged };

  Use use;
  Swipe swipe;
};

struct Tested {
  Disc disc;
  Vec2 closest;
  double distance;
  bool cut;
  bool imagined;  ///< Nobody made the swipe.
};

struct StrokeEnded {
  Haul haul;
  std::int64_t score;
};

struct LifeLost {
  Disc disc;  ///< The bomb touched, or the fruit dropped.
};

struct Moved {
  std::size_t count;
};

/// A bomb has flown off.
struct Left {
  Disc disc;
};

struct Thrown {
  Disc disc;
};

struct Ended {
  Ending ending;
};

}  // namespace fact

using Fact =
    std::variant<fact::Planning, fact::Candidate, fact::Unlisted, fact::Chose, fact::Compared, fact::Segment,
                 fact::Tested, fact::StrokeEnded, fact::LifeLost, fact::Moved, fact::Left, fact::Thrown, fact::Ended>;
using Tracer = FactTrace<Fact>;

/// Notes how near a swipe comes to a disc, and says whether it cuts it.
template <class AnyTracer>
bool testCut(const Swipe& swipe, const Disc& disc, AnyTracer& tracer, bool imagined = false) {
  const bool cut = disc.isCutBy(swipe);
  if constexpr (AnyTracer::kEnabled) {
    // Many swipes through a large crowd would otherwise fill the memory with misses.
    constexpr std::size_t kMostStepsWithMisses = 200'000;
    if (cut || tracer.size() < kMostStepsWithMisses)
      tracer.note(fact::Tested{disc, swipe.closestTo(disc.centre), disc.distanceTo(swipe), cut, imagined});
  }
  return cut;
}

}  // namespace levelscope::fruit
