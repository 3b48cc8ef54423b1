// Cancelling, closing and quitting while work runs on other threads. Most telling under `./dev sanitize thread`.
#include "app/shell/file_writing.h"
#include "app/shell/problems_panel.h"
#include "tests/app/shell/pack_fixtures.h"
#include "tests/support/chart_fixtures.h"

namespace levelscope::test {
namespace {

/// Each starts some work, and calls `meanwhile` while it runs.
using StartWork = void (*)(WindowDriver& user, const std::function<void()>& meanwhile);

QString writeLongPack(WindowDriver& user) {
  return user.folder().write("long.json", bytesOf(packNamed(std::string(1500, 'a'))));
}

bool showsProgress(WindowDriver& user) { return user.find<QAction>("cancelWork").isEnabled(); }

void startOpening(WindowDriver& user, const std::function<void()>& meanwhile) {
  openNamed(user, "a");
  user.window().files().open({writeLongPack(user)});
  meanwhile();
}

void startSaving(WindowDriver& user, const std::function<void()>& meanwhile) {
  user.drop(writeLongPack(user));
  duplicateLevel(user);
  QTimer::singleShot(0, &user.window(), meanwhile);
  user.find<QAction>("save").trigger();
  QCoreApplication::processEvents();
  QCOMPARE(readPack(user.folder().read("long.json").toStdString())->pack.levels.size(), 1501U);
}

void startChecking(WindowDriver& user, const std::function<void()>& meanwhile) {
  user.open(fullBubbleLevel(128, 256, 256));
  user.document().editLevel("Edit", user.document().level()->copy());
  user.document().undoStack().setClean();
  QVERIFY(user.window().findChild<ProblemsPanel*>()->isChecking());
  meanwhile();
}

void startRating(WindowDriver& user, const std::function<void()>& meanwhile) {
  user.open(busyFishLevel(300));
  user.find<QAction>("rateWhileEditing").trigger();
  QTest::qWait(100);
  meanwhile();
}

void startTuning(WindowDriver& user, const std::function<void()>& meanwhile) {
  user.open(busyFishLevel(300));
  user.willAccept();
  user.find<QAction>("tune").trigger();
  QVERIFY(showsProgress(user));
  QTest::qWait(30);
  meanwhile();
}

void startSeeking(WindowDriver& user, const std::function<void()>& meanwhile) {
  user.open(busyFishLevel(1000));
  Recording recording;
  recording.script = botTimeline(user.document().level(), 1).script();
  recording.script.frames = 200'000;
  recording.hashes.resize(recording.script.frames + 1);
  user.window().modes().debug(recording);
  user.session().seek(recording.script.frames);
  QVERIFY(showsProgress(user));
  meanwhile();
}

void startMusic(WindowDriver& user, const std::function<void()>& meanwhile) {
  user.folder().write("drums.wav", drumTrack(20, 120, 0));
  const std::shared_ptr<Level> chart = chartOf("0@4 1@8");
  chart->attachment.path = "drums.wav";
  user.open(chart);
  user.key(Qt::Key_F5);
  QVERIFY(user.session().isPlaying());
  meanwhile();
}

}  // namespace

class BackgroundWorkTest : public QObject {
  Q_OBJECT

 private slots:
  static void init() { QSettings().setValue("rateWhileEditing", false); }

  static void workEndsWithItsDocumentOrTheWindow_data() {
    QTest::addColumn<StartWork>("start");
    QTest::addColumn<bool>("quitting");
    const std::map<std::string, StartWork> kinds{
        {"open", startOpening},  {"save", startSaving},  {"check", startChecking}, {"rating", startRating},
        {"tuning", startTuning}, {"seek", startSeeking}, {"music", startMusic}};
    for (const auto& [name, start] : kinds) {
      QTest::addRow("close during %s", name.c_str()) << start << false;
      QTest::addRow("quit during %s", name.c_str()) << start << true;
    }
  }

