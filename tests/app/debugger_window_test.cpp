#include <QAbstractItemModelTester>
#include <QtWidgets>

#include "app/debugger/timeline_view.h"
#include "app/look/qt_text.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

namespace levelscope::test {

class DebuggerWindowTest : public QObject {
  Q_OBJECT

  static Vec2 cell(int row, int column) { return bubble::Shape{8, 6}.grid().centreOf(bubble::Place{row, column}); }
  static double reading(WindowDriver& user, const char* name) {
    return Watch{name}.valueIn(user.session().run()).value();
  }

  /// A miss, a shot that pops three and drops five, and another miss; then pauses in the debugger.
  static void playThreeShots(WindowDriver& user) {
    user.open(levelOf(
        "bubble",
        R"("columns": 8, "height": 6, "queue": "BRW", "rules": {"speed": 1}, "rows": ["..RR...G", "YYY", "YY"])"));
    user.key(Qt::Key_F5);
    for (int shot = 1; const Vec2 target : {cell(0, 6), cell(0, 4), cell(0, 0)}) {
      user.click(target);
      WindowDriver::waitUntil([&] { return reading(user, "shots fired") == shot; });
      QTest::qWait(60);
      ++shot;
    }
    user.key(Qt::Key_F6);
  }

  static void addBreakpoint(WindowDriver& user, const QString& trigger, const QString& value) {
    user.clickTab("Breakpoints");
    WindowDriver::choose(user.find<QComboBox>("breakWhen"), trigger);
    user.type("breakValue", value);
    QTest::mouseClick(&user.find<QPushButton>("addBreakpoint"), Qt::LeftButton);
  }

 private slots:
  static void playBreakReverseEditAndFindTheFirstDifference() {
    WindowDriver user;
    playThreeShots(user);
    QCOMPARE(user.session().run().score(), 130);
    const Frame end = user.session().frame();
    addBreakpoint(user, "Shot lands: dropped", "5");
    user.key(Qt::Key_F8, Qt::ShiftModifier);
    QTRY_VERIFY(user.session().frame() < end);
    const Frame landing = user.session().frame();
    QCOMPARE(user.session().run().score(), 0);
    user.key(Qt::Key_Period);
    QCOMPARE(user.session().run().score(), 130);
    user.key(Qt::Key_End);

    user.key(Qt::Key_L);
    user.key(Qt::Key_4);
    user.click(cell(0, 1));
    QCOMPARE(user.session().frame(), end);
    QCOMPARE(user.session().run().score(), 30);
    QCOMPARE(user.session().ghost()->run()->score(), 130);
    user.clickTab("What If");
    QTRY_VERIFY(user.labelTexts().contains(QString("differently at frame %1").arg(landing + 1)));
    QTest::mouseClick(&user.find<QPushButton>("goToDifference"), Qt::LeftButton);
    QCOMPARE(user.session().frame(), landing + 1);
    auto& table = user.find<QTreeWidget>("differences");
    QTRY_VERIFY(user.labelTexts().contains(QString("differ at frame %1").arg(landing + 1)));
    QCOMPARE(
        table.topLevelItem(0)->text(0) + ' ' + table.topLevelItem(0)->text(1) + ' ' + table.topLevelItem(0)->text(2),
        "score 30 130");

    user.key(Qt::Key_Z, Qt::ControlModifier);
    QVERIFY(user.session().ghost() == nullptr);
    user.clickTab("Properties");
    user.type("match", "4");
    QCOMPARE(user.session().run().score(), 0);
    QTRY_COMPARE(user.session().ghost()->divergence().value_or(Divergence()).frame, landing + 1);
  }

