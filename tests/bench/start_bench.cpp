// From starting the real program to its window, beside Tiled, on an X server of our own; and the cost of doing nothing.
#include <ctime>

#include <QtWidgets>

#include "core/formats/pack_file.h"
#include "tests/bench/measure.h"
#include "tests/bench/sized_levels.h"

namespace levelscope::test {
namespace {

double processorMs(clockid_t clock) {
  timespec used{};
  clock_gettime(clock, &used);
  return static_cast<double>(used.tv_sec) * 1e3 + static_cast<double>(used.tv_nsec) / 1e6;
}

/// A black screen whose pixels are in a file, so that looking at them asks nothing of the program that is timed.
class VirtualScreen {
 public:
  VirtualScreen() {
    m_server.start("Xvfb", {"-displayfd", "1", "-screen", "0", QString("%1x%2x24").arg(kWidth).arg(kHeight), "-fbdir",
                            m_folder.path(), "-nolisten", "tcp", "-noreset", "-br", "-nocursor"});
    m_server.waitForReadyRead();
    m_display = ':' + m_server.readAll().trimmed();
    constexpr qint64 kBytes = qint64{kWidth} * kHeight * sizeof(QRgb);
    if (m_file.open(QIODevice::ReadOnly)) m_pixels = m_file.map(m_file.size() - kBytes, kBytes);
    if (m_pixels == nullptr) throw Refusal("Xvfb did not start");
  }
  VirtualScreen(const VirtualScreen&) = delete;
  VirtualScreen& operator=(const VirtualScreen&) = delete;
  ~VirtualScreen() {
    m_server.terminate();
    m_server.waitForFinished();
  }

  const QString& display() const { return m_display; }

  /// Of a grid of places, those whose pixel passes the test.
  int count(bool (*passes)(QColor)) const {
    constexpr int kStep = 23;
    int passed = 0;
    for (int y = 0; y < kHeight; y += kStep) {
      for (int x = 0; x < kWidth; x += kStep)
        passed += static_cast<int>(passes(qFromUnaligned<QRgb>(m_pixels + (y * kWidth + x) * sizeof(QRgb))));
    }
    return passed;
  }

 private:
  static constexpr int kWidth = 1920;
  static constexpr int kHeight = 1080;

