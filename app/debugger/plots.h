#pragma once

#include "app/debugger/session.h"
#include "core/debug/watch.h"

namespace levelscope {

/// The watched values over the whole run, sampled in the background as it grows.
class Plots : public QObject {
  Q_OBJECT

 public:
  static constexpr std::size_t kMostWatches = 6;

  explicit Plots(Session& session);

  const std::vector<Watch>& watches() const { return m_watches; }
  /// By frame, as far as it has been sampled.
  std::span<const float> series(std::size_t watch) const { return m_series[watch]; }
  bool isWatched(const Watch& watch) const { return std::ranges::find(m_watches, watch) != m_watches.end(); }
  /// Past the limit, the oldest makes room.
  void toggle(const Watch& watch);

 signals:
  void changed();

 private:
  void resample();
  void extend();

  Session& m_session;
  std::vector<Watch> m_watches;
  std::vector<std::vector<float>> m_series;
  QTimer m_rest;
  Job m_sampling{Job::Priority::Low};
};

}  // namespace levelscope
