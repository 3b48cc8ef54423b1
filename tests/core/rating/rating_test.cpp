#include <set>

#include "app/look/qt_text.h"
#include "core/rating/level_changes.h"
#include "core/rating/rating_csv.h"
#include "core/rating/tuning.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace levelscope::test {

class RatingTest : public QObject {
  Q_OBJECT

  static void addGames() {
    QTest::addColumn<int>("game");
    for (int index = 0; const Game* game : allGames()) QTest::newRow(std::string(game->info().key).c_str()) << index++;
  }

  static const Game& currentGame() {
    QFETCH(int, game);
    return *allGames()[game];
  }

  static Trial casualTrial(const LevelPtr& level, std::uint64_t seed) {
    return {level, level->game().bots().skillOf(BotKind::Casual), seed};
  }

  static Summary summaryOf(const Trial& trial, std::size_t games) {
    Rating rating;
    extend(rating, trial, games, {2}, toTheEnd);
    return summarise(rating.games);
  }

  static std::vector<Playout> gamesOf(std::string_view outcomes) {
    std::vector<Playout> games;
    for (const char letter : outcomes) {
      const int number = static_cast<int>(games.size()) + 1;
      games.push_back({letter == 'W'   ? Outcome::Won
                       : letter == 'L' ? Outcome::Lost
                                       : Outcome::Playing,
                       number, 10 * number, number});
    }
    return games;
  }

 private slots:
  static void intervalsAreWilsons() {
    const auto near = [](const Interval& got, double low, double high) {
      return std::abs(got.low - low) < 1e-4 && std::abs(got.high - high) < 1e-4;
    };
    QVERIFY(near(Summary{1000, 620}.interval(), 0.5895, 0.6496));
    QVERIFY(near(Summary{10, 0}.interval(), 0, 0.2775));
    QVERIFY(near(Summary{10, 10}.interval(), 0.7225, 1));
    QVERIFY(near(Summary().interval(), 0, 1));
  }

  static void cappedGamesAreCountedAndNotWon() {
    const Summary summary = summarise(gamesOf("WLCW"));
    QCOMPARE(summary.capped, 1);
    QCOMPARE(summary.winRate(), 0.5);
    QCOMPARE(summary.meanMoves, 2.5);
  }

  static void aChangeIsJudgedOnPairedSeeds() {
    const Change steady = changeBetween(gamesOf("LLLLLLLLWW"), gamesOf("WWWWWWWWWWLLLL"));
    QCOMPARE(steady.winRate, 0.8);
    QVERIFY(steady.beyondChance);
    const Change shuffled = changeBetween(gamesOf("WWWLL"), gamesOf("LLLWW"));
    QCOMPARE(shuffled.winRate, -0.2);
    QVERIFY(!shuffled.beyondChance);
  }

  static void aHistogramHoldsEachGameOnceInItsOwnBin() {
    Random random(3);
    for (int round = 0; round < 60; ++round) {
      std::vector<Playout> games(1 + random.below(80));
      const int spread = 1 << random.below(24);
      for (Playout& game : games)
        game = {Outcome(random.below(3)), 0, (round % 3 * 5 + 1) * (random.below(spread) - 7)};
      const std::vector<Bin> bins = histogram(games, Measure::Score, 30);
      QVERIFY(bins.size() <= 30);
      std::multiset<std::size_t> seen;
      for (const Bin& bin : bins) {
        for (const auto* part : {&bin.won, &bin.notWon}) {
          for (const std::size_t game : *part) {
            QVERIFY(bin.low <= games[game].score && games[game].score <= bin.high);
            QCOMPARE(games[game].outcome == Outcome::Won, part == &bin.won);
            QCOMPARE(seen.count(*seen.insert(game)), 1U);
          }
        }
      }
      QCOMPARE(seen.size(), games.size());
    }
  }

  static void limitsStarsAndTypicalGamesFollowFromTheGames() {
    const std::vector<Playout> games = gamesOf("LWWWLWWWWW");
    QCOMPARE(winRateWithin(games, 6), 0.4);
    QCOMPARE(allowanceFor(games, 0.42), 6);
    QCOMPARE(allowanceFor(games, 0.99), 10);
    QVERIFY(!allowanceFor(gamesOf("LC"), 0.5));
    QVERIFY((starScores(games, 0.25) == std::array<std::int64_t, 3>{20, 60, 90}));
    QCOMPARE(typicalGame(games, true), 6U);
    QCOMPARE(typicalGame(games, false), 4U);
    QVERIFY(!typicalGame(gamesOf("WW"), false));
  }

