#include "app/shell/problems_panel.h"
#include "app/shell/property_panel.h"
#include "tests/app/shell/pack_fixtures.h"

namespace levelscope::test {
namespace {

/// Painting after every act would take most of the run, so this lets only some paints through.
class PaintThrottle : public QObject {
 public:
  explicit PaintThrottle(QWidget& window) : m_window(window) { window.installEventFilter(this); }

  void paintSometimes() {
    if (++m_chances % 20 != 0) return;
    m_window.removeEventFilter(this);
    QEvent request(QEvent::UpdateRequest);
    QCoreApplication::sendEvent(&m_window, &request);
    m_window.installEventFilter(this);
  }

 private:
  bool eventFilter(QObject* /*watched*/, QEvent* event) override { return event->type() == QEvent::UpdateRequest; }

  QWidget& m_window;
  int m_chances = 0;
};

/// Works the window at random, knowing nothing of the game but what its editor offers.
class RandomUser {
 public:
  RandomUser(WindowDriver& user, std::uint64_t seed) : m_user(user), m_random(seed), m_throttle(user.window()) {
    answerNextDialog();
    QObject::connect(&m_menuWatch, &QTimer::timeout, &m_menuWatch, [] {
      if (QWidget* menu = QApplication::activePopupWidget()) menu->close();
    });
    m_menuWatch.start(20);
  }

  void act() {
    static const std::vector<std::pair<int, void (RandomUser::*)()>> kActs{
        {30, &RandomUser::stroke},         {12, &RandomUser::pickTool}, {8, &RandomUser::useClipboard},
        {8, &RandomUser::runLevelCommand}, {8, &RandomUser::pressKey},  {6, &RandomUser::changePack},
        {7, &RandomUser::changeProperty},  {12, &RandomUser::travel},   {6, &RandomUser::changeMode},
        {1, &RandomUser::fixProblem},      {2, &RandomUser::save}};
    m_throttle.paintSometimes();
    for (int roll = m_random.below(100); const auto& [weight, run] : kActs) {
      roll -= weight;
      if (roll < 0) return (this->*run)();
    }
  }

  /// Also checks that the file opens again as the same pack.
  void save() {
    m_user.key(Qt::Key_S, Qt::ControlModifier);
    const QByteArray saved = m_user.folder().read("pack.json");
    const auto opened = readPack(saved.toStdString());
    if (!opened) throw Refusal("what was saved does not open: " + opened.error());
    if (bytesOf(opened->pack) != saved) throw Refusal("what was saved opens as something else");
  }

 private:
  template <class List>
  auto oneOf(const List& list) {
    return *std::next(list.begin(), m_random.below(static_cast<int>(list.size())));
  }
  void trigger(std::initializer_list<const char*> names) { trigger(&m_user.find<QAction>(oneOf(names))); }
  static void trigger(QAction* action) {
    if (action->isEnabled()) action->trigger();
  }

  void answerNextDialog() {
    m_user.willDo([this](QDialog& dialog) {
      answerNextDialog();
      if (qobject_cast<QFileDialog*>(&dialog) == nullptr) QTest::keyClick(&dialog, Qt::Key_Return);
      if (dialog.isVisible()) dialog.reject();
    });
  }

  Vec2 place() {
    const QRectF shown = m_user.canvas().view().visibleWorld();
    const QRectF home = m_user.window().modes().editor()->home() & shown;
    const QRectF area = m_random.below(8) == 0 || home.isEmpty() ? shown : home;
    // The upper part is where most games have things.
    return {area.x() + area.width() * m_random.between(0.01, 0.99),
            area.y() + area.height() * m_random.between(0.01, m_random.below(2) == 0 ? 0.4 : 0.99)};
  }

  void stroke() {
    const Qt::MouseButton button = m_random.below(6) == 0 ? Qt::RightButton : Qt::LeftButton;
    Vec2 at = place();
    m_user.press(
        at, button,
        oneOf(std::array{Qt::NoModifier, Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier, Qt::ControlModifier}));
    for (int moves = m_random.below(4); moves > 0; --moves) m_user.moveTo(at = place());
    // A hand on the keyboard does not wait for the drag to end.
    if (m_random.below(10) == 0)
      (this->*oneOf(std::array{&RandomUser::travel, &RandomUser::pickTool, &RandomUser::useClipboard,
                               &RandomUser::changeMode, &RandomUser::runLevelCommand}))();
    m_throttle.paintSometimes();
    m_user.release(at, button);
  }

  void pickTool() {
    if (const QList<QAction*> actions = m_user.find<QToolBar>(oneOf(std::array{"toolColumn", "swatches"})).actions();
        !actions.isEmpty())
      trigger(oneOf(actions));
  }

  void useClipboard() { trigger({"cut", "copy", "paste", "paste", "delete", "selectAll", "selectNone"}); }

  void runLevelCommand() {
    QList<QAction*> actions;
    for (const Shortcuts::Command& command : m_user.window().shortcuts().commands()) {
      if (command.game != nullptr && command.action->actionGroup() == nullptr && isOffered(*command.action))
        actions << command.action;
    }
    if (!actions.isEmpty()) trigger(oneOf(actions));
  }

