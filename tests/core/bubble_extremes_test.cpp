#include "core/bubble/bot.h"
#include "core/bubble/bubble_bots.h"
#include "core/bubble/bubble_run.h"
#include "core/bubble/sight.h"
#include "core/bubble/tracer.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace levelscope::test {

/// The largest and oddest boards that a file may hold, and the means that keep them quick.
class BubbleExtremesTest : public QObject {
  Q_OBJECT

  /// Patches of a colour, with holes, marks and every other kind among them.
  static LevelPtr patchyLevel(Random& random, int columns, int rows, int oneIn) {
    using namespace bubble;
    return edited(*fullBubbleLevel(columns, rows + 30, 0), [&](BubbleLevel& level) {
      level.shape.stagger = static_cast<Stagger>(random.below(2));
      level.shape.shiftedRows = static_cast<ShiftedRows>(random.below(2));
      level.fitBoardToShape();
      level.rules.goal = Goal::Marked;
      for (int row = 0; row < rows; ++row) {
        level.board.grid().forEachInRow(row, [&](Cell cell) {
          const Kind odd = random.below(3) == 0 ? Kind::Empty : kindAt(random.below(kKindCount - 1));
          level.board.set(cell, withMark(random.below(oneIn) == 0 ? odd : kindAt(row / 12 % 2), cell % 7 == 0));
        });
      }
    });
  }

 private slots:
  static void aCopyOfABoardSharesAllButWhatItChanges() {
    using namespace bubble;
    const LevelPtr level = fullBubbleLevel(kMostColumns, kMostRows, 1000);
    Board first = asBubble(*level).board;
    first.set(Place{500, 3}, Kind::Stone);
    Board second = first;
    first.set(Place{500, 4}, Kind::Bomb);
    second.set(Place{500, 5}, withMark(Kind::Rainbow));
    QVERIFY(second.at(Place{500, 3}) == Kind::Stone && isColour(second.at(Place{500, 4})));
    QVERIFY(isColour(first.at(Place{500, 5})) && isColour(asBubble(*level).board.at(Place{500, 3})));
    QCOMPARE(second.markCount(), 1);
    QCOMPARE(second.bubbleCount(), first.bubbleCount());
    QVERIFY(second != first);
    QVERIFY(second.bytesApartFrom(asBubble(*level).board) < 6000);
  }

  static void searchingNearTheShotEqualsTheReference() {
    using namespace bubble;
    Random random(1);
    NoTrace silent;
    for (int trial = 0; trial < 12; ++trial) {
      const LevelPtr level =
          patchyLevel(random, std::array{2, 9, 64, 90}[trial % 4], 60, std::array{1, 2, 9}[trial % 3]);
      Board board = asBubble(*level).board;
      LargeBoard bits(board);
      for (int shot = 0; shot < 60 && board.usedRows() < 85; ++shot) {
        std::vector<Cell> perches;
        bits.perches().forEach([&](Cell cell) { perches.push_back(cell); });
        const Kind kind = kindAt(std::array{0, 0, 1, 1, 2, 3, 9, 10}[random.below(8)]);
        const Cell cell = perches[random.below(static_cast<int>(perches.size()))];
        LargeBoard::Memo memo;
        bits.worthOf(perches.back(), kind, 3, true, memo);
        const Worth foreseen = bits.worthOf(cell, kind, 3, true, memo);
        const int marks = board.markCount();
        const Cleared cleared = resolveShot(board, {cell, kind}, 3, silent);
        QVERIFY(bits.play(cell, kind, 3) == foreseen);
        QCOMPARE(foreseen.popped, std::ssize(cleared.popped));
        QCOMPARE(foreseen.dropped, std::ssize(cleared.dropped));
        QCOMPARE(foreseen.freed, marks - board.markCount());
        QCOMPARE(bits.fingerprint(), Bitboard<kAnySize>(board).fingerprint());
      }
    }
  }

