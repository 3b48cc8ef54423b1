#pragma once

#include <chrono>
#include <optional>

namespace levelscope {

using Instant = std::chrono::steady_clock::time_point;

/// Turns the time stamps of input events, which count from a moment that the platform does not tell, into instants.
class EventClock {
 public:
  /// When an event that is being handled `now` really happened.
  Instant instantOf(std::uint64_t stampMs, Instant now = std::chrono::steady_clock::now()) {
    // A longer wait than this means that the stamps have jumped, or are made up.
    constexpr std::chrono::milliseconds kLongestWait(500);
    if (stampMs == 0) return now;
    const std::chrono::milliseconds stamp(stampMs);
    // No event is handled before it happens, so the one that waited least gives the origin.
    if (!m_origin || now - stamp < *m_origin || now - stamp > *m_origin + kLongestWait) m_origin = now - stamp;
    return *m_origin + stamp;
  }

 private:
  std::optional<Instant> m_origin;
};

}  // namespace levelscope
