#include "app/fruit/fruit_editor.h"
#include "core/fruit/fruit_checks.h"
#include "core/fruit/planners.h"
#include "core/fruit/waves.h"
#include "tests/bench/measure.h"

namespace levelscope::fruit {
namespace {

/// Throws of the default waves, bombs among them, each at a random moment of its time on the screen.
std::vector<Disc> inFlight(int count, Random& random) {
  std::vector<Disc> discs;
  while (std::ssize(discs) < count) {
    const Flight flight(drawWave({}, random.below(1 << 30), 0).front(), Rules().gravity);
    const Flight::Span shown = flight.onScreen().value();
    discs.push_back({static_cast<ThingId>(discs.size()), flight.launch().kind,
                     flight.at(shown.first + random.below(shown.last - shown.first + 1)), flight.launch().radius});
  }
  return discs;
}

/// Each planner runs alone, so exact gets no help from greedy.
void exactAgainstGreedy(benchmark::State& state, int count) {
  Random random(count);
  NoTrace silent;
  std::array<double, 2> totals{};
  std::vector<double> times;
  double gains = 0;
  std::array<int, 3> frames{};  // Exact below, level and above.
  int sampled = 0;
  while (state.KeepRunning()) {
    const std::vector<Disc> discs = inFlight(count, random);
    const auto greedy = static_cast<double>(planGreedy(discs, kOneFrame, silent).points);
    const double start = test::threadSeconds();
    const Plan plan = centred(planExact(discs, kOneFrame), discs);
    times.push_back(1000 * (test::threadSeconds() - start));
    const auto exact = static_cast<double>(plan.points);
    totals = {totals[0] + greedy, totals[1] + exact};
    gains += greedy > 0 ? exact / greedy - 1 : 0;
    ++frames[exact < greedy ? 0 : exact == greedy ? 1 : 2];
    sampled += plan.complete ? 0 : 1;
  }
  const auto all = static_cast<double>(times.size());
  std::ranges::sort(times);
  state.counters["exact_below"] = frames[0];
  state.counters["greedy_short_%"] = 100 * frames[2] / all;
  state.counters["gain_%"] = 100 * (totals[1] / totals[0] - 1);
  state.counters["gain_a_frame_%"] = 100 * gains / all;
  state.counters["sampled"] = sampled;
  state.counters["exact_median_ms"] = times[times.size() / 2];
  state.counters["exact_worst_ms"] = times.back();
  if (count <= 64) test::goalAtMost(state, "exact_worst_ms", test::kRefreshMs);
  if (frames[0] > 0 && sampled == 0) state.SkipWithError("exact scored below greedy");
}

/// 10,000 throws, about `inAir` at a time.
LevelPtr manyThrows(int inAir) {
  auto level = std::make_shared<FruitLevel>();
  level->rules.lives = 0;
  for (int index = 0; index < 10'000; ++index) {
    Throw thrown{drawWave({}, 1, index).front()};
    thrown.frame = index * 62 / inAir;
    level->throws.push_back(thrown);
  }
  return level;
}

void scrubThrows(test::WindowDriver& /*user*/, FruitEditor& editor, int round) { editor.setNow(200 + round); }

void addAThrow(test::WindowDriver& user, FruitEditor& /*editor*/, int round) {
  user.click({100.0 + round % 2 * 300 + round, 150});
}

void stepRun(test::WindowDriver& user, FruitEditor& /*editor*/, int /*round*/) { user.key(Qt::Key_Period); }

void timeInWindow(benchmark::State& state, int inAir, void (*action)(test::WindowDriver&, FruitEditor&, int)) {
  test::WindowDriver user({1920, 1080});
  user.open(manyThrows(inAir));
  auto& editor = static_cast<FruitEditor&>(*user.window().modes().editor());
  editor.setNow(200);
  if (action == stepRun) user.key(Qt::Key_F6);
  test::settle();
  test::timeEach(state, [&](int round) {
    action(user, editor, round);
    test::settle();
  });
  test::goalAtMost(state, "p99_ms", test::kRefreshMs);
}

const bool kFruitBenchmarks = [] {
  for (const int count : {8, 16, 64, 110, 1000}) {
    test::addBenchmark(fmt::format("fruit/exact_against_greedy/{}", count), count > 64 ? 100 : 2000,
                       [count](benchmark::State& state) { exactAgainstGreedy(state, count); });
  }
  // Denser crowds than the benchmarks of every game have. With about 120, planning in full costs the most.
  for (const int inAir : {120, 1000}) {
    for (const auto& [name, action] :
         {std::pair("scrub", &scrubThrows), {"add", &addAThrow}, {"debug_step", &stepRun}}) {
      test::addBenchmark(fmt::format("fruit/{}/10000_throws/{}_in_air", name, inAir), 100,
                         [inAir, act = action](benchmark::State& state) { timeInWindow(state, inAir, act); });
    }
    test::addBenchmark(fmt::format("fruit/check/10000_throws/{}_in_air", inAir), 3, [inAir](benchmark::State& state) {
      const LevelPtr level = manyThrows(inAir);
      while (state.KeepRunning()) benchmark::DoNotOptimize(check(asFruit(*level)));
    });
  }
  return true;
}();

}  // namespace
}  // namespace levelscope::fruit
