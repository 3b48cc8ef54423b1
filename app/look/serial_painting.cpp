#include "app/look/serial_painting.h"

#include <QThreadPool>

#if QT_VERSION < QT_VERSION_CHECK(6, 8, 0) && defined(QT_SHARED) && defined(__ELF__)
// These versions have no switch, but do the work themselves if they are in the pool already. This stands in for the
// function that they ask, which has no other use in this program.
// NOLINTNEXTLINE(readability-convert-member-functions-to-static)
bool QThreadPool::contains(const QThread* /*thread*/) const { return true; }
#endif

namespace levelscope {

void paintWithoutThreadPool() { qputenv("QT_NO_GUI_THREADPOOL", "1"); }

}  // namespace levelscope
