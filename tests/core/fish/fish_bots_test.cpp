#include "core/fish/fish_bots.h"

#include "app/fish/fish_edits.h"
#include "app/look/qt_text.h"
#include "core/fish/fish_run.h"
#include "core/formats/pack_file.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace levelscope::test {

class FishBotsTest : public QObject {
  Q_OBJECT

  static const Bots& bots() { return fish::bots(); }
  static std::vector<LevelPtr> lessons() {
    return openPack(sourcePath("levels/fish-lessons.json")).value().pack.levels;
  }

  static std::vector<Playout> played(const LevelPtr& level, BotKind kind, int count,
                                     std::vector<ThingId>* troubles = nullptr) {
    std::vector<Playout> games(count);
    bots().playOut(level, bots().skillOf(kind), 100, games, troubles, toTheEnd);
    return games;
  }
  static double winRate(const LevelPtr& level, BotKind kind, int count) {
    return static_cast<double>(std::ranges::count(played(level, kind, count), Outcome::Won, &Playout::outcome)) / count;
  }
  static bool isFalling(const std::vector<double>& rates, double slack) {
    return std::ranges::adjacent_find(rates, [slack](double a, double b) { return b > a + slack + 1e-9; }) ==
           rates.end();
  }
  static std::unique_ptr<Run> endOf(const Script& script) {
    std::unique_ptr<Run> run = script.start();
    for (std::vector<Event> events; script.advance(*run, events);) {
    }
    return run;
  }

 private slots:
  static void playingOutEqualsRecording() {
    const LevelPtr level = sampleNamed("Reef Maze");
    for (const BotKind kind : kBotKinds) {
      for (std::uint64_t seed = 100; const Playout& game : played(level, kind, 3)) {
        const Script script = bots().record(level, bots().skillOf(kind), seed, seed, toTheEnd).value();
        const std::unique_ptr<Run> run = endOf(script);
        QVERIFY(game.outcome == run->outcome() && game.score == run->score() && game.moves == bots().movesIn(script));
        ++seed;
      }
    }
    std::array<Playout, 1> game;
    QVERIFY(!bots().playOut(level, {}, 0, game, nullptr, [](Frame frame) { return frame < 50; }));
  }

  static void thePerfectBotIsTheGreedyOneAndWinsEachLesson() {
    const Skill perfect = bots().skillOf(BotKind::Perfect);
    for (const LevelPtr& level : lessons()) {
      std::array<Playout, 1> game;
      bots().playOut(level, perfect, level->info.seed, game, nullptr, toTheEnd);
      QVERIFY2(game[0].outcome == Outcome::Won && level->game().check(*level).empty(), level->info.name.c_str());
    }
    const LevelPtr level = sampleNamed("The Patrol");
    const Script script = bots().record(level, perfect, level->info.seed, 0, toTheEnd).value();
    QVERIFY(script.inputs == botTimeline(level, script.frames).script().inputs);
  }

  static void aBotKnowsNothingOfWhatIsToComeOrOfTheTimeLimit() {
    const auto inputsOn = [](std::string_view more, std::string_view rules) {
      const LevelPtr level = levelOf(
          "fish", fmt::format(R"("populations": [{{"respawn": 1}}{}], "rules": {{"goal_size": 999{}}})", more, rules));
      std::vector<Input> inputs = bots().record(level, bots().skillOf(BotKind::Expert), 1, 1, toTheEnd)->inputs;
      std::erase_if(inputs, [](const Input& input) { return input.frame >= 300; });
      return inputs;
    };
    const std::vector<Input> inputs = inputsOn("", R"(, "time_limit": 5)");
    QVERIFY(inputs.size() > 20 && inputs.size() <= 30 && inputs.front().frame == 11);
    QVERIFY(inputs == inputsOn(R"(, {"arrival": 5, "size": [300, 300]})", R"(, "time_limit": 9)"));
  }

  static void theTimeNeededIsTheLeastLimitThatWins() {
    const Allowance time = bots().allowance();
    const LevelPtr level = sampleNamed("Shallows");
    const int needed = played(level, BotKind::Casual, 1).front().needed;
    QCOMPARE(time.of(*time.with(*level, needed)), needed);
    QCOMPARE(winRate(time.with(*level, needed), BotKind::Casual, 1), 1);
    QCOMPARE(winRate(time.with(*level, needed - 1), BotKind::Casual, 1), 0);
  }

  static void troublesAreWhereThePlayerIsEaten() {
    const LevelPtr level =
        levelOf("fish", R"("player": {"x": 1600, "y": 130}, "fish": [{"x": 1590, "y": 130, "size": 90}])");
    std::vector<ThingId> troubles;
    played(level, BotKind::Novice, 2, &troubles);
    QCOMPARE(troubles.size(), 2U);
    QCOMPARE(fish::areaOf(fish::asFish(*level), troubles[0]).value(), QRectF(1550, 100, 50, 50));
  }