  static void theInspectorSaysWhyAndFindsTheRows() {
    WindowDriver user;
    playThreeShots(user);
    const QAbstractItemModelTester modelCheck(user.find<QTableView>("steps").model());
    user.click(cell(2, 1));
    QTRY_VERIFY(user.labelTexts().contains("It fell: once the shot in [0, 4] had popped 3 bubbles"));
    user.clickTab("History");
    auto& history = user.find<QTreeWidget>("history");
    QCOMPARE(history.topLevelItemCount(), 1);
    user.clickRow(history, 0);
    auto& steps = user.find<QTableView>("steps");
    const auto rowOfDrop = [&] {
      return steps.model()->match(steps.model()->index(0, 0), Qt::DisplayRole, "Drop [2, 1]").value(0).row();
    };
    QTRY_VERIFY(rowOfDrop() > 0);
    user.clickRow(steps, rowOfDrop());
    VERIFY_MENTIONS(qt(user.session().trace()->describe(user.session().step().value())), "Drop [2, 1]");
    user.key(Qt::Key_Backslash);
    VERIFY_MENTIONS(qt(user.session().trace()->describe(user.session().step().value())), "Score 130");

    user.clickTab("Fields");
    user.key(Qt::Key_Period);
    auto& fields = user.find<QTreeWidget>("fields");
    QTRY_COMPARE(fields.topLevelItem(0)->text(1) + " was " + fields.topLevelItem(0)->text(2), "empty was yellow");
    user.clickRow(fields, 1, 3);
    Plots& plots = user.find<DebugCommands>({}).plots();
    QTRY_COMPARE(plots.series(1).size(), user.session().timeline().length() + 1);
    QCOMPARE(plots.series(1).front(), 3);
    QCOMPARE(plots.series(1).back(), 0);
  }

  static void theInspectorKeepsNoColumnOfAnotherGame() {
    WindowDriver user;
    const auto columnsOfChoices = [&] {
      const auto& choices = user.find<QTreeWidget>("choices");
      auto* tabs = user.find<QWidget>("inspectorTab").findChild<QTabWidget*>();
      if (tabs->isTabVisible(1)) tabs->setCurrentIndex(1);
      return choices.isVisible() ? choices.columnCount() : 0;
    };
    user.open(busyFishLevel(10));
    user.key(Qt::Key_F6);
    QTRY_COMPARE(columnsOfChoices(), 5);
    user.open(levelOf("tiles", R"("notes": [{"ms": 1000, "lane": 0}, {"ms": 9000, "lane": 3}])"));
    user.key(Qt::Key_F6);
    user.key(Qt::Key_PageDown);
    QTRY_COMPARE(columnsOfChoices(), 3);
  }

  static void takingOverKeepsTheOldRunAsAGhost() {
    WindowDriver user;
    playThreeShots(user);
    const Frame end = user.session().frame();
    for (int event = 0; event < 4; ++event) user.key(Qt::Key_PageUp);
    const Frame branch = user.session().frame();
    QCOMPARE(reading(user, "shots fired"), 1);
    user.key(Qt::Key_T);
    user.click({7, 4});
    QTRY_COMPARE(reading(user, "shots fired"), 2);
    user.key(Qt::Key_P);
    QCOMPARE(user.session().ghost()->timeline().length(), end);
    QTRY_COMPARE(user.session().ghost()->divergence().value_or(Divergence()).frame, branch + 1);
    user.clickTab("What If");
    QTest::mouseClick(&user.find<QPushButton>("undoBranch"), Qt::LeftButton);
    user.key(Qt::Key_End);
    QCOMPARE(user.session().run().score(), 130);
  }

  static void aLostGameOpensOnTheFrameThatLostIt() {
    WindowDriver user;
    user.open(levelOf("fish", R"("player": {"x": 300, "y": 300}, "fish": [{"x": 300, "y": 300, "size": 200}])"));
    user.key(Qt::Key_F5);
    WindowDriver::waitUntil([&] { return user.session().run().outcome() == Outcome::Lost; });
    user.key(Qt::Key_F6);
    QTRY_COMPARE(user.session().run().frame(), user.session().timeline().length() - 1);
    QVERIFY(user.session().trace()->size() > 0);
  }

