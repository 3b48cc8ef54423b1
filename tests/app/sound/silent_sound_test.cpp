// Songs, the player and calibration, on a machine with no sound device.
#include <QSignalSpy>
#include <QtWidgets>

#include "app/sound/calibration_dialog.h"
#include "app/sound/device_clock.h"
#include "app/sound/latency.h"
#include "app/sound/song_source.h"
#include "tests/core/sound/made_sound.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace levelscope::test {

class SilentSoundTest : public QObject {
  Q_OBJECT

 private slots:
  static void sourcesShareOneLoad() {
    const ScratchFolder folder;
    const Attachment music = writeSound(sineWave(440, 1), folder.path(), "a.wav", kWav);
    const sound::Song* loaded = nullptr;
    {
      sound::SongSource editor;
      sound::SongSource play;
      const QSignalSpy changes(&play, &sound::SongSource::changed);
      editor.setAttachment(music);
      play.setAttachment(music);
      play.setAttachment(music);
      QVERIFY(editor.isLoading() && !editor.song());
      QTRY_VERIFY(play.song() != nullptr);
      QCOMPARE(changes.size(), 2);
      QCOMPARE(editor.song(), play.song());
      loaded = play.song().get();
    }
    sound::SongSource later;
    later.setAttachment(music);
    QCOMPARE(later.song().get(), loaded);
    later.setAttachment({});
    QVERIFY(!later.song() && !later.isLoading() && later.error().isEmpty());
  }

  static void aMissingSongIsReportedOnceAndFoundWhenItAppears() {
    const ScratchFolder folder;
    const Attachment music{"late.wav", folder.path().toStdString()};
    sound::SongSource first;
    sound::SongSource second;
    const QSignalSpy firstNotices(&first, &sound::SongSource::failed);
    const QSignalSpy secondNotices(&second, &sound::SongSource::failed);
    first.setAttachment(music);
    QTRY_COMPARE(firstNotices.size(), 1);
    second.setAttachment(music);
    VERIFY_MENTIONS(second.error(), "late.wav");
    QCOMPARE(secondNotices.size(), 0);

    for (const double seconds : {1.0, 2.0}) {
      writeSound(sineWave(440, seconds), folder.path(), "late.wav", kWav);
      first.setAttachment(music);
      QTRY_VERIFY(first.song() != nullptr);
      QCOMPARE(first.song()->audio.lengthMs(), seconds * 1000);
    }
  }

  static void keepsTimeWithoutADevice() {
    sound::Player player;
    const QSignalSpy notices(&player, &sound::Player::silenced);
    for (const double rate : {1.0, 0.5}) {
      player.play({.fromMs = -500, .rate = rate});
      QTRY_VERIFY(player.isSilent());
      const Instant now = std::chrono::steady_clock::now();
      const double ms = player.msAt(now);
      QVERIFY(ms > -500);
      QVERIFY(std::abs(player.msAt(sound::msLater(now, 60'000)) - ms - 60'000 * rate) < 0.001);
      QCOMPARE(player.msAt(sound::msLater(now, -60'000)), -500);
      player.stop();
      const double stoppedMs = player.msNow();
      QTest::qWait(20);
      QVERIFY(stoppedMs >= ms && player.msNow() == stoppedMs && !player.isPlaying());
    }
    // An earlier suite in this process may have had the one notice.
    QCOMPARE(notices.size(), QCoreApplication::arguments().contains("silent_sound_test") ? 1 : notices.size() % 2);
  }

  static void deviceClockSmoothsReportsAndFollowsDriftAndGaps() {
    sound::DeviceClock clock;
    Random random(1);
    double noiseMs = 0;
    for (int ms = 0; ms < 300'000; ms += 4) {
      if (ms % 1500 == 0) noiseMs = random.between(-6, 6);
      const double trueMs = ms * 1.0002 - (ms < 150'000 ? 0 : 70);
      const Instant now = sound::msLater({}, ms);
      clock.report(now, trueMs + noiseMs);
      const bool settled = ms % 150'000 > 10'000;
      QVERIFY(std::abs(sound::msBetween(*clock.origin(), now) - trueMs) < (settled ? 5 : 7));
    }
  }

  static void calibrationSavesATypedLatencyOnlyWhenAccepted() {
    for (const Qt::Key last : {Qt::Key_Escape, Qt::Key_Return}) {
      sound::CalibrationDialog dialog;
      dialog.show();
      QTRY_VERIFY(dialog.findChild<QLabel*>("calibrationVerdict")->text().contains("No sound device"));
      auto* box = dialog.findChild<QSpinBox*>("latency");
      box->selectAll();
      QTest::keyClicks(box, "-35");
      QTest::keyClick(box, last);
      QVERIFY(!dialog.isVisible());
      QCOMPARE(sound::latencyMs(), last == Qt::Key_Return ? -35 : 0);
    }
    sound::setLatencyMs(0);
  }
};

LEVELSCOPE_SUITE(SilentSoundTest);

}  // namespace levelscope::test

#include "silent_sound_test.moc"
