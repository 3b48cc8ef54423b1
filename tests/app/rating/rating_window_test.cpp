#include <QSettings>
#include <QThreadPool>

#include "app/rating/difficulty_panel.h"
#include "app/rating/rating_panel.h"
#include "app/rating/rating_text.h"
#include "core/formats/pack_file.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

namespace levelscope::test {

class RatingWindowTest : public QObject {
  Q_OBJECT

  static LevelPtr middling() { return allGames().front()->bots().allowance().with(*fullBubbleLevel(8, 12, 4), 40); }

  static Rating expected(const LevelPtr& level, BotKind bot = BotKind::Casual) {
    Rating rating;
    extend(rating, LiveRatings::trialOf(level, bot), Series::kFullGames, {2}, toTheEnd);
    return rating;
  }

  static QString reading(WindowDriver& user, const QString& bot) { return user.find<RateBar>(bot).toolTip(); }

  static void waitForRating(WindowDriver& user, const QString& bot = "casual") {
    WindowDriver::waitUntil([&] { return reading(user, bot).contains(QString("%L1 games").arg(1000)); });
  }

  static void openRated(WindowDriver& user, const LevelPtr& level) {
    user.open(level);
    user.clickTab("Rating");
    waitForRating(user);
  }

  static void press(WindowDriver& user, const QString& button) {
    QTest::mouseClick(&user.find<QAbstractButton>(button), Qt::LeftButton, {}, {8, 8});
  }

 private slots:
  static void init() {
    QSettings().clear();
    QSettings().setValue("rateWhileEditing", true);
  }

  static void anEditIsRatedAndComparedOnTheSameSeeds() {
    WindowDriver user;
    openRated(user, middling());
    const Rating before = expected(user.document().level());
    VERIFY_MENTIONS(reading(user, "casual"), "Wins " + percent(summarise(before.games).winRate()));
    user.drag({0.7, bubble::rowY(4)}, {7.3, bubble::rowY(4)});
    waitForRating(user);
    const Change change = changeBetween(before.games, expected(user.document().level()).games);
    QVERIFY(change.winRate != 0);
    VERIFY_MENTIONS(reading(user, "casual"), QString::asprintf("by %+.1f points", change.winRate * 100));
    for (const char* other : {"novice", "expert", "perfect"}) waitForRating(user, other);
    user.key(Qt::Key_Z, Qt::ControlModifier);
    VERIFY_MENTIONS(reading(user, "casual"), "Wins " + percent(summarise(before.games).winRate()));
  }

  static void aBarOrATypicalLossOpensThatVeryRun() {
    WindowDriver user;
    openRated(user, middling());
    const std::vector<Playout> games = expected(user.document().level()).games;
    const auto opened = [&] {
      WindowDriver::waitUntil([&] { return user.mode() == Mode::Debug; });
      const Script script = user.session().timeline().script();
      user.key(Qt::Key_End);
      WindowDriver::waitUntil([&] { return user.session().run().frame() == script.frames; });
      const Playout played = games[script.seed - script.level->info.seed];
      const bool same =
          user.session().run().score() == played.score && user.session().run().outcome() == played.outcome;
      user.key(Qt::Key_Escape);
      user.clickTab("Rating");
      return same ? played : Playout();
    };
    press(user, "typicalLoss");
    QVERIFY(opened() == games[*typicalGame(games, false)]);

    const std::vector<Bin> bins = histogram(games, Measure::Moves, 30);
    const auto tallest = std::ranges::max_element(bins, {}, [](const Bin& bin) { return bin.won.size(); });
    auto& chart = user.find<BarChart>("movesChart");
    const QRectF column = chart.columnOf(static_cast<int>(tallest - bins.begin()));
    QTest::mouseClick(&chart, Qt::LeftButton, {}, QPointF(column.center().x(), column.bottom() - 1).toPoint());
    const Playout won = opened();
    QVERIFY(won.outcome == Outcome::Won && won.moves >= tallest->low && won.moves <= tallest->high);
  }

  static void aClickOnTheCurveSetsTheLimitThatItPromised() {
    WindowDriver user;
    openRated(user, allGames().front()->bots().allowance().with(*middling(), 0));
    auto& curve = user.find<BarChart>("allowanceChart");
    const int bar = static_cast<int>(curve.content().bars.size()) / 3;
    const BarChart::Bar promised = curve.content().bars[bar];
    QTest::mouseClick(&curve, Qt::LeftButton, {}, curve.columnOf(bar).center().toPoint());
    const LevelPtr level = user.document().level();
    QCOMPARE(level->game().bots().allowance().of(*level), promised.label.toInt());
    QCOMPARE(summarise(expected(level).games).winRate(), promised.solid);
    waitForRating(user);
    press(user, "setStars");
    QVERIFY(textOf(user.document().level()).find("\"stars\"") != std::string::npos);
  }

  static void theHeatMapComesAndGoes() {
    WindowDriver user;
    openRated(user, middling());
    const QImage plain = user.canvas().grab().toImage();
    press(user, "heatMap");
    QVERIFY(user.canvas().grab().toImage() != plain);
    press(user, "heatMap");
    QVERIFY(user.canvas().grab().toImage() == plain);
  }

