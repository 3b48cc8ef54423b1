#include "core/game/bots.h"
#include "core/tiles/tiles_game.h"
#include "core/tiles/tiles_run.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace levelscope::test {

class TilesBotsTest : public QObject {
  Q_OBJECT

  static const Bots& bots() { return tiles::game().bots(); }

  static std::vector<LevelPtr> samples() {
    std::vector<LevelPtr> levels = sampleLevels();
    std::erase_if(levels, [](const LevelPtr& level) { return &level->game() != &tiles::game(); });
    return levels;
  }
  static std::vector<Playout> gamesOf(const LevelPtr& level, BotKind kind, std::size_t count) {
    std::vector<Playout> games(count);
    bots().playOut(level, bots().skillOf(kind), 0, games, nullptr, toTheEnd);
    return games;
  }
  static double winRate(const LevelPtr& level, BotKind kind, std::size_t count = 500) {
    return static_cast<double>(std::ranges::count(gamesOf(level, kind, count), Outcome::Won, &Playout::outcome)) /
           static_cast<double>(count);
  }

 private slots:
  static void samplesAreSoundWinnableAndInOrder() {
    QCOMPARE(samples().size(), 6);
    std::vector<double> casual;
    for (const LevelPtr& level : samples()) {
      QVERIFY2(tiles::game().check(*level).empty(), level->info.name.c_str());
      QVERIFY(bots().solve(level, level->info.seed, toTheEnd));
      casual.push_back(winRate(level, BotKind::Casual, 1000));
      QVERIFY(winRate(level, BotKind::Novice) < casual.back() && casual.back() <= winRate(level, BotKind::Expert));
    }
    QVERIFY(std::ranges::is_sorted(casual, std::greater()));
    QVERIFY(casual.front() - casual.back() > 0.5);
  }

  static void aQuickGameEndsAsItsRecordingDoes() {
    std::vector<LevelPtr> levels = samples();
    levels.push_back(levelOf("tiles", R"("rules": {"endless": true, "speed": 30})"));
    levels.push_back(bots().allowance().with(*levels[5], 0));
    for (const LevelPtr& level : levels) {
      for (const BotKind kind : kBotKinds) {
        std::uint64_t seed = 0;
        for (const Playout& game : gamesOf(level, kind, 4)) {
          const Script script = bots().record(level, bots().skillOf(kind), seed, seed, toTheEnd).value();
          const std::unique_ptr<Run> run = script.start();
          for (std::vector<Event> events; script.advance(*run, events);) {
          }
          QVERIFY(run->outcome() == game.outcome && run->score() == game.score && bots().movesIn(script) == game.moves);
          ++seed;
        }
      }
    }
  }

  static void thePerfectSkillIsTheRunsOwnBot() {
    for (const LevelPtr& level : samples()) {
      const std::uint64_t seed = level->info.seed;
      QVERIFY(bots().record(level, bots().skillOf(BotKind::Perfect), seed, 5, toTheEnd).value().inputs ==
              botTimeline(level, 100'000).script().inputs);
    }
  }

  static void aBotDoesNotActOnNotesThatItCannotSee() {
    const LevelPtr whole = bots().allowance().with(*samples()[5], 0);
    auto shorter = std::make_shared<tiles::TilesLevel>(tiles::asTiles(*whole));
    shorter->notes = std::vector(shorter->notes.begin(), shorter->notes.begin() + 60);
    const auto inputsOf = [](const LevelPtr& level) {
      std::vector<Input> inputs = bots().record(level, bots().skillOf(BotKind::Casual), 1, 1, toTheEnd).value().inputs;
      inputs.resize(50);
      return inputs;
    };
    QVERIFY(inputsOf(whole) == inputsOf(shorter));
  }

  static void theLivesNeededAreTheLeastThatWin() {
    const LevelPtr unlimited = bots().allowance().with(*samples()[4], 0);
    const std::vector<Playout> free = gamesOf(unlimited, BotKind::Casual, 200);
    const std::vector<Playout> rationed = gamesOf(bots().allowance().with(*unlimited, 2), BotKind::Casual, 200);
    for (std::size_t game = 0; game < free.size(); ++game)
      QCOMPARE(rationed[game].outcome == Outcome::Won, free[game].outcome == Outcome::Won && free[game].needed <= 2);
  }

  static void pressureMovesTheWinRateOverItsWholeRange() {
    auto withMusic = std::make_shared<tiles::TilesLevel>(tiles::asTiles(*samples()[3]));
    withMusic->song.lengthMs = 100'000;
    for (const LevelPtr& level : {bots().draft(1, 0, false), bots().draft(2, 0.5, true), bots().draft(3, 1, false),
                                  samples()[2], LevelPtr(withMusic)}) {
      double last = winRate(bots().adjusted(level, -1), BotKind::Casual, 100);
      QVERIFY(last > 0.97);
      for (int step = -19; step <= 20; ++step) {
        const LevelPtr adjusted = bots().adjusted(level, step / 20.0);
        QVERIFY(tiles::game().check(*adjusted).empty());
        const double rate = winRate(adjusted, BotKind::Casual, 100);
        QVERIFY(rate < last + 0.05 && rate > last - 0.4);
        last = rate;
      }
      QVERIFY(last < 0.03);
    }
    QVERIFY(tiles::asTiles(*bots().adjusted(withMusic, 0.3)).tempo == withMusic->tempo);
    const LevelPtr written = bots().draft(1, 0, false);
    QVERIFY(tiles::asTiles(*bots().adjusted(written, 1)).tempo.bpmAt({}) <
            1.26 * tiles::asTiles(*written).tempo.bpmAt({}));
  }

  static void draftsHaveNoProblems() {
    for (int seed = 0; seed < 200; ++seed)
      QVERIFY(tiles::game().check(*bots().draft(seed, seed % 11 / 10.0, seed % 2 == 0)).empty());
  }
};

LEVELSCOPE_SUITE(TilesBotsTest);

}  // namespace levelscope::test

#include "tiles_bots_test.moc"
