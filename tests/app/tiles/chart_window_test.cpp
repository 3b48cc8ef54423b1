#include <QtWidgets>

#include "app/tiles/tiles_editor.h"
#include "tests/support/chart_fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

namespace levelscope::test {

class ChartWindowTest : public QObject {
  Q_OBJECT

  struct Charter : WindowDriver {
    explicit Charter(const QString& notes) : Charter(chartOf(notes)) {}
    explicit Charter(const LevelPtr& level) {
      open(level);
      canvas().setFocus();
    }

    tiles::TilesEditor& editor() { return dynamic_cast<tiles::TilesEditor&>(*window().modes().editor()); }
    const tiles::TilesLevel& chart() { return tiles::asTiles(*document().level()); }
    QString notes() { return notesOf(chart()); }
    double cursorMs() { return editor().camera().cursorMs; }
    /// Lane -1 is beside the lanes.
    Vec2 at(int lane, double beat) {
      const Viewport view = canvas().view();
      const tiles::ChartFrame frame = editor().camera().frame();
      return view.toWorld({frame.field.left() + (lane + 0.5) * frame.laneWidth(),
                           frame.yOf(chart().tempo.msAt(tiles::Beat::near(beat)))});
    }
    void hold(Qt::Key key) { QTest::keyPress(window().windowHandle(), key); }
    void letGo(Qt::Key key) { QTest::keyRelease(window().windowHandle(), key); }
    void keys(std::initializer_list<Qt::Key> keys, Qt::KeyboardModifiers modifiers = {}) {
      for (const Qt::Key each : keys) key(each, modifiers);
    }
    void turnWheel(int notches, Qt::KeyboardModifiers modifiers = {}) {
      QWheelEvent event({300, 100}, {}, {}, {0, notches * QWheelEvent::DefaultDeltasPerStep}, {}, modifiers,
                        Qt::NoScrollPhase, false);
      QCoreApplication::sendEvent(&canvas(), &event);
    }
    void typeInCell(const QString& text) {
      QTest::keyClicks(QApplication::focusWidget(), text);
      key(Qt::Key_Return);
      QTest::qWait(5);
    }
    void clickButton(const QString& name) { QTest::mouseClick(&find<QPushButton>(name), Qt::LeftButton); }
    void clickTool(const QString& name) {
      for (QToolButton* button : window().findChildren<QToolButton*>()) {
        if (button->defaultAction() != nullptr && button->defaultAction()->objectName() == name)
          QTest::mouseClick(button, Qt::LeftButton);
      }
    }
    void awaitNotice(const QString& part) {
      waitUntil([&] { return labelTexts().contains(part); });
    }
  };

 private slots:
  static void drawsTapsChordsAndHoldsWithTheMouse() {
    Charter user("");
    user.click(user.at(0, 0.27));
    user.drag(user.at(1, 1), user.at(3, 1));
    user.drag(user.at(2, 2.5), user.at(2, 1.5));
    QCOMPARE(user.notes(), "0@1/4 1@1 2@1 3@1 2@3/2..5/2");
    user.drag(user.at(0, 0.25), user.at(0, 2));
    user.drag(user.at(2, 2.5), user.at(2, 1.5));
    QCOMPARE(user.notes(), "0@1/4..2 1@1 2@1 3@1 2@3/2");
    user.click(user.at(0, 1.5), Qt::RightButton);
    user.click(user.at(1, 1));
    user.press(user.at(3, 2));
    user.key(Qt::Key_Escape);
    user.release(user.at(3, 2));
    QCOMPARE(user.notes(), "1@1 2@1 3@1 2@3/2");
    user.key(Qt::Key_E);
    user.drag(user.at(0, 1), user.at(2, 1));
    QCOMPARE(user.notes(), "3@1 2@3/2");
    QCOMPARE(user.document().undoStack().count(), 7);
    for (int step = 0; step < 7; ++step) user.key(Qt::Key_Z, Qt::ControlModifier);
    QCOMPARE(user.notes(), "");
  }

