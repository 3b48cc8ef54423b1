// Plays to a PulseAudio server of its own, records what that receives, and compares the player's clock with it.

#include <QSignalSpy>
#include <QtWidgets>

#include "app/sound/calibration_dialog.h"
#include "app/sound/device_clock.h"
#include "app/sound/latency.h"
#include "app/sound/player.h"
#include "tests/core/sound/made_sound.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace levelscope::test {
namespace {

using sound::msBetween;
using sound::msLater;

constexpr double kMarkEveryMs = 250;
constexpr double kWholeSongMs = 240'000;

Instant present() { return std::chrono::steady_clock::now(); }

/// What the server's null sink played, and the player's clock meanwhile.
struct Capture {
  QByteArray bytes;
  std::map<double, Instant> arrivals;  ///< When so many milliseconds of sound had come.
  std::map<Instant, double> clock;

  /// No sample arrives before it is played, so the least delayed of those that follow tells when this one was. Only
  /// the next few count, because the sink's rate is not quite the steady clock's.
  Instant playedAt(double ms) const {
    Instant earliest = Instant::max();
    for (auto next = arrivals.lower_bound(ms); next != arrivals.end() && next->first < ms + 400; ++next) {
      earliest = std::min(earliest, msLater(next->second, ms - next->first));
    }
    return earliest;
  }

  std::vector<Instant> sounds(double silenceMs) const {
    std::vector<Instant> instants;
    const std::span samples(reinterpret_cast<const std::int16_t*>(bytes.constData()), bytes.size() / 2);
    for (const double ms : soundsIn(samples, silenceMs)) instants.push_back(playedAt(ms));
    return instants;
  }
};

}  // namespace

class PlaybackTest : public QObject {
  Q_OBJECT

 private:
  /// Runs `begin`, and listens for so long with the window's thread never returning to its events.
  static Capture listen(const sound::Player& player, double ms, const std::function<void()>& begin) {
    // The server works ahead by as much as the recorder allows, which would count against the clock.
    QProcess recorder;
    recorder.start("parec",
                   {"--device=null.monitor", "--format=s16le", "--rate=44100", "--channels=2", "--latency-msec=1"});
    if (!recorder.waitForReadyRead()) refuse("nothing was recorded");
    begin();
    Capture capture;
    for (const Instant end = msLater(present(), ms); present() < end;) {
      recorder.waitForReadyRead(2);
      capture.bytes += recorder.readAll();
      const Instant now = present();
      capture.arrivals.emplace(static_cast<double>(capture.bytes.size()) / 4 / 44.1, now);
      capture.clock[now] = player.msAt(now);
    }
    recorder.kill();
    recorder.waitForFinished();
    return capture;
  }

  /// For each mark that was heard, the clock's reading at the time less the mark's.
  static std::vector<double> clockErrors(const Capture& capture, double firstMarkMs, double rate) {
    std::vector<double> errors;
    double markMs = firstMarkMs;
    for (const Instant heard : capture.sounds(100)) {
      const auto reading = capture.clock.lower_bound(heard);
      if (reading == capture.clock.end()) break;
      errors.push_back(reading->second - msBetween(heard, reading->first) * rate - markMs);
      markMs += kMarkEveryMs;
    }
    return errors;
  }

  /// A machine that is starved for longer than the device's buffer breaks the sound, so it may try again. A wrong
  /// clock is wrong every time.
  static bool keepsTime(const std::function<std::vector<double>()>& measure, std::size_t marks) {
    for (int attempt = 0; attempt < 5; ++attempt) {
      const std::vector<double> errors = measure();
      if (errors.size() < marks) continue;
      const auto [least, most] = std::ranges::minmax(errors);
      qInfo("%zu marks: from %.2f to %.2f ms", errors.size(), least, most);
      if (least >= -10 && most <= 10) return true;
    }
    return false;
  }

  ScratchFolder m_home;
  QProcess m_server;
  sound::SongPtr m_song;

