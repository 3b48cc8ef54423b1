#include "core/debug/interruption.h"
#include "core/fish/crush.h"
#include "core/fish/fish_trace.h"
#include "core/fish/hunt.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace levelscope::test {

class FishCrowdsTest : public QObject {
  Q_OBJECT

  static std::vector<fish::Pair> served(fish::Meals& meals, const fish::Tank& tank) {
    std::vector<fish::Pair> pairs;
    for (const auto [eater, prey] : meals.resolve(tank)) pairs.push_back({eater, prey});
    return pairs;
  }

  /// Three populations on one patch, which may be a point, with sizes that may all be alike.
  static LevelPtr heap(Random& random, int count) {
    std::string populations;
    for (int index = 0; index < 3; ++index) {
      const int least = 5 + random.below(25);
      populations +=
          fmt::format(R"({}{{"count": {}, "size": [{}, {}], "region": [{}, 600, {}, {}], "cannibal": {}}})",
                      index == 0 ? "" : ",", count, least, least + 15 * random.below(3), 790 + 10 * random.below(3),
                      std::array{0, 2, 150}[random.below(3)], 40 * random.below(2), random.below(3) == 0);
    }
    return levelOf("fish", fmt::format(R"("populations": [{}])", populations));
  }

 private slots:
  static void aCrushIsServedTheSameMealsAsItsPairsGive() {
    Random random(11);
    std::size_t mealsSeen = 0;
    for (int trial = 0; trial < 60; ++trial) {
      const fish::FishRun run(heap(random, 1 + random.below(120)), trial);
      const fish::Tank tank = run.indexed();
      fish::Meals meals;
      meals.begin(run.fish().count());
      QVERIFY(tank.index.findPairs([&](std::span<const fish::Pair> pairs) { meals.consider(tank, pairs); }));
      const std::vector<fish::Pair> expected = served(meals, tank);
      meals.replaceWith(mealsInACrush(tank));
      QVERIFY2(served(meals, tank) == expected, qPrintable(QString::number(trial)));
      mealsSeen += expected.size();
    }
    QVERIFY(mealsSeen > 1000);
  }

  static void theChoiceInACrowdIsThatOfWeighingEveryPrey() {
    Random random(5);
    int crowded = 0;
    for (int trial = 0; trial < 24; ++trial) {
      const fish::FishRun run(heap(random, 330), trial);
      const fish::Tank tank = run.indexed();
      NoTrace silent;
      fish::FishTrace trace(run, fish::PairMethod::Grid);
      fish::Tracer& tracer = trace;
      const auto quick = fish::Hunt().choose(tank, 0, silent).value_or(fish::Quarry{});
      const auto plain = fish::Hunt().choose(tank, 0, tracer).value_or(fish::Quarry{});
      QVERIFY2(quick.prey == plain.prey && quick.score == plain.score, qPrintable(QString::number(trial)));
      crowded += tracer.size() > fish::kMostFacts ? 1 : 0;
    }
    QVERIFY(crowded > 8);
  }

  static void extremesAreCheckedPlayedAndTraced_data() {
    QTest::addColumn<QString>("members");
    QTest::addColumn<int>("left");
    const auto row = [](const char* name, const char* members, int left) { QTest::newRow(name) << members << left; };
    row("one spot", R"("populations": [{"count": 60000, "speed": [0, 0], "region": [9, 9, 0, 0]}])", 60'001);
    row("one spot with the player",
        R"("populations": [{"count": 60000, "size": [10, 40], "region": [800, 600, 1, 1]}])", 60'000);
    row("one spot, a feast",
        R"("fish": [{"x": 9, "y": 9, "size": 99}], "rules": {"growth": 0}, "populations": [{"count": 60000, "region": [9, 9, 0, 0]}])",
        2);
    row("specks in one cell",
        R"("world": [1e6, 1e6], "player": {"x": 1e6, "y": 1e6}, "populations": [{"count": 60000, "size": [0.1, 0.1], "region": [0, 0, 90, 90]}])",
        60'001);
    row("larger than the world", R"("fish": [{"size": 1e6, "speed": 1e4}], "populations": [{"count": 5000}])", 1);
    row("a tiny world",
        R"("world": [1, 1], "populations": [{"count": 5000, "speed": [0, 1e4], "behaviour": "wander"}])", 5001);
  }
  static void extremesAreCheckedPlayedAndTraced() {
    QFETCH(QString, members);
    QFETCH(int, left);
    const LevelPtr level = levelOf("fish", members.toStdString());
    for (const Problem& problem : level->game().check(*level)) QVERIFY(!problem.message.empty());
    fish::FishRun run(level, 1);
    std::vector<Input> inputs;
    std::vector<Event> events;
    run.decide(inputs);
    fish::FishRun traced = run;
    QVERIFY(traced.stepTraced(inputs, events, {})->size() < 150'000);
    run.step(inputs, events);
    QCOMPARE(run.fish().count(), left);
    QCOMPARE(traced.hash(), run.hash());
  }

  static void fishTakeTurnsToLookOnlyInACrush_data() {
    QTest::addColumn<QString>("population");
    QTest::addColumn<bool>("inTurns");
    QTest::newRow("hunters") << R"("count": 20000, "behaviour": "hunt", "region": [9, 9, 0, 0])" << true;
    QTest::newRow("a school") << R"("count": 40000, "behaviour": "school", "region": [9, 9, 0, 0])" << true;
    QTest::newRow("shy fish") << R"("count": 40000, "behaviour": "flee", "region": [9, 9, 0, 0])" << true;
    QTest::newRow("fewer hunters") << R"("count": 5000, "behaviour": "hunt", "region": [9, 9, 0, 0])" << false;
    QTest::newRow("hunters far apart") << R"("count": 20000, "behaviour": "hunt")" << false;
  }
  static void fishTakeTurnsToLookOnlyInACrush() {
    QFETCH(QString, population);
    const fish::FishRun start(
        levelOf("fish", fmt::format(R"("world": [9000, 9000], "populations": [{{{}}}])", population.toStdString())), 1);
    std::vector<Event> events;
    fish::FishRun plain = start;
    plain.step({}, events);
    fish::FishRun traced = start;
    const std::string answer = traced.stepTraced({}, events, {.focus = 4})->explain(4);
    QTEST(answer.find("waiting for its turn") != std::string::npos, "inTurns");
    QCOMPARE(traced.hash(), plain.hash());
  }

  static void aFrameThatIsGivenUpLeavesTheRunAsItWas() {
    fish::FishRun run(busyFishLevel(600), 3);
    fish::FishRun plain = run;
    const std::array inputs{Input{0, 0, {5, 5}}};
    std::vector<Event> events;
    int allowed = 0;
    for (int left = 0; !runWhile([&] { return left-- > 0; }, [&] { run.step(inputs, events); }); left = ++allowed)
      QVERIFY(run.hash() == plain.hash() && events.empty());
    QVERIFY(allowed > 3);
    plain.step(inputs, events);
    QCOMPARE(run.hash(), plain.hash());
  }
};

LEVELSCOPE_SUITE(FishCrowdsTest);

}  // namespace levelscope::test

#include "fish_crowds_test.moc"
