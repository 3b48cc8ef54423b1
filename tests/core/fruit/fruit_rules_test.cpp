#include <set>

#include "core/fruit/forecast.h"
#include "core/fruit/fruit_checks.h"
#include "core/fruit/fruit_json.h"
#include "core/fruit/fruit_run.h"
#include "core/fruit/points_curve.h"
#include "core/fruit/throw_edits.h"
#include "core/store/inputs_json.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace levelscope::fruit {

class FruitRulesTest : public QObject {
  Q_OBJECT

  static LevelPtr levelWith(std::string_view members) { return test::levelOf("fruit", members); }

  /// Things of radius 20 that hang in a row, 100 px apart from x = 100, named by their first letters (x is a bomb).
  static LevelPtr hanging(std::string_view letters, std::string_view rules = "") {
    auto level = std::make_shared<FruitLevel>(
        asFruit(*levelWith(fmt::format(R"("throws": [], "rules": {{"gravity": 0 {}}})", rules))));
    for (double x = 100; const char letter : letters) {
      level->throws.push_back({{0, kKinds[std::string_view("abwx").find(letter)], x, 300, 0, 0, 20}});
      x += 100;
    }
    return level;
  }

  static Round played(const LevelPtr& level, std::string_view inputs, Frame frames) {
    const Script script{level, 0, readInputs(inputs, *level).value(), frames};
    const std::unique_ptr<Run> run = script.start();
    for (std::vector<Event> events; script.advance(*run, events);) {
    }
    return roundOf(*run);
  }

  static PointsCurve curveOf(const LevelPtr& level, const PointsCurve& earlier = {}) {
    PointsCurve curve(level, {0, 599}, earlier);
    while (!curve.isComplete()) curve.workOut([](Frame frame) { return frame % 100 != 0; });
    return curve;
  }

  static std::vector<float> pointsIn(const PointsCurve& curve) {
    std::vector<float> points(600);
    for (Frame frame = 0; frame < 600; ++frame) points[frame] = curve.bestIn({frame, frame});
    return points;
  }

  static QString rulesBrokenBy(const LevelPtr& level) {
    QStringList rules;
    for (const Problem& problem : check(asFruit(*level))) rules << qt(problem.rule);
    return rules.join(' ');
  }
  static QString qt(std::string_view text) { return QString::fromStdString(std::string(text)); }

 private slots:
  static void strokes_data() {
    QTest::addColumn<QString>("things");
    QTest::addColumn<QString>("inputs");
    QTest::addColumn<int>("score");
    QTest::addColumn<int>("lives");
    QTest::addColumn<int>("streak");
    const auto row = [](const char* name, const char* things, const char* inputs, int score, int lives, int streak) {
      QTest::newRow(name) << things << inputs << score << lives << streak;
    };
    row("a point", "aa", R"([{"swipe": [100, 300, 100, 300]}])", 1, 3, 1);
    row("exactly at the radius", "aa", R"([{"swipe": [0, 320, 150, 320]}])", 1, 3, 1);
    row("stopping short", "aa", R"([{"swipe": [0, 300, 79, 300]}])", 0, 3, 0);
    row("bonuses", "abwa", R"([{"swipe": [0, 300, 300, 300]}])", 9, 3, 3);
    row("two swipes are two strokes", "aaa", R"([{"swipe": [0, 300, 100, 300]}, {"swipe": [100, 300, 200, 300]}])", 2,
        3, 2);
    row("a chain is one", "aaa", R"([{"drag": [0, 300, 100, 300]}, {"frame": 9, "drag": [100, 300, 200, 300]}])", 3, 3,
        2);
    row("it ends ten frames on", "aaa",
        R"([{"drag": [0, 300, 100, 300]}, {"frame": 10, "drag": [100, 300, 200, 300]}])", 2, 3, 2);
    row("or on release", "aaa",
        R"([{"drag": [0, 300, 100, 300]}, {"release": [100, 300]}, {"drag": [100, 300, 200, 300]}])", 2, 3, 2);
    row("its time runs from the first cut", "aaa",
        R"([{"drag": [0, 300, 9, 300]}, {"frame": 8, "drag": [9, 300, 100, 300]}, {"frame": 15, "drag": [100, 300, 200, 300]}])",
        3, 3, 2);
    row("the last fruit ends the stroke", "aa", R"([{"drag": [0, 300, 200, 300]}])", 3, 3, 2);
    row("a late bomb spoils it", "axa", R"([{"drag": [0, 300, 100, 300]}, {"frame": 5, "drag": [100, 300, 200, 300]}])",
        0, 2, 0);
    row("two bombs cost one life", "xaxa", R"([{"swipe": [0, 300, 300, 300]}])", 0, 2, 0);
  }
  static void strokes() {
    QFETCH(QString, things);
    QFETCH(QString, inputs);
    const Round round = played(hanging(things.toStdString()), inputs.toStdString(), 40);
    QTEST(static_cast<int>(round.score()), "score");
    QTEST(round.livesLeft(), "lives");
    QTEST(round.streak(), "streak");
  }

