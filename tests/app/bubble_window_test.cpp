#include <QtWidgets>

#include "app/look/qt_text.h"
#include "core/bubble/bubble_run.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

namespace levelscope::test {

class BubbleWindowTest : public QObject {
  Q_OBJECT

  static const bubble::Board& boardIn(WindowDriver& user) { return bubble::asBubble(*user.document().level()).board; }
  static Vec2 cell(WindowDriver& user, int row, int column) {
    return boardIn(user).grid().centreOf(bubble::Place{row, column});
  }

  static QString rowIn(WindowDriver& user, int row) {
    QString letters;
    boardIn(user).grid().forEachInRow(row, [&](bubble::Cell each) { letters += letterOf(boardIn(user).at(each)); });
    return letters;
  }

  static QString currentStep(WindowDriver& user) {
    QTest::qWait(1);
    return user.find<QTableView>("steps").currentIndex().data().toString();
  }

 private slots:
  static void paintUndoSaveReopenWinAndStepThroughTheSearch() {
    WindowDriver user;
    VERIFY_MENTIONS(user.labelTexts(), "Recent files");
    QTest::mouseClick(&user.find<QPushButton>("startAction"), Qt::LeftButton);
    QCOMPARE(user.mode(), Mode::Edit);

    user.key(Qt::Key_2);
    user.drag(cell(user, 0, 2), cell(user, 0, 5));
    user.key(Qt::Key_3);
    user.drag(cell(user, 1, 0), cell(user, 1, 6));
    QCOMPARE(rowIn(user, 0), "..GGGG..");
    QCOMPARE(rowIn(user, 1), "BBBBBBB");
    user.key(Qt::Key_Z, Qt::ControlModifier);
    QCOMPARE(rowIn(user, 1), ".......");

    const QString path = user.folder().filePath("mine.json");
    user.willType(path);
    user.key(Qt::Key_S, Qt::ControlModifier);
    QVERIFY(!user.window().isWindowModified());
    user.key(Qt::Key_W, Qt::ControlModifier);
    QCOMPARE(user.mode(), Mode::Start);
    QCOMPARE(Workspace::recentFiles(), QStringList{path});
    user.willType(path);
    user.key(Qt::Key_O, Qt::ControlModifier);
    QTRY_COMPARE(user.mode(), Mode::Edit);
    QCOMPARE(rowIn(user, 0), "..GGGG..");

    const LevelPtr before = user.document().level();
    user.key(Qt::Key_F5);
    user.click({4, 2});
    QTRY_COMPARE_WITH_TIMEOUT(user.session().run().outcome(), Outcome::Won, 30'000);
    QCOMPARE(user.session().run().score(), 50);

    user.key(Qt::Key_F6);
    user.key(Qt::Key_Comma);
    QStringList dequeued;
    QImage lastPicture;
    while (!currentStep(user).startsWith("Queue empty")) {
      user.key(Qt::Key_BracketRight);
      if (!currentStep(user).startsWith("Dequeue")) continue;
      dequeued << currentStep(user);
      const QImage picture = user.canvas().grab().toImage();
      QVERIFY(std::exchange(lastPicture, picture) != picture);
    }
    QCOMPARE(dequeued,
             QStringList({"Dequeue [1, 3] at depth 0", "Dequeue [0, 3] at depth 1", "Dequeue [0, 4] at depth 1",
                          "Dequeue [0, 2] at depth 2", "Dequeue [0, 5] at depth 2"}));
    user.key(Qt::Key_BraceLeft);
    QCOMPARE(currentStep(user), dequeued.back());
    QCOMPARE(user.canvas().grab().toImage(), lastPicture);

    user.key(Qt::Key_Escape);
    QCOMPARE(user.mode(), Mode::Edit);
    QCOMPARE(user.document().level(), before);
    QCOMPARE(user.document().undoStack().count(), 0);
  }

  static void aFastDragIsAnUnbrokenChainAndOneUndoStep() {
    WindowDriver user;
    user.open(levelOf("bubble", R"("columns": 40, "height": 40)"));
    user.drag(cell(user, 0, 1), cell(user, 37, 29));
    QCOMPARE(boardIn(user).usedRows(), 38);
    QVERIFY(floatingCells(boardIn(user)).empty());
    QCOMPARE(user.document().undoStack().count(), 1);
  }

  static void gesturesThatChangeNothingLeaveNoUndoStep() {
    WindowDriver user;
    user.open(levelOf("bubble", R"("columns": 4, "height": 4, "rows": ["R"])"));
    user.click(cell(user, 0, 0));
    user.click(cell(user, 5, 0));
    user.press(cell(user, 0, 1));
    user.moveTo(cell(user, 0, 3));
    user.key(Qt::Key_Escape);
    user.release(cell(user, 0, 3));
    QCOMPARE(rowIn(user, 0), "R...");
    QCOMPARE(user.document().undoStack().count(), 0);
  }

  static void fillEraseAndPick() {
    WindowDriver user;
    user.open(levelOf("bubble", "\"columns\": 5, \"height\": 3, \"rows\": [\"RRYRR\", \"R###\"]"));
    user.click(cell(user, 0, 2), Qt::RightButton);
    user.key(Qt::Key_F);
    user.click(cell(user, 0, 0));
    QCOMPARE(rowIn(user, 0) + rowIn(user, 1), "YYYRRY###");
    user.key(Qt::Key_Minus);
    user.click(cell(user, 2, 2));
    QCOMPARE(rowIn(user, 2) + rowIn(user, 3), "?????....");
    user.key(Qt::Key_E);
    user.drag(cell(user, 2, 0), cell(user, 2, 2));
    user.key(Qt::Key_I);
    user.click(cell(user, 1, 2));
    user.click(cell(user, 2, 0));
    QCOMPARE(rowIn(user, 2), "#..??");
  }

  static void problemsFollowTheBrushAndHighlightTheirCells() {
    WindowDriver user;
    user.open(levelOf("bubble", R"("columns": 8, "height": 12)"));
    auto& list = user.find<QListWidget>("problems");
    QTRY_VERIFY(list.count() == 1 && list.item(0)->text().contains("empty"));
    user.click(cell(user, 3, 3));
    QTRY_VERIFY(list.count() == 1 && list.item(0)->text().contains("1 bubble hangs from nothing"));
    user.moveTo({-1, 0});
    const QRect area =
        QRect(user.pixelOf(cell(user, 3, 3) - Vec2{0.6, 0.6}), user.pixelOf(cell(user, 3, 3) + Vec2{0.6, 0.6}));
    const QImage plain = user.canvas().grab(area).toImage();
    user.clickRow(list, 0);
    QVERIFY(user.canvas().grab(area).toImage() != plain);
  }

  static void playsFromTheKeyboardPausesRestartsAndHandsOverToTheBot() {
    WindowDriver user;
    user.open(levelOf("bubble", R"("columns": 8, "height": 5, "queue": "G", "rows": ["RR"])"));
    user.key(Qt::Key_F5);
    user.key(Qt::Key_Left);
    user.key(Qt::Key_Left, Qt::ShiftModifier);
    user.key(Qt::Key_Space);
    QTRY_COMPARE(bubble::asBubble(user.session().run()).turn().shotsFired(), 1);
    QCOMPARE(bubble::asBubble(user.session().run()).aim(), 911);
    user.key(Qt::Key_P);
    const Frame paused = user.session().frame();
    QTest::qWait(60);
    QCOMPARE(user.session().frame(), paused);
    user.key(Qt::Key_R);
    QCOMPARE(bubble::asBubble(user.session().run()).turn().shotsFired(), 0);
    user.key(Qt::Key_B);
    QTRY_COMPARE_WITH_TIMEOUT(user.session().run().outcome(), Outcome::Won, 60'000);
  }

  static void everyOverlayHasAToggleThatChangesThePicture() {
    WindowDriver user;
    user.open(levelOf("bubble", R"("columns": 8, "height": 8, "queue": "R", "rows": ["GGRRBB", "..RY"])"));
    user.key(Qt::Key_F6);
    const auto toggle = [&](const char* key) {
      WindowDriver::waitUntil([&] { return user.session().traceAtHand() != nullptr; });
      const QImage before = user.canvas().grab().toImage();
      QTest::mouseClick(&user.find<QCheckBox>(QString(key) + "Overlay"), Qt::LeftButton, {}, {6, 8});
      return user.canvas().grab().toImage() != before;
    };
    QVERIFY(toggle("bot"));
    user.key(Qt::Key_PageDown);
    QTRY_VERIFY(!user.session().isPlaying());
    for (const char* key : {"path", "snap", "match", "ceiling", "candidates"}) QVERIFY2(toggle(key), key);
  }
};

LEVELSCOPE_SUITE(BubbleWindowTest);

}  // namespace levelscope::test

#include "bubble_window_test.moc"
