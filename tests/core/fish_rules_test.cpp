#include <QJsonDocument>
#include <QJsonObject>

#include "app/look/qt_text.h"
#include "core/base/text.h"
#include "core/fish/fish_run.h"
#include "core/store/pack_json.h"
#include "tests/support/allocation_count.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace levelscope::test {

class FishRulesTest : public QObject {
  Q_OBJECT

  static fish::FishRun after(int frames, const LevelPtr& level,
                             const std::function<void(const fish::FishRun&)>& eachFrame = {}) {
    fish::FishRun run(level, level->info.seed);
    for (std::vector<Event> events; frames-- > 0; events.clear()) {
      run.step({}, events);
      if (eachFrame) eachFrame(run);
    }
    return run;
  }
  static fish::FishRun after(int frames, std::string_view members) { return after(frames, levelOf("fish", members)); }

  static QJsonValue choiceIn(fish::FishRun run) {
    JsonWriter json;
    run.inspect(json.beginObject());
    return QJsonDocument::fromJson(QByteArray::fromStdString(json.end().take()))["choice"];
  }

  /// The greedy choice straight from its formula, over all fish.
  static std::pair<int, double> plainChoice(const fish::Shoal& all, const fish::Player& player) {
    std::pair<int, double> best(-1, 0);
    const auto sees = [&](fish::Slot slot) { return distance(all.at(slot), all.at(0)) <= player.sight; };
    for (fish::Slot prey = 1; prey < all.count(); ++prey) {
      if (!sees(prey) || all.size[prey] >= 0.9 * player.size) continue;
      double score = 0.2 * all.size[prey] / (distance(all.at(prey), all.at(0)) / player.speed + 1);
      for (fish::Slot threat = 1; threat < all.count(); ++threat) {
        const double away = distance(all.at(threat), closestOnSegment(all.at(0), all.at(prey), all.at(threat)));
        if (sees(threat) && all.size[threat] > player.size && away < all.size[threat] + player.size)
          score -= all.size[threat] / (away + 1);
      }
      if (best.first < 0 || score > best.second) best = {prey, score};
    }
    return best;
  }

 private slots:
  static void meals_data() {
    QTest::addColumn<QString>("members");
    QTest::addColumn<QString>("expected");
    const auto row = [](const char* name, const char* members, const char* expected) {
      QTest::newRow(name) << members << expected;
    };
    row("a meal", R"("fish": [{"size": 50}, {"size": 30}])", "0:20 1:56");
    row("exactly nine tenths", R"("fish": [{"size": 11}, {"size": 9.9}])", "0:20 1:11 2:9.9");
    row("touching is not overlapping", R"("fish": [{"size": 50}, {"x": 40, "size": 30}])", "0:20 1:50 2:30");
    row("the largest gets the prey", R"("fish": [{"size": 48}, {"size": 50}, {"size": 10}])", "0:20 1:48 2:52");
    row("equals go by id", R"("fish": [{"size": 50}, {"size": 50}, {"size": 10}])", "0:20 1:52 2:50");
    row("the eaten eat nothing", R"("fish": [{"size": 100}, {"x": 60, "size": 50}, {"x": 85, "size": 10}])",
        "0:20 1:110 3:10");
    row("their prey goes to the next",
        R"("fish": [{"size": 100}, {"x": 60, "size": 50}, {"x": 85, "size": 10}, {"x": 99, "size": 20}])",
        "0:20 1:110 4:22");
    row("growth waits a frame", R"("fish": [{"size": 50}, {"x": -30, "size": 30}, {"x": 45, "size": 46}])",
        "0:20 1:56 3:46");
    row("a population spares its own",
        R"("populations": [{"count": 2, "size": [5, 90], "region": [9, 9, 0, 0]}], "rules": {"growth": 0, "eat_ratio": 1})",
        "3 alive");
    row("unless cannibal",
        R"("populations": [{"count": 2, "size": [5, 90], "region": [9, 9, 0, 0], "cannibal": true}], "rules": {"eat_ratio": 1})",
        "2 alive");
  }
  static void meals() {
    QFETCH(QString, members);
    QFETCH(QString, expected);
    const fish::Shoal left = after(1, members.toStdString()).fish();
    QStringList sizes;
    for (fish::Slot slot = 0; slot < left.count(); ++slot)
      sizes << qt(fmt::format("{}:{}", left.id[slot], rounded(left.size[slot])));
    QCOMPARE(expected.endsWith("alive") ? QString("%1 alive").arg(left.count()) : sizes.join(' '), expected);
  }