  QTemporaryDir m_folder;
  QProcess m_server;
  QFile m_file{m_folder.filePath("Xvfb_screen0")};
  QString m_display;
  const uchar* m_pixels = nullptr;
};

bool isPainted(QColor pixel) { return pixel.value() > 0; }
/// Bubbles are, and little else in either window.
bool isVivid(QColor pixel) { return pixel.saturation() > 130 && pixel.value() > 150; }

struct Launch {
  double windowMs = 0;
  double windowCpuMs = 0;
  double levelMs = 0;
  double levelCpuMs = 0;
  double megabytes = 0;
};

/// With no network, since Tiled looks for news, and with folders of its own, so that it finds no other running copy.
Launch launch(const VirtualScreen& screen, const QString& home, const QStringList& command, bool showsALevel) {
  QElapsedTimer clock;
  const auto await = [&](const std::function<bool()>& done) {
    for (const QDeadlineTimer deadline(20'000); !done(); QThread::usleep(500)) {
      if (deadline.hasExpired()) throw Refusal(command[0].toStdString() + " did not show what it should");
    }
  };
  await([&] { return screen.count(isPainted) == 0; });
  QProcess program;
  clock.start();
  program.start("unshare", QStringList{"-rn", "env", "-i", "PATH=" + qEnvironmentVariable("PATH"), "LANG=C.UTF-8",
                                       "HOME=" + home, "XDG_RUNTIME_DIR=" + home, "TMPDIR=" + home,
                                       "DISPLAY=" + screen.display(), "DBUS_SESSION_BUS_ADDRESS=disabled:"} +
                               command);
  clockid_t processor{};
  clock_getcpuclockid(static_cast<pid_t>(program.processId()), &processor);
  const auto times = [&] { return std::pair(static_cast<double>(clock.nsecsElapsed()) / 1e6, processorMs(processor)); };
  Launch taken;
  await([&] { return screen.count(isPainted) > 500; });
  std::tie(taken.windowMs, taken.windowCpuMs) = times();
  if (showsALevel) await([&] { return screen.count(isVivid) > 40; });
  std::tie(taken.levelMs, taken.levelCpuMs) = times();
  // Long enough for whatever is loaded late, and for the session to be stored.
  QThread::msleep(showsALevel ? 2000 : 1000);
  QFile status(QString("/proc/%1/status").arg(program.processId()));
  if (status.open(QIODevice::ReadOnly))
    taken.megabytes =
        QRegularExpression(R"(VmHWM:\s*(\d+))").match(QString(status.readAll())).captured(1).toDouble() / 1024;
  program.terminate();
  program.waitForFinished();
  return taken;
}

double medianOf(std::vector<Launch> launches, double Launch::*figure) {
  std::ranges::sort(launches, {}, figure);
  return launches[launches.size() / 2].*figure;
}

void startBesideTiled(benchmark::State& state, bool withSession) {
  if (QStandardPaths::findExecutable("tiled").isEmpty()) throw Refusal("Tiled is not installed");
  const VirtualScreen screen;
  const ScratchFolder home;
  const std::array<QString, 2> programs{builtProgram("levelscope"), "tiled"};
  QStringList firstStart{programs[0]};
  if (withSession) {
    const QString map = home.filePath("level.tmx");
    firstStart << home.filePath("level.json");
    for (const QString& file : {map, firstStart.back()})
      valueOrRefuse(savePack({{}, {fullBubbleLevel(11, 14, 10)}, {}}, file));
    // Tiled stores its session only when it is closed by hand.
    QDir(home.path()).mkpath(".local/share/tiled");
    home.write(".local/share/tiled/default.tiled-session",
               QJsonDocument(QJsonObject{{"activeFile", map}, {"openFiles", QJsonArray{map}}}).toJson());
  }
  // The first starts are not timed. They fill the caches, and leave our session.
  launch(screen, home.path(), firstStart, withSession);
  launch(screen, home.path(), {programs[1]}, withSession);
  std::vector<Launch> ours;
  std::vector<Launch> theirs;
  while (state.KeepRunning()) {
    ours.push_back(launch(screen, home.path(), {programs[0]}, withSession));
    theirs.push_back(launch(screen, home.path(), {programs[1]}, withSession));
  }
  const auto compare = [&](const std::string& name, double Launch::*figure) {
    state.counters[name] = medianOf(ours, figure);
    state.counters["tiled_" + name] = medianOf(theirs, figure);
    return medianOf(theirs, figure) / medianOf(ours, figure);
  };
  state.counters["times_faster"] = compare("window_ms", &Launch::windowMs);
  goalAtLeast(state, "times_faster", 2);
  compare("window_cpu_ms", &Launch::windowCpuMs);
  compare("peak_mb", &Launch::megabytes);
  goalAtMost(state, "peak_mb", medianOf(theirs, &Launch::megabytes));
  if (!withSession) return;
  compare("level_ms", &Launch::levelMs);
  compare("level_cpu_ms", &Launch::levelCpuMs);
}

/// The processor time of all threads while the window is left alone, as a share of the time that passed.
double idlePercent() {
  constexpr int kWatchedMs = 500;
  const double before = processorMs(CLOCK_PROCESS_CPUTIME_ID);
  QEventLoop loop;
  QTimer::singleShot(kWatchedMs, &loop, &QEventLoop::quit);
  loop.exec();
  return 100 * (processorMs(CLOCK_PROCESS_CPUTIME_ID) - before) / kWatchedMs;
}

void stayIdle(benchmark::State& state, const SizedGame* game) {
  constexpr double kNonePercent = 0.2;
  // Without the driver, whose own timer would count.
  const ScratchFolder folder;
  MainWindow window;
  window.resume(folder.filePath("recovery"));
  window.show();
  const auto measure = [&](const std::string& name) {
    // Ratings end, remarks fade and the sound device is let go before the window counts as idle.
    for (int calm = 0, tries = 0; calm < 3 && tries < 240; ++tries)
      calm = idlePercent() < kNonePercent && window.statusBar()->currentMessage().isEmpty() ? calm + 1 : 0;
    state.counters[name + "_cpu_percent"] = idlePercent();
    goalAtMost(state, name + "_cpu_percent", kNonePercent);
  };
  while (state.KeepRunning()) {
    if (game == nullptr) {
      measure("start");
      continue;
    }
    window.files().open({folder.write("level.json", QByteArray::fromStdString(textOf(game->level(game->usual))))});
    WindowDriver::waitUntil([&] { return window.workspace().current() != nullptr; });
    measure("edit");
    window.modes().setMode(Mode::Play);
    window.session().pause();
    measure("paused");
    window.modes().setMode(Mode::Debug);
    measure("debug");
  }
  QSettings().clear();
}

const bool kStartBenchmarks = [] {
  for (const bool withSession : {false, true}) {
    addBenchmark(withSession ? "start/last-session" : "start/start-page", 7, [withSession](benchmark::State& state) {
      // Caught here, so that the server and the program are ended.
      try {
        startBesideTiled(state, withSession);
      } catch (const Refusal& refusal) {
        state.SkipWithError(refusal.what());
      }
    });
  }
  for (const SizedGame& game : sizedGames())
    addBenchmark(fmt::format("idle/{}", game.key), 1, [&game](benchmark::State& state) { stayIdle(state, &game); });
  return addBenchmark("idle/start-page", 1, [](benchmark::State& state) { stayIdle(state, nullptr); });
}();

}  // namespace
}  // namespace levelscope::test
