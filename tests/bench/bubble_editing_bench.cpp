// The bubble editor's own tools and commands, and the debugger on odd boards, at the largest size.
#include <QClipboard>
#include <QDialog>
#include <QSettings>
#include <QSpinBox>

#include "core/bubble/bubble_level.h"
#include "tests/bench/measure.h"

namespace levelscope::test {
namespace {

using BoardAct = std::function<void(WindowDriver&, int round)>;

/// What is timed, with the window's repaint, once `prepare` has run.
struct EditingCase {
  const char* name;
  LevelPtr (*level)();
  BoardAct prepare;
  BoardAct step;
  bool withinARefresh = true;
};

LevelPtr largestBoard() { return fullBubbleLevel(bubble::kMostColumns, bubble::kMostRows, 1000); }

/// One group, so that a fill, the wand or a pop takes in everything.
LevelPtr largestRedBoard() {
  return bubble::edited(*largestBoard(), [](bubble::BubbleLevel& level) {
    level.board.forEachBubble([&](bubble::Cell cell) { level.board.set(cell, bubble::Kind::Red); });
    level.rules.speed = 100;
  });
}

LevelPtr thinnestBoard() {
  return bubble::edited(*fullBubbleLevel(2, bubble::kMostRows, 3),
                        [](bubble::BubbleLevel& level) { level.rules.minAngle = 0.1; });
}

LevelPtr largestFastBoard() {
  return bubble::edited(*largestBoard(), [](bubble::BubbleLevel& level) { level.rules.speed = 100; });
}

BoardAct keying(QKeyCombination keys) {
  return [keys](WindowDriver& user, int) { user.key(keys.key(), keys.keyboardModifiers()); };
}

/// In the part of the board that is in sight, from 0 to 1 each way.
Vec2 cellInSight(WindowDriver& user, double across, double down) {
  const QRectF world = user.canvas().view().visibleWorld() & QRectF(0, 0, bubble::kMostColumns, bubble::rowY(1000));
  return {world.left() + world.width() * across, world.top() + world.height() * down};
}

void hover(WindowDriver& user, int round) { user.moveTo(cellInSight(user, 0.3 + round % 9 / 20.0, 0.4)); }

void fillAgain(WindowDriver& user, int round) {
  user.window().modes().editor()->setSwatch(1 + round % 2);
  user.click(cellInSight(user, 0.5, 0.5));
}

void pasteAgain(WindowDriver& user, int /*round*/) {
  const LevelPtr before = user.document().level();
  user.key(Qt::Key_V, Qt::ControlModifier | Qt::ShiftModifier);
  WindowDriver::waitUntil([&] { return user.document().level() != before; });
  user.key(Qt::Key_Z, Qt::ControlModifier);
}

/// Answers the dialog that `open` brings up with a number, and waits for the level to change.
void throughDialog(WindowDriver& user, int number, const std::function<void()>& open) {
  const LevelPtr before = user.document().level();
  user.willDo([number](QDialog& dialog) {
    if (auto* box = dialog.findChild<QSpinBox*>()) box->setValue(number);
    dialog.accept();
  });
  open();
  WindowDriver::waitUntil([&] { return user.document().level() != before; });
}

void copyAPicture(WindowDriver& /*user*/, int /*round*/) {
  QImage picture(512, 2048, QImage::Format_RGB32);
  for (int index = 0; index < picture.width() * picture.height(); ++index)
    picture.setPixel(index % 512, index / 512, qRgb(index % 512 / 2, index / 512 / 8, index / 7 % 256));
  QGuiApplication::clipboard()->setImage(picture);
}

std::vector<EditingCase> editingCases() {
  const BoardAct selectAll = keying(Qt::CTRL | Qt::Key_A);
  const BoardAct debug = [](WindowDriver& user, int) {
    user.key(Qt::Key_F6);
    user.session().setOverlays(OverlaySet().set());
  };
  const BoardAct toAndFro = [](WindowDriver& user, int round) {
    user.key(round % 2 == 0 ? Qt::Key_Period : Qt::Key_Comma);
  };
  return {{"drag-everything", largestBoard,
           [=](WindowDriver& user, int) {
             selectAll(user, 0);
             user.press(cellInSight(user, 0.5, 0.5));
           },
           hover},
          {"flip-everything", largestBoard, selectAll, keying(Qt::Key_X)},
          {"turn-everything", largestBoard, selectAll, keying(Qt::Key_Z)},
          {"recolour-everything", largestBoard, selectAll,
           [](WindowDriver& user, int round) { user.key(round % 2 == 0 ? Qt::Key_1 : Qt::Key_2); }, false},
          {"copy-everything", largestBoard, selectAll, keying(Qt::CTRL | Qt::Key_C), false},
          {"paste-everything", largestBoard,
           [=](WindowDriver& user, int) {
             selectAll(user, 0);
             user.key(Qt::Key_X, Qt::ControlModifier);
           },
           pasteAgain, false},
          {"type", largestBoard, keying(Qt::Key_T), keying(Qt::Key_K)},
          {"fill-everything", largestRedBoard, keying(Qt::Key_F), fillAgain, false},
          {"fill-preview", largestRedBoard, keying(Qt::Key_F), hover},
          {"wand-everything", largestRedBoard, keying(Qt::Key_W),
           [](WindowDriver& user, int) {
             user.click(cellInSight(user, 0.5, 0.5));
             user.key(Qt::Key_Escape);
           },
           false},
          {"previews", largestRedBoard,
           [](WindowDriver& user, int) {
             user.key(Qt::Key_G);
             hover(user, 0);
             QTest::qWait(500);
           },
           hover},
          {"insert-rows", largestBoard, hover,
           [](WindowDriver& user, int round) {
             user.key(Qt::Key_I, round % 2 == 0 ? Qt::ControlModifier : Qt::ControlModifier | Qt::ShiftModifier);
           },
           false},
          {"resize",
           largestBoard,
           {},
           [](WindowDriver& user, int round) {
             throughDialog(user, 255 - round, [&] { user.key(Qt::Key_R, Qt::ControlModifier); });
           },
           false},
          {"trace-picture", largestBoard, copyAPicture,
           [](WindowDriver& user, int round) {
             throughDialog(user, 8 - round, [&] { user.key(Qt::Key_V, Qt::ControlModifier); });
           },
           false},
          {"thumbnail",
           largestBoard,
           {},
           [](WindowDriver& user, int) {
             thumbnailOf(user.document().level(), {120, 90}, 2);
           }},
          {"debug-landings", largestFastBoard, debug, keying(Qt::Key_Period), false},
          {"debug-pop-everything", largestRedBoard, debug, toAndFro, false},
          {"debug-two-columns", thinnestBoard, debug, toAndFro}};
}

void timeEditing(benchmark::State& state, const EditingCase& editing, double pixelsPerCell) {
  if (qEnvironmentVariableIsSet("LEVELSCOPE_BENCH_UNRATED")) QSettings().setValue("rateWhileEditing", false);
  WindowDriver user({1920, 1080});
  user.open(editing.level());
  user.canvas().setFocus();
  settle();
  if (pixelsPerCell > 0) user.canvas().zoomBy(pixelsPerCell / user.canvas().view().scale);
  if (editing.prepare) editing.prepare(user, 0);
  settle();
  timeEach(state, [&](int round) {
    editing.step(user, round);
    settle();
  });
  if (editing.withinARefresh) goalAtMost(state, "p99_ms", kRefreshMs);
}

const bool kEditingRegistered = [] {
  for (const EditingCase& editing : editingCases()) {
    for (const auto& [view, scale] : {std::pair("whole", 0.0), std::pair("zoomed", 10.0)}) {
      addBenchmark(fmt::format("bubble-editing/{}/{}", editing.name, view), editing.withinARefresh ? 30 : 4,
                   [editing, pixels = scale](benchmark::State& state) { timeEditing(state, editing, pixels); });
    }
  }
  return true;
}();

}  // namespace
}  // namespace levelscope::test