  static void gamesThatGoNowhereAreCapped() {
    const auto secondsOf = [](std::string_view members) {
      const Playout game = played(levelOf("fish", members), BotKind::Casual, 1).front();
      return game.outcome == Outcome::Playing ? game.moves : -game.moves;
    };
    QCOMPARE(secondsOf(""), 60);
    QCOMPARE(secondsOf(R"("populations": [{"arrival": 100, "count": 0}])"), 160);
    QCOMPARE(secondsOf(R"("populations": [{"respawn": 1}], "rules": {"growth": 0})"), 600);
    QCOMPARE(secondsOf(R"("rules": {"goal": "survive", "survive_seconds": 700})"), -700);
    QCOMPARE(secondsOf(R"("world": [90000, 90000], "populations": [{"arrival": 100, "count": 999999}])"), 1);
    QCOMPARE(secondsOf(R"("populations": [{"count": 100000, "region": [0, 0, 40, 30]}])"), 0);
  }

  static void betterBotsWinMoreAndLessonsGrowHarder() {
    const bool thorough = qEnvironmentVariableIsSet("LEVELSCOPE_THOROUGH");
    const int games = thorough ? 200 : 20;
    std::array<double, 3> sums{};
    std::vector<double> casual;
    for (const LevelPtr& level : lessons()) {
      if (fish::asFish(*level).fishCount() > 1000) continue;
      std::array<double, 3> rates{};
      const std::clock_t began = std::clock();
      for (std::size_t bot = 0; bot < 3; ++bot) sums[bot] += rates[bot] = winRate(level, kBotKinds[bot], games);
      qInfo("%s: %.2f %.2f %.2f, %.1f ms a game", level->info.name.c_str(), rates[0], rates[1], rates[2],
            static_cast<double>(std::clock() - began) * 1000 / CLOCKS_PER_SEC / 3 / games);
      casual.push_back(rates[1]);
    }
    QVERIFY(sums[0] + 0.3 < sums[1] && sums[1] + 0.3 < sums[2]);
    QVERIFY(isFalling(casual, thorough ? 0 : 0.1));
    QVERIFY(casual.front() - casual.back() >= 0.5);
  }

  static void draftsAndTheirAdjustmentsAreSound() {
    Random random(1);
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
      const double hardness = random.unit();
      const LevelPtr draft = bots().draft(seed, hardness, seed % 2 == 0);
      QCOMPARE(textOf(draft), textOf(bots().draft(seed, hardness, seed % 2 == 0)));
      QCOMPARE(bots().adjusted(draft, 0), draft);
      const LevelPtr once = bots().adjusted(seed < 6 ? lessons()[seed] : draft, random.between(-1, 1));
      for (const LevelPtr& level : {draft, once, bots().adjusted(once, 1), bots().adjusted(once, -1)}) {
        const std::vector<Problem> problems = level->game().check(*level);
        QVERIFY2(problems.empty(), problems.empty() ? "" : problems.front().message.c_str());
        QCOMPARE(textOf(readPack(textOf(level)).value().pack.levels.front()), textOf(level));
      }
      const fish::FishLevel& sea = fish::asFish(*draft);
      for (int probe = 0; seed % 2 == 0 && probe < 200; ++probe) {
        const Vec2 place{random.between(0, sea.world.width()), random.between(0, sea.world.height())};
        QCOMPARE(sea.reefs.covers(place), sea.reefs.covers({sea.world.width() - place.x, place.y}));
      }
    }
  }

  static void pressureTakesTheWinRateFromAllToNone() {
    const bool thorough = qEnvironmentVariableIsSet("LEVELSCOPE_THOROUGH");
    std::vector<LevelPtr> levels{bots().draft(1, 0.5, false), sampleNamed("Shallows")};
    for (int i = 0; thorough && i < 5; ++i)
      levels.insert(levels.end(), {bots().draft(2 + i, i / 4.0, false), lessons()[i]});
    const int steps = thorough ? 5 : 2;
    for (const LevelPtr& level : levels) {
      std::vector<double> rates;
      for (int step = -steps; step <= steps; ++step) {
        rates.push_back(winRate(bots().adjusted(level, 1.0 * step / steps), BotKind::Casual, thorough ? 30 : 16));
      }
      qInfo("%s", fmt::format("{}: {:.2f}", level->info.name, fmt::join(rates, " ")).c_str());
      if (thorough) continue;
      QVERIFY(rates.front() > 0.9 && rates.back() < 0.1);
      QVERIFY(isFalling(rates, 0.1));
    }
  }
};

LEVELSCOPE_SUITE(FishBotsTest);

}  // namespace levelscope::test

#include "fish_bots_test.moc"