 private slots:
  void initTestCase() {
    // Qt looks for a sound server once in a process, and other suites must find none.
    if (!QCoreApplication::arguments().contains("playback_test")) QSKIP("This suite runs only by itself.");

    std::vector<double> marks{0};
    while (marks.back() < kWholeSongMs) marks.push_back(marks.back() + kMarkEveryMs);
    m_song = markedSong(marks);

    const QString socket = m_home.filePath("socket");
    qputenv("PULSE_SERVER", "unix:" + socket.toUtf8());
    for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"}) qputenv(name, m_home.path().toUtf8());
    qputenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + m_home.filePath("no-bus").toUtf8());
    m_server.start(
        "pulseaudio",
        {"-n", "--daemonize=no", "--use-pid-file=no", "--exit-idle-time=20", "--disable-shm", "--realtime=no",
         "--high-priority=no", "-L", "module-null-sink sink_name=null norewinds=1 rate=44100 format=s16le channels=2",
         "-L", "module-native-protocol-unix auth-anonymous=1 auth-cookie-enabled=0 socket=" + socket});
    QVERIFY2(m_server.waitForStarted(), "This suite needs pulseaudio and pulseaudio-utils.");
    QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(socket), 30'000);
  }

  void cleanupTestCase() {
    m_server.kill();
    m_server.waitForFinished();
  }

  void clockFollowsTheSoundFromALeadIn() {
    QVERIFY(keepsTime(
        [&] {
          sound::Player player;
          const Capture capture = listen(player, 2500, [&] { player.play({.song = m_song, .fromMs = -200}); });
          if (!std::ranges::is_sorted(capture.clock, {}, &std::pair<const Instant, double>::second))
            refuse("the clock ran backward");
          return clockErrors(capture, 0, 1);
        },
        7));
  }

  void clockDoesNotDriftOverAWholeSong() {
    if (!qEnvironmentVariableIsSet("LEVELSCOPE_THOROUGH")) QSKIP("This takes four minutes; set LEVELSCOPE_THOROUGH.");
    sound::Player player;
    const Capture capture = listen(player, kWholeSongMs, [&] { player.play({.song = m_song, .fromMs = -200}); });
    std::vector<double> errors = clockErrors(capture, 0, 1);
    QVERIFY(errors.size() > 900);
    constexpr std::size_t kMarksAPart = 118;
    for (std::span<double> rest = errors; rest.size() >= kMarksAPart; rest = rest.subspan(kMarksAPart)) {
      const std::span<double> part = rest.first(kMarksAPart);
      std::ranges::sort(part);
      const auto strays = std::ranges::count_if(part, [](double ms) { return std::abs(ms) > 10; });
      qInfo("median %.2f ms, from %.2f to %.2f, %td beyond 10", part[kMarksAPart / 2], part.front(), part.back(),
            strays);
      // A loaded machine breaks the sound now and then.
      QVERIFY(std::abs(part[kMarksAPart / 2]) < 5 && strays < 6);
    }
  }

  void clockFollowsASeek() {
    QVERIFY(keepsTime(
        [&] {
          sound::Player player;
          const auto playAndSeek = [&] {
            player.play({.song = m_song, .fromMs = -60'000});
            QThread::msleep(250);
            player.play({.song = m_song, .fromMs = 7100});
          };
          return clockErrors(listen(player, 1200, playAndSeek), 7250, 1);
        },
        4));
  }

  void clockFollowsSlowedMusicAndTicks() {
    std::vector<sound::Cue> ticks;
    ticks.reserve(10);
    for (int i = 0; i < 10; ++i) ticks.push_back({i * kMarkEveryMs});
    for (const sound::Programme& programme : {sound::Programme{.song = m_song, .fromMs = 150, .rate = 0.5},
                                              sound::Programme{.cues = ticks, .fromMs = 150, .rate = 0.5}}) {
      QVERIFY(keepsTime(
          [&] {
            sound::Player player;
            return clockErrors(listen(player, 1500, [&] { player.play(programme); }), 250, programme.rate);
          },
          3));
    }
  }

  void latencySettingHoldsTheClockBack() {
    sound::setLatencyMs(80);
    const auto restore = qScopeGuard([] { sound::setLatencyMs(0); });
    QVERIFY(keepsTime(
        [&] {
          sound::Player player;
          return clockErrors(listen(player, 800, [&] { player.play({.song = m_song, .fromMs = 50}); }), 250 - 80, 1);
        },
        2));
  }

  static void calibrationMeasuresLateTaps() {
    sound::setLatencyMs(30);
    const auto restore = qScopeGuard([] { sound::setLatencyMs(0); });
    sound::CalibrationDialog dialog;
    dialog.show();
    const auto& player = *dialog.findChild<sound::Player*>();
    // 120 ms after the server has the first click. A stamp tells when a key went down, however late it is handled.
    QTRY_VERIFY(player.msNow() > 0);
    const Instant now = present();
    const double waitMs = std::fmod(690 - player.msAt(now), sound::CalibrationDialog::kBeatMs);
    const auto press = [&](Qt::Key key, const QString& text, Instant when) {
      QKeyEvent event(QEvent::KeyPress, key, {}, text);
      event.setTimestamp(static_cast<quint64>(msBetween({}, when)));
      QApplication::sendEvent(dialog.findChild<QWidget*>("tapPad"), &event);
    };
    QThread::msleep(static_cast<unsigned long>(waitMs) + 1);
    // The first press only shows the dialog how stamps relate to its clock, and the median ignores it.
    press(Qt::Key_J, "j", present());
    for (std::size_t i = 1; i < sound::CalibrationDialog::kTapsNeeded; ++i)
      press(Qt::Key_Space, " ", msLater(now, waitMs));
    press(Qt::Key_Return, "\r", present());
    QVERIFY2(std::abs(sound::latencyMs() - 120) <= 20, qPrintable(QString::number(sound::latencyMs())));
  }

  void goesOnSilentlyWhenTheServerDies() {
    sound::Player player;
    const QSignalSpy notices(&player, &sound::Player::silenced);
    player.play({.song = m_song});
    QTRY_VERIFY(player.msNow() > 100);
    QVERIFY(!player.isSilent());
    m_server.kill();
    QTRY_COMPARE_WITH_TIMEOUT(notices.size(), 1, 20'000);
    const double thenMs = player.msNow();
    QVERIFY(player.isSilent() && thenMs > 100);
    QTRY_VERIFY(player.msNow() > thenMs + 100);
    player.play({.fromMs = 5000});
    QTRY_VERIFY(player.msNow() > 5050);
  }
};

LEVELSCOPE_SUITE(PlaybackTest);

}  // namespace levelscope::test

#include "playback_test.moc"
