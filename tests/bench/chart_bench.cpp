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

LevelPtr chartOfManyTempos() {
  std::vector<tiles::TempoEvent> events(100'000);
  for (int row = 0; row < std::ssize(events); ++row)
    events[row] = {.beat = tiles::Beat::of(row, 4), .value = 150.0 + row % 60};
  return retime(tiles::asTiles(*longChart()), tiles::TempoMap(0, std::move(events))).level;
}

LevelPtr chartOnOneBeat() {
  const auto chart = chartOf("");
  for (int note = 0; note < 100'000; ++note) chart->notes.push_back(tiles::Note::tap({}, note / 25'000));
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

void fillManyBars(WindowDriver& user, int round) {
  tiles::TilesEditor& editor = chartEditorOf(user);
  const tiles::BeatRange bars = editor.workingRange(1024);
  editor.apply("Fill",
               fillRange(editor.chart(), {bars.from, bars.to, editor.step(), 0.6, static_cast<std::uint64_t>(round)}));
  editor.select({});
}

void changeTheTempo(WindowDriver& user, int round) {
  tiles::TilesEditor& editor = chartEditorOf(user);
  const tiles::TempoEvent change{.beat = tiles::Beat::of(round * 48 + 1, 48), .value = 100};
  editor.apply("Tempo", retime(editor.chart(), withEvent(editor.chart().tempo, change)));
}

/// What the benchmarks of all games leave out. Times an act and the repaint that follows it, in the middle of the
/// chart.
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
  timeEach(state, [&](int round) {
    act(user, round);
    settle();
  });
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
  const auto copyAll = [selectAll](WindowDriver& user, int) {
    selectAll(user, 0);
    user.key(Qt::Key_C, Qt::ControlModifier);
  };
  const auto surveyAll = [selectAll](WindowDriver& user, int) {
    selectAll(user, 0);
    user.canvas().zoomBy(1e-3);
  };
  const std::vector<std::tuple<const char*, ChartAct, ChartAct>> acts{
      {"scroll-all-selected-zoomed-out", surveyAll, turnChartWheel},
      {"type-a-note", {}, [](WindowDriver& user, int round) { user.key(static_cast<Qt::Key>(Qt::Key_1 + round % 4)); }},
      {"mirror-all", selectAll, [](WindowDriver& user, int) { user.key(Qt::Key_X); }},
      {"move-all", selectAll,
       [](WindowDriver& user, int) { user.key(Qt::Key_Up, Qt::ControlModifier | Qt::ShiftModifier); }},
      {"paste-all-and-undo", copyAll,
       [](WindowDriver& user, int round) { user.key(round % 2 == 0 ? Qt::Key_V : Qt::Key_Z, Qt::ControlModifier); }},
      {"fill-1024-bars", {}, fillManyBars},
      {"nudge", {}, [](WindowDriver& user, int) { user.key(Qt::Key_BracketRight); }},
      {"change-the-tempo", [](WindowDriver& user, int) { user.clickTab("Tempo Map"); }, changeTheTempo}};
  for (const auto& [size, make] :
       {std::pair("890-tempos", &corpusChart), std::pair("100000-notes", &longChart),
        std::pair("100000-tempos", &chartOfManyTempos), std::pair("one-beat", &chartOnOneBeat)}) {
    for (const auto& [name, prepare, act] : acts) {
      addBenchmark(fmt::format("chart/{}/{}", size, name), 20,
                   [make = make, prepare = prepare, act = act](benchmark::State& state) {
                     timeChartAct(state, make(), prepare, act);
                   });
    }
  }
  return addBenchmark("chart/waveform/five-minutes", 1, showWaveform);
}();

}  // namespace
}  // namespace levelscope::test
