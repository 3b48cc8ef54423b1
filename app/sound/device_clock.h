#pragma once

#include <algorithm>
#include <cmath>
#include <utility>

#include "app/canvas/event_clock.h"

namespace levelscope::sound {

inline double msBetween(Instant from, Instant to) {
  return std::chrono::duration<double, std::milli>(to - from).count();
}

inline Instant msLater(Instant from, double ms) {
  return from + std::chrono::duration_cast<Instant::duration>(std::chrono::duration<double, std::milli>(ms));
}

/// Works out when a stream began to be heard, from a device's reports of how much it has played. Those are off by a
/// few milliseconds for a second at a time, so it averages them, yet follows a device whose crystal drifts.
class DeviceClock {
 public:
  void report(Instant now, double playedMs) {
    constexpr double kAveragedMs = 4000;
    constexpr double kJumpMs = 20;
    const Instant origin = msLater(now, -playedMs);
    if (!m_origin || std::abs(msBetween(*m_origin, origin)) > kJumpMs) {
      m_origin = origin;
      doubt(now);
    }
    // The older half of the reports since a break is left to fade, since the first of them are the least exact.
    const double spanMs = std::min(msBetween(m_steadySince, now) / 2, kAveragedMs);
    const double sinceLastMs = msBetween(std::exchange(m_lastReport, now), now);
    m_origin = msLater(*m_origin, msBetween(*m_origin, origin) * (sinceLastMs < spanMs ? sinceLastMs / spanMs : 1));
  }
  /// The stream has had a gap, so earlier reports no longer hold.
  void doubt(Instant now) { m_steadySince = now; }

  const std::optional<Instant>& origin() const { return m_origin; }

 private:
  std::optional<Instant> m_origin;
  Instant m_steadySince;
  Instant m_lastReport;
};

}  // namespace levelscope::sound
