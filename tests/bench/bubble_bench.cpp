#include "core/bubble/bot.h"
#include "core/formats/pack_file.h"
#include "tests/bench/measure.h"

namespace levelscope::test {
namespace {

constexpr QSize kFullHd(1920, 1080);

/// One round is a whole stroke across the board: press, move, release, and the window's repaint.
void paintStrokes(benchmark::State& state, int columns, int height) {
  WindowDriver user(kFullHd);
  user.open(fullBubbleLevel(columns, height, height));
  timeEach(state, [&](int round) {
    user.window().modes().editor()->setSwatch(round % 7);
    user.drag({0.7, bubble::rowY(round % height)}, {columns - 0.7, bubble::rowY(round * 7 % height)});
    settle();
  });
}

void drawPlay(benchmark::State& state, int columns, int height, double zoom) {
  WindowDriver user(kFullHd);
  user.open(fullBubbleLevel(columns, height, height * 3 / 4));
  user.key(Qt::Key_F5);
  user.canvas().zoomBy(zoom);
  timeEach(state, [&](int) { user.canvas().repaint(); });
}

/// Steps backward through the ceiling search of the first shot that pops, with every overlay on.
void stepThroughSearch(benchmark::State& state, int columns, int height) {
  WindowDriver user(kFullHd);
  user.open(fullBubbleLevel(columns, height, height * 3 / 4));
  user.key(Qt::Key_F6);
  user.session().playNewFrames([&] { return user.session().run().score() == 0; });
  WindowDriver::waitUntil([&] { return !user.session().isPlaying(); });
  user.key(Qt::Key_Comma);
  user.session().setStep(user.session().trace()->size() * 9 / 10);
  settle();
  state.counters["steps"] = static_cast<double>(user.session().trace()->size());
  timeEach(state, [&](int) {
    user.key(Qt::Key_BracketLeft);
    settle();
  });
}

/// Building the tables counts in our time.
void botAgainstBaseline(benchmark::State& state) {
  const QString path = sharedPath("corpus/frozen-bubble/stock-100.txt");
  const std::vector<LevelPtr> levels =
      openPack(path.isEmpty() ? sourcePath("levels/bubble-lessons.json") : path).value().pack.levels;
  double moves = 0;
  const double start = threadSeconds();
  while (state.KeepRunning()) {
    for (const LevelPtr& level : levels) {
      for (const bubble::Turn& game : playOut(bubble::asBubble(*level), 0, 1000, 1000)) moves += game.shotsFired();
    }
  }
  const double ours = state.counters["moves_a_second"] = moves / (threadSeconds() - start);
  if (path.isEmpty()) return;
  state.counters["baseline"] = outputOf(builtProgram("stepping-bot"), {path}).toDouble();
  state.counters["ratio"] = ours / state.counters["baseline"];
}

const bool kBubbleBenchmarks = [] {
  for (const QSize board : {QSize(8, 12), QSize(256, 256)}) {
    const int columns = board.width();
    const int height = board.height();
    const std::string size = fmt::format("{}x{}", columns, height);
    addBenchmark("bubble/stroke/" + size, 200, [=](benchmark::State& state) { paintStrokes(state, columns, height); });
    addBenchmark("bubble/frame/" + size, 200, [=](benchmark::State& state) { drawPlay(state, columns, height, 1); });
    addBenchmark("bubble/search-step/" + size, 200,
                 [=](benchmark::State& state) { stepThroughSearch(state, columns, height); });
  }
  // Just past the zoom at which dots become sprites, the most sprites are in sight.
  addBenchmark("bubble/frame/256x256-zoomed", 200, [](benchmark::State& state) { drawPlay(state, 256, 256, 2.2); });
  return addBenchmark("bubble/bot", 1, botAgainstBaseline);
}();

}  // namespace
}  // namespace levelscope::test
