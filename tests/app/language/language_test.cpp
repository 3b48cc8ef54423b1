#include "app/language/language.h"

#include <QtWidgets>

#include "app/look/qt_text.h"
#include "core/base/text.h"
#include "core/game/bots.h"
#include "core/store/pack_json.h"
#include "core/store/recording_json.h"
#include "tests/app/language/english_finder.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

namespace levelscope::test {

class LanguageTest : public QObject {
  Q_OBJECT

  static constexpr Frame kFramesPlayed = 600;

  static Language chinese() { return Language({"zh-CN"}); }

  /// What a designer typed is never translated, so here it is Chinese to begin with.
  static LevelPtr inChinese(const LevelPtr& level) {
    static const QRegularExpression kTyped(
        "(\"(name|description|title|artist|charter|difficulty)\": )\"(\\\\.|[^\"])*\"");
    static const QRegularExpression kTags("\"tags\": \\[[^\\]]*\\]");
    QString text = QString::fromStdString(textOf(level));
    text.replace(kTyped, "\\1\"示例\"").replace(kTags, "\"tags\": [\"示例\"]");
    return readPack(text.toStdString()).value().pack.levels.front();
  }

  static std::vector<LevelPtr> samplesOf(const Game& game) {
    std::vector<LevelPtr> levels;
    for (const LevelPtr& level : sampleLevels()) {
      if (&level->game() == &game) levels.push_back(inChinese(level));
    }
    return levels;
  }

  static void addRowForEachGame() {
    QTest::addColumn<int>("place");
    for (int place = 0; const Game* game : allGames()) QTest::newRow(std::string(game->info().key).c_str()) << place++;
  }

  static void readEveryTab(WindowDriver& user, EnglishFinder& finder) {
    for (QTabWidget* tabs : user.window().findChildren<QTabWidget*>()) {
      for (int tab = tabs->count() - 1; tabs->isVisible() && tab >= 0; --tab) {
        if (!tabs->isTabVisible(tab)) continue;
        tabs->setCurrentIndex(tab);
        QTest::qWait(20);
        finder.readWindow(user.window());
      }
    }
  }

  /// Reads the dialog that each opens, or what it leaves in the status line and the undo history.
  static void tryEveryCommand(WindowDriver& user, EnglishFinder& finder) {
    // These leave the pack or the mode, change a setting, or open what stays English: the manual and the samples.
    static const QRegularExpression kSkipped("^(quit|close|manual|sample|tour|solve|lightTheme|rateWhileEditing)");
    for (int dialog = 0; dialog < 100; ++dialog) {
      user.willDo([&finder](QDialog& opened) {
        finder.readWindow(opened);
        opened.reject();
      });
    }
    Document& document = user.document();
    for (const Shortcuts::Command& command : std::vector(user.window().shortcuts().commands())) {
      finder.read(command.name);
      if (!command.action->isEnabled() || !isOffered(*command.action)) continue;
      if (command.action->objectName().contains(kSkipped)) continue;
      user.window().modes().editor()->perform(EditCommand::SelectAll);
      command.action->trigger();
      for (const QString& text : user.labelTexts().split('\n')) finder.read(text);
      user.window().workspace().setCurrent(&document);
      user.window().modes().setMode(Mode::Edit);
      for (QUndoStack& history = document.undoStack(); history.canUndo(); history.undo())
        finder.read(history.undoText());
    }
  }

  static void readReadings(EnglishFinder& finder, const std::vector<Reading>& readings) {
    for (const Reading& reading : readings) {
      finder.readLabel(reading.name);
      finder.read(reading.shown());
    }
  }

  /// Traces the first frames, and the first few in which each kind of event happens.
  static void readRun(EnglishFinder& finder, const LevelPtr& level) {
    const std::unique_ptr<Run> run = level->game().start(level, level->info.seed);
    std::map<int, int> timesSeen;
    while (run->outcome() == Outcome::Playing && run->frame() < kFramesPlayed) {
      std::vector<Input> inputs;
      std::vector<Event> events;
      run->decide(inputs);
      const std::unique_ptr<Run> before = run->clone();
      run->step(inputs, events);
      const auto fresh = std::ranges::count_if(events, [&](const Event& event) { return ++timesSeen[event.kind] < 3; });
      if (fresh == 0 && before->frame() > 0) continue;
      for (const Event& event : events) finder.read(run->describe(event));
      std::vector<ThingId> things = before->things();
      things.resize(std::min<std::size_t>(things.size(), 100));
      for (const ThingId thing : things) readReadings(finder, before->readingsOf(thing));
      readReadings(finder, run->readings());
      const std::unique_ptr<Trace> trace = before->stepTraced(inputs, events, {.focus = {}, .botPlays = true});
      for (std::size_t step = 0; step < std::min<std::size_t>(trace->size(), 1000); ++step)
        finder.read(trace->describe(step));
      for (const ThingId thing : things) finder.read(run->nameOf(thing) + trace->explain(thing));
    }
  }

