#include "app/widgets/job.h"

#include <QCoreApplication>
#include <QThreadPool>

namespace levelscope {

void Job::drop() {
  if (const auto shared = std::exchange(m_shared, nullptr)) shared->dropped = true;
}

void Job::cancel() {
  if (!isRunning()) return;
  drop();
  emit cancelled();
}

void Job::launch(std::function<std::function<void()>(const KeepGoing&)> task) {
  drop();
  m_shared = std::make_shared<Shared>();
  // More threads than cores, so that a quick job never queues behind long ones.
  QThreadPool* pool = QThreadPool::globalInstance();
  pool->setMaxThreadCount(std::max(pool->maxThreadCount(), 8));
  pool->start([this, shared = m_shared, task = std::move(task), application = QCoreApplication::instance()] {
    if (shared->dropped) return;
    auto finish = task([&](Frame reached) {
      shared->reached.store(reached, std::memory_order_relaxed);
      return !shared->dropped.load(std::memory_order_relaxed);
    });
    QMetaObject::invokeMethod(
        application,
        [this, shared, finish = std::move(finish)] {
          if (shared->dropped) return;
          m_shared.reset();
          finish();
        },
        Qt::QueuedConnection);
  });
}

KeepGoing forAMoment() {
  QElapsedTimer clock;
  clock.start();
  return [clock](Frame /*reached*/) { return clock.elapsed() < 12; };
}

}  // namespace levelscope
