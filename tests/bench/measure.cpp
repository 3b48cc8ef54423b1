#include "tests/bench/measure.h"

#include <ctime>

#include <QProcess>

namespace levelscope::test {

QString sharedPath(const QString& relative) {
  const QString folder = qEnvironmentVariable("LEVELSCOPE_SHARED");
  return folder.isEmpty() ? QString() : folder + '/' + relative;
}

QString builtProgram(const QString& name) { return QCoreApplication::applicationDirPath() + '/' + name; }

QString outputOf(const QString& program, const QStringList& arguments) {
  QProcess process;
  process.start(program, arguments);
  if (!process.waitForFinished(-1) || process.exitCode() != 0) throw Refusal(program.toStdString() + " failed");
  return process.readAllStandardOutput();
}

double threadSeconds() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) * 1e-9;
}

void timeEach(benchmark::State& state, const std::function<void(int round)>& action) {
  std::vector<double> times;
  while (state.KeepRunning()) {
    QElapsedTimer clock;
    clock.start();
    action(static_cast<int>(times.size()));
    times.push_back(static_cast<double>(clock.nsecsElapsed()) * 1e-6);
  }
  std::ranges::sort(times);
  state.counters["p99_ms"] = times[times.size() * 99 / 100];
}

void settle() {
  for (int pass = 0; pass < 3; ++pass) QCoreApplication::processEvents();
}

bool addBenchmark(const std::string& name, int rounds, std::function<void(benchmark::State&)> body) {
  benchmark::RegisterBenchmark(name.c_str(), std::move(body))
      ->Iterations(rounds)
      ->Unit(benchmark::kMillisecond)
      ->UseRealTime();
  return true;
}

}  // namespace levelscope::test
