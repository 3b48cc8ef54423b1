#include "tests/bench/measure.h"

#include <ctime>
#include <forward_list>
#include <fstream>

#include <QAbstractEventDispatcher>
#include <QProcess>
#include <QTimer>

#include <malloc.h>

#include "tests/bench/table.h"

namespace levelscope::test {
namespace {

double peakKilobytes() {
  std::ifstream status("/proc/self/status");
  std::string word;
  while (status >> word && word != "VmHWM:") {
  }
  double kilobytes = 0;
  status >> kilobytes;
  return kilobytes;
}

/// By nearest rank: of a hundred times, the second longest.
double percentile99(std::vector<double> times) {
  std::ranges::sort(times);
  return times[(times.size() * 99 + 99) / 100 - 1];
}

}  // namespace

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

double peakMegabytes(const std::function<void()>& work) {
  malloc_trim(0);
  std::ofstream("/proc/self/clear_refs") << 5;  // Starts the peak afresh.
  // Holes smaller than a page cannot be handed back, and work that fitted into them would seem to need nothing.
  std::forward_list<int> plugs;
  for (const double plugged = peakKilobytes() + 256; peakKilobytes() < plugged;)
    plugs.insert_after(plugs.before_begin(), 4096, 0);
  const double before = peakKilobytes();
  work();
  return (peakKilobytes() - before) / 1000;
}

double heapMegabytes() {
  const auto heap = mallinfo2();
  return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
}

void timeEach(benchmark::State& state, const std::function<void(int round)>& action, int pauseMs) {
  double looked = threadSeconds();
  double held = 0;
  const auto look = [&] {
    const double now = threadSeconds();
    held = std::max(held, now - std::exchange(looked, now));
  };
  const QObject listener;
  QObject::connect(QAbstractEventDispatcher::instance(), &QAbstractEventDispatcher::awake, &listener, look);
  std::vector<double> times;
  std::vector<double> busy;
  while (state.KeepRunning()) {
    if (pauseMs > 0) {
      state.PauseTiming();
      QEventLoop pause;
      QTimer::singleShot(pauseMs, Qt::PreciseTimer, &pause, &QEventLoop::quit);
      pause.exec();
      state.ResumeTiming();
    }
    QElapsedTimer clock;
    clock.start();
    const double start = looked = threadSeconds();
    action(static_cast<int>(times.size()));
    look();
    times.push_back(static_cast<double>(clock.nsecsElapsed()) * 1e-6);
    busy.push_back((looked - start) * 1000);
  }
  state.counters["p99_ms"] = percentile99(times);
  state.counters["busy_ms"] = percentile99(busy);
  state.counters["held_ms"] = held * 1000;
  goalAtMost(state, "held_ms", kStallMs);
}

void goalAtMost(benchmark::State& state, const std::string& counter, double most) {
  state.counters[counter + kAtMost] = most;
}

void goalAtLeast(benchmark::State& state, const std::string& counter, double least) {
  state.counters[counter + kAtLeast] = least;
}

void settle() {
  for (int pass = 0; pass < 3; ++pass) QCoreApplication::processEvents();
}

void awaitPicture(Session& session) {
  settle();
  const auto isBehind = [&session] {
    return session.isActive() && session.isDebugging() &&
           (session.isRacing() || session.isCatchingUp() || !session.traceAtHand());
  };
  if (!isBehind()) return;
  while (isBehind()) QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
  settle();
}

bool addBenchmark(const std::string& name, int rounds, std::function<void(benchmark::State&)> body) {
  benchmark::RegisterBenchmark(name.c_str(), std::move(body))
      ->Iterations(rounds)
      ->Unit(benchmark::kMillisecond)
      ->UseRealTime();
  return true;
}

}  // namespace levelscope::test
