#include <QAbstractItemModelTester>

#include "app/shell/custom_properties.h"
#include "app/shell/document_tabs.h"
#include "app/shell/level_list_diff.h"
#include "tests/app/shell/pack_fixtures.h"

namespace levelscope::test {

class PackEditingTest : public QObject {
  Q_OBJECT

  static QPoint rowPlace(WindowDriver& user, int row) {
    const auto& list = user.find<QListView>("levels");
    return list.viewport()->mapTo(&user.window(), list.visualRect(list.model()->index(row, 0)).center());
  }
  static void pick(WindowDriver& user, int row, Qt::KeyboardModifiers modifiers = {}) {
    QCoreApplication::processEvents();
    QTest::mouseClick(user.window().windowHandle(), Qt::LeftButton, modifiers, rowPlace(user, row));
  }
  static void dragRow(WindowDriver& user, int row, QPoint to) {
    QWindow* window = user.window().windowHandle();
    QTest::mousePress(window, Qt::LeftButton, {}, rowPlace(user, row));
    QTest::mouseMove(window, to);
    QTest::mouseRelease(window, Qt::LeftButton, {}, to);
    QCoreApplication::processEvents();
  }
  static const Level& levelAt(WindowDriver& user, int index) { return *user.document().pack().levels[index]; }

 private slots:
  static void aDifferenceRebuildsAnyListAndStaysSmall() {
    const std::vector<LevelPtr> pool = packNamed("abcdefgh").levels;
    Random random(1);
    for (int round = 0; round < 500; ++round) {
      std::array<std::vector<LevelPtr>, 2> lists;
      for (auto& list : lists)
        std::generate_n(std::back_inserter(list), random.below(10), [&] { return pool[random.below(8)]; });
      QVERIFY(patched(lists[0], diffOf(lists[0], lists[1])) == lists[1]);
    }
    std::vector<LevelPtr> large;
    std::generate_n(std::back_inserter(large), Pack::kMostLevels, [&] { return pool[0]->copy(); });
    std::vector<LevelPtr> moved = large;
    std::rotate(moved.begin() + 1, moved.end() - 2, moved.end() - 1);
    QCOMPARE(diffOf(large, moved).size(), 4);
  }

  static void theHistoryDoesNotHoldTheLevelsThatAStepLeftAlone() {
    WindowDriver user;
    openNamed(user, "abcdefghijklmnopqrstuvwxyz");
    const LevelPtr& last = user.document().pack().levels.back();
    const std::weak_ptr<const Level> watched = last;
    const long holders = watched.use_count();
    for (int step = 0; step < 10; ++step) user.key(Qt::Key_Down, Qt::AltModifier);
    QCOMPARE(user.document().undoStack().count(), 10);
    QTRY_VERIFY(watched.use_count() < holders + 5);
  }

  static void oneDragReordersTheSelection() {
    WindowDriver user;
    openNamed(user, "abcde");
    dragRow(user, 4, rowPlace(user, 1));
    QCOMPARE(namesIn(user), "aebcd");
    QCOMPARE(user.document().currentIndex(), 1);
    pick(user, 0);
    pick(user, 2, Qt::ControlModifier);
    dragRow(user, 0, rowPlace(user, 3));
    QCOMPARE(namesIn(user), "ecabd");
    QCOMPARE(user.document().selection(), (std::vector{2, 3}));
    dragRow(user, 2, rowPlace(user, 2) + QPoint(30, 0));
    QCOMPARE(user.document().undoStack().count(), 2);
    user.willType("4");
    user.key(Qt::Key_M, Qt::ControlModifier);
    QCOMPARE(namesIn(user), "ecdab");
  }

  static void addsRenamesAndDeletes() {
    WindowDriver user;
    openNamed(user, "ab");
    for (const Game* game : allGames()) {
      user.find<QAction>("addLevel." + qt(game->info().key)).trigger();
      QCOMPARE(&user.document().level()->game(), game);
    }
    user.key(Qt::Key_F2);
    user.type("levelName", "New");
    QTRY_COMPARE(user.document().level()->info.name, "New");
    pick(user, 1);
    user.key(Qt::Key_End, Qt::ShiftModifier);
    user.key(Qt::Key_Delete);
    QCOMPARE(namesIn(user), "a");
    user.key(Qt::Key_Delete);
    QCOMPARE(namesIn(user), "a");
    user.key(Qt::Key_Z, Qt::ControlModifier);
    QVERIFY(namesIn(user).endsWith("Newb"));
  }

