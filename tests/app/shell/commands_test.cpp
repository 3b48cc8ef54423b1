#include <QRegularExpression>
#include <QScrollBar>

#include "app/shell/manual.h"
#include "tests/app/shell/pack_fixtures.h"

namespace levelscope::test {

class CommandsTest : public QObject {
  Q_OBJECT

  static void runFromPalette(WindowDriver& user, const QString& text) {
    user.willType(text);
    user.key(Qt::Key_K, Qt::ControlModifier);
  }

  /// Returns what the dialog said against the key.
  static QString rebind(WindowDriver& user, const QString& command, QKeyCombination key, bool insist = false) {
    QString complaint;
    user.willDo([&](QDialog& dialog) {
      QTest::keyClicks(dialog.findChild<QLineEdit*>("shortcutFilter"), command);
      QTest::keyClick(dialog.findChild<QLineEdit*>("newKey"), key.key(), key.keyboardModifiers());
      QCoreApplication::processEvents();
      complaint = dialog.findChild<QLabel*>("complaint")->text();
      if (insist) QTest::mouseClick(dialog.findChild<QPushButton*>("reassignKey"), Qt::LeftButton);
      dialog.accept();
    });
    user.key(Qt::Key_Comma, Qt::ControlModifier);
    return complaint;
  }

 private slots:
  static void thePaletteFindsCommandsToolsAndLevels() {
    WindowDriver user;
    runFromPalette(user, "new fish");
    QCOMPARE(user.document().level()->game().info().key, "fish");
    openNamed(user, "abc");
    runFromPalette(user, "dupl lev");
    QCOMPARE(namesIn(user), "aabc");
    runFromPalette(user, "4");
    QCOMPARE(user.document().currentIndex(), 3);
    runFromPalette(user, "eraser");
    QVERIFY(user.find<QLabel>("hint").text().startsWith("Eraser: "));
  }

  static void theManualHasEveryPageAndItsLinksLeadSomewhere() {
    WindowDriver user;
    user.key(Qt::Key_F1);
    auto& pages = user.find<QListWidget>("manualPages");
    auto& text = user.find<QTextBrowser>("manualText");
    const QFileInfoList files = QDir(sourcePath("docs")).entryInfoList({"*.md"});
    QCOMPARE(pages.count(), files.size());
    user.clickRow(pages, pages.row(pages.findItems("Bubble shooter", Qt::MatchStartsWith).value(0)));
    QVERIFY(text.toPlainText().startsWith("Bubble shooter"));
    for (const QFileInfo& info : files) {
      QFile file(info.filePath());
      QVERIFY(file.open(QIODevice::ReadOnly));
      for (const auto& match : QRegularExpression("\\]\\(([^)]*)\\)").globalMatch(QString::fromUtf8(file.readAll()))) {
        const QUrl link(match.captured(1));
        QVERIFY2(QFile::exists(info.dir().filePath(link.path())), qPrintable(link.toString()));
        if (!link.hasFragment()) continue;
        emit text.anchorClicked(QUrl(info.fileName()));
        text.verticalScrollBar()->setValue(0);
        emit text.anchorClicked(link);
        QVERIFY2(text.verticalScrollBar()->value() > 0, qPrintable(link.toString()));
      }
    }
  }

  static void aChangedKeyWorksIsShownAndIsKept() {
    std::optional<WindowDriver> user(std::in_place);
    QCOMPARE(rebind(*user, "bubble eraser", Qt::Key_F11), "");
    QCOMPARE(rebind(*user, "Duplicate Level", Qt::Key_F12), "");
    restart(user);
    openNamed(*user, "a");
    duplicateLevel(*user);
    QCOMPARE(namesIn(*user), "a");
    user->key(Qt::Key_F12);
    QCOMPARE(namesIn(*user), "aa");
    QCOMPARE(user->find<QAction>("duplicateLevel").toolTip(), "Duplicate Level  (F12)");
    user->key(Qt::Key_F11);
    QVERIFY(user->find<QLabel>("hint").text().startsWith("Eraser: "));
  }

  static void hintsFollowAChangedKey() {
    WindowDriver user;
    const auto assign = [&shortcuts = user.window().shortcuts()](const QString& id, Qt::Key key) {
      for (const Shortcuts::Command& command : shortcuts.commands()) {
        if (command.id == id) shortcuts.assign(command, {QKeySequence(key)});
      }
    };
    user.open(levelOf("fish", ""));
    assign("fish.tool4", Qt::Key_F11);
    QTRY_VERIFY(user.labelTexts().contains("Press F11 and drag out a region"));
    user.key(Qt::Key_F6);
    user.clickTab("Breakpoints");
    QTRY_VERIFY(user.labelTexts().contains("F8 continues"));
    assign("continue", Qt::Key_F12);
    VERIFY_MENTIONS(user.labelTexts(), "F12 continues");
  }