  static void workEndsWithItsDocumentOrTheWindow() {
    QFETCH(StartWork, start);
    QFETCH(bool, quitting);
    std::optional<WindowDriver> user(std::in_place);
    bool ended = false;
    start(*user, [&] { ended = quitting ? user->window().close() : user->window().files().close(user->document()); });
    QVERIFY(ended);
    if (quitting) user.reset();
    // Left to themselves, the bots and the seek would go on for minutes.
    QTRY_COMPARE_WITH_TIMEOUT(QThreadPool::globalInstance()->activeThreadCount(), 0, 30'000);
    QCoreApplication::processEvents();
    if (quitting) return;
    openNamed(*user, "xy", "next.json");
    QCOMPARE(namesIn(*user), "xy");
  }

  static void quittingBeforeTheLastSessionIsBackKeepsIt() {
    const ScratchFolder kept;
    std::optional<WindowDriver> user(std::in_place);
    user->window().resume(kept.path());
    user->drop(kept.write("pack.json", bytesOf(packNamed("ab"))));
    for (int start = 0; start < 2; ++start) {
      restart(user);
      user->window().resume(kept.path());
    }
    QTRY_VERIFY(user->window().workspace().current() != nullptr);
    QCOMPARE(namesIn(*user), "ab");
  }

  static void aCancelledSaveLeavesTheOldFile() {
    WindowDriver user;
    openNamed(user, "ab");
    duplicateLevel(user);
    // Every worker is kept busy, so that Cancel is sure to come in time.
    QThreadPool& pool = *QThreadPool::globalInstance();
    QSemaphore gate;
    for (int worker = 0; worker < pool.maxThreadCount(); ++worker) pool.start([&] { gate.acquire(); });
    QTimer::singleShot(0, [&] { user.key(Qt::Key_Period, Qt::ControlModifier); });
    const bool saved = user.window().files().save(user.document());
    gate.release(pool.maxThreadCount());
    pool.waitForDone();
    QVERIFY(!saved && user.document().isModified());
    QCOMPARE(user.folder().read("pack.json"), bytesOf(packNamed("ab")));
    QVERIFY(user.window().files().save(user.document()));
  }

  static void paintingDoesNotWaitForBusyWorkers() {
    WindowDriver user;
    user.open(levelOf("fruit", R"("throws": [{"vx": 3}])"));
    QThreadPool& pool = *QThreadPool::globalInstance();
    QSemaphore gate;
    std::atomic<int> gaveUp = 0;
    for (int worker = 0; worker < pool.maxThreadCount(); ++worker)
      pool.start([&] { gaveUp += gate.tryAcquire(1, 20'000) ? 0 : 1; });
    user.canvas().zoomBy(1.1);
    user.window().grab();
    gate.release(pool.maxThreadCount());
    pool.waitForDone();
    QCOMPARE(gaveUp.load(), 0);
  }

  static void cancellingIsTooLateOnceTheDiskIsTouched() {
    for (const bool touched : {false, true}) {
      Feedback feedback;
      QSemaphore reached;
      QSemaphore cancelled;
      std::atomic<bool> written = false;
      connect(&feedback, &Feedback::waiting, [&](Job* job) {
        QTimer::singleShot(0, [&, job] {
          reached.acquire();
          job->cancel();
          cancelled.release();
        });
      });
      const auto write = [&](const KeepGoing& keepGoing) -> Result<Warnings> {
        written = touched && keepGoing(100);
        reached.release();
        cancelled.acquire();
        if (!touched) written = keepGoing(100);
        return Warnings();
      };
      std::optional<bool> toldWritten;
      writeInBackground(feedback, {}, write, [&](const auto& outcome) { toldWritten = outcome.has_value(); });
      QThreadPool::globalInstance()->waitForDone();
      QCOMPARE(written.load(), touched);
      QVERIFY(toldWritten == touched);
    }
  }

  static void longTextPastesAsLevelsFromTheBackground() {
    WindowDriver user;
    openNamed(user, "x");
    QApplication::clipboard()->setText(bytesOf(packNamed(std::string(1500, 'a'))));
    user.key(Qt::Key_V, Qt::ControlModifier);
    QTRY_COMPARE_WITH_TIMEOUT(user.document().pack().levels.size(), 1501U, 30'000);
    QCOMPARE(user.document().undoStack().undoText(), QString("Paste %L1 Levels").arg(1500));
    QApplication::clipboard()->clear();
  }

  static void runningOutOfMemoryIsAWarning() {
    WindowDriver user;
    Job job;
    job.start([](const KeepGoing&) -> bool { throw std::bad_alloc(); }, [](bool) {});
    QTRY_VERIFY(user.labelTexts().contains("ran out of memory"));
    QVERIFY(!job.isRunning());
  }

  static void aLevelOfAnyGameExportsAsAPicture() {
    WindowDriver user;
    user.open(busyFishLevel(20));
    QVERIFY(!user.find<QAction>("export.tmx").isVisible());
    user.willType(user.folder().filePath("sea.png"));
    user.find<QAction>("export.png").trigger();
    QCOMPARE(QImage(user.folder().filePath("sea.png")).width(), 1200);
  }
};

LEVELSCOPE_SUITE(BackgroundWorkTest);

}  // namespace levelscope::test

#include "background_work_test.moc"
