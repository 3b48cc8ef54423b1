#include <QAbstractItemModelTester>
#include <QtWidgets>

#include "app/look/qt_text.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

namespace levelscope::test {

class ShellTest : public QObject {
  Q_OBJECT

  static void openAndPaint(WindowDriver& user) {
    user.open(levelOf("bubble", R"("columns": 8, "height": 12, "own": 7)"));
    user.click({0.5, 0.5});
  }

 private slots:
  static void closingAsksAndCancelCancels() {
    WindowDriver user;
    openAndPaint(user);
    user.willAnswer(QMessageBox::Cancel);
    QVERIFY(!user.window().close());
    user.willAnswer(QMessageBox::Cancel);
    user.key(Qt::Key_W, Qt::ControlModifier);
    QVERIFY(user.document().isModified());
    user.willAnswer(QMessageBox::Save);
    user.key(Qt::Key_W, Qt::ControlModifier);
    QCOMPARE(user.mode(), Mode::Start);
    VERIFY_MENTIONS(user.folder().read("level-1.json"), "\"R . . .");
    VERIFY_MENTIONS(user.folder().read("level-1.json"), "\"own\": 7");
  }

  static void aFailedSaveSaysSoAndLosesNothing() {
    WindowDriver user;
    openAndPaint(user);
    const QByteArray old = user.folder().read("level-1.json");
    user.willAnswer(QMessageBox::Save);
    user.willAnswer(QMessageBox::Cancel);
    {
      const FullDisk full(50);
      QVERIFY(!user.window().close());
    }
    VERIFY_MENTIONS(user.messages().back(), "level-1.json: cannot be saved");
    QCOMPARE(user.folder().read("level-1.json"), old);
    QVERIFY(user.document().isModified());
  }

  static void anImportIsANewPackThatNeverReplacesItsSource() {
    WindowDriver user;
    const QString source = user.folder().write("frozen.txt", "0 1 9\n\n2 2\n");
    user.drop(source);
    QCOMPARE(user.document().pack().levels.size(), 2);
    QVERIFY(user.document().isModified());
    VERIFY_MENTIONS(user.labelTexts(), "Line 1: '9'");
    user.willType(source);
    user.willAnswer(QMessageBox::Yes);
    user.key(Qt::Key_S, Qt::ControlModifier);
    QCOMPARE(user.folder().read("frozen.txt"), "0 1 9\n\n2 2\n");
    VERIFY_MENTIONS(user.folder().read("frozen.txt.json"), "\"K W #");

    user.willType(user.folder().filePath("out.txt"));
    user.find<QAction>("export.txt").trigger();
    QVERIFY(user.folder().read("out.txt").startsWith("0   1   -"));
    VERIFY_MENTIONS(user.labelTexts(), "cannot hold stones");
  }

  static void aBadFileIsNamedWithItsCause() {
    WindowDriver user;
    user.willAnswer(QMessageBox::Ok);
    user.drop(user.folder().write("<b>bad.json", R"({"format": 7})"));
    VERIFY_MENTIONS(user.messages().back(), "<b>bad.json: line 1: \"format\" is 7");
    QCOMPARE(user.mode(), Mode::Start);
  }

  static void propertiesEditTheLevelAndRefuseNonsense() {
    WindowDriver user;
    user.open(levelOf("bubble", R"("columns": 8, "rows": ["RRRRRRRR"])"));
    const auto level = [&] { return bubble::asBubble(*user.document().level()); };
    user.type("columns", "5");
    QCOMPARE(level().board.bubbleCount(), 5);
    user.type("queue", "r g *");
    QCOMPARE(level().supply.queue, "RG*");
    user.type("queue", "RZ");
    QCOMPARE(level().supply.queue, "RG*");
    VERIFY_MENTIONS(user.labelTexts(), "holds 'Z'");
    QCOMPARE(user.document().undoStack().count(), 2);
    user.canvas().setFocus();
    user.key(Qt::Key_Z, Qt::ControlModifier);
    user.key(Qt::Key_Z, Qt::ControlModifier);
    QCOMPARE(level().board.bubbleCount(), 8);
    QCOMPARE(user.find<QDoubleSpinBox>("columns").value(), 8);
  }

  static void aNumberOutOfRangeIsRefusedWhole() {
    WindowDriver user;
    user.open(levelOf("bubble", R"("columns": 8)"));
    user.type("columns", "9999");
    QCOMPARE(user.document().undoStack().count(), 0);
    QCOMPARE(user.find<QDoubleSpinBox>("columns").value(), 8);
    VERIFY_MENTIONS(QToolTip::text(), "to 256");
    QToolTip::hideText();
  }