  static void filtersByNameOrTagAndActsOnlyOnWhatIsListed() {
    WindowDriver user;
    user.drop(user.folder().write(
        "tags.json",
        bytesOf({{},
                 {levelOf("bubble", R"("name": "Arch", "tags": ["easy"])"), levelOf("fish", R"("name": "Easy Reef")"),
                  levelOf("bubble", R"("name": "Über", "tags": ["uneasy", "boss"])")},
                 {}})));
    QAbstractItemModel& model = *user.find<QListView>("levels").model();
    const QAbstractItemModelTester modelCheck(&model);
    for (const auto& [text, rows] : {std::pair("EASY", 3), {"über", 1}, {"easy boss", 1}, {"zebra", 0}, {"#easy", 1}}) {
      user.find<QLineEdit>("levelFilter").setText(text);
      QCOMPARE(model.rowCount(), rows);
    }
    user.type("levelFilter", "r #boss");
    QCOMPARE(user.document().currentIndex(), 2);
    user.key(Qt::Key_A, Qt::ControlModifier);
    user.key(Qt::Key_Delete);
    QCOMPARE(namesIn(user), "ArchEasy Reef");
    user.key(Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
    QCOMPARE(model.rowCount(), 3);
  }

  static void copiesBetweenPacksByClipboardAndByDragging() {
    WindowDriver user;
    openNamed(user, "xa", "other.json");
    Document& other = user.document();
    openNamed(user, "abc");
    pick(user, 0);
    pick(user, 1, Qt::ShiftModifier);
    user.key(Qt::Key_C, Qt::ControlModifier);
    const QString text = QApplication::clipboard()->text();
    QCOMPARE(namesIn(readPack(text.toStdString())->pack), "ab");
    const auto& tabs = *user.window().findChild<DocumentTabs*>();
    pick(user, 2);
    dragRow(user, 2, tabs.mapTo(&user.window(), tabs.tabRect(1).center()));
    QCOMPARE(namesIn(other.pack()), "xac");
    QVERIFY(!user.document().isModified());

    user.key(Qt::Key_Tab, Qt::ControlModifier);
    user.canvas().setFocus();
    user.key(Qt::Key_V, Qt::ControlModifier);
    QCOMPARE(namesIn(user), "xacab");
    QVERIFY(levelAt(user, 3).idJson != levelAt(user, 1).idJson);
    QCOMPARE(levelAt(user, 4).idJson, "\"b\"");
    QApplication::clipboard()->setText(text);
    user.key(Qt::Key_V, Qt::ControlModifier);
    QCOMPARE(namesIn(user), "xacabab");
    QApplication::clipboard()->clear();
  }

  static void theHistoryPanelGoesBackAndForward() {
    WindowDriver user;
    openNamed(user, "ab");
    duplicateLevel(user);
    user.type("name", "c");
    user.key(Qt::Key_Down, Qt::AltModifier);
    user.clickTab("History");
    auto& history = user.find<QListView>("history");
    QCOMPARE(history.model()->index(2, 0).data().toString(), "Change Name");
    user.clickRow(history, 0);
    QCOMPARE(namesIn(user), "ab");
    QVERIFY(!user.window().isWindowModified());
    user.clickRow(history, 2);
    QCOMPARE(namesIn(user), "acb");
    QCOMPARE(user.window().modes().editor()->level(), user.document().level());
  }

  static void aPropertyIsEditedOnAllSelectedLevelsInOneStep() {
    WindowDriver user;
    user.drop(user.folder().write(
        "mixed.json",
        bytesOf({{},
                 {levelOf("bubble", R"("columns": 8, "tags": ["a"], "seed": 1)"),
                  levelOf("fish", R"("tags": ["b"], "seed": 2)"), levelOf("bubble", R"("columns": 9, "seed": 3)")},
                 {}})));
    pick(user, 0);
    user.key(Qt::Key_A, Qt::ControlModifier);
    user.type("columns", "11");
    QTRY_COMPARE(user.document().undoStack().count(), 1);
    for (const int index : {0, 2}) VERIFY_MENTIONS(qt(textOf(user.document().pack().levels[index])), "\"columns\": 11");
    user.type("tags", "a, new");
    QTRY_COMPARE(levelAt(user, 1).info.tags, (std::vector<std::string>{"b", "new"}));
    clickButton(user, "differs.seed");
    QTRY_COMPARE(levelAt(user, 2).info.seed, 1);
    user.type("newPropertyName", "chapter");
    user.type("newPropertyValue", "2");
    QTRY_COMPARE(levelAt(user, 1).extras, (Extras{{"chapter", "2"}}));
    QCOMPARE(user.document().undoStack().count(), 4);
  }

  static void customPropertiesAreSavedAndCannotShadowTheGames() {
    WindowDriver user;
    openNamed(user, "a");
    const auto add = [&](const QString& name, const QString& value) {
      user.type("newPropertyName", name);
      user.type("newPropertyValue", value);
    };
    add("music", "cave <b>2");
    add("loot", R"({"gold": 1.50})");
    for (const char* taken : {"rows", "description", "format", "game", "id"}) {
      add(taken, "1");
      VERIFY_MENTIONS(user.labelTexts(), QString("uses the name “%1”").arg(taken));
    }
    add("deep", QString(63, '[') + QString(63, ']'));
    VERIFY_MENTIONS(user.labelTexts(), "would not open again");
    user.type("custom.music", "\"7\"");
    user.key(Qt::Key_S, Qt::ControlModifier);
    QCOMPARE(openPack(user.document().path())->pack.levels[0]->extras,
             (Extras{{"music", "\"7\""}, {"loot", R"({"gold": 1.50})"}}));
    user.find<QAction>("removeProperty").trigger();
    QCOMPARE(levelAt(user, 0).extras.size(), 1);
    for (const char* json :
         {"\"7\"", "7", "\"true\"", "\"\"", "\"a\\nb\"", "\"\\\"q\\\"\"", "\" 1 \"", "null", "[1, 2]", "\"007\""})
      QCOMPARE(jsonOfTyped(typedFormOf(json)), json);
  }

  static void aProblemIsFixedWithOneClick() {
    WindowDriver user;
    user.open(levelOf("bubble", R"("columns": 8, "rows": ["RRR", "", "", "GGG"])"));
    const auto floats = [&] {
      const Level& level = *user.document().level();
      return std::ranges::count(level.game().check(level), "floating", &Problem::rule) > 0;
    };
    QVERIFY(floats());
    user.clickTab("Problems");
    clickButton(user, "fix");
    QVERIFY(!floats());
    user.key(Qt::Key_Z, Qt::ControlModifier);
    QVERIFY(floats());
  }
};

LEVELSCOPE_SUITE(PackEditingTest);

}  // namespace levelscope::test

#include "pack_editing_test.moc"
