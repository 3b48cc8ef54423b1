#include <thread>

#include <QElapsedTimer>

#include "core/bubble/bubble_bots.h"
#include "core/formats/pack_file.h"
#include "tests/bench/measure.h"

namespace levelscope::test {
namespace {

constexpr int kBubbleGames = 1000;

QString stockPath() { return sharedPath("corpus/frozen-bubble/stock-100.txt"); }

std::vector<LevelPtr> stockLevels() {
  return openPack(stockPath().isEmpty() ? sourcePath("levels/bubble-lessons.json") : stockPath()).value().pack.levels;
}

/// In chunks, as a rating asks for them.
std::vector<Playout> bubbleGames(const LevelPtr& level, BotKind kind) {
  constexpr std::size_t kChunk = 50;
  std::vector<Playout> games(kBubbleGames);
  for (std::size_t first = 0; first < games.size(); first += kChunk)
    bubble::bots().playOut(level, bubble::bots().skillOf(kind), first, std::span(games).subspan(first, kChunk), nullptr,
                           toTheEnd);
  return games;
}

/// Building the tables counts in the time of the first bot.
void botAgainstBaseline(benchmark::State& state, BotKind kind) {
  const std::vector<LevelPtr> levels = stockLevels();
  std::vector<double> rates;
  double moves = 0;
  double slowest = 0;
  const double start = threadSeconds();
  while (state.KeepRunning()) {
    for (const LevelPtr& level : levels) {
      const double began = threadSeconds();
      const std::vector<Playout> games = bubbleGames(level, kind);
      slowest = std::max(slowest, threadSeconds() - began);
      for (const Playout& game : games) moves += game.moves;
      rates.push_back(static_cast<double>(std::ranges::count(games, Outcome::Won, &Playout::outcome)) / kBubbleGames);
    }
  }
  const double ours = state.counters["moves_a_second"] = moves / (threadSeconds() - start);
  std::ranges::sort(rates);
  state.counters["slowest_level_ms"] = 1000 * slowest;
  state.counters["mean_rate"] = std::accumulate(rates.begin(), rates.end(), 0.0) / static_cast<double>(rates.size());
  state.counters["p10_rate"] = rates[rates.size() / 10];
  state.counters["p90_rate"] = rates[rates.size() * 9 / 10];
  if (stockPath().isEmpty()) return;
  state.counters["baseline"] = outputOf(builtProgram("stepping-bot"), {stockPath()}).toDouble();
  state.counters["ratio"] = ours / state.counters["baseline"];
  if (kind == BotKind::Perfect) goalAtLeast(state, "ratio", 1500);
}

void bubbleThreads(benchmark::State& state) {
  const std::vector<LevelPtr> levels = stockLevels();
  const auto secondsOn = [&](int threads) {
    std::atomic<std::size_t> next = 0;
    QElapsedTimer clock;
    clock.start();
    std::vector<std::jthread> workers(threads);
    for (std::jthread& worker : workers) {
      worker = std::jthread([&] {
        for (std::size_t index = next++; index < levels.size(); index = next++)
          bubbleGames(levels[index], BotKind::Perfect);
      });
    }
    workers.clear();
    return static_cast<double>(clock.nsecsElapsed()) / 1e9;
  };
  while (state.KeepRunning()) state.counters["speed_up"] = secondsOn(1) / secondsOn(2);
}

void solveStock(benchmark::State& state) {
  const std::vector<LevelPtr> levels = stockLevels();
  while (state.KeepRunning()) {
    for (const LevelPtr& level : levels) {
      const double began = threadSeconds();
      const std::optional<Script> script = bubble::bots().solve(level, level->info.seed, toTheEnd);
      state.counters["slowest_ms"] = std::max<double>(state.counters["slowest_ms"], 1000 * (threadSeconds() - began));
      if (!script) continue;
      const std::unique_ptr<Run> run = script->start();
      for (std::vector<Event> events; script->advance(*run, events);) {
      }
      state.counters["won"] += run->outcome() == Outcome::Won ? 1 : 0;
      state.counters["mean_shots"] += bubble::bots().movesIn(*script) / static_cast<double>(levels.size());
    }
  }
}

/// The longest that a rating of the largest board goes without asking whether to stop.
void heedStop(benchmark::State& state) {
  const LevelPtr level = fullBubbleLevel(bubble::kMostColumns, bubble::kMostRows, 1000);
  std::vector<Playout> games(1);
  while (state.KeepRunning()) {
    double last = threadSeconds();
    bubble::bots().playOut(level, bubble::bots().skillOf(BotKind::Expert), 0, games, nullptr, [&](Frame shots) {
      const double waited = threadSeconds() - last;
      last += waited;
      state.counters["longest_ms"] = std::max<double>(state.counters["longest_ms"], 1000 * waited);
      return shots < 10;
    });
  }
}

/// Boards with too many cells for tables.
void playLargeBoard(benchmark::State& state, int columns, int height, int rows) {
  const LevelPtr level = fullBubbleLevel(columns, height, rows);
  std::vector<Playout> games(2);
  const double start = threadSeconds();
  while (state.KeepRunning())
    bubble::bots().playOut(level, bubble::bots().skillOf(BotKind::Casual), 0, games, nullptr, toTheEnd);
  double moves = 0;
  for (const Playout& game : games) moves += game.moves;
  state.counters["moves_a_second"] = moves / (threadSeconds() - start);
}

const bool kBubbleBenchmarks = [] {
  for (const BotKind kind : {BotKind::Perfect, BotKind::Novice, BotKind::Casual, BotKind::Expert})
    addBenchmark(fmt::format("bubble/bot/{}", nameOf(kind)), 1,
                 [kind](benchmark::State& state) { botAgainstBaseline(state, kind); });
  addBenchmark("bubble/bot/60x200", 1, [](benchmark::State& state) { playLargeBoard(state, 60, 200, 100); });
  addBenchmark("bubble/bot/256x1024", 1, [](benchmark::State& state) { playLargeBoard(state, 256, 1024, 768); });
  addBenchmark("bubble/bot/two-threads", 1, bubbleThreads);
  addBenchmark("bubble/bot/stop-256x1024", 1, heedStop);
  return addBenchmark("bubble/solve", 1, solveStock);
}();

}  // namespace
}  // namespace levelscope::test
