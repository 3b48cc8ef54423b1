#include "core/fruit/fruit_report.h"

#include "core/base/text.h"
#include "core/fruit/fruit_trace.h"
#include "core/fruit/planners.h"

namespace levelscope::fruit {
namespace {

void writePlan(JsonWriter& json, std::string_view key, const Plan& plan) {
  json.key(key);
  if (plan.points == 0) {
    json.null();
    return;
  }
  json.beginObject().member("swipe", plan.swipe.ends()).member("points", plan.points).member("fruit", plan.fruit);
  json.member("candidates", plan.tried).member("complete", plan.complete).end();
}

Plans planThoroughly(const Round& round) {
  NoTrace silent;
  return planBoth(round.discs(), kThorough, silent);
}

Reading livesOf(const Round& round) {
  return {phrase("lives"), static_cast<double>(round.livesLeft()),
          round.level().rules.lives == 0 ? say("no limit") : ""};
}

}  // namespace

std::vector<Reading> readingsOf(const Round& round) {
  const Plans plans = plansFor(round.discs());
  return {{phrase("score"), static_cast<double>(round.score())},
          livesOf(round),
          {phrase("fruit cut"), static_cast<double>(round.streak())},
          {phrase("in the air"), static_cast<double>(round.air().size())},
          {phrase("best points"), static_cast<double>(plans.exact.points)},
          {phrase("greedy points"), static_cast<double>(plans.greedy.points)},
          {phrase("greedy shortfall"), static_cast<double>(plans.shortfall())}};
}

std::vector<Reading> totalsOf(const Round& round) {
  return {livesOf(round), {"lives_lost", static_cast<double>(round.livesLost())}};
}

std::vector<Reading> readingsOf(const Round& round, ThingId thing) {
  const Flyer* flyer = round.find(thing);
  if (flyer == nullptr) return {};
  const Disc disc = discOf(*flyer, round.frame());
  const Vec2 velocity = flyer->velocityAt(round.frame());
  return {{phrase("kind"), static_cast<double>(disc.kind), translated(nameOf(disc.kind))},
          {"x", disc.centre.x},
          {"y", disc.centre.y},
          {"vx", velocity.x},
          {"vy", velocity.y},
          {phrase("radius"), disc.radius},
          {phrase("age"), static_cast<double>(round.frame() - flyer->launch().frame)}};
}

std::string describe(const Round& round, const Event& event) {
  const auto& values = event.values;
  const auto whole = [&values](std::size_t index) { return static_cast<std::int64_t>(values[index]); };
  const std::string name = event.subject ? asSentence(nameIn(round, *event.subject)) : "";
  switch (static_cast<EventType>(event.kind)) {
    case EventType::Swipe:
      return say("A swipe {}", describeSwipe(Swipe::of(values)));
    case EventType::Cut:
      return say("{} was cut", name);
    case EventType::Stroke:
      return describeStroke(whole(0), whole(1), whole(2));
    case EventType::Bomb:
      return say("{} was touched", name);
    case EventType::Drop:
      return say("{} was dropped", name);
    case EventType::Throw:
      return say("{} was thrown", name);
    case EventType::GreedyShort:
      break;
  }
  return say("Greedy found {} of the {} to be had", whole(0), counted(whole(1), "point"));
}

void writeInspection(JsonWriter& json, const Round& round) {
  const Plans plans = planThoroughly(round);
  writePlan(json, "best_swipe", plans.exact);
  writePlan(json, "greedy_swipe", plans.greedy);
  json.member("score", round.score()).member("lives", round.livesLeft()).key("fruit").beginList();
  for (const Flyer& flyer : round.air()) {
    const Disc disc = discOf(flyer, round.frame());
    const Vec2 velocity = flyer.velocityAt(round.frame());
    json.beginObject().member("id", disc.id).member("kind", nameOf(disc.kind));
    json.member("x", disc.centre.x).member("y", disc.centre.y).member("vx", velocity.x).member("vy", velocity.y);
    json.member("radius", disc.radius).end();
  }
  json.end();
}

std::string inspectionOf(const Round& round) {
  const Plans plans = planThoroughly(round);
  return fmt::format("{}\n  {}\n  {}\n",
                     say("{} in the air, {} on the screen.", round.air().size(), round.discs().size()),
                     describePlan(Planner::Exact, plans.exact), describePlan(Planner::Greedy, plans.greedy));
}

}  // namespace levelscope::fruit