  static void undoWorksStraightAfterAFieldIsEntered() {
    WindowDriver user;
    user.open(levelOf("bubble", R"("columns": 8)"));
    const std::string before = textOf(user.document().level());
    for (const auto& [field, text] : {std::pair("columns", "12"), {"queue", "RG"}}) {
      user.type(field, text);
      QVERIFY(textOf(user.document().level()) != before);
      user.key(Qt::Key_Z, Qt::ControlModifier);
      QCOMPARE(textOf(user.document().level()), before);
    }
  }

  static void aLanesKeyDoesNothingOnceTheGameIsLost() {
    WindowDriver user;
    user.open(levelOf("tiles", R"("notes": [{"beat": 0, "lane": 0}], "rules": {"lives": 1})"));
    user.key(Qt::Key_F5);
    WindowDriver::waitUntil([&] { return user.session().run().outcome() == Outcome::Lost; });
    const Frame end = user.session().frame();
    user.key(Qt::Key_J);
    QVERIFY(!user.session().isPlaying() && user.session().frame() == end && user.mode() == Mode::Play);
  }

  static void savingTakesInWhatIsHalfTyped() {
    WindowDriver user;
    openAndPaint(user);
    user.type("name", "<i>A&B</i> %1", false);
    user.key(Qt::Key_S, Qt::ControlModifier);
    VERIFY_MENTIONS(user.folder().read("level-1.json"), "\"name\": \"<i>A&B</i> %1\"");
    const QModelIndex first = user.find<QListView>("levels").model()->index(0, 0);
    QCOMPARE(first.data().toString(), "<i>A&B</i> %1");
    VERIFY_MENTIONS(first.data(Qt::ToolTipRole).toString(), "&lt;i&gt;A&amp;B");
  }

  static void undoingEveryPackEditRestoresTheFile() {
    WindowDriver user;
    user.drop(sourcePath("levels/bubble-lessons.json"));
    auto& list = user.find<QListView>("levels");
    const QAbstractItemModelTester modelCheck(list.model());
    const std::string original = writePack(user.document().pack());
    user.clickRow(list, 2);
    const LevelPtr third = user.document().level();
    user.key(Qt::Key_D, Qt::ControlModifier | Qt::ShiftModifier);
    QCOMPARE(list.currentIndex().row(), 3);
    QVERIFY(user.document().level()->idJson != third->idJson);
    user.click({0.5, 0.5});
    user.key(Qt::Key_Up, Qt::AltModifier);
    QCOMPARE(user.document().pack().levels[3], third);
    user.key(Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
    user.key(Qt::Key_PageDown);
    user.find<QAction>("deleteLevel").trigger();
    const std::string edited = writePack(user.document().pack());
    user.clickRow(list, 9);
    QCOMPARE(user.document().undoStack().count(), 5);
    for (int step = 0; step < 5; ++step) user.key(Qt::Key_Z, Qt::ControlModifier);
    QCOMPARE(writePack(user.document().pack()), original);
    for (int step = 0; step < 5; ++step) user.key(Qt::Key_Y, Qt::ControlModifier);
    QCOMPARE(writePack(user.document().pack()), edited);
  }

  static void zoomsAboutThePointerPansAndFits() {
    WindowDriver user;
    openAndPaint(user);
    const Viewport fitted = user.canvas().view();
    const QPointF pointer = user.pixelOf({2, 3});
    QWheelEvent wheel(pointer, user.canvas().mapToGlobal(pointer), {}, {0, 240}, {}, Qt::ControlModifier,
                      Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(&user.canvas(), &wheel);
    QVERIFY(user.canvas().view().scale > 1.5 * fitted.scale);
    QVERIFY(distance(user.canvas().view().toWorld(pointer), fitted.toWorld(pointer)) < 1e-9);
    const QPoint target = user.pixelOf({4, 4});
    user.press({2, 3}, Qt::MiddleButton);
    user.moveTo({4, 4});
    user.release({2, 3}, Qt::MiddleButton);
    QVERIFY((user.pixelOf({2, 3}) - target).manhattanLength() <= 2);
    user.key(Qt::Key_0, Qt::ControlModifier);
    QCOMPARE(user.canvas().view().scale, fitted.scale);
  }

  static void everyModeOfEveryGameFitsASmallScreen() {
    WindowDriver user;
    for (const Game* game : allGames()) {
      user.open(game->newLevel());
      for (const Qt::Key mode : {Qt::Key_F6, Qt::Key_F5, Qt::Key_Escape}) {
        user.key(mode);
        QTest::qWait(20);
        QCOMPARE(user.window().size(), QSize(1280, 720));
        const QSize size = user.canvas().size();
        QVERIFY2(size.width() >= 600 && size.height() >= 350, qPrintable(QDebug::toString(size)));
      }
    }
  }
};

LEVELSCOPE_SUITE(ShellTest);

}  // namespace levelscope::test

#include "shell_test.moc"