  static void chartsFromTheKeyboard() {
    Charter user("");
    user.keys({Qt::Key_1, Qt::Key_Up, Qt::Key_2, Qt::Key_3, Qt::Key_2, Qt::Key_Left, Qt::Key_Up, Qt::Key_Up});
    user.hold(Qt::Key_1);
    user.hold(Qt::Key_4);
    user.letGo(Qt::Key_1);
    user.key(Qt::Key_Up, Qt::ControlModifier);
    user.letGo(Qt::Key_4);
    QCOMPARE(user.notes(), "0@0 2@1/4 0@2/3 3@2/3..4");
    QCOMPARE(user.document().undoStack().count(), 5);
    user.hold(Qt::Key_2);
    user.keys({Qt::Key_Up, Qt::Key_Escape});
    user.letGo(Qt::Key_2);
    QCOMPARE(user.document().undoStack().count(), 5);
    user.keys({Qt::Key_Home, Qt::Key_Period, Qt::Key_3});
    QCOMPARE(user.notes(), "0@0 0@2/3 3@2/3..4");
  }

  static void selectsMovesMirrorsCopiesAndResnaps() {
    Charter user("0@0 1@1/2 3@1 2@~1010");
    user.key(Qt::Key_S);
    user.drag(user.at(0, 0.75), user.at(1, -0.25));
    user.drag(user.at(0, 0), user.at(1, 0.25));
    QCOMPARE(user.notes(), "1@1/4 2@3/4 3@1 2@~1010");
    user.key(Qt::Key_Left, Qt::ControlModifier | Qt::ShiftModifier);
    user.key(Qt::Key_X);
    QCOMPARE(user.notes(), "3@1/4 2@3/4 3@1 2@~1010");
    user.drag(user.at(-1, 0), user.at(-1, 1));
    user.keys({Qt::Key_X, Qt::Key_Up, Qt::Key_V}, Qt::ControlModifier);
    QCOMPARE(user.notes(), "3@1 2@~1010 3@17/4 2@19/4");
    user.key(Qt::Key_Delete);
    user.key(Qt::Key_Z, Qt::ControlModifier);
    QCOMPARE(user.editor().selection(), tiles::Selection({2, 3}));
    user.key(Qt::Key_A, Qt::ControlModifier);
    user.keys({Qt::Key_Left, Qt::Key_Left, Qt::Key_Left, Qt::Key_Q, Qt::Key_Home});
    QCOMPARE(user.notes(), "3@1 2@2 3@4 2@5");
    user.key(Qt::Key_Escape);
    user.click(user.at(2, 2));
    user.type("note_ms", "1003");
    QCOMPARE(user.notes(), "3@1 2@~1003 3@4 2@5");
  }

  static void picksSingleNotesFromTheKeyboard() {
    Charter user("0@0 2@0 3@0 1@1");
    user.keys({Qt::Key_Return, Qt::Key_Return, Qt::Key_Period});
    user.key(Qt::Key_Return, Qt::ShiftModifier);
    QCOMPARE(user.editor().selection(), tiles::Selection({1, 3}));
    user.key(Qt::Key_Up, Qt::ControlModifier | Qt::ShiftModifier);
    QCOMPARE(user.notes(), "0@0 3@0 2@1/4 1@5/4");
    user.key(Qt::Key_Delete);
    QCOMPARE(user.notes(), "0@0 3@0");
  }

  static void aClickBeforeTheBeginningGoesOnTheFirstLine() {
    Charter user("");
    user.click(user.at(1, -0.3));
    QCOMPARE(user.notes(), "1@0");
  }

  static void pastesNotesThatWereCopiedAfterALevel() {
    Charter user("0@0");
    user.find<QAction>("copyLevels").trigger();
    user.keys({Qt::Key_A, Qt::Key_C, Qt::Key_Up, Qt::Key_V}, Qt::ControlModifier);
    QCOMPARE(user.document().pack().levels.size(), 1);
    QCOMPARE(user.notes(), "0@0 0@4");
  }