  static void tuningIsOneUndoStep() {
    WindowDriver user;
    openRated(user, middling());
    const LevelPtr before = user.document().level();
    user.type("wantedRate", "15");
    press(user, "tuneLevel");
    WindowDriver::waitUntil([&] { return user.document().level() != before; });
    QVERIFY(std::abs(summarise(expected(user.document().level()).games).winRate() - 0.15) <= 0.07);
    VERIFY_MENTIONS(user.labelTexts(), "Tuned toward 15%. Undo takes it back.\n");
    user.key(Qt::Key_Z, Qt::ControlModifier);
    QVERIFY(user.document().level() == before);
  }

  static void tuningGoesOnInAnotherTabAndStopsWhenItsPackIsClosed() {
    WindowDriver user;
    openRated(user, middling());
    Document& first = user.document();
    const LevelPtr before = first.level();
    user.type("wantedRate", "15");
    press(user, "tuneLevel");
    Workspace& workspace = user.window().workspace();
    Document& second = workspace.add(std::make_unique<Document>(Pack{{}, {middling()}, {}}, QString(), "Second"));
    WindowDriver::waitUntil([&] { return first.level() != before; });
    QVERIFY(workspace.current() == &second && !second.isModified());

    press(user, "tuneLevel");
    workspace.remove(&second);
    QVERIFY(QThreadPool::globalInstance()->waitForDone(20'000));
    QCoreApplication::processEvents();
    QCOMPARE(first.undoStack().count(), 1);
    // The window is destroyed while the bots play.
    press(user, "solveLevel");
  }

  static void aBlankLevelIsNotRatedAndTheBotsComeToRest() {
    WindowDriver user;
    user.open(allGames().back()->newLevel());
    user.clickTab("Rating");
    WindowDriver::waitUntil([&] { return user.labelTexts().contains("Add something to the level"); });
    VERIFY_MENTIONS(reading(user, "casual"), "Not rated");
    user.clickTab("Difficulty");
    WindowDriver::waitUntil([&] { return user.labelTexts().contains("Add levels to the pack"); });
    WindowDriver::waitUntil([] { return QThreadPool::globalInstance()->activeThreadCount() == 0; });
  }

  static void solveOpensAWinningRun() {
    WindowDriver user;
    openRated(user, middling());
    press(user, "solveLevel");
    WindowDriver::waitUntil([&] { return user.mode() == Mode::Debug; });
    user.key(Qt::Key_End);
    WindowDriver::waitUntil([&] { return user.session().run().outcome() == Outcome::Won; });
    QVERIFY(!user.document().isModified());
  }

  static void aChangedSkillChangesTheRating() {
    const LevelPtr level = middling();
    const double usual = summarise(expected(level).games).winRate();
    const FieldInfo& error = level->game().bots().skillFields().front().info;
    QSettings().setValue(QString("bots/bubble/casual/") + std::string(error.key).c_str(), 15);
    const double clumsy = summarise(expected(level).games).winRate();
    QVERIFY(clumsy < usual);
    WindowDriver user;
    openRated(user, level);
    VERIFY_MENTIONS(reading(user, "casual"), "Wins " + percent(clumsy));
  }

  static void aPackIsRatedSortedAndExported() {
    WindowDriver user;
    const Allowance shots = allGames().front()->bots().allowance();
    const std::vector levels{shots.with(*middling(), 0), shots.with(*middling(), 5), shots.with(*middling(), 60)};
    QVERIFY(savePack({"Three", levels, {}}, user.folder().filePath("three.json")));
    user.drop(user.folder().filePath("three.json"));
    user.clickTab("Difficulty");
    auto& panel = user.find<DifficultyPanel>("difficultyPanel");
    WindowDriver::waitUntil([&] { return user.labelTexts().contains("Spikes: 2"); });
    QTest::mouseClick(&panel, Qt::LeftButton, {}, panel.chart().placeOf(1, 0.5).toPoint());
    QCOMPARE(user.document().currentIndex(), 1);

    const LevelPtr hardest = user.document().level();
    const QList<QToolButton*> buttons = panel.findChildren<QToolButton*>();
    QTest::mouseClick(buttons[0], Qt::LeftButton);
    WindowDriver::waitUntil([&] { return user.document().pack().levels.back() == hardest; });
    QCOMPARE(user.document().currentIndex(), 2);
    for (const auto& [button, name] : {std::pair(1, "out.csv"), std::pair(2, "out.png")}) {
      const QString path = user.folder().filePath(name);
      user.willType(path);
      QTest::mouseClick(buttons[button], Qt::LeftButton);
      WindowDriver::waitUntil([&] { return QFile::exists(path); });
    }
    VERIFY_MENTIONS(user.folder().read("out.csv"), "\r\n3,\"\",bubble,casual,");
    QCOMPARE(QImage(user.folder().filePath("out.png")).width(), 1920);
  }

  static void generatedLevelsOpenAsANewPack() {
    WindowDriver user;
    user.willType("2");
    user.find<QAction>("generate").trigger();
    WindowDriver::waitUntil([&] { return user.mode() == Mode::Edit; });
    QCOMPARE(user.document().pack().levels.size(), 2U);
    QVERIFY(user.document().isModified());
    QVERIFY(std::abs(summarise(expected(user.document().level()).games).winRate() - 0.6) <= 0.07);
  }

  static void cleanup() { QSettings().clear(); }
};

LEVELSCOPE_SUITE(RatingWindowTest);

}  // namespace levelscope::test

#include "rating_window_test.moc"
