#include "core/fruit/fruit_run.h"

#include "core/fruit/fruit_trace.h"
#include "core/fruit/planners.h"
#include "core/fruit/tactics.h"

namespace levelscope::fruit {
namespace {

/// In a larger crowd, planning every frame to report greedy's shortfall would slow play and seeking.
bool isCompared(const Round& round) {
  constexpr std::size_t kMostInAir = 1000;
  constexpr std::ptrdiff_t kMostOnScreen = 64;
  const auto isShown = [&round](const Flyer& flyer) { return isOnScreen(flyer.at(round.frame())); };
  return round.outcome() == Outcome::Playing && round.hasFruitInAir() && round.air().size() >= 2 &&
         round.air().size() <= kMostInAir && std::ranges::count_if(round.air(), isShown) <= kMostOnScreen;
}

void reportShortfall(const Plans& plans, std::vector<Event>& events) {
  if (plans.shortfall() <= 0) return;
  events.push_back(eventOf(EventType::GreedyShort,
                           {static_cast<double>(plans.greedy.points), static_cast<double>(plans.exact.points),
                            static_cast<double>(plans.shortfall())}));
}

}  // namespace

void FruitRun::step(std::span<const Input> inputs, std::vector<Event>& events) {
  if (isCompared(m_round)) reportShortfall(plansFor(m_round.discs()), events);
  m_round.step(inputs, events);
}

std::unique_ptr<Trace> FruitRun::stepTraced(std::span<const Input> inputs, std::vector<Event>& events,
                                            const TraceOptions& /*options*/) {
  auto trace = std::make_unique<FruitTrace>(m_round);
  if (outcome() != Outcome::Playing) return trace;
  Tracer& tracer = *trace;
  const std::vector<Disc> discs = m_round.discs();
  const Plans plans = discs.empty() ? Plans() : planBoth(discs, kOneFrame, tracer);
  if (inputs.empty() && plans.exact.points > 0) {
    tracer.open(fact::Segment{fact::Segment::Use::Planned, plans.exact.swipe});
    for (const Flyer& flyer : m_round.air()) testCut(plans.exact.swipe, discOf(flyer, frame()), tracer, true);
    tracer.close();
  }
  if (isCompared(m_round)) reportShortfall(plans, events);
  m_round.step(inputs, events, tracer);
  return trace;
}

void FruitRun::decide(std::vector<Input>& inputs) {
  if (const auto swipe = chooseSwipe(m_round, kPerfectSkill)) inputs.push_back(inputOf(Action::Swipe, frame(), *swipe));
}

}  // namespace levelscope::fruit
