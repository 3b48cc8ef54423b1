#include "core/game/bots.h"
#include "core/tiles/generator.h"
#include "tests/bench/measure.h"

namespace levelscope::test {
namespace {

LevelPtr hundredThousandNotes() {
  auto level = std::make_shared<tiles::TilesLevel>();
  level->tempo = tiles::TempoMap::steady(240);
  level->rules = {.lives = 0, .generatorRules = true, .adaptive = tiles::AdaptiveUse::On, .extras = {}};
  level->notes = tiles::generateNotes(*level, {{}, tiles::Beat::of(25'000), tiles::Beat::of(1, 4)});
  return level;
}

void startLongChart(benchmark::State& state) {
  const LevelPtr level = hundredThousandNotes();
  timeEach(state, [&](int) { benchmark::DoNotOptimize(level->game().start(level, 0)); });
}

/// A frame in the debugger on a chart that all four overlays apply to, with the repainting that follows.
void stepLongChart(benchmark::State& state) {
  WindowDriver user;
  user.open(hundredThousandNotes());
  user.key(Qt::Key_F6);
  user.session().handTo(Pilot::Bot);
  user.session().pause();
  timeEach(state, [&](int) {
    user.session().stepFrames(1);
    settle();
  });
  goalAtMost(state, "p99_ms", kRefreshMs);
}

void rateLongestSample(benchmark::State& state) {
  const LevelPtr level = sampleNamed("Toccata");
  const Bots& bots = level->game().bots();
  std::vector<Playout> games(1000);
  while (state.KeepRunning()) bots.playOut(level, bots.skillOf(BotKind::Expert), 0, games, nullptr, toTheEnd);
}

const bool kTilesAdded = addBenchmark("tiles/start_100000_notes", 50, startLongChart) &&
                         addBenchmark("tiles/debug_step_100000_notes", 100, stepLongChart) &&
                         addBenchmark("tiles/rate_1000_games", 5, rateLongestSample);

}  // namespace
}  // namespace levelscope::test