  static void endings() {
    const std::string_view both = R"([{"swipe": [0, 300, 200, 300]}])";
    QCOMPARE(played(hanging("aa"), both, 9).ending(), Ending::Outlasted);
    QCOMPARE(played(hanging("aaa", R"(, "target_score": 3)"), both, 9).ending(), Ending::Target);
    QCOMPARE(played(hanging("aa", R"(, "target_score": 4)"), both, 9).ending(), Ending::ShortOfTarget);
    QCOMPARE(played(hanging("axa", R"(, "bomb": "END")"), both, 9).ending(), Ending::Bomb);
    QCOMPARE(played(hanging("ax", R"(, "lives": 1)"), both, 9).ending(), Ending::NoLives);
    QCOMPARE(played(hanging("ax", R"(, "lives": 0)"), both, 9).ending(), Ending::Outlasted);
    QCOMPARE(played(levelWith(""), "[]", 9999).ending(), Ending::NoLives);
  }

  static void onlyAFruitThatIsWhollyGoneCostsALife() {
    const LevelPtr level = levelWith(R"("throws": [{"y": 700, "vy": -15, "radius": 20}, {"kind": "bomb"},
        {"x": 790, "y": 300, "vx": 10, "vy": 0, "radius": 20}, {"frame": 500}])");
    QCOMPARE(played(level, "[]", 3).livesLost(), 0);
    QCOMPARE(played(level, "[]", 4).livesLost(), 1);
    QCOMPARE(played(level, "[]", 400).livesLost(), 2);
    QCOMPARE(played(level, R"([{"swipe": [0, 700, 800, 700]}])", 1).score(), 0);
    QCOMPARE(played(level, R"([{"frame": 500, "swipe": [400, 620, 400, 620]}])", 501).score(), 0);
  }

  static void aFlightEqualsItsSteps() {
    Random random(1);
    for (int trial = 0; trial < 3000; ++trial) {
      const double gravity = random.between(0.1, 1);
      const Launch launch{random.below(50),         Kind::Apple,           random.between(-60, 860),
                          random.between(-60, 700), random.between(-9, 9), random.between(-30, 5),
                          random.between(1, 60)};
      const Flight flight(launch, gravity);
      Vec2 at{launch.x, launch.y};
      double vy = launch.vy;
      Frame frame = launch.frame;
      std::vector<Frame> shown;
      do {
        QVERIFY(distance(flight.at(frame), at) < 1e-8 && flight.isInAir(frame) && at.y >= flight.peak().y - 1e-8);
        if (isOnScreen(at)) shown.push_back(frame);
        at = at + Vec2{launch.vx, vy};
        vy += gravity;
        ++frame;
      } while (at.x + launch.radius >= 0 && at.x - launch.radius <= 800 && (at.y - launch.radius <= 600 || vy <= 0));
      QCOMPARE(flight.goneFrame(), frame);
      QVERIFY(!flight.isInAir(frame + random.below(20)));
      QCOMPARE(flight.onScreen().has_value(), !shown.empty());
      QVERIFY(shown.empty() || (flight.onScreen()->first == shown.front() && flight.onScreen()->last == shown.back()));
    }
  }

  static void randomWavesKeepToTheirRules() {
    const LevelPtr level = levelWith(R"("rules": {"lives": 0})");
    std::array<double, 4> shares{};
    const std::vector<Throw> throws = wavesBefore(asFruit(*level), 60'000, kMostThrows);
    QVERIFY(throws.size() > 3800 && throws.size() < 4200);
    for (const Throw& each : throws) {
      shares[static_cast<std::size_t>(each.kind)] += 100.0 / static_cast<double>(throws.size());
      QVERIFY(each.frame % 30 == 0 && each.x >= 100 && each.x <= 700 && each.y == 620 && std::abs(each.vx) <= 4);
      QVERIFY(each.vy >= -18 && each.vy <= -12 && each.radius >= 20 && each.radius <= 35);
    }
    for (std::size_t kind = 0; kind < 4; ++kind) QVERIFY(std::abs(shares[kind] - Waves().mix[kind]) < 2.5);
    QCOMPARE(played(levelWith(R"("waves": {"every": 1})"), "[]", 30).air().size(), 8);
  }

  static void wavesTurnedIntoThrowsPlayTheSame() {
    const LevelPtr level = levelWith(R"("rules": {"lives": 0}, "waves": {"every": 12}, "throws": [{"frame": 24}])");
    const LevelPtr placed = edited(*level, placeWaves);
    QVERIFY(!asFruit(*placed).waves.enabled);
    QCOMPARE(played(placed, "[]", 590).livesLost(), played(level, "[]", 590).livesLost());
    QCOMPARE(pointsIn(curveOf(placed)), pointsIn(curveOf(level)));
    QVERIFY(curveOf(level).bestIn({0, 599}) >= 10);
  }

  static void theForecastWavesAreThoseOfAnIdleRound() {
    Random random(5);
    for (int trial = 0; trial < 40; ++trial) {
      const LevelPtr level = edited(*levelWith(R"("rules": {"lives": 0})"), [&](FruitLevel& copy) {
        copy.waves.every = 1 + random.below(40);
        copy.waves.mostInAir = 1 + random.below(12);
        copy.rules.gravity = random.below(4) * 0.3;
        for (int count = random.below(20); count > 0; --count) copy.throws.push_back({{.frame = random.below(500)}});
      });
      std::vector<Throw> thrown;
      std::vector<Event> events;
      for (Round round(level, 0); round.frame() < 400; round.step({}, events)) {
        for (const Flyer& flyer : round.air()) {
          if (flyer.id >= kFirstWaveThing && flyer.launch().frame == round.frame()) thrown.push_back({flyer.launch()});
        }
      }
      QVERIFY(wavesBefore(asFruit(*level), 400, kMostThrows) == thrown);
    }
  }

  static void anEditPlansOnlyTheFramesThatItChanged() {
    const LevelPtr level = edited(*levelWith(""), placeWaves);
    const LevelPtr more = edited(*level, [](FruitLevel& copy) { copy.throws.push_back({{.frame = 200}}); });
    const PointsCurve after = curveOf(more, curveOf(level));
    QCOMPARE(pointsIn(after), pointsIn(curveOf(more)));
    const Flight::Span shown = Flight(asFruit(*more).throws.back(), 0.5).onScreen().value();
    QCOMPARE(after.framesPlanned(), static_cast<std::size_t>(shown.last - shown.first + 1));
    QVERIFY(after.covers(more, {100, 500}) && !after.covers(level, {100, 500}) && !after.covers(more, {100, 900}));
  }

  static void aSmallEditSharesTheOtherThrows() {
    FruitLevel level;
    addThrows(level, std::vector<Throw>(10'000));
    for (const std::function<void(FruitLevel&)>& change : std::vector<std::function<void(FruitLevel&)>>{
             [](FruitLevel& copy) { addThrows(copy, {Throw()}); }, [](FruitLevel& copy) { removeThrows(copy, {7}); },
             [](FruitLevel& copy) {
               moveThrows(copy, {9000}, {5, 5});
             }}) {
      const LevelPtr after = edited(level, change);
      std::set<const Throw*> held;
      for (const Throw& each : level.throws) held.insert(&each);
      const auto copied =
          std::ranges::count_if(asFruit(*after).throws, [&](const Throw& each) { return !held.contains(&each); });
      QVERIFY(copied > 0 && copied < 600);
    }
  }

  static void wavesAreOnOnlyWithoutThrowsOrWhenAsked() {
    for (const auto& [members, enabled] :
         std::vector<std::pair<std::string_view, bool>>{{"", true},
                                                        {R"("throws": [])", false},
                                                        {R"("throws": [{}], "waves": true)", true},
                                                        {R"("waves": false)", false},
                                                        {R"("throws": [], "waves": {"every": 9})", true},
                                                        {R"("waves": {"enabled": false, "every": 9})", false}}) {
      QCOMPARE(asFruit(*levelWith(members)).waves.enabled, enabled);
    }
    const QString saved =
        qt(test::textOf(levelWith(R"("waves": {"mine": 1}, "throws": [{"kind": "BANANA", "skin": [2]}])")));
    VERIFY_MENTIONS(saved, R"("mine": 1)");
    VERIFY_MENTIONS(
        saved, R"({"frame": 0, "kind": "banana", "x": 400, "y": 620, "vx": 0, "vy": -15, "radius": 25, "skin": [2]})");
    for (const std::string_view bad :
         {R"("waves": 3)", R"("waves": {"count": [1.5, 2]})", R"("waves": {"mix": [0, 0, 0, 0]})",
          R"("throws": [{"kind": "pear"}])", R"("throws": [{"radius": 0}])", R"("throws": {})"}) {
      QVERIFY(!catchRefusal([bad] { return levelWith(bad); }));
    }
  }

  static void problems_data() {
    QTest::addColumn<QString>("members");
    QTest::addColumn<QString>("rules");
    QTest::newRow("sound") << R"("throws": [{}, {"kind": "bomb", "x": 410}])"
                           << "";
    QTest::newRow("only bombs") << R"("throws": [{"kind": "bomb"}])"
                                << "no-fruit";
    QTest::newRow("too weak") << R"("throws": [{}, {"vy": -3}])"
                              << "never-on-screen";
    QTest::newRow("past a side") << R"("throws": [{}, {"x": -90, "vx": 9}])"
                                 << "never-on-screen";
    QTest::newRow("inside a bomb") << R"("throws": [{}, {"kind": "bomb", "radius": 40}, {"x": 99}])"
                                   << "behind-bomb";
    QTest::newRow("between two") << R"("throws": [{}, {"kind": "bomb", "x": 385, "radius": 35},
        {"kind": "bomb", "x": 415, "radius": 35}, {"x": 99}])"
                                 << "behind-bomb";
    QTest::newRow("drifting clear") << R"("throws": [{"vx": 0.5}, {"kind": "bomb", "radius": 40}])"
                                    << "";
    QTest::newRow("reachable") << R"("rules": {"target_score": 3}, "throws": [{}, {"x": 99}])"
                               << "";
    QTest::newRow("too far apart") << R"("rules": {"target_score": 3}, "throws": [{}, {"frame": 300}])"
                                   << "target-too-high";
    QTest::newRow("endless") << ""
                             << "endless";
  }
  static void problems() {
    QFETCH(QString, members);
    const LevelPtr level = levelWith(members.toStdString());
    QTEST(rulesBrokenBy(level), "rules");
    for (const Problem& problem : check(asFruit(*level))) {
      if (problem.fix) QCOMPARE(rulesBrokenBy(problem.fix->apply(*level)), "");
    }
  }

  static void aThrowPeaksWhereAndWhenItWasAimed() {
    Random random(2);
    for (int trial = 0; trial < 2000; ++trial) {
      const double gravity = trial % 10 == 0 ? 0 : std::round(random.between(10, 200)) / 100;
      const Vec2 peak{1.0 * random.below(801), 1.0 * random.below(600)};
      const Flight flight(tossed(Kind::Apple, 25, peak, 200, gravity), gravity);
      QVERIFY(distance(flight.at(200), peak) < 0.2 && flight.peakFrame() == 200);
    }
  }

  static void patternsLineUpAndSurviveGroupEdits() {
    for (const Pattern pattern : {Pattern::Fan, Pattern::Row, Pattern::Crossing, Pattern::BombScreen}) {
      const auto level = std::make_shared<FruitLevel>();
      const Selection ids = addThrows(*level, patternOf(pattern, {}, {30, 200}, 100, 0.5));
      QCOMPARE(rulesBrokenBy(level), "");
      QCOMPARE(peaksOf(*level, ids).first, 100);
      QCOMPARE(peaksOf(*level, ids).last, 100);
      QCOMPARE(curveOf(level).bestIn({100, 100}), 10);

      const std::string before = textOfThrows(level->throws.toVector());
      QCOMPARE(textOfThrows(throwsFromText(before).value()), before);
      mirrorThrows(*level, ids);
      delayThrows(*level, ids, -1000);
      QCOMPARE(std::ranges::min(level->throws, {}, &Launch::frame).frame, 0);
      QCOMPARE(alignThrows(*level, ids, 100), 100);
      mirrorThrows(*level, ids);
      QCOMPARE(textOfThrows(level->throws.toVector()), before);
    }
  }
};

LEVELSCOPE_SUITE(FruitRulesTest);

}  // namespace levelscope::fruit

#include "fruit_rules_test.moc"
