#include <QtWidgets>

#include "tests/app/bubble_editing/board_user.h"
#include "tests/support/suite.h"

namespace levelscope::test {
namespace {

/// The left half of a row, with its middle cell: the colour, and the first and last columns.
struct HalfRow {
  char colour;
  int first;
  int last;
};

// No row has the colour of the row painted before it, so the brush is spared no step.
constexpr std::array<std::array<HalfRow, 4>, 5> kDesigns{{{{{'R', 0, 3}, {'Y', 0, 2}, {'P', 1, 3}, {'G', 1, 2}}},
                                                          {{{'B', 0, 3}, {'O', 1, 3}, {'W', 2, 3}, {'R', 2, 3}}},
                                                          {{{'G', 0, 2}, {'K', 0, 1}, {'Y', 0, 1}, {'B', 0, 1}}},
                                                          {{{'P', 1, 3}, {'R', 0, 3}, {'O', 0, 2}, {'W', 0, 1}}},
                                                          {{{'Y', 2, 3}, {'G', 1, 3}, {'B', 1, 3}, {'K', 0, 3}}}}};

QString wholeRow(const HalfRow& half, int row) {
  QString text(row % 2 == 0 ? 8 : 7, '.');
  for (int column = half.first; column <= half.last; ++column)
    text[column] = text[text.size() - 1 - column] = QChar(half.colour);
  return text;
}

/// Counts steps from the events that reach the windows, not from what the route says it does. A step is a click or
/// drag, a key or chord, or a typed run of characters with the Return that ends it: a field of a dialog, or a row of
/// the board.
class StepCounter final : public QObject {
 public:
  explicit StepCounter(BoardUser& user) : m_user(user) { qApp->installEventFilter(this); }
  int steps() const { return m_steps; }

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override {
    if (watched->isWindowType() && event->type() == QEvent::MouseButtonPress) {
      ++m_steps;
      m_typing = false;
    }
    // Every key is first offered to the focus as an override, whether or not it turns out to be a shortcut.
    if (watched == QApplication::focusWidget() && event->type() == QEvent::ShortcutOverride)
      countKey(*static_cast<QKeyEvent*>(event), watched);
    return false;
  }

 private:
  void countKey(const QKeyEvent& event, const QObject* focus) {
    if (event.key() >= Qt::Key_Shift && event.key() <= Qt::Key_Alt) return;
    const Editor* editor = m_user.window().modes().editor();
    const bool onBoard =
        focus == &m_user.canvas() && editor != nullptr && editor->tools()[editor->tool()].name == "Type";
    const bool character = event.key() <= Qt::Key_AsciiTilde && (event.modifiers() & ~Qt::ShiftModifier) == 0;
    const bool typed = character && (onBoard || QApplication::activeModalWidget() != nullptr);
    if (!m_typing || (!typed && event.key() != Qt::Key_Return)) ++m_steps;
    m_typing = typed;
  }

  BoardUser& m_user;
  int m_steps = 0;
  bool m_typing = false;
};

}  // namespace

/// Draw five levels of four mirrored rows, move the fifth to second place, undo, save and reopen.
class FiveLevelsTest : public QObject {
  Q_OBJECT

  static QStringList packIn(BoardUser& user) {
    QStringList levels;
    for (const LevelPtr& level : user.document().pack().levels) levels << rowsIn(*level);
    return levels;
  }

  static QStringList designs(const std::array<int, 5>& order) {
    QStringList levels;
    for (const int design : order) {
      QStringList rows;
      for (int row = 0; row < 4; ++row) rows << wholeRow(kDesigns[design][row], row);
      levels << rows.join('/');
    }
    return levels;
  }

  static void answer(BoardUser& user, const QString& text) {
    user.willDo([text](QDialog& dialog) {
      dialog.activateWindow();
      WindowDriver::waitUntil([&] { return QApplication::activeWindow() == &dialog; });
      for (const QChar letter : text) QTest::keyClick(dialog.windowHandle(), letter.toLatin1());
      QTest::keyClick(dialog.windowHandle(), Qt::Key_Return);
    });
  }

  static void undoSaveAndReopen(BoardUser& user) {
    QCOMPARE(packIn(user), designs({0, 4, 1, 2, 3}));
    user.key(Qt::Key_Z, Qt::ControlModifier);
    const QString path = user.folder().filePath("five.json");
    answer(user, path);
    user.key(Qt::Key_S, Qt::ControlModifier);
    user.key(Qt::Key_W, Qt::ControlModifier);
    QTRY_COMPARE(user.mode(), Mode::Start);
    answer(user, path);
    user.key(Qt::Key_O, Qt::ControlModifier);
    QTRY_COMPARE(user.mode(), Mode::Edit);
    QCOMPARE(user.document().path(), path);
    QCOMPARE(packIn(user), designs({0, 1, 2, 3, 4}));
  }

  static void startFiveLevels(BoardUser& user, const std::function<void(int design)>& draw) {
    QCOMPARE(user.mode(), Mode::Start);
    user.key(Qt::Key_N, Qt::ControlModifier);
    user.key(Qt::Key_M);
    for (int design = 0; design < 5; ++design) {
      if (design > 0) user.key(Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
      draw(design);
    }
  }

 private slots:
  static void withTheBrushInAtMost55Steps() {
    BoardUser user;
    const StepCounter counter(user);
    startFiveLevels(user, [&](int design) {
      for (int row = 0; row < 4; ++row) {
        const HalfRow& half = kDesigns[design][row];
        user.key(static_cast<Qt::Key>(Qt::Key_1 + indexOf(*bubble::kindOf(half.colour))));
        user.sweep({row, half.first}, {row, half.last});
      }
    });
    auto& list = user.find<QAbstractItemView>("levels");
    const auto topOf = [&](int row) {
      const QRect rect = list.visualRect(list.model()->index(row, 0));
      return list.viewport()->mapTo(&user.window(), QPoint(rect.center().x(), rect.top() + 4));
    };
    QWindow* window = user.window().windowHandle();
    QTest::mousePress(window, Qt::LeftButton, {}, topOf(4));
    for (const int row : {3, 2, 1}) QTest::mouseMove(window, topOf(row));
    QTest::mouseRelease(window, Qt::LeftButton, {}, topOf(1));
    undoSaveAndReopen(user);
    QCOMPARE(counter.steps(), 53);
  }

  static void fromTheKeyboardInAtMost37Steps() {
    BoardUser user;
    const StepCounter counter(user);
    startFiveLevels(user, [&](int design) {
      if (design == 0) user.key(Qt::Key_T);
      for (int row = 0; row < 4; ++row) user.typeKeys(wholeRow(kDesigns[design][row], row).left(4) + '\n');
    });
    answer(user, "2");
    user.key(Qt::Key_M, Qt::ControlModifier);
    undoSaveAndReopen(user);
    QCOMPARE(counter.steps(), 35);
  }
};

LEVELSCOPE_SUITE(FiveLevelsTest);

}  // namespace levelscope::test

#include "five_levels_test.moc"
