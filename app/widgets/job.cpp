#include "app/widgets/job.h"

#include <new>

#include <QCoreApplication>
#include <QThreadPool>

#include "app/widgets/low_priority.h"
#include "app/widgets/memory_alarm.h"
#include "core/debug/interruption.h"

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
  pool->start([this, priority = m_priority, shared = m_shared, task = std::move(task),
               application = QCoreApplication::instance()] {
    const auto wanted = [&] { return !shared->dropped.load(std::memory_order_relaxed); };
    const auto keepGoing = [&](Frame reached) {
      shared->reached.store(reached, std::memory_order_relaxed);
      return wanted();
    };
    std::function<void()> finish;
    const auto run = [&] { return runWhile(wanted, [&] { finish = task(keepGoing); }); };
    try {
      // An answer that nobody wants is freed here, where that holds nothing up.
      if (!wanted() || !(priority == Priority::Low ? atLowPriority(run) : run()) || !wanted()) return;
    } catch (const std::bad_alloc&) {
      finish = [this] {
        emit cancelled();
        emit MemoryAlarm::instance().raised();
      };
    }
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

}  // namespace levelscope
