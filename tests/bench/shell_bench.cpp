// Whatever the window does with documents, on the longest pack and on packs of each game's large levels.
#include <QtWidgets>

#include "app/shell/journal.h"
#include "app/shell/problems_panel.h"
#include "tests/bench/measure.h"
#include "tests/bench/sized_levels.h"

namespace levelscope::test {
namespace {

Pack longestPack() {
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

/// A window with a small pack open, and a large one beside it that each action is done to in turn.
class Sitting {
 public:
  Sitting(benchmark::State& state, Pack pack) : m_state(state), m_pack(std::move(pack)), m_text(writePack(m_pack)) {
    m_user.window().resume(m_user.folder().filePath("recovery"));
    m_user.open(allGames().front()->newLevel());
    QObject::connect(QAbstractEventDispatcher::instance(), &QAbstractEventDispatcher::awake, &m_listener,
                     [this] { look(); });
  }

  void goThroughAll() {
    const QString path = m_user.folder().write("large.json", QByteArray::fromStdString(m_text));
    time("open", [&] { m_user.drop(path); });
    browse();
    editLevels();
    time("save", [&] { run("save"); });
    m_pack.name = "Changed";
    m_user.folder().write("large.json", QByteArray::fromStdString(writePack(m_pack)));
    time("reload", [&] { await([&] { return m_user.document().pack().name == m_pack.name; }); });
    time("close", [&] { run("close"); });
    pasteText();
    recover();
  }

 private:
  void look() {
    const double now = threadSeconds();
    m_held = std::max(m_held, now - std::exchange(m_looked, now));
  }

  /// Sets a counter to the longest that the window was held, until all that the action set off has ended.
  void time(const std::string& name, const std::function<void()>& act) {
    m_held = 0;
    m_looked = threadSeconds();
    act();
    await([&] {
      return !m_user.find<QAction>("cancelWork").isEnabled() &&
             !m_user.window().findChild<ProblemsPanel*>()->isChecking();
    });
    settle();
    m_state.counters[name + "_held_ms"] = m_held * 1000;
    goalAtMost(m_state, name + "_held_ms", kStallMs);
  }

  static void await(const std::function<bool()>& done) { WindowDriver::waitUntil(done); }

  void run(const char* command) {
    m_user.find<QAction>(command).trigger();
    settle();
  }
  void timeRunning(const std::string& name, std::initializer_list<const char*> commands) {
    time(name, [&] {
      for (const char* command : commands) run(command);
    });
  }

  void browse() {
    timeRunning("level", {"nextLevel", "previousLevel"});
    timeRunning("tab", {"nextPack", "nextPack", "startPage", "previousPack"});
    timeRunning("mode", {"debugMode", "playMode", "editMode"});
    timeRunning("panel", {"showRating", "showHistory", "showDifficulty", "showProblems", "showProperties"});
    timeRunning("theme", {"lightTheme", "lightTheme"});
    time("filter", [&] {
      for (const char* text : {"cave 1", ""}) m_user.find<QLineEdit>("levelFilter").setText(text);
    });
    time("find", [&] {
      m_user.willDo([](QDialog& palette) {
        QTest::keyClicks(palette.findChild<QLineEdit*>(), "z");
        palette.reject();
      });
      run("commandPalette");
      m_user.willDo(&QDialog::reject);
      run("shortcuts");
    });
  }

  void editLevels() {
    m_user.key(Qt::Key_Escape);
    timeRunning("move", {"moveLevelDown", "duplicateLevel", "undo", "undo"});
    m_user.find<QListView>("levels").setFocus();
    timeRunning("copy", {"selectAll", "copy"});
    time("edit_all", [&] { m_user.type("seed", "77"); });
    m_user.find<QListView>("levels").setFocus();
    timeRunning("delete", {"selectNone", "selectAll", "duplicateLevel", "delete", "undo"});
  }

  void pasteText() {
    timeRunning("paste", {"paste"});
    run("undo");
    QApplication::clipboard()->setText(QString::fromStdString(m_text));
    timeRunning("paste_text", {"paste"});
    QApplication::clipboard()->clear();
  }

  void recover() {
    const QString folder = m_user.folder().filePath("left");
    Journal::createIn(folder)->write({m_pack, {}, "Left", {}, {}, 0, {}});
    m_user.willAnswer(QMessageBox::Open);
    time("recover", [&] {
      m_user.window().resume(folder);
      await([&] { return m_user.document().title() == "Left"; });
    });
  }

  benchmark::State& m_state;
  Pack m_pack;
  std::string m_text;
  WindowDriver m_user{{1920, 1080}};
  double m_looked = 0;
  double m_held = 0;
  QObject m_listener;
};

void sitWith(benchmark::State& state, const Pack& pack) {
  while (state.KeepRunning()) {
    QSettings().setValue("rateWhileEditing", qEnvironmentVariableIsEmpty("LEVELSCOPE_BENCH_UNRATED"));
    Sitting(state, pack).goThroughAll();
  }
}

void journalAnEdit(benchmark::State& state) {
  const ScratchFolder folder;
  Draft draft{longestPack(), {}, {}, {}, {}, 0, {}};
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
  addBenchmark("pack/9900-levels/actions", 1, [](benchmark::State& state) { sitWith(state, longestPack()); });
  for (const SizedGame& game : sizedGames()) {
    addBenchmark(fmt::format("pack/{}/{}/actions", game.key, game.large), 1, [&game](benchmark::State& state) {
      const LevelPtr large = game.level(game.large);
      sitWith(state, {{}, {large, withFreshId(*large)}, {}});
    });
  }
  return addBenchmark("pack/9900-levels/side-file", 30, journalAnEdit);
}();

}  // namespace
}  // namespace levelscope::test
