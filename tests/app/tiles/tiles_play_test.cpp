#include <QtWidgets>

#include "app/tiles/playfield.h"
#include "core/debug/history.h"
#include "core/tiles/tiles_run.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

namespace levelscope::test {

/// These play in real time, so the charts' windows are wide enough for a busy machine.
class TilesPlayTest : public QObject {
  Q_OBJECT

  static const tiles::TilesRun& runIn(WindowDriver& user) { return tiles::asTiles(user.session().run()); }
  static const tiles::Tally& tallyIn(WindowDriver& user) { return runIn(user).performance().tally(); }
  static const std::vector<Input>& inputsIn(WindowDriver& user) { return user.session().timeline().script().inputs; }
  static Vec2 inLane(int lane) { return {(lane + 0.5) * tiles::Playfield::kLaneWidth, 300}; }

  static void waitForMs(WindowDriver& user, double ms) {
    WindowDriver::waitUntil([&] { return runIn(user).nowMs() >= ms || runIn(user).outcome() != Outcome::Playing; });
  }
  static void sendKey(WindowDriver& user, QEvent::Type type, Qt::Key key, std::uint64_t stampMs) {
    QKeyEvent event(type, key, {});
    event.setTimestamp(stampMs);
    QApplication::sendEvent(&user.canvas(), &event);
  }

 private slots:
  static void keysAndTheMousePlayToTheResultsAfterACountIn() {
    WindowDriver user;
    user.open(levelOf(
        "tiles", R"("music": "gone.ogg", "rules": {"perfect_ms": 800, "good_ms": 800}, "notes": [{"ms": 400, "lane": 0},
        {"ms": 400, "lane": 1}, {"ms": 400, "lane": 2}, {"ms": 400, "lane": 3, "end_ms": 9000}])"));
    user.key(Qt::Key_F5);
    user.key(Qt::Key_D);
    QCOMPARE(runIn(user).frame(), 0);
    waitForMs(user, 1);
    QVERIFY(inputsIn(user).empty());

    user.key(Qt::Key_D);
    user.key(Qt::Key_F);
    user.click(inLane(2));
    QTest::keyPress(&user.canvas(), Qt::Key_K);
    WindowDriver::waitUntil([&] { return tallyIn(user).perfect == 4; });
    QVERIFY(runIn(user).performance().held(3));
    QTest::keyRelease(&user.canvas(), Qt::Key_K);
    user.key(Qt::Key_J);
    user.key(Qt::Key_J);
    WindowDriver::waitUntil([&] { return runIn(user).outcome() == Outcome::Lost; });
    QCOMPARE(runIn(user).recent().judgements.at(4).verdict, tiles::Verdict::LetGo);
    QCOMPARE(tallyIn(user).score, 1200);
    VERIFY_MENTIONS(user.session().stage().verdict(runIn(user)), "The last life went at");
  }

  static void aTapHeldUpByAStallKeepsItsOwnTimeAndItsNote() {
    WindowDriver user;
    user.open(levelOf(
        "tiles",
        R"("rules": {"lives": 0, "good_ms": 200}, "notes": [{"ms": 1500, "lane": 1}, {"ms": 9000, "lane": 3}])"));
    user.key(Qt::Key_F5);
    waitForMs(user, 1300);
    sendKey(user, QEvent::KeyPress, Qt::Key_D, 50'000);

    QTest::qSleep(420);
    emit user.session().clock().due(1);
    sendKey(user, QEvent::KeyPress, Qt::Key_F, 50'040);
    WindowDriver::waitUntil([&] { return inputsIn(user).size() == 2; });
    const Input& held = inputsIn(user).back();
    if (held.ms - inputsIn(user).front().ms > 450 || held.ms > 1700)
      QSKIP("the machine stalled for longer than the test did");
    QVERIFY(std::abs(held.ms - inputsIn(user).front().ms - 40) < 2);
    QCOMPARE(tallyIn(user).hits(), 1);
  }

  static void theDebuggerExplainsAJudgementAndReplaysAnEdit() {
    WindowDriver user;
    const QString notes = R"("notes": [{"ms": 1000, "lane": 0}, {"ms": 1100, "lane": 0}, {"ms": 2000, "lane": 3}])";
    user.open(levelOf("tiles", notes.toStdString()));
    user.key(Qt::Key_F6);
    if (user.session().pilot() != Pilot::Bot) user.key(Qt::Key_B);
    user.session().pause();
    user.key(Qt::Key_Home);
    user.key(Qt::Key_PageDown);
    WindowDriver::waitUntil([&] { return user.session().frame() == 60 && !user.session().isPlaying(); });
    user.click({inLane(0).x, tiles::Playfield::kLineY - 20});
    QCOMPARE(user.session().selected(), 0U);
    WindowDriver::waitUntil([&] { return user.labelTexts().contains("Note 1 is taken (on time)"); });
    const FactTable table = user.session().stage().table(user.session().view()).value();
    QCOMPARE(table.rows.at(1).cells.back(), "Not the earliest");

    user.key(Qt::Key_Greater);
    user.key(Qt::Key_Greater);
    WindowDriver::waitUntil([&] { return runIn(user).outcome() == Outcome::Won; });
    user.clickTab("Properties");
    user.type("perfect_points", "500");
    WindowDriver::waitUntil([&] { return runIn(user).score() == 1500; });
    QVERIFY(user.session().ghost() != nullptr);
  }

  static void everyOverlayDrawsInEndlessMode() {
    const LevelPtr level = sampleNamed("Treadmill");
    Timeline timeline = botTimeline(level, 600);
    const Frame tapped = timeline.script().inputs.back().frame;
    const Snapshot run = timeline.seek(tapped);
    const std::unique_ptr<Trace> trace = traceNextFrame(*run, timeline.script().inputsAt(tapped), {});
    const GameUi& ui = uiOf(level->game());
    const auto pictureWith = [&](OverlaySet overlays) {
      return paintPicture(Viewport::fitting(ui.runBounds(*level), {600, 420}, 10), 1, [&](const Surface& surface) {
        // Bit 15 is no overlay. It only keeps the pictures alike in all else.
        const RunView view{.run = *run, .trace = trace.get(), .steps = trace->size(), .overlays = overlays.set(15)};
        ui.createStage()->paint(surface, view);
      });
    };
    for (std::size_t overlay = 0; overlay < ui.overlays().size(); ++overlay)
      QVERIFY(pictureWith(1U << overlay) != pictureWith(0));
  }
};

LEVELSCOPE_SUITE(TilesPlayTest);

}  // namespace levelscope::test

#include "tiles_play_test.moc"
