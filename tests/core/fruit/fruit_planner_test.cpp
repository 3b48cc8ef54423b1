#include "core/fruit/fruit_checks.h"
#include "core/fruit/fruit_game.h"
#include "core/fruit/fruit_run.h"
#include "core/fruit/planners.h"
#include "core/game/bots.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace levelscope::fruit {

class FruitPlannerTest : public QObject {
  Q_OBJECT

  /// What a swipe scores when held to the margin, worked out apart from the planners.
  static std::int64_t strictPoints(const Swipe& swipe, const std::vector<Disc>& discs) {
    const double wayX = swipe.to.x - swipe.from.x;
    const double wayY = swipe.to.y - swipe.from.y;
    std::int64_t cut = 0;
    std::int64_t points = 0;
    for (const Disc& disc : discs) {
      const double x = disc.centre.x - swipe.from.x;
      const double y = disc.centre.y - swipe.from.y;
      double along = (x * wayX + y * wayY) / (wayX * wayX + wayY * wayY + 1e-300);
      along = along < 0 ? 0 : along > 1 ? 1 : along;
      const double apart = std::hypot(x - along * wayX, y - along * wayY);
      if (disc.kind == Kind::Bomb && apart < disc.radius + 0.01) return 0;
      if (disc.kind != Kind::Bomb && apart <= disc.radius - 0.01) points += ++cut + bonusOf(disc.kind);
    }
    return points;
  }

  static std::vector<Disc> scatter(Random& random, int count, double spread, double bombs) {
    std::vector<Disc> discs;
    for (ThingId id = 1; std::ssize(discs) < count; ++id) {
      discs.push_back({id, random.unit() < bombs ? Kind::Bomb : kKinds[random.below(3)],
                       Vec2{400, 300} + Vec2{random.between(-4, 4), random.between(-3, 3)} * (spread / 4),
                       random.between(15, 45)});
    }
    return discs;
  }

  static Plans plansOf(const std::vector<Disc>& discs) {
    NoTrace silent;
    return planBoth(discs, kOneFrame, silent);
  }

  static std::vector<LevelPtr> samples() {
    std::vector<LevelPtr> levels = test::sampleLevels();
    std::erase_if(levels, [](const LevelPtr& level) { return &level->game() != &game(); });
    return levels;
  }

  static double winRate(const LevelPtr& level, BotKind kind, std::size_t count) {
    std::vector<Playout> games(count);
    game().bots().playOut(level, game().bots().skillOf(kind), 1, games, nullptr, toTheEnd);
    return static_cast<double>(std::ranges::count(games, Outcome::Won, &Playout::outcome)) / static_cast<double>(count);
  }

 private slots:
  static void noSegmentBeatsTheExactPlanner_data() {
    QTest::addColumn<int>("count");
    QTest::addColumn<double>("spread");
    QTest::addColumn<double>("bombs");
    QTest::newRow("apart") << 8 << 400.0 << 0.15;
    QTest::newRow("many bombs") << 12 << 250.0 << 0.5;
    QTest::newRow("overlapping") << 8 << 90.0 << 0.35;
    QTest::newRow("piled up") << 9 << 45.0 << 0.55;
  }
  static void noSegmentBeatsTheExactPlanner() {
    QFETCH(int, count);
    QFETCH(double, spread);
    QFETCH(double, bombs);
    constexpr int kScenes = 150;
    Random random(count);
    int matched = 0;
    for (int scene = 0; scene < kScenes; ++scene) {
      const std::vector<Disc> discs = scatter(random, count, spread, bombs);
      const Plan raw = planExact(discs, kOneFrame);
      const std::int64_t points = raw.points > 0 ? strictPoints(raw.swipe, discs) : 0;
      QVERIFY(raw.complete && points <= raw.points && (points > 0) == (raw.points > 0));
      QVERIFY(points == 0 || strictPoints(centred(raw, discs).swipe, discs) >= points);
      // Ends near rims, where the hard cases are, and every other try a nudge of the best so far.
      const auto nearRim = [&] {
        const Disc& disc = discs[random.below(count)];
        return disc.centre + headingOf(random.between(0, 360)) * (disc.radius * random.between(0.6, 1.1));
      };
      const auto nudge = [&] { return Vec2{random.bell(), random.bell()} * random.between(0, 25); };
      Swipe best;
      std::int64_t most = 0;
      for (int trial = 0; trial < 2500; ++trial) {
        const Swipe swipe =
            trial % 2 == 0 ? Swipe{nearRim(), nearRim()} : Swipe{best.from + nudge(), best.to + nudge()};
        if (const std::int64_t scored = strictPoints(swipe, discs); scored >= most) {
          most = scored;
          best = swipe;
        }
      }
      QVERIFY2(most <= points, qPrintable(QString("scene %1: %2 beats %3").arg(scene).arg(most).arg(points)));
      matched += most == points ? 1 : 0;
    }
    // The search is good enough to be a test.
    QVERIFY(matched > kScenes * 3 / 4);
  }

