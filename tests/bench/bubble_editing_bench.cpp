#include "core/bubble/bubble_level.h"
#include "tests/bench/measure.h"

namespace levelscope::test {
namespace {

/// What is timed, with the window's repaint, once `prepare` has run.
struct EditingCase {
  const char* name;
  std::function<void(WindowDriver&)> prepare;
  std::function<void(WindowDriver&, int round)> step;
};

/// A place in the part of the board that is in sight, from 0 to 1 each way.
Vec2 inSight(WindowDriver& user, double across, double down) {
  const QRectF world =
      user.canvas().view().visibleWorld() & QRectF(0, 0, bubble::kMostColumns, bubble::rowY(bubble::kMostRows - 1));
  return {world.left() + world.width() * across, world.top() + world.height() * down};
}

void strokeAcross(WindowDriver& user, int round) {
  user.window().modes().editor()->setSwatch(round % 7);
  user.drag(inSight(user, 0.02, 0.01 + round % 97 / 100.0), inSight(user, 0.98, 0.01 + round * 7 % 97 / 100.0));
}

void selectEverything(WindowDriver& user) { user.key(Qt::Key_A, Qt::ControlModifier); }

std::vector<EditingCase> editingCases() {
  return {
      {"stroke", [](WindowDriver&) {}, strokeAcross},
      {"undo",
       [](WindowDriver& user) {
         for (int round = 0; round < 100; ++round) strokeAcross(user, round);
       },
       [](WindowDriver& user, int) { user.key(Qt::Key_Z, Qt::ControlModifier); }},
      {"move-selection",
       [](WindowDriver& user) {
         user.key(Qt::Key_R);
         user.drag(inSight(user, 0.3, 0.4), inSight(user, 0.7, 0.6));
       },
       [](WindowDriver& user, int round) {
         user.drag(inSight(user, 0.5, 0.5), inSight(user, round % 2 == 0 ? 0.55 : 0.45, 0.5));
       }},
      {"drag-everything",
       [](WindowDriver& user) {
         selectEverything(user);
         user.press(inSight(user, 0.5, 0.5));
       },
       [](WindowDriver& user, int round) { user.moveTo(inSight(user, 0.3 + round % 9 / 20.0, 0.4)); }},
      {"flip-everything", selectEverything, [](WindowDriver& user, int) { user.key(Qt::Key_X); }},
      {"type", [](WindowDriver& user) { user.key(Qt::Key_T); }, [](WindowDriver& user, int) { user.key(Qt::Key_K); }}};
}

void timeEditing(benchmark::State& state, const EditingCase& editing, double pixelsPerCell) {
  WindowDriver user({1920, 1080});
  user.open(fullBubbleLevel(bubble::kMostColumns, bubble::kMostRows, bubble::kMostRows));
  settle();
  if (pixelsPerCell > 0) user.canvas().zoomBy(pixelsPerCell / user.canvas().view().scale);
  editing.prepare(user);
  settle();
  timeEach(state, [&](int round) {
    editing.step(user, round);
    settle();
  });
}

const bool kEditingRegistered = [] {
  for (const EditingCase& editing : editingCases()) {
    for (const auto& [view, scale] : {std::pair("whole", 0.0), std::pair("zoomed", 24.0)}) {
      addBenchmark(fmt::format("bubble-editing/{}/256x1024-{}", editing.name, view), 100,
                   [editing, pixels = scale](benchmark::State& state) { timeEditing(state, editing, pixels); });
    }
  }
  return true;
}();

}  // namespace
}  // namespace levelscope::test
