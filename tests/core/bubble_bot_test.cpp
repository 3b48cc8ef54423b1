#include "core/bubble/bot.h"
#include "core/bubble/bubble_bots.h"
#include "core/bubble/bubble_run.h"
#include "core/bubble/sight.h"
#include "core/bubble/tracer.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace levelscope::test {

class BubbleBotTest : public QObject {
  Q_OBJECT

  static void addBoardSizes() {
    QTest::addColumn<int>("columns");
    QTest::addColumn<int>("height");
    QTest::newRow("2 words") << 7 << 11;
    QTest::newRow("5 words") << 14 << 17;
    QTest::newRow("8 words") << 22 << 16;
    QTest::newRow("a stride of one word") << 63 << 9;
    QTest::newRow("wide") << 140 << 8;
    QTest::newRow("taller than the rays") << 9 << 70;
  }

  struct BotFacts final : bubble::Tracer {
    std::string describe(std::size_t /*step*/) const override { return {}; }
    bool involves(std::size_t /*step*/, ThingId /*thing*/) const override { return false; }
    std::string explain(ThingId /*thing*/) const override { return {}; }
  };

  /// A random level in which each of scrolling, swapping, goals and random cells may be on.
  static LevelPtr variedLevel(Random& random, int columns, int height) {
    using namespace bubble;
    return edited(*randomBubbleLevel(random, columns, height), [&](BubbleLevel& level) {
      level.rules.scrollGap = random.below(2) * (1 + random.below(6));
      level.rules.swap = random.below(2) == 0;
      level.rules.goal = static_cast<Goal>(random.below(3));
      level.rules.goalCount = random.below(4);
      level.board.forEachBubble([&](Cell cell) {
        level.board.set(cell,
                        withMark(random.below(8) == 0 ? Kind::Random : level.board.at(cell), random.below(6) == 0));
      });
    });
  }

  static std::unique_ptr<Run> endOf(const Script& script) {
    std::unique_ptr<Run> run = script.start();
    for (std::vector<Event> events; script.advance(*run, events);) {
    }
    return run;
  }

  static std::vector<Playout> gamesOf(const LevelPtr& level, const Skill& skill, int count) {
    std::vector<Playout> games(count);
    bubble::bots().playOut(level, skill, 0, games, nullptr, toTheEnd);
    return games;
  }
  static double winRate(const LevelPtr& level, BotKind kind, int count = 300) {
    return static_cast<double>(std::ranges::count(gamesOf(level, bubble::bots().skillOf(kind), count), Outcome::Won,
                                                  &Playout::outcome)) /
           count;
  }

  static bool isMirrored(const bubble::Board& board) {
    bool same = true;
    board.forEachBubble([&](bubble::Cell cell) {
      const auto [row, column] = board.grid().placeOf(cell);
      same = same && board.at(cell) == board.at({row, board.grid().columnsIn(row) - 1 - column});
    });
    return same;
  }

 private slots:
  static void tablesAndBitboardsEqualTheReferences_data() { addBoardSizes(); }
  static void tablesAndBitboardsEqualTheReferences() {
    using namespace bubble;
    QFETCH(int, columns);
    QFETCH(int, height);
    Random random(columns);
    for (int trial = 0; trial < 16; ++trial) {
      const LevelPtr shared = variedLevel(random, columns, height);
      const BubbleLevel& level = asBubble(*shared);
      const Board start = level.startingBoard(0);
      Turn turn(level, 0);
      BotFacts facts;
      const Move move = chooseMove<Tracer>(start, turn, facts);
      NoTrace silent;
      QVERIFY(chooseMove(start, turn, silent) == move);
      if (move.swap) turn.swap();

      std::map<Cell, std::vector<AimRange>> ranges;
      std::vector<fact::Option> options;
      for (const Fact& each : facts.facts()) {
        if (const auto* range = std::get_if<fact::OptionRange>(&each)) ranges[range->cell].push_back(range->range);
        if (const auto* option = std::get_if<fact::Option>(&each)) options.push_back(*option);
      }
      const std::vector<Landing> landings = surveyLandings(start, turn.launchHeight(), level.rules);
      QCOMPARE(options.size(), landings.size());
      for (const Landing& landing : landings) QVERIFY2(ranges[landing.cell] == landing.ranges, textOf(shared).c_str());
      withWordCount(start.grid(), [&](auto words) {
        Sight<words()> sight(level, Looks::Many);
        sight.lookAt(Opening<words()>(level).on(0));
        for (const Landing& landing : landings)
          QVERIFY2(sight.rangesOf(landing.cell) == landing.ranges, textOf(shared).c_str());
      });
      for (const fact::Option& option : options) {
        Board board = start;
        const Cleared cleared = resolveShot(board, {option.cell, turn.current()}, level.rules.match, silent);
        QCOMPARE(option.worth.popped, std::ssize(cleared.popped));
        QCOMPARE(option.worth.dropped, std::ssize(cleared.dropped));
        QCOMPARE(option.worth.freed, start.markCount() - board.markCount());
        QVERIFY(option.worth.rank() <= options.front().worth.rank());
      }
      QCOMPARE(move.aim, std::ranges::max(ranges[options.front().cell], {}, &AimRange::width).middle());
    }
  }