  static void knownLayouts() {
    const Plans bent =
        plansOf({{1, Kind::Apple, {100, 300}, 20}, {2, Kind::Apple, {400, 330}, 20}, {3, Kind::Apple, {700, 300}, 20}});
    QCOMPARE(bent.greedy.points, 3);
    QCOMPARE(bent.exact.points, 6);

    // Greedy's fallback must not be the fruit's centre, which is in the bomb.
    const Plans half = plansOf({{1, Kind::Banana, {400, 300}, 30}, {2, Kind::Bomb, {410, 300}, 25}});
    QCOMPARE(half.greedy.points, 2);
    QCOMPARE(half.exact.points, 2);

    // Only a gap between three bombs is left of the fruit.
    std::vector<Disc> ringed{{1, Kind::Apple, {400, 300}, 10}, {2, Kind::Apple, {400, 300}, 10}};
    for (ThingId id = 3; id < 6; ++id)
      ringed.push_back({id, Kind::Bomb, Vec2{400, 300} + headingOf(120.0 * id + 7) * 40, 39.5});
    QCOMPARE(strictPoints(plansOf(ringed).exact.swipe, ringed), 3);
    QCOMPARE(plansOf({{1, Kind::Apple, {400, 300}, 20}, {2, Kind::Bomb, {400, 300}, 20}}).exact.points, 0);
  }

  static void tracingListsEveryCandidateAndChangesNothing() {
    Random random(3);
    for (int scene = 0; scene < 50; ++scene) {
      const std::vector<Disc> discs = scatter(random, 10, 300, 0.25);
      struct Silent : Tracer {
        std::string describe(std::size_t /*step*/) const override { return {}; }
        bool involves(std::size_t /*step*/, ThingId /*thing*/) const override { return false; }
        std::string explain(ThingId /*thing*/) const override { return {}; }
      } trace;
      const Plans traced = planBoth<Tracer>(discs, kOneFrame, trace);
      QCOMPARE(traced.exact.swipe, plansOf(discs).exact.swipe);
      QVERIFY(planExact(discs, kOneFrame).points >= strictPoints(traced.greedy.swipe, discs));
      QCOMPARE(std::ranges::count_if(trace.facts(),
                                     [](const Fact& each) { return std::holds_alternative<fact::Candidate>(each); }),
               traced.greedy.tried + traced.exact.tried);
    }
  }

