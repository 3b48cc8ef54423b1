#include <QtWidgets>

#include "tests/app/bubble_editing/board_user.h"
#include "tests/support/suite.h"

namespace levelscope::test {

class BubbleToolsTest : public QObject {
  Q_OBJECT

  static constexpr Qt::KeyboardModifier kCtrl = Qt::ControlModifier;
  static constexpr Qt::KeyboardModifier kShift = Qt::ShiftModifier;

 private slots:
  static void theMirrorFollowsEveryBrushAndCopiesAHalf() {
    BoardUser user(6, 6, "RG/.B");
    user.key(Qt::Key_M, kShift);
    QCOMPARE(user.rows(), "RG..GR/.B.B.");
    user.typeKeys("m4");
    user.sweep({2, 0}, {2, 1});
    user.key(Qt::Key_E);
    user.click(user.at({0, 5}));
    user.typeKeys("f5");
    user.click(user.at({1, 1}));
    QCOMPARE(user.rows(), ".G..G./.P.P./YY..YY");
    user.typeKeys("mb");
    user.click(user.at({0, 5}));
    user.key(Qt::Key_M, Qt::AltModifier);
    QCOMPARE(user.rows(), "PG..GP/.P.P./YY..YY");
    QCOMPARE(user.undoSteps(), 6);
  }

