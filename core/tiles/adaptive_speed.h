#pragma once

#include "core/base/hasher.h"
#include "core/tiles/facts.h"

namespace levelscope::tiles {

/// The scroll speed, and the last few errors that steer it.
class AdaptiveSpeed {
 public:
  explicit AdaptiveSpeed(double speed) : m_speed(speed) {}

  double speed() const { return m_speed; }
  /// Without the outliers. 0 before the first judgement.
  double meanErrorMs() const { return m_meanMs; }

  void add(double absoluteErrorMs, const Adaptive& rules, auto& tracer) {
    if (std::ssize(m_errors) == rules.window) m_errors.erase(m_errors.begin());
    m_errors.push_back(absoluteErrorMs);
    tracer.open(fact::Weighs{static_cast<int>(m_errors.size())});
    double sum = 0;
    int kept = 0;
    for (std::size_t index = 0; index < m_errors.size(); ++index) {
      const fact::Weighed weighed = weigh(index, rules);
      tracer.note(weighed);
      sum += weighed.outlier ? 0 : weighed.errorMs;
      kept += weighed.outlier ? 0 : 1;
    }
    // A level's own numbers can make outliers of all the errors, which then say nothing new.
    if (kept > 0) m_meanMs = settledMs(sum / kept);
    tracer.note(respond(rules));
    tracer.close();
  }

  void addTo(Hasher& hasher) const { hasher.add(m_speed).add(m_errors); }

 private:
  fact::Weighed weigh(std::size_t index, const Adaptive& rules) const;
  fact::SpeedSet respond(const Adaptive& rules);

  std::vector<double> m_errors;
  double m_speed;
  double m_meanMs = 0;
};

}  // namespace levelscope::tiles
