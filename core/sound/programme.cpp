#include "core/sound/programme.h"

namespace levelscope::sound {

std::optional<Loop> Programme::activeLoop() const {
  constexpr double kShortestLoopMs = 10;
  return loop && fromMs < loop->toMs && loop->toMs - loop->fromMs >= kShortestLoopMs ? loop : std::nullopt;
}

double Programme::msAfter(double playedMs) const {
  const double ms = fromMs + playedMs * rate;
  const std::optional<Loop> active = activeLoop();
  if (!active || ms < active->toMs) return ms;
  return active->fromMs + std::fmod(ms - active->toMs, active->toMs - active->fromMs);
}

}  // namespace levelscope::sound
