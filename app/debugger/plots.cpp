#include "app/debugger/plots.h"

namespace levelscope {

Plots::Plots(Session& session) : m_session(session) {
  // Live play is sampled a few times a second rather than every frame.
  m_rest.setSingleShot(true);
  m_rest.setInterval(200);
  connect(&m_rest, &QTimer::timeout, this, &Plots::extend);
  connect(&session, &Session::gameChanged, this,
          [this] { m_watches = {{std::string(m_session.run().readings().front().name)}}; });
  connect(&session, &Session::timelineReplaced, this, &Plots::resample);
  connect(&session, &Session::stopped, &m_sampling, &Job::cancel);
  connect(&session, &Session::moved, this, &Plots::extend);
  connect(&session, &Session::stateChanged, this, &Plots::extend);
}

void Plots::toggle(const Watch& watch) {
  if (std::erase(m_watches, watch) == 0) m_watches.push_back(watch);
  if (m_watches.size() > kMostWatches) m_watches.erase(m_watches.begin());
  resample();
}

void Plots::resample() {
  m_sampling.cancel();
  m_rest.stop();
  m_series.assign(m_watches.size(), {});
  extend();
  emit changed();
}

void Plots::extend() {
  if (!m_session.isActive() || !m_session.isDebugging() || m_series.empty() || m_sampling.isRunning() ||
      m_rest.isActive())
    return;
  const auto first = static_cast<Frame>(m_series.front().size());
  if (first > m_session.timeline().length()) return;
  m_sampling.start([timeline = m_session.timeline(), watches = m_watches,
                    first](const KeepGoing& keepGoing) { return sample(timeline, watches, first, keepGoing); },
                   [this](const std::vector<std::vector<float>>& more) {
                     for (std::size_t index = 0; index < more.size(); ++index)
                       m_series[index].insert(m_series[index].end(), more[index].begin(), more[index].end());
                     if (!more.front().empty()) m_rest.start();
                     emit changed();
                   });
}

}  // namespace levelscope
