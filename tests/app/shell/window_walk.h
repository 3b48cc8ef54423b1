#pragma once

#include <QtWidgets>

#include "tests/support/window_driver.h"

namespace levelscope::test {

/// Brings up every panel and dialog, and shows each window to `look`. Dialogs are then cancelled.
class WindowWalk : public QObject {
 public:
  WindowWalk(WindowDriver& user, std::function<void(QWidget& window)> look) : m_user(user), m_look(std::move(look)) {
    qApp->installEventFilter(this);
  }

  /// With the current level: Edit with everything selected and with each tool, Debug, and Play.
  void visitModes() {
    m_user.key(Qt::Key_Escape);
    m_user.key(Qt::Key_A, Qt::ControlModifier);
    visitTabsAndCommands();
    Editor& editor = *m_user.window().modes().editor();
    for (int tool = static_cast<int>(editor.tools().size()) - 1; tool >= 0; --tool) {
      editor.setTool(tool);
      lookAtWindow();
    }
    m_user.key(Qt::Key_F6);
    m_user.session().stepFrames(3);
    m_user.session().select(m_user.session().run().things().empty() ? 0 : m_user.session().run().things().back());
    visitTabsAndCommands();
    m_user.key(Qt::Key_F5);
    m_user.session().pause();
    lookAtWindow();
    m_user.key(Qt::Key_Escape);
  }

  int dialogsSeen() const { return m_dialogs; }

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override {
    auto* dialog = event->type() == QEvent::Show ? qobject_cast<QDialog*>(watched) : nullptr;
    if (dialog == nullptr) return false;
    dialog->setProperty("answered", true);
    QTimer::singleShot(0, dialog, [this, dialog] {
      ++m_dialogs;
      if (!dialog->inherits("QFileDialog")) m_look(*dialog);
      dialog->reject();
    });
    return false;
  }

 private:
  void lookAtWindow() {
    for (int pass = 0; pass < 3; ++pass) QCoreApplication::processEvents();
    m_look(m_user.window());
  }

  void visitTabsAndCommands() {
    for (QTabWidget* tabs : m_user.window().findChildren<QTabWidget*>()) {
      for (int tab = tabs->count() - 1; tabs->isVisible() && tab >= 0; --tab) {
        if (!tabs->isTabVisible(tab)) continue;
        tabs->setCurrentIndex(tab);
        lookAtWindow();
      }
    }
    // A copy, since the list grows when the shortcuts are shown.
    for (const Shortcuts::Command& command : std::vector(m_user.window().shortcuts().commands())) {
      const bool asks = command.action->text().endsWith(u'…') || command.id == "manual" || command.id == "about";
      if (!asks || !isOffered(*command.action) ||
          !m_tried.insert(command.id.section('.', 0, command.game != nullptr ? -1 : 0)).second)
        continue;
      command.action->trigger();
      QCoreApplication::processEvents();
    }
  }

  WindowDriver& m_user;
  std::function<void(QWidget&)> m_look;
  std::set<QString> m_tried;
  int m_dialogs = 0;
};

}  // namespace levelscope::test
