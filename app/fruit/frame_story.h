#pragma once

#include "app/game/stage.h"
#include "core/fruit/facts.h"

namespace levelscope::fruit {

/// What the facts so far add up to.
struct FrameStory {
  struct Search {
    std::vector<const fact::Candidate*> tried;
    std::optional<Swipe> best;
    std::int64_t points = 0;
    bool complete = true;
  };

  std::array<Search, 2> searches;  ///< By `Planner`.
  std::vector<const fact::Segment*> segments;
  std::vector<const fact::Tested*> tests;  ///< Of the last segment, or over a whole frame each thing's nearest.
  const fact::Candidate* current = nullptr;
  std::optional<Planner> thinking;

  explicit FrameStory(const RunView& view);

  Search& of(Planner planner) { return searches[static_cast<std::size_t>(planner)]; }

 private:
  void choose(Planner planner, const Plan& plan);
};

}  // namespace levelscope::fruit