  static void readFields(EnglishFinder& finder, const FieldInfo& field) {
    for (const std::string_view text : {field.label, field.help, field.unit, field.unset}) finder.readLabel(text);
    for (const std::string_view text : field.keywords) finder.readLabel(text);
    for (const std::string_view text : field.parts) finder.readLabel(text);
  }

  /// The saved level, and its recording with the hash of every frame.
  static std::string filesOf(const LevelPtr& level) {
    return textOf(level) + writeRecording(makeRecording(botTimeline(level, 120).script(), toTheEnd).value());
  }

  static void verifyAllChinese(const EnglishFinder& finder, int leastTexts) {
    for (const QString& text : finder.found().split('\n', Qt::SkipEmptyParts)) qWarning().noquote() << text;
    QVERIFY2(finder.found().isEmpty(), "English is left");
    QCOMPARE_GE(finder.chineseTexts(), leastTexts);
  }

 private slots:
  static void initTestCase() {
    if (!QCoreApplication::arguments().contains("language_test")) {
      QSKIP("A table of texts keeps the language in which it was first used, so this suite needs its own process.");
    }
  }

  static void followsTheFirstLanguageThatItHas_data() {
    QTest::addColumn<QStringList>("preferred");
    QTest::addColumn<bool>("isChinese");
    for (const char* languages : {"zh_CN", "zh-Hans", "zh_SG", "zh", "zh-Hans-HK", "de-DE zh-CN en-US"}) {
      QTest::newRow(languages) << QString(languages).split(' ') << true;
    }
    for (const char* languages : {"en-GB zh-CN", "de-DE", "zh_TW", "C", "nonsense"}) {
      QTest::newRow(languages) << QString(languages).split(' ') << false;
    }
  }

  static void followsTheFirstLanguageThatItHas() {
    QFETCH(const QStringList, preferred);
    QFETCH(const bool, isChinese);
    const Language language(preferred);
    QCOMPARE(QCoreApplication::translate("levelscope::Menus", "&Edit"), isChinese ? "编辑(&E)" : "&Edit");
    QCOMPARE(QMessageBox(QMessageBox::NoIcon, {}, {}, QMessageBox::Cancel).buttons().front()->text().contains("取消"),
             isChinese);
    QCOMPARE(qt(counted(3, "bubble")), isChinese ? "3 个泡泡" : "3 bubbles");
  }

  static void aBadTranslationGivesTheEnglish() {
    setTranslator([](std::string_view) { return std::string("{} {} {"); });
    const std::string said = say("Level {}", 7);
    setTranslator(nullptr);
    QCOMPARE(said, "Level 7");
  }

  static void theFinderSeesHeldAndPaintedEnglish() {
    QTreeWidget table;
    table.setHeaderLabels({"Painted"});
    table.setToolTip("按 Ctrl+S save");
    table.setAccessibleName("按 Ctrl+S 保存");
    EnglishFinder finder;
    finder.readWindow(table);
    QCOMPARE(finder.found(), "Painted\n按 Ctrl+S save");
  }

  static void theCoreSpeaksChinese_data() { addRowForEachGame(); }

  static void theCoreSpeaksChinese() {
    QFETCH(const int, place);
    const Language language = chinese();
    const Game& game = *allGames()[place];
    EnglishFinder finder;
    for (const EventKind& kind : game.info().events) {
      finder.readLabel(kind.label);
      // Single numbers are offered as breakpoints.
      for (const NumbersKey& field : kind.fields) {
        if (field.count == 1) finder.readLabel(field.key);
      }
    }
    for (const Field<Skill>& field : game.bots().skillFields()) readFields(finder, field.info);
    std::vector<LevelPtr> levels = samplesOf(game);
    levels.push_back(game.newLevel());
    for (std::uint64_t seed = 1; seed <= 3; ++seed) levels.push_back(game.bots().draft(seed, 0.5, false));
    for (const LevelPtr& level : levels) {
      finder.read(level->info.name + level->info.description + game.summary(*level));
      for (const Problem& problem : game.check(*level))
        finder.read(problem.message + problem.fix.value_or(Fix()).label);
      for (const PropertyGroup& group : game.properties(level)) {
        finder.readLabel(group.title);
        for (const Property& property : group.properties) readFields(finder, *property.info);
      }
      readRun(finder, level);
    }
    verifyAllChinese(finder, 100);
  }

