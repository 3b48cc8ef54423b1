#include <QtWidgets>

#include "app/fish/fish_clipboard.h"
#include "core/fish/fish_run.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

namespace levelscope::test {

class FishWindowTest : public QObject {
  Q_OBJECT

  static const fish::FishLevel& levelIn(WindowDriver& user) { return fish::asFish(*user.document().level()); }
  static const fish::FishRun& runIn(WindowDriver& user) { return fish::asFish(user.session().run()); }
  static bool near(double value, double wanted) { return std::abs(value - wanted) < 8; }

 private slots:
  static void placesMovesResizesDuplicatesAndDeletesFish() {
    WindowDriver user;
    user.open(levelOf("fish", ""));
    const std::string blank = textOf(user.document().level());
    user.key(Qt::Key_B);
    user.key(Qt::Key_3);
    user.type("size", "30");
    user.click({200, 200});
    user.drag({500, 200}, {500, 160});
    QCOMPARE(levelIn(user).fish[0].size, 30);
    QCOMPARE(levelIn(user).fish[0].habits.colour, fish::Colour::Teal);
    QVERIFY(near(levelIn(user).fish[1].size, 80) && near(levelIn(user).fish[1].heading, 90));

    user.key(Qt::Key_S);
    user.drag({500, 200}, {600, 400});
    QVERIFY(near(levelIn(user).fish[1].x, 600) && near(levelIn(user).fish[1].y, 400));
    const Vec2 grip = Vec2{600, 400} + headingOf(-45) * (40 + 9 / user.canvas().view().scale);
    user.drag(grip, grip + headingOf(-45) * 30);
    QVERIFY(std::abs(levelIn(user).fish[1].size - 140) < 16);

    user.drag({100, 100}, {750, 500});
    user.key(Qt::Key_D, Qt::ControlModifier);
    QCOMPARE(levelIn(user).fish.size(), 4);
    user.type("speed", "5");
    QCOMPARE(levelIn(user).fish[2].speed + levelIn(user).fish[3].speed + levelIn(user).fish[0].speed, 11);
    user.canvas().setFocus();
    user.key(Qt::Key_Delete);
    QCOMPARE(levelIn(user).fish.size(), 2);

    user.key(Qt::Key_C);
    user.drag({200, 900}, {1400, 900});
    QVERIFY(levelIn(user).fish.size() > 15);
    user.key(Qt::Key_E);
    user.drag({100, 200}, {300, 200});
    QVERIFY(near(levelIn(user).fish[0].x, 600));
    QCOMPARE(user.document().undoStack().count(), 9);
    for (int step = 0; step < 9; ++step) user.key(Qt::Key_Z, Qt::ControlModifier);
    QCOMPARE(textOf(user.document().level()), blank);
  }

  static void everyToolWorksFromTheKeyboard() {
    WindowDriver user;
    user.open(levelOf("fish", ""));
    user.canvas().setFocus();
    QVERIFY(!user.canvas().grab().isNull());
    const auto keys = [&](std::initializer_list<Qt::Key> pressed, Qt::KeyboardModifiers held = {}) {
      for (const Qt::Key key : pressed) user.key(key, held);
    };
    user.key(Qt::Key_B);
    keys({Qt::Key_Left, Qt::Key_Left}, Qt::ShiftModifier);
    keys({Qt::Key_Return, Qt::Key_R, Qt::Key_Space});
    keys({Qt::Key_Left, Qt::Key_Up}, Qt::ShiftModifier);
    keys({Qt::Key_Space, Qt::Key_F, Qt::Key_Return});
    QCOMPARE(levelIn(user).fish.size(), 1);
    QVERIFY(near(levelIn(user).populations.at(0).region[2], 48 / user.canvas().view().scale));
    QVERIFY(levelIn(user).reefs.any());
    keys({Qt::Key_X, Qt::Key_S, Qt::Key_N});
    QVERIFY(!levelIn(user).reefs.any());
    const double x = levelIn(user).fish[0].x;
    user.key(Qt::Key_Right);
    QCOMPARE(levelIn(user).fish[0].x, x + 1);
    user.key(Qt::Key_Delete);
    QVERIFY(levelIn(user).fish.empty());
    user.window().modes().editor()->findChild<QAction*>("addHunters")->trigger();
    QCOMPARE(levelIn(user).populations.at(1).habits.behaviour, fish::Behaviour::Hunt);

    keys({Qt::Key_F6, Qt::Key_Right, Qt::Key_Right});
    QCOMPARE(user.session().selected(), 1U);
  }

