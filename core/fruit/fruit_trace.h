#pragma once

#include "core/fruit/round.h"

namespace levelscope::fruit {

/// A frame's facts, put into words.
class FruitTrace final : public Tracer {
 public:
  /// `start` is the round before the frame.
  explicit FruitTrace(Round start) : m_start(std::move(start)) {}

  std::string describe(std::size_t step) const override;
  bool involves(std::size_t step, ThingId thing) const override;
  std::string explain(ThingId thing) const override;

 private:
  std::string describeCandidate(const fact::Candidate& candidate) const;
  std::string describeLoss(const Disc& disc) const;

  Round m_start;
};

std::string nameIn(const Round& round, ThingId thing);
/// With a capital.
std::string describe(Ending ending);
std::string describeSwipe(const Swipe& swipe);
std::string describePlan(Planner planner, const Plan& plan);
std::string describeStroke(std::int64_t fruit, std::int64_t points, std::int64_t score);
/// In a word or two.
std::string verdictOf(const fact::Tested& test);

}  // namespace levelscope::fruit