  static void editsTheTempoMapAndNudges() {
    Charter user("0@0 1@8 2@~4100");
    user.key(Qt::Key_Up, Qt::ControlModifier);
    user.key(Qt::Key_T);
    user.typeInCell("240,0");
    QCOMPARE(user.chart().msOf(user.chart().notes[1]), 3000);
    user.key(Qt::Key_T, Qt::ShiftModifier);
    user.typeInCell("1500");
    QCOMPARE(user.notes(), "0@0 2@~4100 1@8");
    user.key(Qt::Key_T);
    user.typeInCell("fast");
    user.awaitNotice("'fast' is not a number");
    user.clickRow(user.find<QTableView>("tempoMap"), 2);
    user.key(Qt::Key_Delete);
    QCOMPARE(user.chart().tempo.events().size(), 2);
    user.type("chartOffset", "50");
    QCOMPARE(user.notes(), "0@0 1@8 2@~4100");
    user.clickButton("nudgeEarlierButton");
    user.canvas().setFocus();
    user.key(Qt::Key_BraceRight);
    QCOMPARE(user.chart().tempo.offsetMs(), 41);
    QCOMPARE(user.notes(), "0@0 1@8 2@~4091");
    QCOMPARE(user.cursorMs(), 2041);
  }

  static void fillsARange() {
    Charter user("0@0 0@9");
    user.keys({Qt::Key_Up, Qt::Key_Up}, Qt::ControlModifier);
    user.keys({Qt::Key_Down, Qt::Key_Down, Qt::Key_Down, Qt::Key_Down}, Qt::ShiftModifier);
    user.willDo([&](QDialog& dialog) {
      dialog.findChild<QSpinBox*>("fillDensity")->selectAll();
      QTest::keyClicks(dialog.findChild<QSpinBox*>("fillDensity"), "100");
      QCOMPARE(user.editor().chart().notes.size(), 6);
      QCOMPARE(user.chart().notes.size(), 2);
      QTest::keyClick(&dialog, Qt::Key_Return);
    });
    user.key(Qt::Key_F);
    QCOMPARE(user.editor().selection(), tiles::Selection({1, 2, 3, 4}));
    QCOMPARE(user.chart().notes[1].at.beat().value(), 7);
    user.willDo([](QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Escape); });
    user.key(Qt::Key_F);
    QVERIFY(!user.editor().hasDraft());
    QCOMPARE(user.document().undoStack().count(), 1);
  }