  static void aToolsKeyStoredUnderItsLabelMovesToANameOfNoLanguage() {
    QSettings().setValue("shortcuts/bubble.Eraser", "F11");
    WindowDriver user;
    openNamed(user, "a");
    user.key(Qt::Key_F11);
    QVERIFY(user.find<QLabel>("hint").text().startsWith("Eraser: "));
    QCOMPARE(QSettings().value("shortcuts/bubble.tool2").toString(), "F11");
    QVERIFY(!QSettings().contains("shortcuts/bubble.Eraser"));
  }

  static void aKeyThatIsTakenChangesHandsOnlyWhenConfirmed() {
    WindowDriver user;
    openNamed(user, "a");
    VERIFY_MENTIONS(rebind(user, "Duplicate Level", Qt::Key_F5), "F5 is taken by Play");
    QCOMPARE(user.find<QAction>("playMode").shortcut(), QKeySequence(Qt::Key_F5));
    rebind(user, "Duplicate Level", Qt::Key_F5, true);
    user.key(Qt::Key_F5);
    QCOMPARE(namesIn(user), "aa");
    QCOMPARE(user.find<QAction>("playMode").toolTip(), "Play");
  }

  static void noTwoCommandsFightOverAKeyByDefault() {
    WindowDriver user;
    for (const Game* game : allGames()) user.window().modes().editorOf(*game);
    const Shortcuts& shortcuts = user.window().shortcuts();
    QStringList fights;
    for (const Shortcuts::Command& command : shortcuts.commands()) {
      if (std::ranges::count(shortcuts.commands(), command.id, &Shortcuts::Command::id) > 1) fights << command.id;
      for (const QKeySequence& key : command.defaults) {
        for (const Shortcuts::Command* rival : shortcuts.rivalsFor(command, key))
          fights << command.id + " and " + rival->id;
      }
    }
    QCOMPARE(fights.join("; "), "");
  }

  static void everyToolIsInSightHasAHintAndKeepsItsKeyInTheDebugger() {
    WindowDriver user;
    for (const Game* game : allGames()) {
      user.open(game->newLevel());
      const Editor& editor = *user.window().modes().editor();
      for (const bool debugging : {false, true}) {
        if (debugging) {
          user.key(Qt::Key_F6);
          user.key(Qt::Key_L);
        }
        for (int tool = 0; const Choice& choice : editor.tools()) {
          user.window().modes().editor()->setTool(0);
          user.key(choice.key[0].key(), choice.key[0].keyboardModifiers());
          QCOMPARE(editor.tool(), tool++);
          QVERIFY(!choice.hint.isEmpty());
          VERIFY_MENTIONS(user.find<QLabel>("hint").text(), choice.name);
        }
        for (const char* name : {"toolColumn", "swatches"}) {
          const auto& bar = user.find<QToolBar>(name);
          for (QAction* action : bar.actions())
            QVERIFY2(bar.widgetForAction(action)->isVisible(), qPrintable(action->text()));
        }
        user.window().modes().editor()->setTool(0);
      }
    }
  }

  static void changingTheThemeMovesNothing() {
    WindowDriver user;
    openNamed(user, "a");
    const auto& palette = user.find<QToolBar>("swatches");
    const auto sizes = [&] {
      QTest::qWait(20);
      return QList{user.canvas().size(), palette.widgetForAction(palette.actions().back())->size()};
    };
    const QList<QSize> before = sizes();
    for (int turn = 0; turn < 2; ++turn) user.find<QAction>("lightTheme").trigger();
    QCOMPARE(sizes(), before);
  }

  static void theStartPageFitsASmallScreenWithAllItsRecentFiles() {
    WindowDriver user;
    for (int file = 0; file < 12; ++file)
      user.window().workspace().noteRecentFile(QString(80, 'w') + QString::number(file));
    QTRY_VERIFY(std::ranges::none_of(user.window().findChildren<Job*>(), &Job::isRunning));
    QCoreApplication::processEvents();
    const auto& page = user.find<QScrollArea>("startPage");
    QCOMPARE(page.findChildren<QFrame*>("card").size(), std::ssize(allGames()));
    QVERIFY(page.verticalScrollBar()->maximum() == 0 && page.horizontalScrollBar()->maximum() == 0);
  }
};

LEVELSCOPE_SUITE(CommandsTest);

}  // namespace levelscope::test

#include "commands_test.moc"
