#pragma once

#include <QTimer>

#include "app/widgets/job.h"
#include "core/tiles/chart_edits.h"
#include "core/tiles/schedule.h"

namespace levelscope::tiles {

/// The notes that the checks object to. They are found in the background, and are of the last version checked.
class ChartFlaws : public QObject {
  Q_OBJECT

 public:
  ChartFlaws();

  void check(const LevelPtr& level, std::shared_ptr<const Schedule> schedule);
  void clear();

  /// There are some, and their times hold for this version too.
  bool suits(const TilesLevel& chart) const { return !m_found.notes.empty() && m_found.tempo == chart.tempo; }
  const Selection& notes() const { return m_found.notes; }
  const Schedule& schedule() const { return *m_found.schedule; }
  std::span<const double> timesMs() const { return m_found.timesMs; }

 signals:
  void found();

 private:
  struct Found {
    TempoMap tempo{};
    std::shared_ptr<const Schedule> schedule{};
    Selection notes{};
    std::vector<double> timesMs{};
  };

  void start();

  QTimer m_pause;
  Job m_job;
  LevelPtr m_level;
  std::shared_ptr<const Schedule> m_schedule;
  Found m_found;
};

}  // namespace levelscope::tiles