  static void theStartPageAndTheTourAreChinese() {
    const Language language = chinese();
    WindowDriver user;
    EnglishFinder finder;
    QTest::qWait(300);
    finder.readWindow(user.window());
    user.willDo([&finder](QDialog& about) {
      finder.readWindow(about);
      VERIFY_MENTIONS(dynamic_cast<QMessageBox&>(about).text(), "语言模型");
      about.accept();
    });
    user.find<QAction>("about").trigger();
    user.find<QAction>("tour").trigger();
    WindowDriver::waitUntil([&user] { return user.mode() == Mode::Edit; });
    readEveryTab(user, finder);
    verifyAllChinese(finder, 50);
  }

  static void everyModeIsChinese_data() { addRowForEachGame(); }

  static void everyModeIsChinese() {
    QFETCH(const int, place);
    const Language language = chinese();
    const Game& game = *allGames()[place];
    const LevelPtr level = samplesOf(game).front();
    EnglishFinder finder;
    WindowDriver user;
    user.window().files().newLevel(game);
    readEveryTab(user, finder);
    user.drop(user.folder().write("示例.json", QByteArray::fromStdString(textOf(level))));
    for (const Choice& tool : user.window().modes().editor()->tools()) finder.read(tool.hint);
    user.moveTo(user.canvas().view().toWorld(user.canvas().rect().center()));
    tryEveryCommand(user, finder);
    user.clickTab("评估");
    WindowDriver::waitUntil([&user] { return user.find<QWidget>("casual").toolTip().contains('%'); });
    readEveryTab(user, finder);

    user.key(Qt::Key_F5);
    finder.readWindow(user.window());
    user.key(Qt::Key_Escape);

    Session& session = user.session();
    const Timeline timeline = botTimeline(level, 60 * kFramesPerSecond);
    user.window().modes().debug(makeRecording(timeline.script(), toTheEnd).value());
    session.setOverlays(OverlaySet((1U << uiOf(game).overlays().size()) - 1));
    const EventMarks reported = marksFor(game, {EventKind::Use::Reported});
    for (const Frame frame : {0, timeline.nextMarked(0, 1, reported).value_or(1), timeline.length()}) {
      session.seek(frame);
      WindowDriver::waitUntil([&] { return session.run().frame() == frame; });
      if (const std::vector<ThingId> things = session.run().things(); !things.empty()) session.select(things.front());
      readEveryTab(user, finder);
    }
    verifyAllChinese(finder, 300);
  }

  static void aRefusalIsChinese_data() {
    QTest::addColumn<QString>("name");
    QTest::addColumn<QByteArray>("bytes");
    QTest::newRow("cut short") << "坏.json" << QByteArray(R"({"format": 1,)");
    QTest::newRow("wrong type") << "坏.json" << QByteArray(R"({"format": 1, "game": "bubble", "rows": 3})");
    QTest::newRow("out of range") << "坏.json"
                                  << QByteArray(R"({"format": 1, "game": "fruit", "rules": {"lives": -1}})");
    for (const char* name : {"坏.levelrun", "坏.tmx", "坏.sm", "坏.mid"})
      QTest::newRow(name) << name << QByteArray("[1]");
  }

  static void aRefusalIsChinese() {
    QFETCH(const QString, name);
    QFETCH(const QByteArray, bytes);
    const Language language = chinese();
    WindowDriver user;
    user.willAnswer(QMessageBox::Ok);
    user.drop(user.folder().write(name, bytes));
    EnglishFinder finder;
    finder.read(user.messages().join('\n'));
    verifyAllChinese(finder, 1);
  }

  static void filesAndHashesAreTheSameInBothLanguages() {
    std::vector<std::string> english;
    for (const LevelPtr& level : sampleLevels()) english.push_back(filesOf(level));
    const Language language = chinese();
    for (std::size_t place = 0; const LevelPtr& level : sampleLevels()) QVERIFY(filesOf(level) == english[place++]);
  }
};

LEVELSCOPE_SUITE(LanguageTest);

}  // namespace levelscope::test

#include "language_test.moc"
