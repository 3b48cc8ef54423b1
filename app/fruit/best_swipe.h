#pragma once

#include <QTimer>

#include "app/canvas/surface.h"
#include "app/widgets/job.h"
#include "core/fruit/swipe.h"

namespace levelscope::fruit {

/// Marks the best swipe on the editor's canvas. In a crowd it shows a quick answer, and the full one once the scene
/// has stood still for a moment.
class BestSwipe final : public QObject {
  Q_OBJECT

 public:
  BestSwipe();

  void paint(const Surface& surface, std::vector<Disc> discs);
  const Plan& plan() const { return m_plan; }

 signals:
  void improved();

 private:
  std::vector<Disc> m_discs;
  Plan m_plan;
  QTimer m_stillness;
  Job m_job{Job::Priority::Low};
};

}  // namespace levelscope::fruit
