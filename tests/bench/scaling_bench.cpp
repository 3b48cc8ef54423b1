// What ten times the input costs, up to the most that a file may hold.
#include <set>

#include <QSettings>
#include <QThreadPool>

#include "app/shell/journal.h"
#include "core/formats/pack_file.h"
#include "tests/bench/measure.h"
#include "tests/bench/sized_levels.h"

namespace levelscope::test {
namespace {

constexpr double kMostGrowth = 12;

struct Cost {
  double ms = std::numeric_limits<double>::infinity();
  double megabytes = 0;
};

/// The best of three in processor time, from a heap that has been handed back each time.
Cost costOf(const std::function<void()>& work) {
  Cost cost;
  for (int attempt = 0; attempt < 3; ++attempt) {
    cost.megabytes = peakMegabytes([&] {
      const double start = threadSeconds();
      work();
      cost.ms = std::min(cost.ms, (threadSeconds() - start) * 1000);
    });
  }
  return cost;
}

Cost costOfOpening(const Pack& pack, const SizedGame& /*game*/) {
  const ScratchFolder folder;
  valueOrRefuse(savePack(pack, folder.filePath("pack.json")));
  return costOf([&] { valueOrRefuse(openPack(folder.filePath("pack.json"))); });
}

Cost costOfSaving(const Pack& pack, const SizedGame& /*game*/) {
  const ScratchFolder folder;
  return costOf([&] { valueOrRefuse(savePack(pack, folder.filePath("pack.json"))); });
}

Cost costOfChecking(const Pack& pack, const SizedGame& /*game*/) {
  return costOf([&] {
    for (const LevelPtr& level : pack.levels) benchmark::DoNotOptimize(level->game().check(*level));
  });
}

/// The first draft, and one more after an edit.
Cost costOfAutosaving(const Pack& pack, const SizedGame& /*game*/) {
  const ScratchFolder folder;
  Draft draft;
  draft.pack = pack;
  Draft edited = draft;
  edited.pack.levels.front() = withFreshId(*pack.levels.front());
  return costOf([&] {
    const auto journal = Journal::createIn(folder.path());
    if (!journal->write(draft) || !journal->write(edited)) throw Refusal("the recovery file was not written");
  });
}

/// Of each of twenty strokes in the window: its time, and the memory that it leaves in the history.
Cost costOfHistory(const Pack& pack, const SizedGame& game) {
  constexpr int kStrokes = 20;
  QSettings().setValue("rateWhileEditing", false);
  WindowDriver user;
  user.drop(user.folder().write("pack.json", QByteArray::fromStdString(writePack(pack))));
  const auto heapAtRest = [] {
    QTest::qWait(400);
    QThreadPool::globalInstance()->waitForDone();
    settle();
    return heapMegabytes();
  };
  game.stroke(user, kStrokes);
  const double before = heapAtRest();
  const double start = threadSeconds();
  for (int round = 0; round < kStrokes; ++round) game.stroke(user, round);
  const double ms = (threadSeconds() - start) * 1000;
  return {ms / kStrokes, (heapAtRest() - before) / kStrokes};
}

using Costing = Cost (*)(const Pack&, const SizedGame&);

void compareCosts(benchmark::State& state, Costing costing, const SizedGame& game, const std::function<Pack(int)>& make,
                  int count) {
  while (state.KeepRunning()) {
    const Cost small = costing(make(count / 10), game);
    const Cost large = costing(make(count), game);
    // Under a megabyte, the figure is mostly the allocator's own slack.
    state.counters = {{"ms", large.ms},
                      {"MB", large.megabytes},
                      {"x_time", large.ms / small.ms},
                      {"x_memory", std::max(large.megabytes, 1.0) / std::max(small.megabytes, 1.0)}};
  }
  goalAtMost(state, "x_time", kMostGrowth);
  goalAtMost(state, "x_memory", kMostGrowth);
}

const bool kScalingBenchmarks = [] {
  for (const auto& [name, function] :
       std::initializer_list<std::pair<const char*, Costing>>{{"open", costOfOpening},
                                                              {"save", costOfSaving},
                                                              {"check", costOfChecking},
                                                              {"history", costOfHistory},
                                                              {"autosave", costOfAutosaving}}) {
    const Costing costing = function;
    for (const SizedGame& game : sizedGames()) {
      const auto oneLevel = [&game](int count) { return Pack{{}, {game.level(count)}, {}}; };
      for (const int count : std::set{game.large, game.largest}) {
        addBenchmark(fmt::format("scaling/{}/{}/{}", game.key, count, name), 1,
                     [=, &game](benchmark::State& state) { compareCosts(state, costing, game, oneLevel, count); });
      }
    }
    addBenchmark(fmt::format("scaling/pack/{}/{}", Pack::kMostLevels, name), 1, [costing](benchmark::State& state) {
      const SizedGame& game = sizedGames().front();
      compareCosts(
          state, costing, game, [&](int levels) { return sizedPack(game, levels); }, Pack::kMostLevels);
    });
  }
  return true;
}();

}  // namespace
}  // namespace levelscope::test