  static void anEditOfACrowdSharesTheRestWithItsHistory() {
    WindowDriver user;
    const auto crowd = std::make_shared<fish::FishLevel>();
    for (int index = 0; index < 3000; ++index) {
      fish::PlacedFish placed;
      placed.x = index / 2.0;
      crowd->fish.push_back(placed);
    }
    user.open(crowd);
    const LevelPtr before = user.document().level();
    user.key(Qt::Key_E);
    QVERIFY(!user.canvas().grab().isNull());
    user.click({700, 0});
    QVERIFY(levelIn(user).fish.size() < 3000);
    QCOMPARE(&levelIn(user).fish.front(), &fish::asFish(*before).fish.front());
    QCOMPARE(&levelIn(user).fish.back(), &fish::asFish(*before).fish.back());

    user.key(Qt::Key_S);
    user.key(Qt::Key_A, Qt::ControlModifier);
    user.key(Qt::Key_Down);
    QVERIFY(std::ranges::all_of(levelIn(user).fish, [](const fish::PlacedFish& each) { return each.y == 1; }));
    QVERIFY(std::ranges::all_of(fish::asFish(*before).fish, [](const fish::PlacedFish& each) { return each.y == 0; }));
  }

  static void aPatchedPictureIsTheSameAsAFreshOne() {
    WindowDriver user;
    const auto crowd = std::make_shared<fish::FishLevel>();
    for (int index = 0; index < 1200; ++index) {
      fish::PlacedFish placed;
      placed.x = 20 + index % 40 * 39;
      placed.y = 20 + index % 31 * 37;
      crowd->fish.push_back(placed);
    }
    user.open(crowd);
    for (int row = 1; const Qt::Key tool : {Qt::Key_B, Qt::Key_E, Qt::Key_F}) {
      user.key(tool);
      user.canvas().grab();
      user.drag({300, 200.0 * row}, {340, 200.0 * row + 10});
      ++row;
      const QImage patched = user.canvas().grab().toImage();
      const Viewport view = user.canvas().view();
      user.canvas().zoomBy(2);
      user.canvas().grab();
      user.canvas().setView(view);
      QCOMPARE(user.canvas().grab().toImage(), patched);
    }
    QCOMPARE(user.document().undoStack().count(), 3);
  }

