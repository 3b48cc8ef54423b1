// The same actions in each game, on a usual level, one ten times larger, and a very large one.
#include <QSettings>
#include <QWheelEvent>

#include "tests/bench/measure.h"
#include "tests/bench/sized_levels.h"

namespace levelscope::test {
namespace {

using WindowAct = std::function<void(WindowDriver& user, const SizedGame& game, int round)>;

struct WindowCase {
  const char* name;
  WindowAct prepare;
  WindowAct act;
  bool withinARefresh = true;
  int pauseMs = 0;
};

void turnWheel(WindowDriver& user, int notches, Qt::KeyboardModifiers held) {
  const QPointF middle = QRectF(user.canvas().rect()).center();
  QWheelEvent turn(middle, {}, {}, {0, notches * QWheelEvent::DefaultDeltasPerStep}, {}, held, Qt::NoScrollPhase,
                   false);
  QCoreApplication::sendEvent(&user.canvas(), &turn);
}

WindowAct pressingInTurn(QKeyCombination first, QKeyCombination second) {
  return [first, second](WindowDriver& user, const SizedGame&, int round) {
    const QKeyCombination keys = round % 2 == 0 ? first : second;
    user.key(keys.key(), keys.keyboardModifiers());
  };
}

WindowAct pressingKey(Qt::Key key) { return pressingInTurn(key, key); }

/// The bot plays on from frame 100 until it scores, and the cursor is left on that frame with every overlay on.
void debugAScore(WindowDriver& user, const SizedGame& /*game*/, int /*round*/) {
  Session& session = user.session();
  user.key(Qt::Key_F6);
  session.setOverlays(OverlaySet().set());
  std::int64_t score = 0;
  session.playNewFrames([&] {
    if (session.run().frame() <= 100) score = session.run().score();
    return session.run().score() == score && session.run().frame() < 3000;
  });
  WindowDriver::waitUntil([&] { return !session.isPlaying(); });
  user.key(Qt::Key_Comma);
}

void goToLastStep(WindowDriver& user, const SizedGame& game, int round) {
  debugAScore(user, game, round);
  Session& session = user.session();
  awaitPicture(session);
  session.setStep(session.trace()->size() - 1);
}

std::vector<WindowCase> windowCases() {
  const WindowAct stroke = [](WindowDriver& user, const SizedGame& game, int round) { game.stroke(user, round); };
  const WindowAct zoomIn = [](WindowDriver& user, const SizedGame&, int) { turnWheel(user, 8, Qt::ControlModifier); };
  const WindowAct pan = [](WindowDriver& user, const SizedGame&, int round) {
    turnWheel(user, round % 10 < 5 ? 1 : -1, {});
  };
  const WindowAct zoom = [](WindowDriver& user, const SizedGame&, int round) {
    turnWheel(user, (round + 36) % 40 < 20 ? 1 : -1, Qt::ControlModifier);
  };
  return {{"stroke", {}, stroke},
          {"stroke-zoomed", zoomIn, stroke},
          {"pan", {}, pan},
          {"pan-zoomed", zoomIn, pan},
          {"zoom", {}, zoom},
          {"undo", stroke, pressingInTurn(Qt::CTRL | Qt::Key_Z, Qt::CTRL | Qt::Key_Y)},
          {"frame-forward", debugAScore, pressingKey(Qt::Key_Period), true, kKeyRepeatMs},
          {"frame-back", debugAScore, pressingKey(Qt::Key_Comma), true, kKeyRepeatMs},
          {"step", goToLastStep, pressingInTurn(Qt::Key_BracketLeft, Qt::Key_BracketRight)},
          {"debug-zoom", debugAScore, zoom},
          {"select-all", {}, pressingInTurn(Qt::CTRL | Qt::Key_A, Qt::CTRL | Qt::SHIFT | Qt::Key_A), false},
          {"enter-debug", {}, pressingInTurn(Qt::Key_F6, Qt::Key_Escape), false},
          {"enter-play", {}, pressingInTurn(Qt::Key_F5, Qt::Key_Escape), false}};
}

const LevelPtr& levelKeptFor(const SizedGame& game, int count) {
  static std::pair<std::string_view, int> made;
  static LevelPtr level;
  if (std::exchange(made, {game.key, count}) != std::pair(game.key, count)) level = game.level(count);
  return level;
}

void timeWindowCase(benchmark::State& state, const SizedGame& game, int count, const WindowCase& timed) {
  if (qEnvironmentVariableIsSet("LEVELSCOPE_BENCH_UNRATED")) QSettings().setValue("rateWhileEditing", false);
  WindowDriver user({1920, 1080});
  user.open(levelKeptFor(game, count));
  user.canvas().setFocus();
  settle();
  if (timed.prepare) timed.prepare(user, game, 0);
  awaitPicture(user.session());
  timeEach(
      state,
      [&](int round) {
        timed.act(user, game, round);
        awaitPicture(user.session());
      },
      timed.pauseMs);
  if (timed.withinARefresh) goalAtMost(state, "p99_ms", kRefreshMs);
  if (std::string_view(timed.name).starts_with("stroke") &&
      user.document().undoStack().count() < state.iterations() / 2)
    state.SkipWithError("the strokes changed nothing");
}

void timeOpening(benchmark::State& state, const SizedGame& game, int count) {
  WindowDriver user({1920, 1080});
  const QString path = user.folder().write("level.json", QByteArray::fromStdString(textOf(levelKeptFor(game, count))));
  timeEach(state, [&](int) {
    user.drop(path);
    settle();
  });
}

const bool kWindowBenchmarks = [] {
  for (const SizedGame& game : sizedGames()) {
    for (const auto& [size, count] :
         {std::pair("usual", game.usual), {"tenfold", game.usual * 10}, {"limit", game.large}}) {
      const std::string prefix = fmt::format("window/{}/{}/", game.key, size);
      addBenchmark(prefix + "open", 1,
                   [&game, things = count](benchmark::State& state) { timeOpening(state, game, things); });
      for (const WindowCase& timed : windowCases()) {
        addBenchmark(
            prefix + timed.name, timed.withinARefresh ? 100 : 6,
            [&game, things = count, timed](benchmark::State& state) { timeWindowCase(state, game, things, timed); });
      }
    }
  }
  return true;
}();

}  // namespace
}  // namespace levelscope::test