  static void endings() {
    using enum fish::Ending;
    QCOMPARE(after(1, R"("fish": [{"x": 800, "y": 600, "size": 30}])").ending(), Eaten);
    QCOMPARE(after(1, R"("fish": [{"x": 800, "y": 600, "size": 1}], "rules": {"goal_size": 20.2})").ending(), Grown);
    QCOMPARE(after(119, R"("rules": {"goal": "survive", "survive_seconds": 2, "time_limit": 2})").ending(), None);
    QCOMPARE(after(120, R"("rules": {"goal": "survive", "survive_seconds": 2, "time_limit": 2})").ending(), Survived);
    QCOMPARE(after(500, R"("rules": {"time_limit": 1.5})").ending(), OutOfTime);
    QCOMPARE(after(500, R"("rules": {"time_limit": 1.5})").frame(), 90);
  }

  static void theGreedyChoiceFollowsItsFormula() {
    for (int seed = 0; seed < 40; ++seed) {
      const LevelPtr level = levelOf("fish", fmt::format(R"("seed": {}, "player": {{"sight": {}}},
          "populations": [{{"count": 150, "size": [4, 26]}}, {{"count": {}, "size": [30, 300]}}])",
                                                         seed, 50 + 12 * seed, seed));
      const fish::FishRun run(level, seed);
      const auto [prey, score] = plainChoice(run.fish(), run.level().player);
      QCOMPARE(choiceIn(run)["prey"].toInt(-1), prey);
      QVERIFY(std::abs(choiceIn(run)["score"].toDouble() - score) < 1e-9);
    }
    const char* tied = R"("fish": [{"x": 1200, "y": 600, "size": 10}, {"x": 400, "y": 600, "size": 10}])";
    QCOMPARE(choiceIn(after(0, tied))["prey"].toInt(), 1);
  }

  static void thePlayerSwimsToItsTargetAndStops() {
    fish::FishRun run(levelOf("fish", ""), 0);
    std::vector<Event> events;
    run.step(std::array{Input{0, 0, {810, 600}}}, events);
    QCOMPARE(run.playerAt(), (Vec2{803, 600}));
    for (int frame = 0; frame < 9; ++frame) run.step({}, events);
    QCOMPARE(run.playerAt(), (Vec2{810, 600}));
  }

  static void noFishLeavesTheWorldOrCrossesAReef() {
    // A diagonal wall whose tiles meet only at their corners, and fish faster than a tile is wide.
    std::string reefs;
    for (int row = 0; row < 10; ++row) reefs += fmt::format("{}\"{}#\"", row > 0 ? "," : "", std::string(row, '.'));
    std::string populations = R"({"count": 5, "size": [2, 2], "speed": [0, 0], "region": [20, 300, 10, 10]})";
    for (const char* behaviour : {"drift", "wander", "school", "flee", "hunt", "patrol"}) {
      populations += fmt::format(
          R"(, {{"count": 15, "size": [9, 9], "speed": [1, 90], "behaviour": "{}", "path": [[20, 380]], "region": [250, 10, 140, 100]}})",
          behaviour);
    }
    const LevelPtr level = levelOf(
        "fish",
        fmt::format(
            R"("world": [400, 400], "player": {{"x": 5, "y": 395, "size": 9}}, "reefs": [{}], "populations": [{}])",
            reefs, populations));
    const fish::FishRun end = after(400, level, [](const fish::FishRun& run) {
      for (fish::Slot slot = 6; slot < run.fish().count(); ++slot) {
        const fish::Tile tile = run.level().reefs.tileAt(run.fish().at(slot));
        QVERIFY(run.level().world.contains(run.fish().at(slot)) && tile.column > tile.row);
      }
    });
    QCOMPARE(end.fish().count(), 96);
  }

  static void aBlockedHunterGoesRoundTheReef() {
    const char* members =
        "\"player\": {\"x\": 1500}, \"reefs\": [\"\", \"..###\", \"....#\", \"....#\", \"..###\"], \"fish\": ["
        "{\"x\": 130, \"y\": 120, \"size\": 30, \"speed\": 3, \"behaviour\": \"hunt\"}, {\"x\": 260, \"y\": 120, "
        "\"size\": 10}]";
    QCOMPARE(after(50, members).fish().count(), 3);
    QCOMPARE(after(160, members).fish().count(), 2);
  }

  static void eachBehaviourDoesWhatItSays() {
    const auto second = [](const char* behaviour, int frames) {
      return after(
                 frames,
                 fmt::format(
                     R"("fish": [{{"x": 760, "y": 600, "size": 10, "speed": 2, "behaviour": "{}", "path": [[760, 400], [100, 400]]}}])",
                     behaviour))
          .fish();
    };
    QCOMPARE(second("drift", 5).at(1), (Vec2{770, 600}));
    QCOMPARE(second("drift", 30).count(), 1);
    QVERIFY(distance(second("flee", 60).at(1), {800, 600}) > 120);
    QVERIFY(distance(second("patrol", 200).at(1), {556, 400}) < 8);
    QVERIFY(second("wander", 8).velocity(1) != (Vec2{2, 0}));

    const auto alignment = [](const char* behaviour) {
      const fish::Shoal all =
          after(
              90,
              fmt::format(
                  R"("world": [9000, 9000], "populations": [{{"count": 40, "speed": [1, 1], "behaviour": "{}", "region": [4000, 4000, 90, 90]}}])",
                  behaviour))
              .fish();
      Vec2 sum;
      for (fish::Slot slot = 1; slot < all.count(); ++slot) sum = sum + all.velocity(slot);
      return length(sum) / 40;
    };
    QVERIFY(alignment("school") > 0.6);
    QVERIFY(alignment("wander") < 0.4);
  }

  static void populationsArriveAsPreviewedAndRespawn() {
    const LevelPtr level = levelOf(
        "fish", R"("seed": 9, "fish": [{"x": 100, "y": 100, "size": 90}], "rules": {"growth": 0}, "populations": [
        {"count": 4, "speed": [0, 0], "region": [100, 100, 0, 0], "respawn": 2}, {"count": 3, "arrival": 0.25, "region": [900, 0, 50, 50]}])");
    QCOMPARE(after(14, level).fish().count(), 2);
    const fish::Shoal arrived = after(15, level).fish();
    QCOMPARE(arrived.count(), 5);
    QCOMPARE(arrived.at(4), wholeCast(fish::asFish(*level)).at(8));
    QCOMPARE(after(120, level).fish().nextId, 9 + 4);
  }

  static void growthStagesFollowTheFood() {
    const std::vector<fish::GrowthStage> stages = after(0, R"("fish": [{"size": 90}], "populations": [
        {"name": "Big", "size": [20, 27]}, {"name": "Small", "size": [5, 9]}, {"name": "Also big", "size": [27, 28.8]}])")
                                                      .stages();
    QStringList told;
    for (const fish::GrowthStage& stage : stages) told << qt(rounded(stage.size) + ' ' + stage.unlocks);
    QCOMPARE(told, QStringList({"20 Small", "32 Big, Also big", "100 fish up to size 90"}));
    QCOMPARE(stageAt(stages, 31.9), 0);
    QCOMPARE(stageAt(stages, 32.1), 1);
  }

  static void aSteadyFrameAllocatesNothing() {
    fish::FishRun run(busyFishLevel(2000), 1);
    std::vector<Event> events;
    std::vector<Input> inputs;
    events.reserve(4000);
    inputs.reserve(1);
    run.step({}, events);
    const std::int64_t before = allocationCount();
    while (run.frame() < 300) {
      events.clear();
      inputs.clear();
      run.decide(inputs);
      run.step(inputs, events);
    }
    QCOMPARE(allocationCount() - before, 0);
    QVERIFY(run.fish().nextId > 2050);
  }

  static void problems_data() {
    QTest::addColumn<QString>("members");
    QTest::addColumn<QString>("expected");
    const auto row = [](const char* members, const char* expected) { QTest::newRow(expected) << members << expected; };
    row(R"("fish": [{"size": 15}, {"size": 25}], "rules": {"goal_size": 23})", "sound");
    row(R"("fish": [{"size": 15}, {"size": 25}])",
        "The food chain breaks at size 23, short of the goal of 40: the smallest fish left is 25");
    row(R"("fish": [{"size": 18}])", "Nothing is edible");
    row(R"("fish": [{"x": 830, "y": 600, "size": 50}])", "starts inside a predator (fish 1)");
    row("\"player\": {\"x\": 50, \"y\": 9}, \"reefs\": [\".#\"]", "starts inside a reef");
    row(R"("populations": [{"name": "Cod", "respawn": 1, "region": [1500, 0, 200, 9]}])",
        "The region of Cod reaches outside");
    row(R"("fish": [{"behaviour": "patrol", "speed": 1}])", "a path to patrol");
    row(R"("rules": {"goal": "survive", "time_limit": 5})", "ends before the 60 s");
  }
  static void problems() {
    QFETCH(QString, members);
    QFETCH(QString, expected);
    const LevelPtr level = levelOf("fish", members.toStdString());
    QStringList messages;
    for (const Problem& problem : level->game().check(*level)) messages << qt(problem.message);
    VERIFY_MENTIONS(messages.isEmpty() ? "sound" : messages.join('\n'), expected);
  }

  static void eachFixCuresItsProblem_data() {
    problems_data();
    QTest::newRow("outside") << R"("world": [1000.7, 900.3], "player": {"y": 5000}, "fish": [{"x": 2000, "size": 5}])"
                             << "";
    QTest::newRow("still") << R"("populations": [{"behaviour": "patrol", "speed": [0, 0], "respawn": 1}])"
                           << "";
  }
  static void eachFixCuresItsProblem() {
    QFETCH(QString, members);
    const LevelPtr level = levelOf("fish", members.toStdString());
    for (const Problem& problem : level->game().check(*level)) {
      const LevelPtr mended = problem.fix.value().apply(*level);
      QCOMPARE(std::ranges::count(level->game().check(*mended), problem.rule, &Problem::rule), 0);
      QVERIFY(readPack(textOf(mended)).has_value());
    }
  }

  static void everyKeySurvivesASave() {
    const std::string saved = textOf(
        levelOf("fish",
                "\"player\": {\"skin\": 1}, \"reef_tile\": 25, \"reefs\": [\". #\", \"\", \"#..\", \"\"], \"fish\": "
                "[{\"x\": 0.1, \"loot\": 2}],"
                "\"populations\": [{\"behaviour\": \"PATROL\", \"path\": [[1, 2.5]], \"cannibal\": true, \"ai\": 3}]"));
    for (const char* part : {"\"skin\": 1", "{\"x\": 0.1, \"y\": 0, \"size\": 20, \"loot\": 2}",
                             "\"path\": [[1, 2.5]], \"ai\": 3", "\".#\",\n    \"\",\n    \"#\"\n"})
      VERIFY_MENTIONS(qt(saved), part);
    QCOMPARE(writePack(readPack(saved).value().pack), saved);
  }
};

LEVELSCOPE_SUITE(FishRulesTest);

}  // namespace levelscope::test

#include "fish_rules_test.moc"
