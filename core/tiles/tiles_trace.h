#pragma once

#include "core/tiles/facts.h"

namespace levelscope::tiles {

/// A frame's facts, put into words.
class TilesTrace final : public Tracer {
 public:
  explicit TilesTrace(LevelPtr level) : m_level(std::move(level)) {}

  std::string describe(std::size_t step) const override;
  bool involves(std::size_t step, ThingId thing) const override;
  std::string explain(ThingId thing) const override;

 private:
  LevelPtr m_level;
};

std::string sentenceFor(const Fact& fact, const TilesLevel& level);
/// "12 ms early", "on time" or "3.5 ms late".
std::string earlyOrLate(double errorMs);

/// Rounded down, so that a near miss never reads as a pass.
std::string percentText(double share);

}  // namespace levelscope::tiles