  static void aSpikeStandsAboveBothNeighbours() {
    const std::vector<Summary> pack{{1000, 900}, {1000, 500}, {1000, 800}, {1000, 550}, {1000, 500}, {4, 1}};
    std::string marks;
    for (std::size_t index = 0; index < pack.size(); ++index) marks += isSpike(pack, index) ? '^' : '.';
    QCOMPARE(marks, ".^....");
  }

  static void aSpreadsheetGetsNamesAsText() {
    const std::vector levels{levelOf("bubble", "\"name\": \" =1+1, \\\"x\\\"\"")};
    const QString csv = qt(ratingsCsv(levels, std::vector<Summary>{{1000, 620, 0, 31.5, 900}}, BotKind::Casual));
    VERIFY_MENTIONS(csv, "\r\n1,\"' =1+1, \"\"x\"\"\",bubble,casual,1000,0.620,0.590,0.650,0,31.5,900.0,no\r\n");
  }

  static void neitherThreadsNorBatchesChangeAGame_data() { addGames(); }
  static void neitherThreadsNorBatchesChangeAGame() {
    const Trial trial = casualTrial(currentGame().bots().draft(5, 0.7, false), ~std::uint64_t{0} - 9);
    Rating whole;
    QVERIFY(extend(whole, trial, 24, {1, true}, toTheEnd));
    Rating pieces;
    for (const int threads : {3, 8, 2}) QVERIFY(extend(pieces, trial, 8, {threads, true}, toTheEnd));
    QVERIFY(pieces.games == whole.games && pieces.troubles == whole.troubles);
    QVERIFY(!extend(pieces, trial, 50, {2, true}, [](Frame done) { return done < 30; }));
    QVERIFY(pieces.games == whole.games && pieces.troubles == whole.troubles);

    for (const std::size_t game : {0U, 13U}) {
      const Script script = trial.record(game, toTheEnd).value();
      const std::unique_ptr<Run> run = Timeline(script).runAt(script.frames, toTheEnd);
      QCOMPARE(run->outcome(), whole.games[game].outcome);
      QCOMPARE(run->score(), whole.games[game].score);
      QCOMPARE(trial.bots().movesIn(script), whole.games[game].moves);
    }
  }

  static void theCurveTellsWhatSettingALimitWillDo_data() { addGames(); }
  static void theCurveTellsWhatSettingALimitWillDo() {
    const Allowance allowance = currentGame().bots().allowance();
    const LevelPtr level = allowance.with(*currentGame().bots().draft(2, 0.3, false), 0);
    Rating unlimited;
    extend(unlimited, casualTrial(level, 1), 40, {2}, toTheEnd);
    const int limit = allowanceFor(unlimited.games, summarise(unlimited.games).winRate() / 2).value();
    QCOMPARE(summaryOf(casualTrial(allowance.with(*level, limit), 1), 40).winRate(),
             winRateWithin(unlimited.games, limit));
  }

