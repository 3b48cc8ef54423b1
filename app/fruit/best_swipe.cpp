#include "app/fruit/best_swipe.h"

#include "app/fruit/fruit_art.h"
#include "core/fruit/planners.h"

namespace levelscope::fruit {

BestSwipe::BestSwipe() {
  m_stillness.setSingleShot(true);
  m_stillness.setInterval(100);
  connect(&m_stillness, &QTimer::timeout, this, [this] {
    m_job.start([discs = m_discs](const KeepGoing& /*keepGoing*/) { return plansFor(discs).exact; },
                [this](const Plan& plan) {
                  if (plan.points >= m_plan.points) m_plan = plan;
                  emit improved();
                });
  });
}

void BestSwipe::paint(const Surface& surface, std::vector<Disc> discs) {
  if (discs != m_discs) {
    m_discs = std::move(discs);
    m_plan = centred(planExact(m_discs, kGlance), m_discs);
    m_job.cancel();
    m_plan.complete ? m_stillness.stop() : m_stillness.start();
  }
  if (m_plan.points == 0) return;
  const Swipe& swipe = m_plan.swipe;
  surface.line(swipe.from, swipe.to, rulingPen(withAlpha(ink::kSky, 0.9), 2));
  surface.tag(swipe.from.y < swipe.to.y ? swipe.from : swipe.to,
              (m_plan.complete ? tr("Best swipe: %1") : tr("Best swipe: at least %1")).arg(m_plan.points), ink::kSky,
              {0, -26});
}

}  // namespace levelscope::fruit
