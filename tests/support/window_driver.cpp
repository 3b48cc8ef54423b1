#include "tests/support/window_driver.h"

#include <QtWidgets>

namespace levelscope::test {

WindowDriver::WindowDriver(QSize size) {
  m_window.resize(size);
  m_window.show();
  reactivate();
  QObject::connect(&m_dialogWatch, &QTimer::timeout, &m_dialogWatch, [this] { answerDialog(); });
  m_dialogWatch.start(5);
}

WindowDriver::~WindowDriver() { QSettings().clear(); }

void WindowDriver::waitUntil(const std::function<bool()>& done) {
  if (!QTest::qWaitFor(done, 60'000)) throw Refusal("the window did not respond");
}

// With no window manager, nothing hands the focus back after a dialog.
void WindowDriver::reactivate() {
  QCoreApplication::processEvents();
  if (QApplication::activeWindow() == &m_window) return;
  m_window.activateWindow();
  waitUntil([this] { return QApplication::activeWindow() == &m_window; });
}

void WindowDriver::drop(const QString& path) {
  QMimeData data;
  data.setUrls({QUrl::fromLocalFile(path)});
  QDragEnterEvent enter({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
  QDropEvent release({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
  const auto progress = [this] { return m_window.workspace().documents().size() + m_messages.size(); };
  const std::size_t before = progress();
  QCoreApplication::sendEvent(&m_window, &enter);
  QCoreApplication::sendEvent(&m_window, &release);
  waitUntil([&] { return progress() > before; });
  reactivate();
}

void WindowDriver::open(const LevelPtr& level) {
  drop(m_folder.write(QString("level-%1.json").arg(++m_opened), QByteArray::fromStdString(textOf(level))));
}

void WindowDriver::key(Qt::Key key, Qt::KeyboardModifiers modifiers) {
  reactivate();
  QTest::keyClick(m_window.windowHandle(), key, modifiers);
  QCoreApplication::processEvents();
}

void WindowDriver::type(const QString& controlName, const QString& text, bool confirm) {
  reactivate();
  auto& control = find<QWidget>(controlName);
  QTest::mouseClick(&control, Qt::LeftButton, {}, {8, control.height() / 2});
  control.setFocus();
  QTest::keyClick(&control, Qt::Key_A, Qt::ControlModifier);
  QTest::keyClicks(&control, text);
  if (confirm) key(Qt::Key_Return);
}

void WindowDriver::clickTab(const QString& title) {
  for (QTabBar* bar : m_window.findChildren<QTabBar*>()) {
    for (int tab = 0; bar->isVisible() && tab < bar->count(); ++tab) {
      if (!bar->isTabVisible(tab) || !bar->tabText(tab).startsWith(title)) continue;
      QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
      QTest::qWait(10);
      return;
    }
  }
  throw Refusal("no tab is titled " + title.toStdString());
}

void WindowDriver::clickRow(QAbstractItemView& view, int row, int column) {
  const QModelIndex index = view.model()->index(row, column);
  view.scrollTo(index);
  QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(index).center());
  reactivate();
}

void WindowDriver::choose(QComboBox& box, const QString& text) {
  const int wanted = box.findText(text);
  if (wanted < 0) throw Refusal("no choice is called " + text.toStdString());
  while (box.currentIndex() != wanted) QTest::keyClick(&box, box.currentIndex() < wanted ? Qt::Key_Down : Qt::Key_Up);
}

void WindowDriver::press(Vec2 world, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
  reactivate();
  QTest::mousePress(m_window.windowHandle(), button, modifiers, canvas().mapTo(&m_window, pixelOf(world)));
}

void WindowDriver::moveTo(Vec2 world) {
  QTest::mouseMove(m_window.windowHandle(), canvas().mapTo(&m_window, pixelOf(world)));
}

void WindowDriver::release(Vec2 world, Qt::MouseButton button) {
  QTest::mouseRelease(m_window.windowHandle(), button, {}, canvas().mapTo(&m_window, pixelOf(world)));
  QCoreApplication::processEvents();
}

void WindowDriver::click(Vec2 world, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
  press(world, button, modifiers);
  release(world, button);
}

void WindowDriver::drag(Vec2 from, Vec2 to) {
  press(from);
  moveTo(to);
  release(to);
}

void WindowDriver::willAnswer(QMessageBox::StandardButton button) {
  m_answers.emplace_back([this, button](QDialog& dialog) {
    auto& box = dynamic_cast<QMessageBox&>(dialog);
    m_messages << box.text();
    QTest::mouseClick(box.button(button), Qt::LeftButton);
  });
}

void WindowDriver::willType(const QString& text) {
  m_answers.emplace_back([text](QDialog& dialog) {
    auto* line = dialog.findChild<QLineEdit*>();
    line->setText(text);
    QTest::keyClick(line, Qt::Key_Return);
  });
}

void WindowDriver::willAccept() {
  m_answers.emplace_back([](QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); });
}

void WindowDriver::answerDialog() {
  auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
  if (dialog == nullptr || dialog->property("answered").toBool()) return;
  dialog->setProperty("answered", true);
  if (m_answers.empty()) {
    QTest::qFail(qPrintable("an unexpected dialog opened: " + dialog->windowTitle()), __FILE__, __LINE__);
    dialog->reject();
    return;
  }
  // Not from inside the watch's own slot, which could then not answer a dialog that this answer opens.
  QTimer::singleShot(0, dialog, [dialog, answer = std::move(m_answers.front())] { answer(*dialog); });
  m_answers.pop_front();
}

QString WindowDriver::labelTexts() {
  QCoreApplication::processEvents();
  QStringList texts;
  for (const QLabel* label : m_window.findChildren<QLabel*>()) {
    if (label->isVisible()) texts << label->text();
  }
  return texts.join('\n');
}

}  // namespace levelscope::test