  static void aGeneratedLevelKeepsItsRateOnOtherSeeds_data() { addGames(); }
  static void aGeneratedLevelKeepsItsRateOnOtherSeeds() {
    const Order order{&currentGame(), {currentGame().bots().skillOf(BotKind::Casual), 0.45}, 11};
    const LevelPtr level = generate(order, 2, toTheEnd).value().front().level;
    QVERIFY(level->game().check(*level).empty());
    const double rate = summaryOf(casualTrial(level, 777'000), 600).winRate();
    QVERIFY2(std::abs(rate - 0.45) <= 0.07, qPrintable(QString::number(rate)));
  }

  static void aFirstSketchIsTunedToSixtyPercent_data() {
    QTest::addColumn<QString>("game");
    QTest::addColumn<QString>("members");
    QTest::newRow("two rows") << "bubble"
                              << R"("columns": 8, "height": 12, "rows": ["RRGGBBYY", "RGGBBYY"])";
    QTest::newRow("a few fish") << "fish"
                                << R"("world": [500, 400], "player": {"x": 250, "y": 200},
        "rules": {"goal_size": 28}, "populations": [{"count": 8, "size": [8, 14], "speed": [1, 2]}])";
    QTest::newRow("four notes") << "tiles"
                                << R"("notes": [{"beat": 4, "lane": 0}, {"beat": 5, "lane": 1},
        {"beat": 6, "lane": 2}, {"beat": 7, "lane": 3}])";
    QTest::newRow("one apple") << "fruit"
                               << R"("throws": [{}])";
    QTest::newRow("three apples") << "fruit"
                                  << R"("throws": [{"x": 200}, {"vy": -18}, {"x": 600}])";
  }
  static void aFirstSketchIsTunedToSixtyPercent() {
    QFETCH(QString, game);
    QFETCH(QString, members);
    const LevelPtr sketch = levelOf(game.toStdString(), members.toStdString());
    QVERIFY(!isBlank(*sketch) && isBlank(*sketch->game().newLevel()));
    const LevelPtr level = tune(sketch, {casualTrial(sketch, 0).skill, 0.6}, 2, toTheEnd).value().level;
    const double rate = summaryOf(casualTrial(level, 0), 400).winRate();
    const QString changes = qt(fmt::format("{}", fmt::join(changesBetween(sketch, level), "; ")));
    QVERIFY2(std::abs(rate - 0.6) <= 0.08, qPrintable(QString::number(rate)));
    VERIFY_MENTIONS(changes, " → ");
  }

  static void aLevelThatCannotBeTunedIsLeftAlone() {
    const LevelPtr hopeless = levelOf("fruit", R"("throws": [{"vy": -1}], "rules": {"target_score": 5})");
    QVERIFY(tune(hopeless, {casualTrial(hopeless, 0).skill, 0.6}, 2, toTheEnd).value().level == hopeless);
  }

  static void changesAreToldInTheGamesOwnWords_data() {
    QTest::addColumn<QString>("game");
    QTest::addColumn<QString>("before");
    QTest::addColumn<QString>("after");
    QTest::addColumn<QString>("told");
    QTest::newRow("bubble") << "bubble"
                            << R"("columns": 4, "rows": ["RGBB"])"
                            << R"("columns": 4, "rows": ["BBBB"])"
                            << "Recoloured 2 bubbles";
    QTest::newRow("tiles") << "tiles"
                           << R"("tempo": [{"beat": 0, "bpm": 100}])"
                           << R"("tempo": [{"beat": 0, "bpm": 112.5}])"
                           << "Tempo in BPM: 100 → 112.5";
    QTest::newRow("fruit")
        << "fruit"
        << R"("throws": [{}, {"frame": 120}], "rules": {"lives": 0})"
        << R"("throws": [{"radius": 15}, {"frame": 90}], "rules": {"lives": 2})"
        << "Lives: No limit → 2; Mean radius of the throws: 25 → 20; Seconds from the first peak to the last: 2 → 1.5";
    QTest::newRow("fish") << "fish"
                          << R"("fish": [{"x": 9, "y": 9, "speed": 1}], "populations": [{"name": "Pike"}])"
                          << R"("player": {"speed": 2}, "fish": [{"x": 9, "y": 9, "speed": 1.5}], "populations": [
        {"name": "Pike", "speed": [2, 4]}, {"name": "Intruders", "count": 3, "size": [40, 40], "speed": [5, 5]}])"
                          << "Speed (Player): 3 → 2; Mean speed of placed predators: 1 → 1.5; "
                             "Speed of “Pike”: 2 → 3; Added “Intruders”: 3 hunters of size 40 and speed 5";
  }
  static void changesAreToldInTheGamesOwnWords() {
    QFETCH(QString, game);
    QFETCH(QString, before);
    QFETCH(QString, after);
    const auto changes = changesBetween(levelOf(game.toStdString(), before.toStdString()),
                                        levelOf(game.toStdString(), after.toStdString()));
    QTEST(qt(fmt::format("{}", fmt::join(changes, "; "))), "told");
  }

  static void aWorkersExceptionReachesTheCaller() {
    Rating rating;
    const Trial trial = casualTrial(levelOf("fruit", R"("throws": [{}])"), 0);
    QVERIFY_THROWS_EXCEPTION(std::bad_alloc, extend(rating, trial, 500, {3}, [](Frame done) {
                               if (done > 0) throw std::bad_alloc();
                               return true;
                             }));
  }

  static void generatingDependsOnTheOrderAlone() {
    const Game& game = *allGames().front();
    const Order order{&game, {game.bots().skillOf(BotKind::Casual), 0.7}, 4, 2, true};
    const std::vector<Tuned> alone = generate(order, 1, toTheEnd).value();
    const std::vector<Tuned> shared = generate(order, 3, toTheEnd).value();
    QCOMPARE(textOf(alone[1].level), textOf(shared[1].level));
    QVERIFY(alone[0].level->idJson != alone[1].level->idJson);
    QVERIFY(tune(alone[0].level, order.target, 2, toTheEnd)->missOf(order.target) <= Tuned::kTolerance);
    QVERIFY(!generate(order, 2, [](Frame done) { return done == 0; }));
  }
};

LEVELSCOPE_SUITE(RatingTest);

}  // namespace levelscope::test

#include "rating_test.moc"