  static void scrollsZoomsAndFindsProblems() {
    Charter user("0@0 1@100 1@100 2@200");
    user.turnWheel(3);
    QCOMPARE(user.cursorMs(), 375);
    user.turnWheel(2, Qt::ControlModifier);
    QVERIFY(user.canvas().view().scale > 1.5 * tiles::ChartCamera::kUsualZoom);
    QCOMPARE(user.cursorMs(), 375);
    const tiles::ChartFrame strip = user.editor().graphStrip();
    QTest::mouseClick(&user.canvas(), Qt::LeftButton, {},
                      QPointF(strip.field.center().x(), strip.yOf(75'000)).toPoint());
    QVERIFY(std::abs(user.cursorMs() - 75'000) < 500);
    user.clickTab("Problems");
    auto& problems = user.find<QAbstractItemView>("problems");
    WindowDriver::waitUntil([&] { return problems.model()->rowCount() > 0; });
    user.clickRow(problems, 0);
    QCOMPARE(user.cursorMs(), 50'000);
  }

  static void listensInALoopAndTapsAlong() {
    Charter user("0@0 1@1 2@1");
    user.keys({Qt::Key_F3, Qt::Key_F4});
    const auto count = [&](sound::Voice voice) {
      return std::ranges::count(user.editor().playback().cuesBetween(0, 4000), voice, &sound::Cue::voice);
    };
    QCOMPARE(QList({count(sound::Voice::Accent), count(sound::Voice::Click), count(sound::Voice::Tick),
                    count(sound::Voice::Piano)}),
             QList<std::ptrdiff_t>({2, 6, 2, 3}));
    user.drag(user.at(-1, 0), user.at(-1, 0.5));
    user.key(Qt::Key_L, Qt::ControlModifier);
    user.keys({Qt::Key_Minus, Qt::Key_Space});
    QCOMPARE(user.find<QComboBox>("playbackRate").currentText(), "Speed 75%");
    double furthestMs = 0;
    WindowDriver::waitUntil(
        [&] { return user.cursorMs() < std::exchange(furthestMs, std::max(furthestMs, user.cursorMs())); });
    QVERIFY(furthestMs <= 250);
    user.key(Qt::Key_4);
    QCOMPARE(user.chart().notes.size(), 4);
    user.key(Qt::Key_Space);
    QVERIFY(!user.editor().playback().isPlaying());
    QCOMPARE(std::fmod(user.cursorMs(), 125), 0);
  }

  static void attachesMusicAndFindsItsTempo() {
    Charter user("");
    user.willType(user.folder().write("notes.ogg", "not music at all"));
    user.clickTool("attachMusic");
    user.awaitNotice("notes.ogg");
    QCOMPARE(user.document().undoStack().count(), 0);
    QDir(user.folder().path()).mkdir("songs");
    user.willType(user.folder().write("songs/drums.wav", drumTrack(15, 137, 210)));
    user.clickTool("attachMusic");
    WindowDriver::waitUntil([&] { return user.editor().playback().music().song() != nullptr; });
    QCOMPARE(user.chart().song.lengthMs, 15'000);
    user.willDo([&](QDialog& dialog) {
      WindowDriver::waitUntil([&] { return user.editor().hasDraft(); });
      QCOMPARE(dialog.findChild<QTreeWidget*>()->topLevelItemCount(), 3);
      const double offsetMs = user.editor().chart().tempo.offsetMs();
      user.clickButton("shiftTempo");
      QVERIFY(std::abs(std::abs(user.editor().chart().tempo.offsetMs() - offsetMs) - 219) < 1);
      user.clickButton("shiftTempo");
      user.clickButton("doubleTempo");
      QVERIFY(std::abs(user.editor().chart().tempo.bpmAt({}) - 274) < 0.2);
      user.clickButton("halveTempo");
      QTest::keyClick(&dialog, Qt::Key_Return);
    });
    user.key(Qt::Key_T, Qt::ControlModifier);
    QVERIFY(std::abs(user.chart().tempo.bpmAt({}) - 137) < 0.1);
    QVERIFY(std::abs(user.chart().tempo.offsetMs() - 210) < 5);
    user.key(Qt::Key_S, Qt::ControlModifier);
    WindowDriver::waitUntil(
        [&] { return user.folder().read("level-1.json").contains(R"("music": "songs/drums.wav")"); });
  }

  static void tapsATempoWithoutMusic() {
    const auto chart = chartOf("0@0");
    chart->attachment.path = "gone.ogg";
    Charter user(chart);
    user.awaitNotice("gone.ogg");
    user.willDo([](QDialog& dialog) {
      // The taps are handled later and later, so only their own time stamps give the tempo.
      const auto tap = [&](quint64 stampMs) {
        QKeyEvent press(QEvent::KeyPress, Qt::Key_T, {});
        press.setTimestamp(stampMs);
        QCoreApplication::sendEvent(dialog.findChild<QPushButton*>("tapTempo"), &press);
      };
      QElapsedTimer clock;
      clock.start();
      for (int beat = 0; beat < 3; ++beat) {
        QTest::qWait(static_cast<int>(std::max<qint64>(0, beat * 450 - clock.elapsed())));
        tap(1000 + beat * 400);
      }
      QTest::keyClick(&dialog, Qt::Key_Return);
    });
    user.key(Qt::Key_T, Qt::ControlModifier);
    QVERIFY(std::abs(user.chart().tempo.bpmAt({}) - 150) < 1);
  }

  static void stopsListeningWhenAnotherLevelIsShown() {
    Charter user("");
    user.key(Qt::Key_Space);
    QVERIFY(user.editor().playback().isPlaying());
    user.open(chartOf("0@4"));
    QVERIFY(!user.editor().playback().isPlaying());
    QCOMPARE(user.cursorMs(), 2000);
  }

  static void playsFromTheCursor() {
    Charter user("0@0 1@4 2@8");
    user.keys({Qt::Key_Period, Qt::Key_Space, Qt::Key_Space, Qt::Key_Home, Qt::Key_Period});
    user.key(Qt::Key_F5, Qt::ShiftModifier);
    QCOMPARE(user.mode(), Mode::Play);
    QVERIFY(std::abs(tiles::asTiles(user.session().run().level()).startMs.value() - 2000) < 2);
    QVERIFY(!user.chart().startMs);
  }
};

LEVELSCOPE_SUITE(ChartWindowTest);

}  // namespace levelscope::test

#include "chart_window_test.moc"
