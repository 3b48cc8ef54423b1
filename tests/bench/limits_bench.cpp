// How soon the command line refuses a file whose excess comes at the end of some 250 MB, with 1 GB to do it in.
#include "tests/bench/measure.h"
#include "tests/bench/process_cost.h"
#include "tests/support/oversized_files.h"

namespace levelscope::test {
namespace {

void timeRefusal(benchmark::State& state, const QString& path, const char* limit) {
  while (state.KeepRunning()) {
    const ProcessCost cost = costOfProcess(builtProgram("levelscope-cli"), {"check", path}, "-v 1048576");
    if (cost.exit != 2 || !cost.errors.contains(limit)) {
      state.SkipWithError(qPrintable("not refused by name: " + cost.errors));
      return;
    }
    state.counters = {{"file_MB", static_cast<double>(QFileInfo(path).size()) / 1e6}, {"cpu_ms", cost.cpuMs}};
  }
  goalAtMost(state, "cpu_ms", 1000);
}

const bool kLimitBenchmarks = [] {
  for (const OversizedFile& file : oversizedFiles()) {
    addBenchmark(std::string("limits/") + file.name, 1, [file](benchmark::State& state) {
      const ScratchFolder folder;
      timeRefusal(state, folder.write(file.name, file.make(250'000'000)), file.limit);
    });
  }
  return addBenchmark("limits/size.json", 1, [](benchmark::State& state) {
    const ScratchFolder folder;
    const QString path = folder.write("size.json", "{");
    QFile::resize(path, (256 << 20) + 1);
    timeRefusal(state, path, "limit of 256 MiB");
  });
}();

}  // namespace
}  // namespace levelscope::test