  static void aCrowdGetsABoundedSampleAndSaysSo() {
    Random random(4);
    QVERIFY(plansOf(scatter(random, 64, 400, 0.5)).exact.complete);
    for (const int count : {1000, 20'000}) {
      const std::vector<Disc> discs = scatter(random, count, 400, 0.002);
      const Plan plan = plansOf(discs).exact;
      QVERIFY(!plan.complete && plan.tried < 1000 && plan.points > 0);
      QCOMPARE(haulOf(plan.swipe, discs).points(), plan.points);
    }
  }

  static void playingOutEqualsRecording() {
    const Bots& bots = game().bots();
    for (const LevelPtr& level : samples()) {
      for (const BotKind kind : kBotKinds) {
        std::array<Playout, 2> games;
        QVERIFY(bots.playOut(level, bots.skillOf(kind), 7, games, nullptr, toTheEnd));
        const Script script = bots.record(level, bots.skillOf(kind), 8, 8, toTheEnd).value();
        const std::unique_ptr<Run> run = script.start();
        for (std::vector<Event> events; script.advance(*run, events);) {
        }
        const int needed = run->outcome() == Outcome::Won ? roundOf(*run).livesLost() + 1 : 0;
        QCOMPARE(games[1], (Playout{run->outcome(), bots.movesIn(script), run->score(), needed}));
        const double limit = bots.skillOf(kind).actionsPerSecond;
        for (std::size_t index = 1; limit > 0 && index < script.inputs.size(); ++index)
          QVERIFY(script.inputs[index].frame - script.inputs[index - 1].frame >= kFramesPerSecond / limit);
        if (kind == BotKind::Perfect && !asFruit(*level).waves.enabled)
          QCOMPARE(test::botTimeline(level, 9999).script().inputs, script.inputs);
      }
    }
  }

  static void botsCannotSeeWhatIsYetToBeThrown() {
    const auto swipesOn = [](std::string_view more) {
      const LevelPtr level = test::levelOf("fruit", fmt::format(R"("throws": [{{"x": 200}} {}])", more));
      return test::botTimeline(level, 33).script().inputs;
    };
    QCOMPARE(swipesOn("").size(), 1);
    QCOMPARE(swipesOn(R"(, {"frame": 34, "kind": "watermelon", "y": 400})"), swipesOn(""));
  }

  static void foresightWaitsForACombo() {
    const LevelPtr level = test::levelOf("fruit", R"("rules": {"gravity": 0}, "throws": [
        {"x": 100, "y": 300, "vy": 0}, {"x": 700, "y": 300, "vy": 0}, {"x": 400, "y": 100, "vy": 8}])");
    const auto scoreWith = [&](int foresight) {
      std::array<Playout, 1> games;
      game().bots().playOut(level, {.foresight = foresight}, 0, games, nullptr, toTheEnd);
      return games[0].score;
    };
    QCOMPARE(scoreWith(0), 4);
    QCOMPARE(scoreWith(30), 6);
  }

  static void theSamplesRunFromEasyToHardAndCanBeWon() {
    QCOMPARE(samples().size(), 6);
    std::array<double, 3> sums{};
    std::vector<double> casual;
    for (const LevelPtr& level : samples()) {
      QVERIFY(game().check(*level).empty());
      Timeline timeline = test::botTimeline(level, 9999);
      QCOMPARE(timeline.seek(timeline.length())->outcome(), Outcome::Won);
      QVERIFY(asFruit(*level).waves.enabled || perfectScore(asFruit(*level)) <= scoreCeiling(asFruit(*level)));
      for (std::size_t kind = 0; kind < sums.size(); ++kind) sums[kind] += winRate(level, kBotKinds[kind], 30);
      casual.push_back(winRate(level, BotKind::Casual, 200));
    }
    QVERIFY(sums[0] < sums[1] && sums[1] < sums[2]);
    QVERIFY(std::ranges::is_sorted(casual, std::greater()) && casual.front() - casual.back() > 0.6);
  }

  static void draftsCanBeTunedFromEasyToHard() {
    for (const std::uint64_t seed : {1, 2, 3}) {
      const LevelPtr draft = game().bots().draft(seed, 0.5, seed == 1);
      std::vector<double> rates;
      for (const double pressure : {-1.0, 0.0, 1.0}) {
        const LevelPtr level = game().bots().adjusted(draft, pressure);
        QVERIFY(game().check(*level).empty());
        rates.push_back(winRate(level, BotKind::Casual, 30));
      }
      QVERIFY(rates[0] > 0.9 && rates[2] < 0.1 && std::ranges::is_sorted(rates, std::greater()));
    }
  }

  static void troublesNamePlacedFruitAndPlaceRandomOnes() {
    std::array<Playout, 1> games;
    std::vector<ThingId> troubles;
    const LevelPtr level =
        test::levelOf("fruit", R"("rules": {"lives": 9}, "waves": true, "throws": [{"kind": "bomb"}, {}])");
    game().bots().playOut(level, {.reactionMs = 5000}, 0, games, &troubles, toTheEnd);
    QCOMPARE(troubles.size(), 9);
    QCOMPARE(std::erase(troubles, 2), 1);
    QVERIFY(std::ranges::all_of(troubles,
                                [](ThingId id) { return id >= kFirstPatchThing && isOnScreen(centreOfPatch(id)); }));
  }
};

LEVELSCOPE_SUITE(FruitPlannerTest);

}  // namespace levelscope::fruit

#include "fruit_planner_test.moc"
