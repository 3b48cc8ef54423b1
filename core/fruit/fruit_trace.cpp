#include "core/fruit/fruit_trace.h"

#include "core/base/overloaded.h"
#include "core/base/text.h"

namespace levelscope::fruit {
namespace {

std::string placeText(Vec2 point) { return fmt::format("({}, {})", rounded(point.x, 1), rounded(point.y, 1)); }

std::string describeTest(const fact::Tested& test) {
  if (!isOnScreen(test.disc.centre)) return say("{} cannot be cut: its centre is off the screen", test.disc.name());
  return say("{}: {}, at {} px from the closest point {} with a radius of {}", test.disc.name(), verdictOf(test),
             rounded(test.distance), placeText(test.closest), rounded(test.disc.radius));
}

std::string describeSegment(const fact::Segment& segment) {
  const std::string way = describeSwipe(segment.swipe);
  if (segment.use == fact::Segment::Use::Planned) return say("Nobody swipes. The best swipe would be {}", way);
  return segment.use == fact::Segment::Use::Whole ? say("Swipe {}", way) : say("The stroke is dragged {}", way);
}

std::string describeComparison(const Plans& plans) {
  if (plans.exact.points == 0) return say("Neither planner has a safe cut");
  if (plans.shortfall() == 0) return say("Both planners find {}", counted(plans.exact.points, "point"));
  return say("Greedy falls short: {} of {}", plans.greedy.points, counted(plans.exact.points, "point"));
}

}  // namespace

std::string nameIn(const Round& round, ThingId thing) {
  const std::optional<Flight> flight = round.flightOf(thing);
  return flight ? nameOf(flight->launch().kind, thing) : say("throw {}", thing);
}

std::string describe(Ending ending) {
  constexpr std::array kReasons{phrase("Play goes on"),
                                phrase("The target score was reached"),
                                phrase("Every throw is gone, with a life left"),
                                phrase("The last life was lost"),
                                phrase("A bomb was touched"),
                                phrase("The fruit ran out short of the target score")};
  return translated(kReasons[static_cast<std::size_t>(ending)]);
}

std::string describeSwipe(const Swipe& swipe) {
  return swipe.from == swipe.to ? say("at {}", placeText(swipe.from))
                                : say("from {} to {}", placeText(swipe.from), placeText(swipe.to));
}

std::string describePlan(Planner planner, const Plan& plan) {
  const std::string name = planner == Planner::Greedy ? say("Greedy") : say("Exact");
  const std::string all = counted(plan.tried, "candidate");
  const std::string tried = plan.complete ? all : say("a sample of {}", all);
  if (plan.tried == 0) return say("{}: nothing to cut", name);
  if (plan.points == 0) return say("{}: no safe cut among {}", name, tried);
  return say("{}: {} for {} fruit {}, the best of {}", name, counted(plan.points, "point"), plan.fruit,
             describeSwipe(plan.swipe), tried);
}

std::string describeStroke(std::int64_t fruit, std::int64_t points, std::int64_t score) {
  if (points == 0) return say("The stroke touched a bomb, and scores nothing");
  return say("The stroke cut {} fruit for {}, making {}", fruit, counted(points, "point"), score);
}

std::string verdictOf(const fact::Tested& test) {
  if (!isOnScreen(test.disc.centre)) return say("off screen");
  if (test.disc.isBomb()) return test.cut ? say("touched") : say("not touched");
  if (test.cut && test.imagined) return say("would be cut");
  return test.cut ? say("cut") : say("missed");
}

std::string FruitTrace::describeCandidate(const fact::Candidate& candidate) const {
  using enum fact::Candidate::Origin;
  const std::string first = nameIn(m_start, candidate.first);
  const std::string second = nameIn(m_start, candidate.second);
  const bool greedy = candidate.planner == Planner::Greedy;
  const std::string line = candidate.origin == Centres ? say("through {} and {}", first, second)
                           : candidate.origin == Tangent
                               ? say("grazing {} and {} {}", first, second, describeSwipe(candidate.swipe))
                           : candidate.origin == Single && greedy ? say("a touch on {}", first)
                           : candidate.origin == Single           ? say("along the top of {}", first)
                           : first == second ? say("through where a bomb's edge crosses {}", second)
                                             : say("from {} to where a bomb's edge crosses {}", first, second);
  const std::string bomb = candidate.bomb ? nameIn(m_start, *candidate.bomb) : "";
  if (candidate.points == 0) return candidate.bomb ? say("Ruled out by {}: {}", bomb, line) : say("Nothing: {}", line);
  const std::string points = counted(candidate.points, "point");
  const std::string stretch = candidate.bomb ? say("{}, stopping short of {}", line, bomb) : line;
  return candidate.bestYet ? say("{}, best yet: {}", points, stretch) : say("{}: {}", points, stretch);
}

std::string FruitTrace::describeLoss(const Disc& disc) const {
  if (!disc.isBomb()) return say("{} is dropped uncut, which costs a life", disc.name());
  return m_start.level().rules.bomb == BombRule::End ? say("{} goes off, which ends the game", disc.name())
                                                     : say("{} goes off, which costs a life", disc.name());
}

std::string FruitTrace::describe(std::size_t step) const {
  return asSentence(std::visit(
      Overloaded{
          [](const fact::Planning& planning) {
            return planning.planner == Planner::Greedy ? say("Greedy: lines through two centres")
                                                       : say("Exact: lines that graze two edges");
          },
          [this](const fact::Candidate& candidate) { return describeCandidate(candidate); },
          [](const fact::Unlisted&) {
            return say("Cut down for the crowd: of the later candidates, only the better ones are listed");
          },
          [](const fact::Chose& chose) { return describePlan(chose.planner, chose.plan); },
          [](const fact::Compared& compared) { return describeComparison(compared.plans); },
          [](const fact::Segment& segment) { return describeSegment(segment); },
          [](const fact::Tested& test) { return describeTest(test); },
          [](const fact::StrokeEnded& ended) {
            return describeStroke(ended.haul.fruit, ended.haul.points(), ended.score);
          },
          [this](const fact::LifeLost& lost) { return describeLoss(lost.disc); },
          [](const fact::Moved& moved) {
            return moved.count == 0
                       ? say("Nothing is in the air")
                       : say("Move {} in the air", counted(static_cast<std::int64_t>(moved.count), "throw"));
          },
          [](const fact::Left& left) { return say("{} leaves the screen, which costs nothing", left.disc.name()); },
          [](const fact::Thrown& thrown) {
            return say("{} is thrown from {}", thrown.disc.name(), placeText(thrown.disc.centre));
          },
          [](const fact::Ended& ended) { return say("The level ends. {}", fruit::describe(ended.ending)); }},
      facts()[step]));
}

bool FruitTrace::involves(std::size_t step, ThingId thing) const {
  return std::visit(Overloaded{[thing](const fact::Candidate& candidate) {
                                 return candidate.first == thing || candidate.second == thing ||
                                        candidate.bomb == thing;
                               },
                               [thing](const auto& other) {
                                 if constexpr (requires { other.disc; }) return other.disc.id == thing;
                                 return false;
                               }},
                    facts()[step]);
}

std::string FruitTrace::explain(ThingId thing) const {
  std::string outcome;
  std::optional<fact::Tested> nearest;
  bool planned = false;
  int ruledOut = 0;
  for (std::size_t step = 0; step < size(); ++step) {
    const Fact& each = facts()[step];
    if (const auto* segment = std::get_if<fact::Segment>(&each)) planned = segment->use == fact::Segment::Use::Planned;
    if (!involves(step, thing)) continue;
    if (const auto* candidate = std::get_if<fact::Candidate>(&each)) {
      ruledOut += candidate->bomb == thing && candidate->points == 0 ? 1 : 0;
    } else if (const auto* test = std::get_if<fact::Tested>(&each)) {
      if (!nearest || test->distance < nearest->distance) nearest = *test;
    } else {
      outcome += ' ' + say("{}.", describe(step));
    }
  }
  std::string text;
  if (nearest)
    text = planned ? say("With the best swipe, {}.", describeTest(*nearest)) : say("{}.", describeTest(*nearest));
  if (ruledOut > 0) text += ' ' + say("It rules out {}.", counted(ruledOut, "candidate line"));
  return asSentence(std::string(trimmed(text + outcome)));
}

}  // namespace levelscope::fruit