  static void theOverlaysDockShrinksToFewerOverlays() {
    WindowDriver user;
    user.open(busyFishLevel(10));
    user.key(Qt::Key_F6);
    auto& dock = user.find<QDockWidget>("overlaysDock");
    QTRY_VERIFY(dock.isVisible() && user.find<QComboBox>("method").isVisible());
    QTest::qWait(20);
    const int tall = dock.height();
    user.open(levelOf("tiles", ""));
    user.key(Qt::Key_F6);
    QTRY_VERIFY(dock.isVisible() && dock.height() < tall);
  }

  static void scrubsZoomsAndPlaysBothWays() {
    WindowDriver user;
    user.open(busyFishLevel(100));
    user.key(Qt::Key_F6);
    for (int second = 1; second <= 8; ++second) {
      user.key(Qt::Key_Greater);
      QTRY_COMPARE(user.session().frame(), 60 * second);
    }
    auto& timeline = user.find<TimelineView>("timeline");
    const auto pointAt = [&](Frame frame) { return QPoint(qRound(timeline.axis().xOf(frame)), 10); };
    QTest::mouseClick(&timeline, Qt::LeftButton, {}, pointAt(200));
    QVERIFY(std::abs(user.session().frame() - 200) <= 6);
    QWheelEvent wheel(pointAt(200), {}, {}, {0, 600}, {}, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(&timeline, &wheel);
    QVERIFY(timeline.axis().count < 100 && timeline.axis().first < 200);

    WindowDriver::choose(user.find<QComboBox>("speed"), "16×");
    user.key(Qt::Key_J);
    QTRY_VERIFY(user.session().frame() == 0 && !user.session().isPlaying());
    user.key(Qt::Key_K);
    QTRY_VERIFY(user.session().timeline().length() > 500);
  }

  static void aCrowdIsReplayedAndSoughtInTheBackground() {
    WindowDriver user;
    user.open(levelOf(
        "fish", R"("world": [9000, 9000], "player": {"speed": 0, "x": -500}, "populations": [{"count": 30000}])"));
    user.key(Qt::Key_F6);
    for (int second = 1; second <= 4; ++second) {
      user.key(Qt::Key_Greater);
      QTRY_COMPARE_WITH_TIMEOUT(user.session().frame(), 60 * second, 60000);
    }
    user.clickTab("Properties");
    user.type("seed", "5");
    QCOMPARE(user.session().frame(), 240);
    Timeline straight(user.session().timeline().script());
    QCOMPARE(straight.script().seed, 5);
    const std::uint64_t expected = straight.seek(240)->hash();
    QTRY_VERIFY_WITH_TIMEOUT(user.session().run().hash() == expected && user.session().timeline().isSurveyed(), 60000);
    user.canvas().setFocus();
    user.key(Qt::Key_Comma);
    QTRY_COMPARE_WITH_TIMEOUT(user.session().run().hash(), straight.seek(239)->hash(), 60000);
  }

  static void playingOnBeforeTheSurveyEndsKeepsTheEarlierMarks() {
    const Timeline whole = botTimeline(busyFishLevel(2000), 600);
    Timeline unsurveyed(whole.script());
    unsurveyed.seek(500);
    Feedback feedback;
    Playhead playhead(unsurveyed, feedback);
    playhead.seek(500);
    playhead.cutHere();
    playhead.play({.byBot = true});
    QTRY_VERIFY_WITH_TIMEOUT(playhead.timeline().isSurveyed() && !playhead.isPlayingFrame(), 60000);
    QCOMPARE(playhead.timeline().length(), 501);
    QVERIFY(std::ranges::equal(playhead.timeline().marks().first(500), whole.marks().first(500)));
  }

  static void aSlowFrameIsSteppedThroughFromTheBackground() {
    WindowDriver user;
    user.open(levelOf(
        "fish",
        R"("world": [16000, 16000], "player": {"speed": 0, "x": -500}, "populations": [{"count": 100000, "behaviour": "school"}])"));
    user.key(Qt::Key_F6);
    user.key(Qt::Key_Period);
    QTRY_VERIFY_WITH_TIMEOUT(user.session().frame() == 1 && !user.session().isPlaying(), 60000);
    QCOMPARE(user.session().run().hash(), Timeline(user.session().timeline().script()).seek(1)->hash());
    user.key(Qt::Key_BracketRight);
    QTRY_COMPARE_WITH_TIMEOUT(user.session().step(), 0U, 60000);
    user.key(Qt::Key_BracketLeft);
    QTRY_VERIFY_WITH_TIMEOUT(user.session().frame() == 0 && user.session().step() > 1000U, 60000);
  }

  static void aTraceMadeAheadIsOfTheFrameThatIsReached() {
    WindowDriver user;
    user.open(busyFishLevel(60'000));
    user.key(Qt::Key_F6);
    Session& session = user.session();
    Frame frame = 0;
    for (const Qt::Key key :
         {Qt::Key_Period, Qt::Key_Period, Qt::Key_Period, Qt::Key_Comma, Qt::Key_Comma, Qt::Key_Period}) {
      QTRY_VERIFY_WITH_TIMEOUT(session.traceAtHand() != nullptr, 60000);
      QTest::qWait(20);
      // Every other guess is overtaken while it is being worked on.
      if (frame % 2 == 0) QThreadPool::globalInstance()->waitForDone();
      user.key(key);
      frame += key == Qt::Key_Period ? 1 : -1;
      QTRY_VERIFY_WITH_TIMEOUT(session.run().frame() == frame && !session.isPlaying() && session.traceAtHand(), 60000);
      const std::unique_ptr<Run> copy = session.run().clone();
      const std::span<const Input> recorded = session.timeline().script().inputsAt(frame);
      std::vector<Input> inputs(recorded.begin(), recorded.end());
      if (frame == session.timeline().length()) copy->decide(inputs);
      std::vector<Event> events;
      const std::unique_ptr<Trace> fresh = copy->stepTraced(inputs, events, {.focus = {}, .botPlays = true});
      QCOMPARE(session.traceAtHand()->size(), fresh->size());
      for (std::size_t step = 0; step < fresh->size(); step += 50)
        QCOMPARE(session.traceAtHand()->describe(step), fresh->describe(step));
    }
  }

  static void aFrameOfSecondsCanBeCancelled() {
    WindowDriver user;
    user.open(levelOf("fish", R"("populations": [{"count": 1000000, "behaviour": "hunt", "region": [9, 9, 0, 0]}])"));
    const auto cancel = [&](const QString& title) {
      WindowDriver::waitUntil([&] { return user.labelTexts().contains(title); });
      QTest::mouseClick(&user.find<QToolButton>("cancelJob"), Qt::LeftButton);
    };
    user.key(Qt::Key_F5);
    cancel("Playing a slow frame");
    QVERIFY(!user.session().isPlaying() && user.session().frame() == 0);
    user.key(Qt::Key_F6);
    cancel("Tracing the frame");
    QTRY_VERIFY(user.labelTexts().contains("Tracing was cancelled"));
    QVERIFY(QThreadPool::globalInstance()->waitForDone(20000));
  }

  static void continuePlaysOnToABreakpointAndCanBeCancelled() {
    WindowDriver user;
    user.open(busyFishLevel(100));
    user.key(Qt::Key_F6);
    addBreakpoint(user, "Run: fish eaten", "12");
    user.key(Qt::Key_F8);
    QTRY_VERIFY_WITH_TIMEOUT(user.session().frame() > 0 && !user.session().isPlaying(), 30000);
    QVERIFY(reading(user, "fish eaten") >= 12);
    user.key(Qt::Key_Comma);
    QVERIFY(reading(user, "fish eaten") < 12);
    user.key(Qt::Key_Period);
    user.key(Qt::Key_F8);
    QTRY_VERIFY(user.session().isPlaying());
    user.key(Qt::Key_F8);
    QTest::qWait(100);
    QVERIFY(!user.session().isPlaying());
  }

  static void savesReopensAndExportsARun() {
    WindowDriver user;
    playThreeShots(user);
    const std::uint64_t hash = user.session().run().hash();
    user.key(Qt::Key_PageUp);
    user.willType("Last <b>shot");
    user.key(Qt::Key_M);
    const std::vector<Bookmark> bookmarks{{user.session().frame(), "Last <b>shot"}};
    const QString path = user.folder().filePath("mine.levelrun");
    user.willType(path);
    user.find<QAction>("saveRecording").trigger();
    QTRY_VERIFY(QFileInfo::exists(path));

    user.drop(path);
    QCOMPARE(user.mode(), Mode::Debug);
    QVERIFY(user.session().bookmarks() == bookmarks);
    user.key(Qt::Key_End);
    QCOMPARE(user.session().run().hash(), hash);
    user.key(Qt::Key_Comma);
    user.willType(user.folder().filePath("view"));
    user.find<QAction>("exportView").trigger();
    QTRY_COMPARE(QImage(user.folder().filePath("view.png")).size(), user.canvas().size());
    user.willAccept();
    user.willType(user.folder().filePath("film.png"));
    user.find<QAction>("exportFrames").trigger();
    QTRY_COMPARE(QDir(user.folder().path()).entryList({"film-*.png"}).size(), 2);

    user.drop(user.folder().write("stale.levelrun",
                                  user.folder().read("mine.levelrun").replace("\"match\": 3", "\"match\": 4")));
    QTRY_VERIFY(user.labelTexts().contains("is the first that differs"));
    QCOMPARE(user.mode(), Mode::Debug);
  }

  /// Seeded, so that a crash can be repeated.
  static void survivesAMonkey_data() {
    QTest::addColumn<QString>("sample");
    for (const char* name : {"Butterfly", "Reef Maze"}) QTest::newRow(name) << name;
  }
  static void survivesAMonkey() {
    QFETCH(QString, sample);
    WindowDriver user;
    user.open(sampleNamed(sample.toStdString()));
    const std::string original = textOf(user.document().level());
    constexpr std::array kKeys{Qt::Key_F5,         Qt::Key_F6,          Qt::Key_F6,
                               Qt::Key_Escape,     Qt::Key_L,           Qt::Key_P,
                               Qt::Key_B,          Qt::Key_T,           Qt::Key_R,
                               Qt::Key_E,          Qt::Key_F,           Qt::Key_S,
                               Qt::Key_C,          Qt::Key_J,           Qt::Key_K,
                               Qt::Key_2,          Qt::Key_Comma,       Qt::Key_Period,
                               Qt::Key_Greater,    Qt::Key_BracketLeft, Qt::Key_BracketRight,
                               Qt::Key_BraceRight, Qt::Key_Backslash,   Qt::Key_PageUp,
                               Qt::Key_PageDown,   Qt::Key_Home,        Qt::Key_End,
                               Qt::Key_F8,         Qt::Key_F9,          Qt::Key_Delete,
                               Qt::Key_Space};
    Random random(qEnvironmentVariableIntValue("LEVELSCOPE_MONKEY_SEED"));
    const auto anywhere = [&] {
      return user.canvas().view().toWorld(
          {random.between(2, user.canvas().width() - 2), random.between(2, user.canvas().height() - 2)});
    };
    const auto anyKey = [&] {
      random.below(12) == 0 ? user.key(Qt::Key_Z, Qt::ControlModifier) : user.key(kKeys[random.below(kKeys.size())]);
    };
    for (int action = 0; action < 600; ++action) {
      if (random.below(4) > 0) {
        anyKey();
        continue;
      }
      const Qt::MouseButton button = random.below(6) == 0 ? Qt::RightButton : Qt::LeftButton;
      user.press(anywhere(), button);
      if (random.below(4) == 0) anyKey();
      user.release(anywhere(), button);
    }
    user.key(Qt::Key_Escape);
    user.key(Qt::Key_Escape);
    QCOMPARE(user.mode(), Mode::Edit);
    QVERIFY(user.document().undoStack().count() > 0);
    while (user.document().undoStack().canUndo()) user.key(Qt::Key_Z, Qt::ControlModifier);
    QCOMPARE(textOf(user.document().level()), original);
  }
};

LEVELSCOPE_SUITE(DebuggerWindowTest);

}  // namespace levelscope::test

#include "debugger_window_test.moc"