  static void aPlayOutEndsAsTheSteppedGameDoes_data() { addBoardSizes(); }
  static void aPlayOutEndsAsTheSteppedGameDoes() {
    QFETCH(int, columns);
    QFETCH(int, height);
    Random random(height);
    const Bots& bots = bubble::bots();
    for (int trial = 0; trial < 12; ++trial) {
      const LevelPtr level = variedLevel(random, columns, height);
      const Skill skill = bots.skillOf(kBotKinds[trial % 4]);
      const Playout quick = gamesOf(level, skill, 2).back();
      const Script script = bots.record(level, skill, 1, 1, toTheEnd).value();
      const auto end = endOf(script);
      QCOMPARE(quick.outcome, end->outcome());
      QCOMPARE(quick.moves, bots.movesIn(script));
      QCOMPARE(quick.score, end->score());
    }
  }

  static void everyAimLandsWhereItsFlightDoesAtEveryHeight() {
    using namespace bubble;
    Random random(5);
    for (int trial = 0; trial < 12; ++trial) {
      const LevelPtr shared = edited(*randomBubbleLevel(random, 2 + trial % 6, 12), [&](BubbleLevel& level) {
        level.rules.scrollGap = 1 + trial / 2;
        level.rules.minAngle = trial % 3 == 0 ? 0.5 : 10;
      });
      const BubbleLevel& level = asBubble(*shared);
      const Position<5> position = Opening<5>(level).on(0);
      Sight<5> sight(level, Looks::Many);
      sight.lookAt(position);
      for (const Landing& landing : surveyLandings(level.board, position.turn.launchHeight(), level.rules)) {
        QVERIFY(sight.rangesOf(landing.cell) == landing.ranges);
        for (const AimRange range : landing.ranges) {
          for (Aim aim = range.low; aim <= range.high; ++aim) QCOMPARE(sight.landingOf(aim), landing.cell);
        }
      }
    }
  }

  static void aNoisyBotTakesTheEasyShot() {
    // The three reds behind the stones pay more than the two in the open, but only a narrow aim gets in.
    const LevelPtr level =
        levelOf("bubble",
                "\"columns\": 11, \"height\": 9, \"queue\": \"R\", \"rules\": {\"shots\": 1, \"contact\": 0.8}, "
                "\"rows\": [\"RR..#RRR#..\", \"...##.####\"]");
    const auto commonestScore = [&](double error) {
      const auto games = gamesOf(level, {.error = error, .foresight = bubble::SeesDrops}, 100);
      return std::ranges::count(games, 30, &Playout::score) > 50 ? 30 : games.front().score;
    };
    QVERIFY(commonestScore(0) > 30);
    QCOMPARE(commonestScore(3), 30);
  }

  static void botsCannotSeeFutureDraws() {
    using namespace bubble;
    for (const BotKind kind : kBotKinds) {
      std::vector<Move> moves;
      for (const char* later : {"RRR", "GBY", "***", "???"}) {
        const LevelPtr shared = edited(*bots().draft(3, 0.5, false), [&](BubbleLevel& level) {
          const Turn first(level, 0);
          level.supply.queue = std::string{letterOf(first.current()), letterOf(first.next())} + later;
          level.rules.swap = true;
        });
        Random random = botRandom(1);
        moves.push_back(
            chooseMove(asBubble(*shared).board, Turn(asBubble(*shared), moves.size()), bots().skillOf(kind), random));
        QVERIFY(moves.back() == moves.front());
      }
    }
  }

  static void theShotsNeededPredictEveryLimit() {
    const Bots& bots = bubble::bots();
    const LevelPtr level = bots.draft(1, 0.3, true);
    const Skill expert = bots.skillOf(BotKind::Expert);
    const auto free = gamesOf(bots.allowance().with(*level, 0), expert, 200);
    const int limit = free.front().moves;
    const auto limited = gamesOf(bots.allowance().with(*level, limit), expert, 200);
    for (std::size_t game = 0; game < free.size(); ++game)
      QCOMPARE(limited[game].outcome == Outcome::Won, free[game].outcome == Outcome::Won && free[game].needed <= limit);
  }