  void pressKey() {
    m_user.canvas().setFocus();
    const auto letter = static_cast<Qt::Key>(Qt::Key_A + m_random.below(26));
    const auto digit = static_cast<Qt::Key>(Qt::Key_0 + m_random.below(10));
    m_user.key(
        oneOf(std::array{letter, letter, digit, Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down, Qt::Key_Return,
                         Qt::Key_Backspace, Qt::Key_Period, Qt::Key_BracketRight, Qt::Key_Escape}));
  }

  void changePack() {
    if (m_user.mode() != Mode::Edit) return;
    if (m_random.below(3) == 0) {
      auto& list = m_user.find<QListView>("levels");
      m_user.clickRow(list, m_random.below(list.model()->rowCount()));
      m_user.key(oneOf(std::array{Qt::Key_Up, Qt::Key_Down}), Qt::ShiftModifier);
    } else if (m_user.document().pack().levels.size() > 8) {
      trigger({"deleteLevel"});
    } else {
      trigger(
          {"addLevel", "duplicateLevel", "deleteLevel", "moveLevelUp", "moveLevelDown", "previousLevel", "nextLevel"});
    }
  }

  void changeProperty() {
    QList<QWidget*> controls = m_user.window().findChild<PropertyPanel*>()->findChildren<QWidget*>();
    controls.removeIf([](const QWidget* control) {
      return !control->isVisible() || !(control->inherits("QAbstractSpinBox") || control->inherits("QComboBox") ||
                                        control->inherits("QCheckBox"));
    });
    if (controls.isEmpty()) return;
    QWidget* control = oneOf(controls);
    QTest::keyClick(control, control->inherits("QCheckBox")
                                 ? Qt::Key_Space
                                 : oneOf(std::array{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageDown}));
  }

  void travel() {
    const bool back = m_random.below(2) == 0;
    for (int steps = 1 + m_random.below(3); steps > 0; --steps) trigger({back ? "undo" : "redo"});
  }

  void changeMode() {
    if (m_user.mode() == Mode::Edit) {
      trigger({"playMode", "debugMode", "playFromHere", "zoomIn", "zoomOut", "fit", "fit", "editMode"});
    } else {
      trigger({"editMode", "editMode", "debugMode", "playMode"});
    }
    if (m_user.mode() == Mode::Debug) trigger({"editInDebug", "editInDebug", "nextSecond"});
  }

  // The check runs in the background, so it is waited for to keep the run the same from one time to the next.
  void fixProblem() {
    WindowDriver::waitUntil([this] { return !m_user.window().findChild<ProblemsPanel*>()->isChecking(); });
    for (QPushButton* fix : m_user.window().findChildren<QPushButton*>("fix")) {
      if (!fix->isHidden() && m_user.mode() == Mode::Edit) return fix->click();
    }
  }

  WindowDriver& m_user;
  Random m_random;
  PaintThrottle m_throttle;
  QTimer m_menuWatch;
};

}  // namespace

class RandomEditingTest : public QObject {
  Q_OBJECT

 private slots:
  static void undoingAndRedoingEverythingRestoresTheSavedBytes_data() {
    QTest::addColumn<int>("gameIndex");
    for (int index = 0; const Game* game : allGames()) QTest::newRow(std::string(game->info().key).c_str()) << index++;
  }

  // LEVELSCOPE_TEST_SEED tries another run.
  static void undoingAndRedoingEverythingRestoresTheSavedBytes() {
    constexpr int kActs = 2500;
    constexpr int kLeastChanges = 1000;
    QFETCH(const int, gameIndex);
    const Game& game = *allGames()[gameIndex];
    QSettings().setValue("rateWhileEditing", false);
    QApplication::clipboard()->clear();
    const ScratchFolder data;
    WindowDriver user;
    user.window().resume(data.path());
    Pack pack{{}, {game.newLevel()}, {}};
    for (const LevelPtr& sample : sampleLevels()) {
      if (&sample->game() == &game && pack.levels.size() < 3) pack.levels.push_back(sample);
    }
    user.drop(user.folder().write("pack.json", bytesOf(pack)));
    RandomUser hand(user, qEnvironmentVariableIntValue("LEVELSCOPE_TEST_SEED"));
    hand.save();
    const QByteArray first = user.folder().read("pack.json");

    QUndoStack& history = user.document().undoStack();
    int changes = 0;
    const auto counting = connect(&history, &QUndoStack::indexChanged, &history, [&] { ++changes; });
    for (int act = 0; act < kActs || changes < kLeastChanges; ++act) {
      hand.act();
      QCoreApplication::processEvents();
      QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);

      QVERIFY(act < 10 * kActs);
    }
    disconnect(counting);
    qInfo("%d changes, of which %d steps remain", changes, history.count());

    const auto savedAfterRepeating = [&](const char* command) {
      user.find<QAction>("editMode").trigger();
      for (auto& action = user.find<QAction>(command); action.isEnabled();) action.trigger();
      hand.save();
      return user.folder().read("pack.json");
    };
    const QByteArray last = savedAfterRepeating("redo");
    QVERIFY(last != first);
    QCOMPARE(savedAfterRepeating("undo"), first);
    QCOMPARE(user.window().modes().editor()->level(), user.document().level());
    QCOMPARE(savedAfterRepeating("redo"), last);
    WindowDriver::waitUntil([&] { return QDir(data.path()).isEmpty(); });
  }
};

LEVELSCOPE_SUITE(RandomEditingTest);

}  // namespace levelscope::test

#include "random_editing_test.moc"