  static void flightsKeptFromShotToShotEqualTheReference() {
    using namespace bubble;
    Random random(2);
    NoTrace silent;
    for (int trial = 0; trial < 6; ++trial) {
      const LevelPtr shared =
          edited(*patchyLevel(random, std::array{2, 7, 70}[trial % 3], 4, 1), [&](BubbleLevel& level) {
            level.rules.minAngle = trial < 3 ? 0.1 : 30;
            level.rules.contact = std::array{0.6, 1.0}[trial % 2];
            level.rules.goal = Goal::Clear;
          });
      const BubbleLevel& level = asBubble(*shared);
      Board board = level.board;
      Flights flights(board.grid(), level.rules);
      for (int shot = 0; shot < 12; ++shot) {
        flights.lookAt(Bitboard<kAnySize>(board).occupied().words(), level.shape.height, board.usedRows());
        const std::vector<Landing> landings = surveyLandings(board, level.shape.height, level.rules);
        for (const Landing& landing : landings) {
          for (const AimRange range : landing.ranges) {
            for (Aim aim = range.low; aim <= range.high; ++aim) QCOMPARE(flights.landingOf(aim), landing.cell);
          }
        }
        const Cell cell = landings[random.below(static_cast<int>(landings.size()))].cell;
        resolveShot(board, {cell, shot % 3 == 2 ? Kind::Bomb : Kind::Red}, 3, silent);
      }
    }
  }

  static void everyCommandEnds_data() {
    QTest::addColumn<int>("columns");
    QTest::addColumn<int>("height");
    QTest::addColumn<int>("rows");
    QTest::addColumn<int>("descendEvery");
    QTest::newRow("the largest, nearly full") << 256 << 1024 << 1000 << 0;
    QTest::newRow("the largest, nearly empty") << 256 << 1024 << 1 << 0;
    QTest::newRow("two columns") << 2 << 1024 << 3 << 0;
    QTest::newRow("two columns that descend") << 2 << 150 << 20 << 1;
    QTest::newRow("a buried launcher") << 256 << 1 << 1024 << 0;
  }
  static void everyCommandEnds() {
    using namespace bubble;
    QFETCH(int, columns);
    QFETCH(int, height);
    QFETCH(int, rows);
    QFETCH(int, descendEvery);
    const LevelPtr level = edited(*fullBubbleLevel(columns, kMostRows, rows), [&](BubbleLevel& copy) {
      copy.shape.height = height;
      copy.fitBoardToShape();
      copy.rules.minAngle = 0.1;
      copy.rules.speed = 100;
      copy.rules.shots = 3;
      copy.rules.descendEvery = descendEvery;
    });
    QCOMPARE(level->game().check(*level).empty(), rows <= height);
    VERIFY_MENTIONS(QString::fromStdString(level->game().start(level, 0)->inspect()), "A shot can reach");
    const Skill expert = bots().skillOf(BotKind::Expert);
    std::array<Playout, 1> game;
    QVERIFY(bots().playOut(level, expert, 0, game, nullptr, toTheEnd));
    QCOMPARE(game[0].moves, bots().movesIn(bots().record(level, expert, 0, 0, toTheEnd).value()));
    QVERIFY(game[0].outcome != Outcome::Playing);
    QVERIFY(!bots().solve(level, 0, toTheEnd) || columns == 2);
  }

  static void aHopelessGameIsGivenUpEarlyAndTellsWhereItStuck() {
    using namespace bubble;
    const LevelPtr level =
        edited(*fullBubbleLevel(kMostColumns, kMostRows, 1000), [](BubbleLevel& copy) { copy.rules.speed = 50; });
    std::array<Playout, 1> game;
    std::vector<ThingId> troubles;
    QVERIFY(bots().playOut(level, kPerfectSkill, 0, game, &troubles, toTheEnd));
    QCOMPARE(game[0].outcome, Outcome::Playing);
    QCOMPARE(game[0].moves, 100);
    QCOMPARE(troubles.size(), 2000U);
    QVERIFY(Place::ofThing(troubles.front()).row > 980);
  }

  static void aHugeSearchLeavesOutOnlyTheCellsSeenAlready() {
    using namespace bubble;
    const LevelPtr level = edited(*fullBubbleLevel(kMostColumns, 300, 298), [](BubbleLevel& copy) {
      copy.rules.speed = 100;
      copy.supply.queue.assign(1, letterOf(Kind::Bomb));
    });
    BubbleRun run(level, 0);
    std::vector<Event> events;
    const std::unique_ptr<Trace> trace = run.stepTraced(std::array{Input{0, 0, {90}}}, events, {});
    const auto& facts = static_cast<const Tracer&>(*trace);
    int dequeued = 0;
    for (std::size_t step = 0; step < facts.size(); ++step)
      dequeued += std::holds_alternative<fact::Dequeued>(facts.factAt(step)) ? 1 : 0;
    QCOMPARE(dequeued, run.board().bubbleCount());
    QVERIFY(std::ssize(facts) < 3 * dequeued);
    VERIFY_MENTIONS(QString::fromStdString(trace->explain(Place{290, 255}.thing())), "290 links from row 0");
  }
};

LEVELSCOPE_SUITE(BubbleExtremesTest);

}  // namespace levelscope::test

#include "bubble_extremes_test.moc"
