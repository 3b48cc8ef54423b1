// Conversions, as whole runs of the command line.
#include <QStandardPaths>

#include <sys/resource.h>

#include "core/formats/charts.h"
#include "core/formats/pack_file.h"
#include "tests/bench/measure.h"

namespace levelscope::test {
namespace {

/// The processor time that a program takes, start-up included.
double processMs(const QString& program, const QStringList& arguments) {
  const auto childrenMs = [] {
    rusage used{};
    getrusage(RUSAGE_CHILDREN, &used);
    return static_cast<double>(used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1e3 +
           static_cast<double>(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e3;
  };
  const double before = childrenMs();
  outputOf(program, arguments);
  return childrenMs() - before;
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
}

void convertLongChart(benchmark::State& state, const QString& name) {
  const auto level = newImportedChart();
  for (int row = 0; row < 100'000; ++row)
    level->notes.push_back(tiles::Note::tap(tiles::Moment::onBeat(tiles::Beat::of(row, 4)), row % tiles::kLanes));
  const ScratchFolder folder;
  while (state.KeepRunning()) {
    const double start = threadSeconds();
    valueOrRefuse(savePack({{}, {level}, {}}, folder.filePath(name)));
    const double saved = threadSeconds();
    valueOrRefuse(openPack(folder.filePath(name)));
    state.counters["export_cpu_ms"] = 1000 * (saved - start);
    state.counters["import_cpu_ms"] = 1000 * (threadSeconds() - saved);
  }
}

const bool kFormatBenchmarks = [] {
  for (const char* suffix : {"osu", "osz", "ssc", "mid"}) {
    addBenchmark(fmt::format("formats/{}/100000-notes", suffix), 2,
                 [suffix](benchmark::State& state) { convertLongChart(state, QString("chart.") + suffix); });
  }
  return addBenchmark("formats/tiled/256x256", 11, convertAgainstTiled);
}();

}  // namespace
}  // namespace levelscope::test
