#include "core/fruit/fruit_trace.h"

#include "core/base/overloaded.h"
#include "core/base/text.h"

namespace levelscope::fruit {
namespace {

std::string placeText(Vec2 point) { return fmt::format("({}, {})", rounded(point.x, 1), rounded(point.y, 1)); }

std::string_view plannerName(Planner planner) { return planner == Planner::Greedy ? "Greedy" : "Exact"; }

std::string describeTest(const fact::Tested& test) {
  if (!isOnScreen(test.disc.centre))
    return fmt::format("{} cannot be cut: its centre is off the screen", test.disc.name());
  return fmt::format("{} is {} px from the closest point {}, {} its radius of {}: {}", test.disc.name(),
                     rounded(test.distance), placeText(test.closest), test.cut ? "within" : "beyond",
                     rounded(test.disc.radius), verdictOf(test));
}

std::string describeSegment(const fact::Segment& segment) {
  constexpr std::array<std::string_view, 3> kOpenings{"Nobody swipes. The best swipe would go", "Swipe",
                                                      "The stroke is dragged"};
  return fmt::format("{} {}", kOpenings[static_cast<std::size_t>(segment.use)], describeSwipe(segment.swipe));
}

std::string describeComparison(const Plans& plans) {
  if (plans.exact.points == 0) return "Neither planner has a safe cut";
  if (plans.shortfall() == 0) return fmt::format("Both planners find {}", counted(plans.exact.points, "point"));
  return fmt::format("Greedy falls short: {} of {}", plans.greedy.points, counted(plans.exact.points, "point"));
}

}  // namespace

std::string nameIn(const Round& round, ThingId thing) {
  const std::optional<Flight> flight = round.flightOf(thing);
  return flight ? nameOf(flight->launch().kind, thing) : fmt::format("throw {}", thing);
}

std::string asSentence(std::string text) {
  if (!text.empty()) text[0] = upperCase(text[0]);
  return text;
}

std::string_view describe(Ending ending) {
  constexpr std::array<std::string_view, 6> kReasons{
      "play goes on",           "the target score was reached", "every throw is gone, with a life left",
      "the last life was lost", "a bomb was touched",           "the fruit ran out short of the target score"};
  return kReasons[static_cast<std::size_t>(ending)];
}

std::string describeSwipe(const Swipe& swipe) {
  return swipe.from == swipe.to ? "at " + placeText(swipe.from)
                                : fmt::format("from {} to {}", placeText(swipe.from), placeText(swipe.to));
}

std::string describePlan(const Plan& plan) {
  const std::string tried =
      fmt::format("of {}{}", plan.complete ? "" : "a sample of ", counted(plan.tried, "candidate"));
  if (plan.points == 0) return plan.tried == 0 ? "nothing to cut" : "no safe cut, " + tried;
  return fmt::format("{} for {} fruit {}, the best {}", counted(plan.points, "point"), plan.fruit,
                     describeSwipe(plan.swipe), tried);
}

std::string describeStroke(std::int64_t fruit, std::int64_t points, std::int64_t score) {
  if (points == 0) return "The stroke touched a bomb, and scores nothing";
  return fmt::format("The stroke cut {} fruit for {}, making {}", fruit, counted(points, "point"), score);
}

std::string_view verdictOf(const fact::Tested& test) {
  if (!isOnScreen(test.disc.centre)) return "off screen";
  if (test.disc.isBomb()) return test.cut ? "touched" : "clear";
  return test.cut ? "cut" : "missed";
}

std::string FruitTrace::describeCandidate(const fact::Candidate& candidate) const {
  using enum fact::Candidate::Origin;
  const std::string first = nameIn(m_start, candidate.first);
  const std::string second = nameIn(m_start, candidate.second);
  const bool greedy = candidate.planner == Planner::Greedy;
  const std::string line = candidate.origin == Centres   ? fmt::format("through {} and {}", first, second)
                           : candidate.origin == Tangent ? fmt::format("grazing {} and {}", first, second)
                           : candidate.origin == Single
                               ? fmt::format("{} {}", greedy ? "a touch on" : "level, grazing", first)
                           : first == second ? fmt::format("through where a bomb's edge crosses {}", second)
                                             : fmt::format("from {} to where a bomb's edge crosses {}", first, second);
  const std::string bomb = candidate.bomb ? nameIn(m_start, *candidate.bomb) : "";
  if (candidate.points == 0) return (candidate.bomb ? "Ruled out by " + bomb : "Nothing") + ": " + line;
  return fmt::format("{}{}: {}{}", counted(candidate.points, "point"), candidate.bestYet ? ", best yet" : "", line,
                     candidate.bomb ? ", stopping short of " + bomb : "");
}

std::string FruitTrace::describeLoss(const Disc& disc) const {
  if (!disc.isBomb()) return fmt::format("{} is dropped uncut, which costs a life", disc.name());
  return fmt::format("{} goes off, which {}", disc.name(),
                     m_start.level().rules.bomb == BombRule::End ? "ends the game" : "costs a life");
}

std::string FruitTrace::describe(std::size_t step) const {
  return asSentence(std::visit(
      Overloaded{
          [](const fact::Planning& planning) {
            return fmt::format("{} planner: {}", plannerName(planning.planner),
                               planning.planner == Planner::Greedy ? "the line through each pair of centres"
                                                                   : "each line that grazes two edges");
          },
          [this](const fact::Candidate& candidate) { return describeCandidate(candidate); },
          [](const fact::Unlisted&) -> std::string {
            return "Cut down for the crowd: of the later candidates, only the better ones are listed";
          },
          [](const fact::Chose& chose) {
            return fmt::format("{}: {}", plannerName(chose.planner), describePlan(chose.plan));
          },
          [](const fact::Compared& compared) { return describeComparison(compared.plans); },
          [](const fact::Segment& segment) { return describeSegment(segment); },
          [](const fact::Tested& test) { return describeTest(test); },
          [](const fact::StrokeEnded& ended) {
            return describeStroke(ended.haul.fruit, ended.haul.points(), ended.score);
          },
          [this](const fact::LifeLost& lost) { return describeLoss(lost.disc); },
          [](const fact::Moved& moved) { return fmt::format("Move the {} in the air", moved.count); },
          [](const fact::Left& left) { return left.disc.name() + " leaves the screen, which costs nothing"; },
          [](const fact::Thrown& thrown) {
            return fmt::format("{} is thrown from {}", thrown.disc.name(), placeText(thrown.disc.centre));
          },
          [](const fact::Ended& ended) { return fmt::format("The level ends: {}", fruit::describe(ended.ending)); }},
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
      outcome += ' ' + describe(step) + '.';
    }
  }
  std::string text;
  if (nearest) text = (planned ? "If the best swipe were made: " : "") + describeTest(*nearest) + '.';
  if (ruledOut > 0) text += fmt::format(" It rules out {}.", counted(ruledOut, "candidate line"));
  return asSentence(std::string(trimmed(text + outcome)));
}

}  // namespace levelscope::fruit
