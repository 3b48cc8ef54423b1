#include "app/widgets/key_names.h"

#include <QApplication>
#include <QMainWindow>
#include <QRegularExpression>

namespace levelscope {

QString plainName(QString menuText) {
  // Chinese puts the mnemonic in brackets after the name.
  static const QRegularExpression kMnemonic(R"(\(&\w\)|&(.))");
  return menuText.replace(kMnemonic, "\\1").remove(u'…').trimmed();
}

QString keyNameOf(const QAction& command) {
  return command.shortcut().isEmpty() ? plainName(command.text())
                                      : command.shortcut().toString(QKeySequence::NativeText);
}

QString keyNameOf(const QObject& owner, const char* command) {
  const auto* action = owner.findChild<QAction*>(command);
  return action != nullptr ? keyNameOf(*action) : QString();
}

QString keyName(const char* command) {
  const QAction* action = windowCommand(command);
  return action != nullptr ? keyNameOf(*action) : QString();
}

QAction* windowCommand(const char* command) {
  for (const QWidget* window : QApplication::topLevelWidgets()) {
    if (qobject_cast<const QMainWindow*>(window) != nullptr) return window->findChild<QAction*>(command);
  }
  return nullptr;
}

}  // namespace levelscope