  static void cutsAndPastesBetweenLevelsAndAsText() {
    WindowDriver user;
    user.open(levelOf(
        "fish", R"("fish": [{"x": 100, "y": 100, "speed": 1, "behaviour": "patrol", "path": [[150, 100]], "mine": 7}],
                                 "populations": [{"name": "Cod", "region": [100, 100, 200, 200]}])"));
    user.canvas().setFocus();
    user.key(Qt::Key_A, Qt::ControlModifier);
    user.key(Qt::Key_X, Qt::ControlModifier);
    QCOMPARE(levelIn(user).fishCount(), 0);
    const QString text = QGuiApplication::clipboard()->text();
    VERIFY_MENTIONS(text, "Cod");

    user.open(levelOf("fish", ""));
    user.canvas().setFocus();

    user.moveTo({1560, 600});
    user.key(Qt::Key_V, Qt::ControlModifier);
    QCOMPARE(levelIn(user).populations.at(0).region[0], 1400);
    QVERIFY(near(levelIn(user).fish[0].y, 500));
    QCOMPARE(levelIn(user).fish[0].habits.path.at(0).x, 1450);
    VERIFY_MENTIONS(QString::fromStdString(textOf(user.document().level())), "mine");

    // As from another running copy.
    auto* foreign = new QMimeData;
    foreign->setText(text);
    foreign->setData(fish::FishClip::kType, text.toUtf8());
    QGuiApplication::clipboard()->setMimeData(foreign);
    user.key(Qt::Key_V, Qt::ControlModifier);
    QTRY_COMPARE(levelIn(user).fishCount(), 42);
    QCOMPARE(user.document().undoStack().count(), 2);
    QGuiApplication::clipboard()->setText("R R G G");
    user.key(Qt::Key_V, Qt::ControlModifier);
    QTRY_VERIFY(user.window().statusBar()->currentMessage().contains("no fish") ||
                user.labelTexts().contains("no fish"));

    auto& table = user.find<QTreeWidget>("populations");
    user.clickRow(table, 0);
    user.key(Qt::Key_Delete);
    QCOMPARE(levelIn(user).fishCount(), 22);
  }

  static void authorsAPopulationWithAPathAndAReef() {
    WindowDriver user;
    user.open(levelOf("fish", ""));
    user.key(Qt::Key_R);
    user.drag({100, 100}, {500, 400});
    user.type("count", "75");
    auto& table = user.find<QTreeWidget>("populations");
    QCOMPARE(table.topLevelItem(0)->text(1), "75");
    user.type("count", "1000000");
    user.canvas().setFocus();
    user.key(Qt::Key_D, Qt::ControlModifier);
    QCOMPARE(table.topLevelItemCount(), 1);
    user.key(Qt::Key_Z, Qt::ControlModifier);

    user.clickRow(table, 0);
    user.key(Qt::Key_S);
    const std::array<double, 4> drawn = levelIn(user).populations.at(0).region;
    user.drag({drawn[0] + drawn[2], drawn[1] + drawn[3]}, {700, 500});
    const std::array<double, 4> region = levelIn(user).populations.at(0).region;
    QVERIFY(near(region[0], 100) && near(region[2], 600) && near(region[3], 400));

    user.key(Qt::Key_P);
    for (const Vec2 point : {Vec2{900, 100}, Vec2{1200, 300}, Vec2{900, 400}}) user.click(point);
    user.click({1200, 300}, Qt::RightButton);
    QCOMPARE(levelIn(user).populations.at(0).habits.path.size(), 2);
    QCOMPARE(levelIn(user).populations.at(0).habits.behaviour, fish::Behaviour::Patrol);

    user.key(Qt::Key_F);
    user.drag({20, 620}, {1580, 620});
    for (int column = 0; column < 40; ++column) QVERIFY(levelIn(user).reefs.at({column, 15}));
    user.clickTab("Problems");
    auto& problems = user.find<QListWidget>("problems");
    QTRY_VERIFY(problems.count() > 0 && problems.item(0)->text().contains("inside a reef"));

    user.key(Qt::Key_F6);
    QCOMPARE(runIn(user).fish().x, wholeCast(levelIn(user)).x);
  }

  static void aPasteThatIsStillBeingReadIsDroppedForPlay() {
    WindowDriver user;
    user.open(levelOf("fish", ""));
    QGuiApplication::clipboard()->setText(
        textOf(levelOf("fish", R"("fish": [{"x": 99, "y": 99, "size": 9}])")).c_str());
    // Without events between the two, so that the answer cannot come first.
    user.window().modes().editor()->perform(EditCommand::Paste);
    user.window().modes().setMode(Mode::Play);
    QTest::qWait(200);
    QVERIFY(levelIn(user).fish.empty());
  }

  static void steersByKeysAndMouseWithTheCameraFollowing() {
    WindowDriver user;
    user.open(levelOf(
        "fish",
        R"("world": [5000, 5000], "player": {"x": 2000, "y": 2000, "speed": 9}, "rules": {"goal_size": 21}, "fish": [{"x": 2000, "y": 1000, "size": 17}])"));
    user.key(Qt::Key_F5);
    QTest::keyPress(user.window().windowHandle(), Qt::Key_Up);
    QTRY_VERIFY(runIn(user).playerAt().y < 1900);
    QTest::keyRelease(user.window().windowHandle(), Qt::Key_Up);
    QCOMPARE(runIn(user).playerAt().x, 2000);
    QCOMPARE(user.canvas().view().centre.y, runIn(user).playerAt().y);
    user.moveTo(runIn(user).playerAt() - Vec2{0, 200});
    QTRY_COMPARE_WITH_TIMEOUT(user.session().run().outcome(), Outcome::Won, 30000);
  }

  static void explainsASelectedHunterAndStepsPairByPair() {
    WindowDriver user;
    user.open(levelOf("fish",
                      "\"reefs\": [\"\", \"\", \"\", \".........#\", \".........#\", \".........#\"], \"fish\": ["
                      "{\"x\": 300, \"y\": 180, \"size\": 40, \"speed\": 2, \"behaviour\": \"hunt\"}, {\"x\": 460, "
                      "\"y\": 180, \"size\": 30},"
                      "{\"x\": 300, \"y\": 450, \"size\": 35}, {\"x\": 340, \"y\": 340, \"size\": 90}, {\"x\": 470, "
                      "\"y\": 190, \"size\": 29}]"));
    user.key(Qt::Key_F6);
    user.click({300, 180});
    QTRY_VERIFY(user.labelTexts().contains("Its best prey is fish 2"));
    VERIFY_MENTIONS(user.labelTexts(), "A reef is in the way");
    user.clickTab("Its Prey");
    auto& table = user.find<QTreeWidget>("choices");
    QTRY_COMPARE(table.topLevelItemCount(), 4);
    QCOMPARE(table.topLevelItem(3)->text(1), "too big");
    QHeaderView& header = *table.header();
    for (int click = 0; click < 2 && table.topLevelItem(0)->text(0) != "3"; ++click) {
      QTest::mouseClick(header.viewport(), Qt::LeftButton, {},
                        {header.sectionViewportPosition(3) + header.sectionSize(3) / 2, 8});
    }
    QCOMPARE(table.topLevelItem(0)->text(0), "3");

    for (const char* key : {"cells", "pairs", "counts", "sight", "path"}) {
      const QImage before = user.canvas().grab().toImage();
      QTest::mouseClick(&user.find<QCheckBox>(QString(key) + "Overlay"), Qt::LeftButton, {}, {6, 8});
      QVERIFY2(user.canvas().grab().toImage() != before, key);
    }
    for (const auto& [method, block] : {std::pair("Quadtree", "Node at"),
                                        std::pair("All-pairs", "against all after it"), std::pair("Grid", "Cell at")}) {
      WindowDriver::choose(user.find<QComboBox>("method"), method);
      QString steps;
      while (!steps.contains("Found 1 overlap")) {
        user.key(Qt::Key_BracketRight);
        steps += user.session().trace()->describe(user.session().step().value()).c_str();
        QVERIFY(!user.canvas().grab().isNull() && user.session().frame() == 0);
      }
      VERIFY_MENTIONS(steps, block);
      VERIFY_MENTIONS(steps, "2 and 5 overlap");
    }
  }
};

LEVELSCOPE_SUITE(FishWindowTest);

}  // namespace levelscope::test

#include "fish_window_test.moc"
