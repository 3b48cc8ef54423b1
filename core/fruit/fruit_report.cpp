// What a fruit run tells the inspector and the command line about itself.
#include "core/base/text.h"
#include "core/fruit/fruit_run.h"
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

std::vector<Reading> FruitRun::readings() const {
  const Plans plans = plansFor(m_round.discs());
  return {countReading(phrase("score"), m_round.score()),
          livesOf(m_round),
          countReading(phrase("fruit cut"), m_round.streak()),
          countReading(phrase("in the air"), std::ssize(m_round.air())),
          countReading(phrase("best points"), plans.exact.points),
          countReading(phrase("greedy points"), plans.greedy.points),
          countReading(phrase("greedy shortfall"), plans.shortfall())};
}

std::vector<Reading> FruitRun::totals() const {
  return {livesOf(m_round), countReading("lives_lost", m_round.livesLost())};
}

std::vector<Reading> FruitRun::readingsOf(ThingId thing) const {
  const Flyer* flyer = m_round.find(thing);
  if (flyer == nullptr) return {};
  const Disc disc = discOf(*flyer, m_round.frame());
  const Vec2 velocity = flyer->velocityAt(m_round.frame());
  return {{phrase("kind"), static_cast<double>(disc.kind), translated(fruit::nameOf(disc.kind))},
          {"x", disc.centre.x},
          {"y", disc.centre.y},
          {"vx", velocity.x},
          {"vy", velocity.y},
          {phrase("radius"), disc.radius},
          countReading(phrase("age"), m_round.frame() - flyer->launch().frame)};
}

std::vector<ThingId> FruitRun::things() const {
  std::vector<ThingId> ids(m_round.air().size());
  std::ranges::transform(m_round.air(), ids.begin(), &Flyer::id);
  std::ranges::sort(ids);
  return ids;
}

std::string FruitRun::nameOf(ThingId thing) const { return asSentence(nameIn(m_round, thing)); }

std::string FruitRun::describe(const Event& event) const {
  const auto& values = event.values;
  const auto whole = [&values](std::size_t index) { return static_cast<std::int64_t>(values[index]); };
  const std::string name = event.subject ? nameOf(*event.subject) : "";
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
      return say("Greedy found {} of the {} to be had", whole(0), counted(whole(1), "point"));
  }
  return {};
}

void FruitRun::inspect(JsonWriter& json) {
  const Plans plans = planThoroughly(m_round);
  writePlan(json, "best_swipe", plans.exact);
  writePlan(json, "greedy_swipe", plans.greedy);
  json.member("score", m_round.score()).member("lives", m_round.livesLeft()).key("fruit").beginList();
  for (const Flyer& flyer : m_round.air()) {
    const Disc disc = discOf(flyer, m_round.frame());
    const Vec2 velocity = flyer.velocityAt(m_round.frame());
    json.beginObject().member("id", disc.id).member("kind", fruit::nameOf(disc.kind));
    json.member("x", disc.centre.x).member("y", disc.centre.y).member("vx", velocity.x).member("vy", velocity.y);
    json.member("radius", disc.radius).end();
  }
  json.end();
}

std::string FruitRun::inspect() {
  const Plans plans = planThoroughly(m_round);
  return fmt::format("{}\n  {}\n  {}\n",
                     say("{} in the air, {} on the screen.", m_round.air().size(), m_round.discs().size()),
                     describePlan(Planner::Exact, plans.exact), describePlan(Planner::Greedy, plans.greedy));
}

}  // namespace levelscope::fruit
