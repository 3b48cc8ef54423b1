#include "core/fruit/forecast.h"
#include "core/fruit/fruit_checks.h"
#include "core/fruit/fruit_run.h"
#include "core/fruit/planners.h"
#include "core/fruit/points_curve.h"
#include "core/fruit/waves.h"
#include "core/game/bots.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace levelscope::fruit {

/// Levels that a file may hold and nobody would design. Without the bounds on work, each takes hours.
class FruitExtremesTest : public QObject {
  Q_OBJECT

  static LevelPtr inOneFrame(int count, double gravity = 0.5) {
    return edited(FruitLevel(), [=](FruitLevel& level) {
      level.rules.lives = 0;
      level.rules.gravity = gravity;
      for (int index = 0; index < count; ++index) {
        Throw thrown{drawWave({}, 1, index).front()};
        thrown.frame = 0;
        level.throws.push_back(thrown);
      }
    });
  }

  static Playout casualGame(const LevelPtr& level) {
    const Bots& bots = level->game().bots();
    Playout game;
    bots.playOut(level, bots.skillOf(BotKind::Casual), 0, {&game, 1}, nullptr, toTheEnd);
    return game;
  }

  static FruitRun idleTo(const LevelPtr& level, Frame frame) {
    FruitRun run(level, 0);
    for (std::vector<Event> events; run.frame() < frame && run.outcome() == Outcome::Playing; events.clear())
      run.step({}, events);
    return run;
  }

 private slots:
  static void everyThrowInOneFrame() {
    const LevelPtr level = inOneFrame(kMostThrows);
    QVERIFY(std::ranges::none_of(check(asFruit(*level)), [](const Problem& each) { return each.rule == "no-fruit"; }));
    FruitRun run = idleTo(level, 20);
    QCOMPARE(run.round().air().size(), kMostThrows);
    QVERIFY(run.inspect().find("100000 in the air") != std::string::npos);
    std::vector<Event> events;
    const std::vector swipes(30, inputOf(Action::Swipe, 20, {{0, 0}, {1, 1}}));
    QVERIFY(run.stepTraced(swipes, events, {})->size() < 3 * kMostThrows);
    QCOMPARE(idleTo(level, 1000).outcome(), Outcome::Won);
  }

  static void aThousandInTheAirArePlayedToTheEnd() {
    const LevelPtr level = inOneFrame(1000);
    QCOMPARE(casualGame(level).outcome, Outcome::Won);
    QVERIFY(perfectScore(asFruit(*level)) > 1000);
  }

  static void aCrowdThatNeverFallsIsCapped() {
    for (const double gravity : {0.0, 1e-9}) {
      const LevelPtr level = edited(*inOneFrame(0, gravity), [](FruitLevel& copy) {
        for (int index = 0; index < 5000; ++index) copy.throws.push_back({{.vy = -15}});
        copy.throws.push_back({{.frame = kLastThrowFrame}});
        copy.waves.enabled = true;
      });
      QCOMPARE(casualGame(level).outcome, Outcome::Playing);
      QCOMPARE(idleTo(level, 100'000).round().air().size(), 5000);
      QVERIFY(shownWavesOf(asFruit(*level)).empty());
    }
  }

  static void aStalemateIsCappedLongBeforeTheLastThrow() {
    const LevelPtr level = test::levelOf("fruit", R"("rules": {"gravity": 0}, "throws": [{"y": 300, "vy": 0},
        {"kind": "bomb", "y": 300, "vy": 0, "radius": 90}, {"frame": 5000000}])");
    const Bots& bots = level->game().bots();
    QCOMPARE(bots.record(level, bots.skillOf(BotKind::Perfect), 0, 0, toTheEnd).value().frames, 3601);
  }

  static void aBotDoesNotSitThroughADayOfNothing() {
    const LevelPtr level = test::levelOf("fruit", R"("throws": [{}, {"frame": 5000000}])");
    int asked = 0;
    Playout game;
    level->game().bots().playOut(level, {.foresight = 30}, 0, {&game, 1}, nullptr, [&](Frame) { return ++asked < 10; });
    QCOMPARE(game.score, 2);
    PointsCurve curve(level, {0, kLastThrowFrame}, {});
    asked = 0;
    curve.workOut([&](Frame) { return ++asked < 10'000; });
    QVERIFY(curve.isComplete());
  }

  static void aTraceThatIsGivenUpLeavesTheRunAsItWas() {
    FruitRun run = idleTo(inOneFrame(1000), 20);
    const std::uint64_t before = run.hash();
    std::vector<Event> events;
    QVERIFY(!runWhile([] { return false; }, [&] { run.stepTraced({}, events, {}); }));
    QCOMPARE(run.hash(), before);
  }
};

LEVELSCOPE_SUITE(FruitExtremesTest);

}  // namespace levelscope::fruit

#include "fruit_extremes_test.moc"