  static void linesHexagonsMixesAndMarks() {
    BoardUser user(6, 6, "");
    user.key(Qt::Key_N);
    user.press(user.at({0, 0}));
    user.moveTo(user.at({0, 5}));
    QCOMPARE(user.shownRows(), "RRRRRR");
    user.release(user.at({2, 1}));
    QCOMPARE(user.rows(), "R...../R..../.R....");
    user.typeKeys("h=");
    user.sweep({1, 3}, {1, 4}, Qt::LeftButton, kShift);
    QCOMPARE(user.rows(), "R..%%./R.%.%/.R.%%.");
    user.typeKeys("b!");
    user.sweep({0, 0}, {0, 3});
    QCOMPARE(user.rows(), "R!..%!%./R.%.%/.R.%%.");
    user.click(user.at({0, 0}));
    QCOMPARE(user.level().board.markCount(), 1);

    const QList<QToolButton*> colours = user.find<QWidget>("mixColours").findChildren<QToolButton*>();
    for (const int colour : {0, 1, 2, 3}) QTest::mouseClick(colours[colour], Qt::LeftButton);
    QWidget* row = colours[0]->parentWidget();
    colours[0]->setFocus();
    for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Left, Qt::Key_Space}) QTest::keyClick(row->focusWidget(), key);
    user.key(Qt::Key_F);
    user.click(user.at({5, 0}));
    QVERIFY(user.command("mix").isChecked());
    QCOMPARE(user.level().board.colours(), bubble::coloursIn("RYW"));
    user.key(Qt::Key_2);
    QVERIFY(!user.command("mix").isChecked());
  }

  static void eachWayOfSelectingRecoloursItsOwnCells() {
    BoardUser user(6, 6, "RRGRR!B/RGGBB/YYYYYY");
    user.key(Qt::Key_W);
    user.click(user.at({0, 0}));
    user.key(Qt::Key_5);
    QCOMPARE(user.rows(), "PPGRR!B/PGGBB/YYYYYY");
    user.key(Qt::Key_Z, kCtrl);
    user.key(Qt::Key_Escape);
    user.key(Qt::Key_S);
    user.click(user.at({0, 0}));
    user.click(user.at({1, 1}), Qt::LeftButton, kShift);
    user.key(Qt::Key_R);
    user.sweep({0, 0}, {0, 1}, Qt::LeftButton, kCtrl);
    user.key(Qt::Key_C);
    QCOMPARE(user.rows(), "RRPPP!B/PPPBB/YYYYYY");
    user.key(Qt::Key_A);
    user.press(user.at({3, 0}) + Vec2{0.1, 0});
    for (const Vec2 corner : {Vec2{1.2, 1.8}, Vec2{3.2, 1.8}}) user.moveTo(corner);
    user.release(user.at({3, 2}));
    user.key(Qt::Key_Delete);
    QCOMPARE(user.rows(), "RRPPP!B/PPPBB/Y..YYY");
  }

  static void aMoveHarmsNothingOnItsWayAndCanBeCancelled() {
    BoardUser user(6, 6, "RG!..KK/%");
    user.key(Qt::Key_R);
    user.sweep({0, 0}, {1, 0});
    user.sweep({0, 1}, {0, 1}, Qt::LeftButton, kShift);
    user.sweep({0, 0}, {0, 4});
    QCOMPARE(user.rows(), "....RG!/....%");
    user.sweep({0, 4}, {1, 1});
    QCOMPARE(user.rows(), "....KK/.RG!../..%...");
    user.press(user.at({1, 1}));
    user.moveTo(user.at({3, 3}));
    user.key(Qt::Key_Escape);
    user.release(user.at({3, 3}));
    QCOMPARE(user.undoSteps(), 2);
    for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Right, Qt::Key_Up, Qt::Key_Left, Qt::Key_X}) user.key(key);
    QCOMPARE(user.rows(), "....KK/.G!R../..%...");
    user.sweep({1, 1}, {3, 1}, Qt::LeftButton, Qt::AltModifier);
    QCOMPARE(user.rows(), "....KK/.G!R../..%.../.G!R../..%...");
  }

  static void whatWouldBeCutIsShownFirst() {
    BoardUser user(5, 2, "RGBYP");
    user.key(Qt::Key_A, kCtrl);
    user.press(user.at({0, 0}));
    user.moveTo(user.at({0, 1}));
    QVERIFY(user.shows({0, 5}, ink::kVermilion) && !user.shows({0, 4}, ink::kVermilion));
    user.release(user.at({0, 1}));
    QCOMPARE(user.rows(), ".RGBY");
    user.key(Qt::Key_Left);
    QCOMPARE(user.rows(), "RGBYP");

    user.key(Qt::Key_Z);
    QCOMPARE(user.shownRows(), "..B../..Y.");
    QVERIFY(user.shows({2, 3}, ink::kVermilion));
    QCOMPARE(user.rows(), "RGBYP");
    user.key(Qt::Key_Escape);
    QCOMPARE(user.shownRows(), "RGBYP");
    user.typeKeys("zzz");
    QCOMPARE(user.rows(), "PYBGR");
    user.typeKeys("zb");
    QCOMPARE(user.shownRows(), "PYBGR");
    user.key(Qt::Key_A, kCtrl);
    user.typeKeys("z\n");
    QCOMPARE(user.rows(), "..B../..G.");
    QCOMPARE(user.undoSteps(), 4);
  }

  static void theClipboardIsRowsOfText() {
    BoardUser user(6, 6, "K/.RG!/..B");
    user.key(Qt::Key_R);
    user.sweep({1, 1}, {2, 3});
    user.key(Qt::Key_X, kCtrl);
    QCOMPARE(QGuiApplication::clipboard()->text(), "R G!.\n B .\n");
    QCOMPARE(user.rows(), "K.....");
    user.key(Qt::Key_V, kCtrl | kShift);
    QCOMPARE(user.rows(), "K...../.RG!../..B...");
    user.key(Qt::Key_Z, kCtrl);

    QGuiApplication::clipboard()->setText("Ann: try this\r\n```\r\nr g!.\r\nb .\r\n```");
    user.moveTo(user.at({0, 5}));
    user.key(Qt::Key_V, kCtrl);
    QCOMPARE(user.rows(), "K...RG!/....B");
    QGuiApplication::clipboard()->setText("R G\n R <");
    user.key(Qt::Key_V, kCtrl);
    VERIFY_MENTIONS(user.labelTexts(), "line 2 holds '<'");
    QGuiApplication::clipboard()->setText("YYYYYYY");
    user.key(Qt::Key_V, kCtrl);
    QCOMPARE(user.rows(), "K...RG!/....B");
    QVERIFY(user.shows({0, 6}, ink::kVermilion));
  }

  static void aStampIsPickedUpTurnedAndKeptForTheNextWindow() {
    BoardUser user(6, 6, "RG!/%");
    user.sweep({0, 0}, {1, 1}, Qt::RightButton);
    user.key(Qt::Key_B, kCtrl);
    user.click(user.at({2, 3}));
    QCOMPARE(user.rows(), "RG!..../%.RG!./...%..");
    user.moveTo(user.at({4, 0}));
    QVERIFY(user.shows({3, -1}, ink::kVermilion));
    user.key(Qt::Key_X);
    user.click(user.at({5, 0}));
    user.key(Qt::Key_Escape);
    user.click(user.at({5, 4}));
    QCOMPARE(user.rows(), "RG!..../%.RG!./...%../...../G!R..../%...R");

    BoardUser next(4, 4, "");
    next.clickTab("Stamps");
    auto& stamps = next.find<QListWidget>("stamps");
    QCOMPARE(stamps.count(), 1);
    next.clickRow(stamps, 0);
    next.click(next.at({1, 1}));
    QCOMPARE(next.rows(), ".RG!./.%.");
    next.find<QAction>("deleteStamp").trigger();
    VERIFY_MENTIONS(next.labelTexts(), "No stamps yet");
  }

  static void theNoticeOfAnUnwrittenStampOutlastsAnEdit() {
    BoardUser user(6, 6, "RG");
    user.sweep({0, 0}, {0, 1}, Qt::RightButton);
    {
      const FullDisk full(0);
      user.key(Qt::Key_B, kCtrl);
    }
    const LevelPtr before = user.document().level();
    user.click(user.at({2, 3}));
    QVERIFY(user.document().level() != before);
    VERIFY_MENTIONS(user.labelTexts(), "The stamp will last only until you quit");
  }

  static void typingFillsRowsAndNeverSwitchesTools() {
    BoardUser user(4, 3, "");
    user.typeKeys("trg by\n#*!e?");
    QCOMPARE(user.rows(), "RGBY/#*!?");
    user.key(Qt::Key_Backspace);
    user.typeKeys("%.23kk");
    QCOMPARE(user.rows(), "RGBY/#*!%/.GBK");
    user.click(user.at({0, 1}));
    user.key(Qt::Key_Delete);
    user.key(Qt::Key_Down);
    user.key(Qt::Key_Home);
    user.typeKeys("mw");
    QCOMPARE(user.rows(), "R.BY/W*!W/.GBK");
    user.key(Qt::Key_Escape);
    user.click(user.at({2, 0}));
    QCOMPARE(user.rows(), "R.BY/W*!W/RGBR");
  }

  static void everyToolWorksFromTheKeyboardAlone() {
    BoardUser user(6, 6, "");
    const auto drag = [&](std::initializer_list<Qt::Key> arrows, Qt::KeyboardModifiers held = {}) {
      QTest::keyPress(user.window().windowHandle(), Qt::Key_Space, held);
      for (const Qt::Key arrow : arrows) user.key(arrow, held);
      QTest::keyRelease(user.window().windowHandle(), Qt::Key_Space, held);
    };
    user.key(Qt::Key_Right);
    user.key(Qt::Key_Return);
    QCOMPARE(user.rows(), ".R....");
    user.typeKeys("2");
    user.key(Qt::Key_Down);
    drag({Qt::Key_Right, Qt::Key_Right});
    QCOMPARE(user.rows(), ".R..../.GGG.");
    QCOMPARE(user.undoSteps(), 2);
    user.typeKeys("r");
    drag({Qt::Key_Left});
    user.key(Qt::Key_Up);
    QCOMPARE(user.rows(), ".RGG../.G...");
    user.key(Qt::Key_Left, kShift);
    user.key(Qt::Key_Space, kShift);
    user.key(Qt::Key_Delete);
    QCOMPARE(user.rows(), ".R....");

    user.typeKeys("b");
    QTest::keyPress(user.window().windowHandle(), Qt::Key_Space);
    user.key(Qt::Key_Escape);
    QTest::keyRelease(user.window().windowHandle(), Qt::Key_Space);
    QCOMPARE(user.rows(), ".R....");
  }

  static void aLargeBoardIsPastedAndResizedInTheBackground() {
    BoardUser user;
    user.open(fullBubbleLevel(200, 150, 140));
    const QString rows = user.rows();
    user.key(Qt::Key_A, kCtrl);
    user.key(Qt::Key_X, kCtrl);
    user.key(Qt::Key_V, kCtrl);
    QTRY_COMPARE(user.undoSteps(), 2);
    QVERIFY(user.rows() == rows);
    user.willType("100");
    user.key(Qt::Key_R, kCtrl);
    QCOMPARE(user.level().shape.columns, 100);
    QCOMPARE(user.level().board.bubbleCount(), 100 * 140 - 70);
  }

  static void rowsSwapAndResize() {
    BoardUser user(4, 4, "RRGG/BBB/Y");
    user.moveTo(user.at({1, 1}));
    user.key(Qt::Key_I, kCtrl);
    QCOMPARE(user.rows(), "RRGG/.../..../BBB/Y...");
    user.moveTo(user.at({1, 1}));
    user.key(Qt::Key_I, kCtrl | kShift);
    user.moveTo(user.at({1, 1}));
    user.willAccept();
    user.key(Qt::Key_C, kShift);
    QCOMPARE(user.rows(), "BBGG/RRR/Y...");
    user.willType("6");
    user.key(Qt::Key_R, kCtrl);
    QCOMPARE(user.rows(), ".BBGG./.RRR./.Y....");
    user.willAccept();
    user.key(Qt::Key_R, kCtrl);
    QCOMPARE(user.undoSteps(), 4);
  }

  static void tracesAPictureFromAFile() {
    BoardUser user(6, 4, "");
    QImage flag(60, 9, QImage::Format_RGB32);
    for (int index = 0; index < 60 * 9; ++index)
      flag.setPixel(index % 60, index / 60, std::array{0xe03040U, 0x3080f0U, 0xf0d030U}[index % 60 / 20]);
    const QString path = user.folder().filePath("flag.png");
    QVERIFY(flag.save(path));
    for (const int colours : {3, 1}) {
      user.willType(path);
      user.willType(QString::number(colours));
      user.key(Qt::Key_T, kCtrl);
      QTRY_COMPARE(std::popcount(user.level().board.colours()), colours);
      QVERIFY(colours == 1 || user.rows() == "RRBBYY");
    }
    user.willType(user.folder().write("broken.png", "not a picture"));
    user.willAnswer(QMessageBox::Ok);
    user.key(Qt::Key_T, kCtrl);
    QTRY_COMPARE(user.messages().size(), 1);
    VERIFY_MENTIONS(user.messages()[0], "broken.png");
  }

  static void hoveringShowsTheDropAndTheOverlayShowsTheReach() {
    for (const int columns : {6, 200}) {
      BoardUser user(columns, columns == 6 ? 6 : 30, "RR.GGG/B..G./.Y");
      for (int zoom = 0; user.canvas().view().scale < 30 && zoom < 9; ++zoom) user.canvas().zoomBy(1.5);
      user.canvas().reveal({2, 1, 0.1, 0.1});
      user.moveTo(user.at({0, 0}));
      QTRY_VERIFY(user.shows({2, 1}, ink::kVermilion));
      QVERIFY(user.shows({1, 0}, ink::kVermilion) && !user.shows({1, 3}, ink::kVermilion));
      user.moveTo(user.at({0, 4}));
      QVERIFY(!user.shows({2, 1}, ink::kVermilion));
    }
    BoardUser user(6, 6, "R.RRRR/RRRRR");
    user.key(Qt::Key_G);
    QTRY_VERIFY(user.shows({2, 2}, ink::kGreen));
    QVERIFY(!user.shows({0, 1}, ink::kGreen) && !user.shows({3, 2}, ink::kGreen));
    user.click(user.at({2, 2}));
    QTRY_VERIFY(user.shows({3, 2}, ink::kGreen));
  }

  /// Keys also fall in the middle of drags and of trials, on boards with bubbles past the lose line.
  static void anyJumbleOfToolsCanBeUndone() {
    constexpr std::string_view kKeys = "BEFNHTIRAWSRAWSXYZZMDC1359=!.";
    constexpr std::array kSpecial{Qt::Key_Escape, Qt::Key_Return, Qt::Key_Left,   Qt::Key_Right,
                                  Qt::Key_Up,     Qt::Key_Down,   Qt::Key_Delete, Qt::Key_Backspace};
    Random random(5);
    for (const int columns : {2, 7}) {
      BoardUser user(columns, 4, "RG/B!/../Y/#*/%/K");
      const std::string first = textOf(user.document().level());
      std::optional<Qt::MouseButton> held;
      for (int step = 0; step < 400; ++step) {
        const Vec2 point{random.between(-1, columns + 1), random.between(-0.3, 5)};
        const int choice = random.below(10);
        if (choice < 3) user.key(static_cast<Qt::Key>(kKeys[random.below(kKeys.size())]));
        if (choice == 3) user.key(kSpecial[random.below(kSpecial.size())]);
        if (choice == 4) user.key(static_cast<Qt::Key>("AACXVVZI"[random.below(8)]), kCtrl);
        if (choice == 5)
          user.command(std::array{"insertTopRow", "removeTopRow", "removeRows"}[random.below(3)]).trigger();
        if (choice == 6) user.moveTo(point);
        if (choice > 6 && held) {
          user.release(point, *std::exchange(held, std::nullopt));
        } else if (choice > 6) {
          user.press(point, held.emplace(random.below(5) == 0 ? Qt::RightButton : Qt::LeftButton));
        }
        QCOMPARE(user.level().board.grid(), user.level().shape.grid(user.level().board.usedRows()));
      }
      if (held) user.release({1, 1}, *held);
      QVERIFY(user.undoSteps() > 20);
      user.document().undoStack().setIndex(0);
      QCOMPARE(textOf(user.document().level()), first);
    }
  }

  static void everyControlFitsASmallWindow() {
    BoardUser user(8, 12, "R");
    QTest::qWait(20);
    QCOMPARE(user.window().size(), QSize(1280, 720));
    int checked = 0;
    for (const QWidget* bar : std::array<QWidget*, 3>{
             &user.find<QToolBar>("toolColumn"), &user.find<QToolBar>("swatches"), &user.find<QWidget>("optionsRow")}) {
      for (const QToolButton* button : bar->findChildren<QToolButton*>()) {
        if (button->objectName() == "qt_toolbar_ext_button" || button->window() != &user.window()) continue;
        QVERIFY2(button->visibleRegion().boundingRect() == button->rect(), qPrintable(button->toolTip()));
        ++checked;
      }
    }
    QCOMPARE(checked, 11 + 13 + 15);
  }
};

LEVELSCOPE_SUITE(BubbleToolsTest);

}  // namespace levelscope::test

#include "bubble_tools_test.moc"
