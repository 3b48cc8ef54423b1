#include <QThread>
#include <QWheelEvent>

#include "app/tiles/tiles_editor.h"
#include "core/formats/pack_file.h"
#include "tests/bench/measure.h"
#include "tests/support/chart_fixtures.h"

namespace levelscope::test {
namespace {

using ChartAct = std::function<void(WindowDriver& user, int round)>;

tiles::TilesEditor& chartEditorOf(WindowDriver& user) {
  return dynamic_cast<tiles::TilesEditor&>(*user.window().modes().editor());
}

LevelPtr longChart() {
  const auto chart = chartOf("", tiles::TempoMap::steady(180));
  chart->notes = generateNotes(*chart, {{}, tiles::Beat::of(25'000), tiles::Beat::of(1, 4), 1, 1});
  return chart;
}

LevelPtr corpusChart() {
  const auto opened = openPack(sharedPath("corpus/osu/reamber-jounetsu-890bpms.osu"));
  return opened ? opened->pack.levels.front() : nullptr;
}

void turnChartWheel(WindowDriver& user, int /*round*/) {
  QWheelEvent turn({300, 100}, {}, {}, {0, QWheelEvent::DefaultDeltasPerStep}, {}, {}, Qt::NoScrollPhase, false);
  QCoreApplication::sendEvent(&user.canvas(), &turn);
}

Vec2 chartPlace(WindowDriver& user, int y) {
  return user.canvas().view().toWorld({chartEditorOf(user).camera().frame().field.left() + 20, y + 0.0});
}

/// Times an act and the repaint that follows it, in the middle of the chart.
void timeChartAct(benchmark::State& state, const LevelPtr& level, const ChartAct& prepare, const ChartAct& act) {
  if (!level) {
    state.SkipWithError("the shared corpus is not there");
    return;
  }
  WindowDriver user({1920, 1080});
  user.open(level);
  user.canvas().setFocus();
  tiles::TilesEditor& editor = chartEditorOf(user);
  editor.setCursorMs(editor.schedule().endMs() / 2);
  if (prepare) prepare(user, 0);
  settle();
  const double start = threadSeconds();
  timeEach(state, [&](int round) {
    act(user, round);
    settle();
  });
  state.counters["busy_ms"] = (threadSeconds() - start) * 1000 / static_cast<double>(state.iterations());
}

/// From opening a level until its waveform is drawn, and the longest that the window was busy while the song loaded.
void showWaveform(benchmark::State& state) {
  WindowDriver user({1920, 1080});
  user.folder().write("song.wav", drumTrack(300, 140, 0, 44'100, 2));
  const auto chart = chartOf("0@0");
  chart->attachment.path = "song.wav";
  double longest = 0;
  while (state.KeepRunning()) {
    user.open(chart);
    settle();
    for (bool loaded = false; !loaded; QThread::msleep(1)) {
      loaded = !chartEditorOf(user).playback().music().isLoading();
      const double start = threadSeconds();
      QCoreApplication::processEvents();
      longest = std::max(longest, threadSeconds() - start);
    }
  }
  if (!chartEditorOf(user).playback().music().song()) state.SkipWithError("the song did not load");
  state.counters["longest_busy_ms"] = longest * 1000;
}

const bool kChartBenchmarks = [] {
  const auto selectAll = [](WindowDriver& user, int) { user.key(Qt::Key_A, Qt::ControlModifier); };
  const std::vector<std::tuple<const char*, ChartAct, ChartAct>> acts{
      {"scroll", {}, turnChartWheel},
      {"scroll-zoomed-out", [](WindowDriver& user, int) { user.canvas().zoomBy(1e-3); }, turnChartWheel},
      {"type-a-note", {}, [](WindowDriver& user, int round) { user.key(static_cast<Qt::Key>(Qt::Key_1 + round % 4)); }},
      {"drag-a-hold", [](WindowDriver& user, int) { user.press(chartPlace(user, 500)); },
       [](WindowDriver& user, int round) { user.moveTo(chartPlace(user, 100 + round % 2 * 200)); }},
      {"mirror-all", selectAll, [](WindowDriver& user, int) { user.key(Qt::Key_X); }},
      {"move-all", selectAll,
       [](WindowDriver& user, int) { user.key(Qt::Key_Up, Qt::ControlModifier | Qt::ShiftModifier); }},
      {"nudge", {}, [](WindowDriver& user, int) { user.key(Qt::Key_BracketRight); }},
      {"undo", [](WindowDriver& user, int) { user.key(Qt::Key_1); },
       [](WindowDriver& user, int round) { user.key(round % 2 == 0 ? Qt::Key_Z : Qt::Key_Y, Qt::ControlModifier); }}};
  for (const auto& [size, make] : {std::pair("890-tempos", &corpusChart), std::pair("100000", &longChart)}) {
    for (const auto& [name, prepare, act] : acts) {
      addBenchmark(fmt::format("chart/{}/{}", size, name), 30,
                   [make = make, prepare = prepare, act = act](benchmark::State& state) {
                     timeChartAct(state, make(), prepare, act);
                   });
    }
  }
  return addBenchmark("chart/waveform/five-minutes", 1, showWaveform);
}();

}  // namespace
}  // namespace levelscope::test
