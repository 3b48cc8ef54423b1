#include "tests/bench/process_cost.h"

#include <QProcess>

#include <sys/resource.h>

namespace levelscope::test {
namespace {

double childrenMs() {
  rusage used{};
  getrusage(RUSAGE_CHILDREN, &used);
  return static_cast<double>(used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1e3 +
         static_cast<double>(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e3;
}

}  // namespace

ProcessCost costOfProcess(const QString& program, const QStringList& arguments, const QString& limits) {
  QProcess process;
  process.setStandardOutputFile(QProcess::nullDevice());
  const double before = childrenMs();

  if (limits.isEmpty()) {
    process.start(program, arguments);
  } else {
    process.start("sh", QStringList{"-c", "ulimit " + limits + R"( && exec "$0" "$@")", program} + arguments);
  }
  const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
  return {childrenMs() - before, ended ? process.exitCode() : -1, process.readAllStandardError()};
}

}  // namespace levelscope::test
