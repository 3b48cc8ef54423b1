#include "tests/bench/measure.h"

namespace levelscope::test {
namespace {

constexpr Frame kHour = 3600 * kFramesPerSecond;
/// What the window gives one run. Its ghost gets the other half.
constexpr std::size_t kBudget = Timeline::kHistoryBudgetBytes / 2;

double worstMs(int rounds, const std::function<void()>& action) {
  qint64 worst = 0;
  for (QElapsedTimer clock; rounds-- > 0; worst = std::max(worst, clock.nsecsElapsed())) {
    clock.start();
    action();
  }
  return static_cast<double>(worst) * 1e-6;
}

/// The worst of 300 seeks to anywhere, and of 300 steps back in a row.
void travelIn(benchmark::State& state, Timeline timeline, int rounds = 300) {
  Random random(1);
  while (state.KeepRunning()) {
    state.counters["worst_seek_ms"] = worstMs(rounds, [&] { timeline.seek(random.below(timeline.length())); });
    Frame frame = timeline.seek(timeline.length() - 7)->frame();
    state.counters["worst_step_back_ms"] = worstMs(rounds, [&] { timeline.seek(--frame); });
  }
  state.counters["frames"] = timeline.length();
  state.counters["history_MB"] = static_cast<double>(timeline.memoryBytes()) * 1e-6;
}

/// A board large enough for the bot to be still playing after an hour.
void hourOfBubbles(benchmark::State& state) {
  travelIn(state, botTimeline(fullBubbleLevel(60, 200, 150), kHour, nullptr, kBudget));
}

LevelPtr driftingCrowd(int count) {
  const double side = std::sqrt(count * 2500.0);
  return levelOf(
      "fish",
      fmt::format(
          R"("world": [{0}, {0}], "player": {{"x": -500, "y": -500, "speed": 0}}, "populations": [{{"count": {1}, "size": [10, 40]}}])",
          side, count));
}

/// Alternates short stretches of the same frames with and without a timeline, so that both meet the same machine.
void recordingCost(benchmark::State& state, const LevelPtr& level) {
  constexpr int kStretch = 600;
  Timeline timeline({level, 0}, kBudget);
  const std::unique_ptr<Run> plain = timeline.script().start();
  const std::unique_ptr<Run> recorded = plain->clone();
  std::vector<Event> events;
  std::array<double, 2> seconds{};
  while (state.KeepRunning()) {
    for (const bool recording : {false, true}) {
      const double start = threadSeconds();
      for (int frame = 0; frame < kStretch; ++frame) {
        const std::array inputs{Input{0, 0, {100.0 + frame, 300}}};
        events.clear();
        recording ? timeline.record(*recorded, inputs, events, false) : plain->step(inputs, events);
      }
      seconds[recording ? 1 : 0] += threadSeconds() - start;
    }
  }
  state.counters = {{"frame_us", seconds[0] * 1e6 / plain->frame()},
                    {"added_percent", (seconds[1] / seconds[0] - 1) * 100}};
}

const bool kHistoryBenchmarks = [] {
  addBenchmark("history/hour/bubble", 1, hourOfBubbles);
  addBenchmark("history/hour/1000-fish", 1, [](benchmark::State& state) {
    travelIn(state, botTimeline(busyFishLevel(1000), kHour, nullptr, kBudget));
  });
  addBenchmark("history/two-minutes/100000-fish", 1, [](benchmark::State& state) {
    travelIn(state, botTimeline(driftingCrowd(100'000), kHour / 30, nullptr, kBudget), 16);
  });
  addBenchmark("history/recording/1000-drifting", 360,
               [](benchmark::State& state) { recordingCost(state, driftingCrowd(1000)); });
  return addBenchmark("history/recording/1000-busy", 60,
                      [](benchmark::State& state) { recordingCost(state, busyFishLevel(1000)); });
}();

}  // namespace
}  // namespace levelscope::test
