#pragma once

#include <deque>

#include <QAbstractItemView>
#include <QComboBox>
#include <QMessageBox>
#include <QTest>

#include "app/shell/main_window.h"
#include "tests/support/fixtures.h"

namespace levelscope::test {

/// The real window, worked through mouse and key events alone. Its helpers throw if the window does not respond.
class WindowDriver {
 public:
  explicit WindowDriver(QSize size = {1280, 720});
  WindowDriver(const WindowDriver&) = delete;
  WindowDriver& operator=(const WindowDriver&) = delete;
  ~WindowDriver();

  MainWindow& window() { return m_window; }
  Session& session() { return m_window.session(); }
  Canvas& canvas() { return m_window.canvas(); }
  Document& document() { return *m_window.workspace().current(); }
  Mode mode() { return m_window.modes().mode(); }
  const ScratchFolder& folder() const { return m_folder; }

  /// Drops a file on the window and waits for it to open.
  void drop(const QString& path);
  void open(const LevelPtr& level);

  void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
  /// Clicks the control, replaces its text, and presses Return unless told not to.
  void type(const QString& controlName, const QString& text, bool confirm = true);
  void clickTab(const QString& title);
  void clickRow(QAbstractItemView& view, int row, int column = 0);
  static void choose(QComboBox& box, const QString& text);

  QPoint pixelOf(Vec2 world) { return canvas().view().toScreen(world).toPoint(); }
  void press(Vec2 world, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
  void moveTo(Vec2 world);
  void release(Vec2 world, Qt::MouseButton button = Qt::LeftButton);
  void click(Vec2 world, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
  /// With no event between the ends, as from a very fast hand.
  void drag(Vec2 from, Vec2 to);

  // Each of these answers the next dialog to open, in the order given.
  void willAnswer(QMessageBox::StandardButton button);
  /// Into a file dialog or a question, followed by Return.
  void willType(const QString& text);
  void willAccept();
  void willDo(std::function<void(QDialog&)> answer) { m_answers.push_back(std::move(answer)); }
  /// The texts of the message boxes answered so far.
  const QStringList& messages() const { return m_messages; }

  /// The visible one, if several share the name.
  template <class Widget>
  Widget& find(const QString& name) {
    const QList<Widget*> found = m_window.findChildren<Widget*>(name);
    if (found.isEmpty()) throw Refusal("nothing is named " + name.toStdString());
    if constexpr (std::is_base_of_v<QWidget, Widget>) {
      // Of those in sight, the topmost.
      return *std::ranges::min(found, {}, [](const QWidget* each) {
        return std::pair(!each->isVisible(), each->isVisible() ? each->mapToGlobal(QPoint()).y() : 0);
      });
    } else {
      return *found.front();
    }
  }
  /// All that the visible labels say.
  QString labelTexts();

  static void waitUntil(const std::function<bool()>& done);

 private:
  void answerDialog();
  void reactivate();

  ScratchFolder m_folder;
  MainWindow m_window;
  QTimer m_dialogWatch;
  std::deque<std::function<void(QDialog&)>> m_answers;
  QStringList m_messages;
  int m_opened = 0;
};

}  // namespace levelscope::test
