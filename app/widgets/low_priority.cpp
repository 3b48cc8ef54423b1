#include "app/widgets/low_priority.h"

#include <QThread>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace levelscope {

void lowerThisThreadsPriority() {
#ifdef Q_OS_LINUX
  // Here Qt's priorities do nothing short of starving a thread. Niceness is each thread's own, and its children's.
  constexpr int kNicer = 10;
  setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + kNicer);
#else
  QThread::currentThread()->setPriority(QThread::LowPriority);
#endif
}

}  // namespace levelscope
