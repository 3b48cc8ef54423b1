#include <QtWidgets>

#include "app/shell/journal.h"
#include "tests/bench/measure.h"

namespace levelscope::test {
namespace {

using PackAct = std::function<void(WindowDriver&, int round)>;

Pack largestPack() {
  const LevelPtr model = fullBubbleLevel(11, 14, 8);
  Pack pack;
  while (pack.levels.size() + 100 < Pack::kMostLevels) {
    const std::shared_ptr<Level> level = model->copy();
    level->idJson = std::to_string(pack.levels.size());
    level->info.name = "Cave " + level->idJson;
    pack.levels.push_back(level);
  }
  return pack;
}

/// Adds `longest_busy_ms`: the most processor time that the window's thread went without looking at its events.
void timePackAct(benchmark::State& state, const PackAct& prepare, const PackAct& act) {
  QSettings().setValue("rateWhileEditing", false);
  const ScratchFolder data;
  WindowDriver user;
  user.window().resume(data.path());
  user.drop(user.folder().write("large.json", QByteArray::fromStdString(writePack(largestPack()))));
  user.find<QListView>("levels").setFocus();
  if (prepare) prepare(user, 0);
  settle();
  double last = threadSeconds();
  double longest = 0;
  const auto lap = [&] {
    const double now = threadSeconds();
    longest = std::max(longest, now - std::exchange(last, now));
  };
  const QObject listener;
  QObject::connect(QAbstractEventDispatcher::instance(), &QAbstractEventDispatcher::awake, &listener, lap);
  timeEach(state, [&](int round) {
    act(user, round);
    settle();
  });
  state.counters["longest_busy_ms"] = longest * 1000;
}

void journalAnEdit(benchmark::State& state) {
  const ScratchFolder folder;
  Draft draft{largestPack(), {}, {}, {}, {}, 0, {}};
  const auto journal = Journal::createIn(folder.path());
  journal->write(draft);
  const qint64 whole = QFileInfo(journal->path()).size();
  timeEach(state, [&](int round) {
    draft.pack.levels[round] = draft.pack.levels[round]->copy();
    journal->write(draft);
  });
  state.counters["bytes_an_edit"] =
      static_cast<double>(QFileInfo(journal->path()).size() - whole) / static_cast<double>(state.iterations());
}

const bool kShellBenchmarks = [] {
  const auto pressing = [](Qt::Key key, Qt::KeyboardModifiers held = Qt::ControlModifier) -> PackAct {
    return [key, held](WindowDriver& user, int) { user.key(key, held); };
  };
  const PackAct move = pressing(Qt::Key_Down, Qt::AltModifier);
  const std::vector<std::tuple<const char*, PackAct, PackAct>> acts{
      {"next-level", {}, pressing(Qt::Key_PageDown, {})},
      {"move", {}, move},
      {"duplicate", {}, pressing(Qt::Key_D, Qt::ControlModifier | Qt::ShiftModifier)},
      {"undo", move,
       [](WindowDriver& user, int round) { user.key(round % 2 == 0 ? Qt::Key_Z : Qt::Key_Y, Qt::ControlModifier); }},
      {"filter",
       {},
       [](WindowDriver& user, int round) {
         user.find<QLineEdit>("levelFilter").setText(QString("cave %1").arg(round));
       }},
      {"save", move, pressing(Qt::Key_S)},
      {"edit-all", pressing(Qt::Key_A), [](WindowDriver& user, int round) {
         user.find<QDoubleSpinBox>("shots").setValue(round + 1);
         WindowDriver::waitUntil([&] { return user.document().undoStack().count() > round; });
       }}};
  for (const auto& [name, prepare, act] : acts) {
    addBenchmark(fmt::format("pack/9900-levels/{}", name), 10,
                 [prepare = prepare, act = act](benchmark::State& state) { timePackAct(state, prepare, act); });
  }
  return addBenchmark("pack/9900-levels/side-file", 30, journalAnEdit);
}();

}  // namespace
}  // namespace levelscope::test
