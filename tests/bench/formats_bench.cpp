// Converting to and from other tools' formats.
#include <QStandardPaths>

#include "core/formats/pack_file.h"
#include "tests/bench/measure.h"
#include "tests/bench/process_cost.h"
#include "tests/bench/sized_levels.h"

namespace levelscope::test {
namespace {

double processMs(const QString& program, const QStringList& arguments) {
  const ProcessCost cost = costOfProcess(program, arguments);
  if (cost.exit != 0) throw Refusal(cost.errors.toStdString());
  return cost.cpuMs;
}

void convertAgainstTiled(benchmark::State& state) {
  if (QStandardPaths::findExecutable("tiled").isEmpty()) {
    state.SkipWithError("Tiled is not installed");
    return;
  }
  const ScratchFolder folder;
  const QString map = folder.filePath("map.tmx");
  valueOrRefuse(savePack({{}, {fullBubbleLevel(256, 256, 256)}, {}}, map));
  // Both run the same way: with no network, since Tiled looks for news, and with settings of their own.
  const QStringList apart{"-rn", "env", "QT_QPA_PLATFORM=offscreen", "HOME=" + folder.path()};
  std::vector<double> ours;
  std::vector<double> theirs;
  while (state.KeepRunning()) {
    ours.push_back(processMs(
        "unshare", apart + QStringList{builtProgram("levelscope-cli"), "convert", map, folder.filePath("ours.json")}));
    theirs.push_back(processMs(
        "unshare", apart + QStringList{"tiled", "--export-map", "json", map, folder.filePath("theirs.json")}));
  }
  std::ranges::sort(ours);
  std::ranges::sort(theirs);
  state.counters["cpu_ms"] = ours[ours.size() / 2];
  state.counters["tiled_cpu_ms"] = theirs[theirs.size() / 2];
  state.counters["times_faster"] = theirs[theirs.size() / 2] / ours[ours.size() / 2];
  goalAtLeast(state, "times_faster", 2);
}

/// What `count` costs, and how many times that is of what a tenth does.
void convertAtTwoSizes(benchmark::State& state, const QString& suffix, const std::function<Pack(int)>& make,
                       int count) {
  const ScratchFolder folder;
  const QString path = folder.filePath("file." + suffix);
  const auto costsOf = [&](const Pack& pack) {
    std::map<std::string, double> costs;
    const auto measure = [&](const std::string& name, const std::function<void()>& work) {
      // Under a megabyte, the figure is mostly the allocator's own slack.
      costs[name + "_MB"] = std::max(1.0, peakMegabytes([&] {
                                       const double start = threadSeconds();
                                       work();
                                       costs[name + "_ms"] = 1000 * (threadSeconds() - start);
                                     }));
    };
    measure("export", [&] { valueOrRefuse(savePack(pack, path)); });
    measure("import", [&] { valueOrRefuse(openPack(path)); });
    return costs;
  };
  while (state.KeepRunning()) {
    const std::map<std::string, double> small = costsOf(make(count / 10));
    for (const auto& [name, cost] : costsOf(make(count))) {
      state.counters[name] = cost;
      state.counters["x_" + name] = cost / small.at(name);
      goalAtMost(state, "x_" + name, 12);
    }
  }
}

void addConversions(const FileFormat& format, const SizedGame& game) {
  const auto add = [&](std::string_view unit, int count, const std::function<Pack(int)>& make) {
    addBenchmark(fmt::format("formats/{}/{}{}", format.suffixes[0].toStdString(), count, unit), 1,
                 [=, &format](benchmark::State& state) { convertAtTwoSizes(state, format.suffixes[0], make, count); });
  };
  add("", game.largest, [&game](int count) { return Pack{{}, {game.level(count)}, {}}; });
  if (format.holds == FileFormat::Holds::Pack)
    add("-levels", Pack::kMostLevels, [&game](int count) { return Pack{{}, std::vector(count, game.level(80)), {}}; });
}

const bool kFormatBenchmarks = [] {
  for (const FileFormat& format : fileFormats()) {
    for (const SizedGame& game : sizedGames()) {
      if (game.key == format.game) addConversions(format, game);
    }
  }
  return addBenchmark("formats/tiled/256x256", 11, convertAgainstTiled);
}();

}  // namespace
}  // namespace levelscope::test
