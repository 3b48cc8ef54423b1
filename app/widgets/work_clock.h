#pragma once

#include <ctime>

#include <QElapsedTimer>

#include "core/debug/interruption.h"
#include "core/debug/script.h"

namespace levelscope {

/// How long some work has taken, leaving out time that went to other programs: a busy machine does not make it slow.
class WorkClock {
 public:
  /// Work that took longer goes straight to the background the next time.
  static constexpr double kSlowMs = 4;
  /// The most that work is tried for on the window's thread.
  static constexpr double kMomentMs = 8;
  /// Background work shows its progress and Cancel from then on.
  static constexpr int kOverdueMs = 250;

  WorkClock() { m_clock.start(); }

  double ms() const { return std::min(realMs(), static_cast<double>(std::clock() - m_start) * 1000 / CLOCKS_PER_SEC); }
  bool isPast(double limitMs) const { return realMs() > limitMs && ms() > limitMs; }

 private:
  double realMs() const { return static_cast<double>(m_clock.nsecsElapsed()) * 1e-6; }

  QElapsedTimer m_clock;
  std::clock_t m_start = std::clock();
};

/// Tries work on the window's thread, telling it when its moment is over. False if a checkpoint gave it up.
inline bool withinAMoment(const std::function<void(const KeepGoing&)>& work) {
  const WorkClock spent;
  const auto hasTime = [&spent](auto... /*reached*/) { return !spent.isPast(WorkClock::kMomentMs); };
  return runWhile(hasTime, [&] { work(hasTime); });
}

}  // namespace levelscope
