#include "core/fruit/fruit_run.h"

#include "core/base/text.h"
#include "core/fruit/fruit_trace.h"
#include "core/fruit/planners.h"
#include "core/fruit/tactics.h"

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

}  // namespace

void FruitRun::reportShortfall(std::vector<Event>& events) const {
  if (outcome() != Outcome::Playing || m_round.air().size() < 2) return;
  const std::vector<Disc> discs = m_round.discs();
  if (discs.size() > kMostCompared) return;
  if (const Plans plans = plansFor(discs); plans.shortfall() > 0) {
    events.push_back(eventOf(EventType::GreedyShort,
                             {static_cast<double>(plans.greedy.points), static_cast<double>(plans.exact.points),
                              static_cast<double>(plans.shortfall())}));
  }
}

void FruitRun::step(std::span<const Input> inputs, std::vector<Event>& events) {
  reportShortfall(events);
  m_round.step(inputs, events);
}

std::unique_ptr<Trace> FruitRun::stepTraced(std::span<const Input> inputs, std::vector<Event>& events,
                                            const TraceOptions& /*options*/) {
  auto trace = std::make_unique<FruitTrace>(m_round);
  if (outcome() != Outcome::Playing) return trace;
  Tracer& tracer = *trace;
  const std::vector<Disc> discs = m_round.discs();
  const Plan best = discs.empty() ? Plan() : planBoth(discs, kOneFrame, tracer).exact;
  if (inputs.empty() && best.points > 0) {
    tracer.open(fact::Segment{fact::Segment::Use::Planned, best.swipe});
    for (const Flyer& flyer : m_round.air()) testCut(best.swipe, discOf(flyer, frame()), tracer);
    tracer.close();
  }
  reportShortfall(events);
  m_round.step(inputs, events, tracer);
  return trace;
}

void FruitRun::decide(std::vector<Input>& inputs) {
  if (const auto swipe = chooseSwipe(m_round, kPerfectSkill)) inputs.push_back(inputOf(Action::Swipe, frame(), *swipe));
}

std::vector<Reading> FruitRun::readings() const {
  const Plans plans = plansFor(m_round.discs());
  return {{"score", static_cast<double>(score())},
          {"lives", static_cast<double>(m_round.livesLeft()), level().rules.lives == 0 ? say("no limit") : ""},
          {"fruit cut", static_cast<double>(m_round.streak())},
          {"in the air", static_cast<double>(m_round.air().size())},
          {"best points", static_cast<double>(plans.exact.points)},
          {"greedy points", static_cast<double>(plans.greedy.points)},
          {"greedy shortfall", static_cast<double>(plans.shortfall())}};
}

std::vector<Reading> FruitRun::totals() const {
  return {{"lives", static_cast<double>(m_round.livesLeft()), level().rules.lives == 0 ? say("no limit") : ""},
          {"lives_lost", static_cast<double>(m_round.livesLost())}};
}

std::vector<Reading> FruitRun::readingsOf(ThingId thing) const {
  const Flyer* flyer = m_round.find(thing);
  if (flyer == nullptr) return {};
  const Disc disc = discOf(*flyer, frame());
  const Vec2 velocity = flyer->velocityAt(frame());
  return {{"kind", static_cast<double>(disc.kind), std::string(fruit::nameOf(disc.kind))},
          {"x", disc.centre.x},
          {"y", disc.centre.y},
          {"vx", velocity.x},
          {"vy", velocity.y},
          {"radius", disc.radius},
          {"age", static_cast<double>(frame() - flyer->launch().frame)}};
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
      break;
  }
  return say("Greedy found {} of the {} to be had", whole(0), counted(whole(1), "point"));
}

Plans FruitRun::planThoroughly() const {
  NoTrace silent;
  return planBoth(m_round.discs(), kThorough, silent);
}

void FruitRun::inspect(JsonWriter& json) {
  const Plans plans = planThoroughly();
  writePlan(json, "best_swipe", plans.exact);
  writePlan(json, "greedy_swipe", plans.greedy);
  json.member("score", score()).member("lives", m_round.livesLeft()).key("fruit").beginList();
  for (const Flyer& flyer : m_round.air()) {
    const Disc disc = discOf(flyer, frame());
    const Vec2 velocity = flyer.velocityAt(frame());
    json.beginObject().member("id", disc.id).member("kind", fruit::nameOf(disc.kind));
    json.member("x", disc.centre.x).member("y", disc.centre.y).member("vx", velocity.x).member("vy", velocity.y);
    json.member("radius", disc.radius).end();
  }
  json.end();
}

std::string FruitRun::inspect() {
  const Plans plans = planThoroughly();
  return fmt::format("{}\n  {}\n  {}\n",
                     say("{} in the air, {} on the screen.", m_round.air().size(), m_round.discs().size()),
                     describePlan(Planner::Exact, plans.exact), describePlan(Planner::Greedy, plans.greedy));
}

}  // namespace levelscope::fruit
