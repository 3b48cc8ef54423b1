#include "core/bubble/bitboard.h"
#include "core/bubble/bot.h"
#include "core/bubble/bubble_run.h"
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
  }

  struct BotFacts final : bubble::Tracer {
    std::string describe(std::size_t /*step*/) const override { return {}; }
    bool involves(std::size_t /*step*/, ThingId /*thing*/) const override { return false; }
    std::string explain(ThingId /*thing*/) const override { return {}; }
  };

 private slots:
  static void tablesAndBitboardsEqualTheReferences_data() { addBoardSizes(); }
  static void tablesAndBitboardsEqualTheReferences() {
    using namespace bubble;
    QFETCH(int, columns);
    QFETCH(int, height);
    Random random(columns);
    for (int trial = 0; trial < 25; ++trial) {
      const LevelPtr shared = randomBubbleLevel(random, columns, height);
      const BubbleLevel& level = asBubble(*shared);
      const Turn turn(level, 0);
      BotFacts facts;
      const Aim aim = chooseAim<Tracer>(level, level.board, turn, facts);
      NoTrace silent;
      QCOMPARE(chooseAim(level, level.board, turn, silent), aim);

      std::map<Cell, std::vector<AimRange>> ranges;
      std::vector<fact::Option> options;
      for (const Fact& each : facts.facts()) {
        if (const auto* range = std::get_if<fact::OptionRange>(&each)) ranges[range->cell].push_back(range->range);
        if (const auto* option = std::get_if<fact::Option>(&each)) options.push_back(*option);
      }
      const std::vector<Landing> landings = surveyLandings(level.board, height, level.rules);
      QCOMPARE(options.size(), landings.size());
      for (const Landing& landing : landings) QVERIFY2(ranges[landing.cell] == landing.ranges, textOf(shared).c_str());
      for (const fact::Option& option : options) {
        Board board = level.board;
        const Cleared cleared = resolveShot(board, {option.cell, turn.current()}, level.rules.match, silent);
        QCOMPARE(option.worth.popped, std::ssize(cleared.popped));
        QCOMPARE(option.worth.dropped, std::ssize(cleared.dropped));
        QVERIFY(option.worth.rank() <= options.front().worth.rank());
      }
      QCOMPARE(aim, std::ranges::max(ranges[options.front().cell], {}, &AimRange::width).middle());
    }
  }

  static void aPlayOutEndsAsTheSteppedGameDoes_data() { addBoardSizes(); }
  static void aPlayOutEndsAsTheSteppedGameDoes() {
    QFETCH(int, columns);
    QFETCH(int, height);
    Random random(height);
    for (int trial = 0; trial < 6; ++trial) {
      const LevelPtr level = randomBubbleLevel(random, columns, height);
      Timeline timeline = botTimeline(level, 100'000);
      const Snapshot end = timeline.seek(timeline.length());
      const bubble::Turn quick = playOut(bubble::asBubble(*level), level->info.seed, 1, 1000).front();
      QCOMPARE(quick.ending(), bubble::asBubble(*end).turn().ending());
      QCOMPARE(quick.shotsFired(), bubble::asBubble(*end).turn().shotsFired());
      QCOMPARE(quick.score(), end->score());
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
