// Each command's processor time, start-up included, on a usual level of each game, on one ten times as large, and on
// one near the limits.
#include "app/look/qt_text.h"
#include "core/formats/pack_file.h"
#include "tests/bench/measure.h"
#include "tests/bench/process_cost.h"
#include "tests/bench/sized_levels.h"

namespace levelscope::test {
namespace {

/// Bots play a level to its end, which for the largest takes minutes. Such a command is stopped after this long.
constexpr int kPatienceSeconds = 2;

void timeCommands(benchmark::State& state, const SizedGame& game, int count) {
  const ScratchFolder folder;
  const QString level = folder.filePath("level.json");
  const QString run = folder.filePath("run.levelrun");
  valueOrRefuse(savePack({{}, {game.level(count)}, {}}, level));
  const auto time = [&](const QStringList& words, bool mayBeStopped = false) {
    const QString limits = mayBeStopped ? QString("-t %1").arg(kPatienceSeconds) : QString();
    const ProcessCost cost = costOfProcess(builtProgram("levelscope-cli"), words, limits);
    const bool stopped = mayBeStopped && cost.exit < 0 && cost.cpuMs > 900 * kPatienceSeconds;
    if (!stopped && cost.exit != 0 && cost.exit != 1)
      state.SkipWithError(qPrintable(words[0] + " failed: " + cost.errors));
    state.counters[words[0].toStdString() + (stopped ? "_over_ms" : "_ms")] = cost.cpuMs;
  };
  while (state.KeepRunning()) {
    time({"check", level});
    time({"convert", level, folder.filePath("copy.json")});
    time({"inspect", level, "--json"});
    time({"run", level, "--bot", "perfect", "--frames", "30", "--record", run});
    time({"replay", run});
    time({"render", level, folder.filePath("level.png")});
    time({"rate", level, "--bot", "casual", "--games", "2", "--threads", "1"}, true);
    time({"solve", level}, true);
    if (count == game.usual) time({"generate", qt(game.key), folder.filePath("made.json")}, true);
  }
}

const bool kCliBenchmarks = [] {
  for (const SizedGame& game : sizedGames()) {
    for (const int count : {game.usual, 10 * game.usual, game.largest}) {
      addBenchmark(fmt::format("cli/{}/{}", game.key, count), 1,
                   [&game, count](benchmark::State& state) { timeCommands(state, game, count); });
    }
  }
  return true;
}();

}  // namespace
}  // namespace levelscope::test
