#include "app/fruit/frame_story.h"

#include <unordered_map>

#include "core/base/overloaded.h"
#include "core/fruit/fruit_trace.h"

namespace levelscope::fruit {

FrameStory::FrameStory(const RunView& view) {
  const auto facts = std::span(static_cast<const FruitTrace&>(*view.trace).facts()).first(view.steps);
  std::unordered_map<ThingId, std::size_t> places;
  for (const Fact& each : facts) {
    std::visit(Overloaded{[&](const fact::Planning& planning) { thinking = planning.planner; },
                          [&](const fact::Candidate& candidate) {
                            of(candidate.planner).tried.push_back(&candidate);
                            if (candidate.bestYet) choose(candidate.planner, {candidate.swipe, candidate.points});
                          },
                          [&](const fact::Chose& chose) { choose(chose.planner, chose.plan); },
                          [&](const fact::Compared& compared) {
                            choose(Planner::Exact, compared.plans.exact);
                            thinking.reset();
                          },
                          [&](const fact::Segment& segment) {
                            segments.push_back(&segment);
                            if (!view.wholeFrame) tests.clear();
                          },
                          [&](const fact::Tested& test) {
                            // One segment tests each thing once, so only later ones need to look it up.
                            if (segments.size() == 1 || !view.wholeFrame) return tests.push_back(&test);
                            for (std::size_t index = places.size(); index < tests.size(); ++index)
                              places.emplace(tests[index]->disc.id, index);
                            const auto [place, fresh] = places.emplace(test.disc.id, tests.size());
                            if (fresh) tests.push_back(&test);
                            if (test.distance < tests[place->second]->distance) tests[place->second] = &test;
                          },
                          [](const auto&) {}},
               each);
  }
  if (!view.wholeFrame && !facts.empty()) current = std::get_if<fact::Candidate>(&facts.back());
}

void FrameStory::choose(Planner planner, const Plan& plan) {
  Search& search = of(planner);
  if (plan.points > 0) search.best = plan.swipe;
  search.points = plan.points;
  search.complete = plan.complete;
}

}  // namespace levelscope::fruit