  static void troublesAreTheBubblesLeftOver() {
    const LevelPtr level = levelOf("bubble", "\"queue\": \"R\", \"rules\": {\"shots\": 1}, \"rows\": [\"G#....RR\"]");
    std::vector<Playout> games(2);
    std::vector<ThingId> troubles;
    QVERIFY(bubble::bots().playOut(level, bubble::kPerfectSkill, 0, games, &troubles, toTheEnd));
    QCOMPARE(troubles, std::vector<ThingId>({0, 0}));
  }

  static void anEndlessGameIsCapped() {
    const LevelPtr level =
        levelOf("bubble", "\"rules\": {\"match\": 1, \"goal\": \"marked\", \"speed\": 50}, \"rows\": [\"#!R\"]");
    const Playout game = gamesOf(level, bubble::kPerfectSkill, 1).front();
    QCOMPARE(game.outcome, Outcome::Playing);
    QCOMPARE(game.moves,
             bubble::bots().movesIn(bubble::bots().record(level, bubble::kPerfectSkill, 0, 0, toTheEnd).value()));
  }

  static void aHugeBoardGivesUpWhenAsked() {
    const LevelPtr level = fullBubbleLevel(256, 1024, 1000);
    int calls = 0;
    const KeepGoing thrice = [&](Frame) { return ++calls % 4 != 0; };
    std::vector<Playout> games(10);
    QVERIFY(!bubble::bots().playOut(level, bubble::bots().skillOf(BotKind::Casual), 0, games, nullptr, thrice));
    QVERIFY(!bubble::bots().solve(level, 0, thrice));
    QCOMPARE(calls, 8);
  }

  static void theSamplesRunFromEasyToHardAndCanBeWon() {
    std::array<double, 3> sums{};
    std::vector<double> casual;
    for (const LevelPtr& level : sampleLevels()) {
      if (level->game().info().key != "bubble") continue;
      for (std::size_t bot = 0; bot < sums.size(); ++bot) sums[bot] += winRate(level, kBotKinds[bot], 100);
      casual.push_back(winRate(level, BotKind::Casual, 1000));
      const Script solved = bubble::bots().solve(level, level->info.seed, toTheEnd).value();
      const Script greedy = bubble::bots().record(level, bubble::kPerfectSkill, level->info.seed, 0, toTheEnd).value();
      QCOMPARE(endOf(solved)->outcome(), Outcome::Won);
      QCOMPARE(endOf(greedy)->outcome(), Outcome::Won);
      QVERIFY(bubble::bots().movesIn(solved) <= bubble::bots().movesIn(greedy));
    }
    QVERIFY(sums[0] < sums[1] && sums[1] < sums[2]);
    QVERIFY(std::ranges::is_sorted(casual, std::greater()));
    QVERIFY(casual.front() - casual.back() > 0.5);
  }

  static void draftsAreSoundAndClustered() {
    using namespace bubble;
    for (int seed = 0; seed < 300; ++seed) {
      const bool symmetric = seed % 2 == 0;
      const LevelPtr level = bots().draft(seed, seed % 5 / 4.0, symmetric);
      const Board& board = asBubble(*level).board;
      QVERIFY2(level->game().check(*level).empty(), textOf(level).c_str());
      QCOMPARE(isMirrored(board), symmetric);
      QVERIFY2(Bitboard<kAnySize>(board).lonely().count() * 8 < board.bubbleCount(), textOf(level).c_str());
    }
  }

  static void pressureSpansEveryRateAndKeepsTheDrawing() {
    using namespace bubble;
    for (const LevelPtr& level : {bots().draft(2, 0.9, true), bots().draft(7, 0.1, true), sampleNamed("Low Tide")}) {
      QCOMPARE(bots().adjusted(level, 0), level);
      double last = 1;
      for (int step = -10; step <= 10; ++step) {
        const LevelPtr tuned = bots().adjusted(level, step / 10.0);
        const Board& board = asBubble(*tuned).board;
        QVERIFY(tuned->game().check(*tuned).empty() && isMirrored(board));
        QVERIFY(Bitboard<kAnySize>(board).occupied() == Bitboard<kAnySize>(asBubble(*level).board).occupied());
        const double rate = winRate(tuned, BotKind::Casual, 200);
        QVERIFY(rate < last + 0.08 && (step > -10 || rate > 0.95));
        last = rate;
      }
      QVERIFY(last < 0.03);
    }
  }

  static void prefersADropToALargerPop() {
    Timeline timeline = botTimeline(levelOf("bubble",
                                            "\"columns\": 9, \"queue\": \"R\", \"rules\": {\"shots\": 1}, \"rows\": "
                                            "[\"RRRR..RR\", \"......#\", \"......##\"]"),
                                    1000);
    QCOMPARE(timeline.seek(timeline.length())->score(), 3 * 10 + 3 * 20);
  }
};

LEVELSCOPE_SUITE(BubbleBotTest);

}  // namespace levelscope::test

#include "bubble_bot_test.moc"
