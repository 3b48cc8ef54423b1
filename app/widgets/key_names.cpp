#include "app/widgets/key_names.h"

#include <QAction>
#include <QApplication>
#include <QMainWindow>
#include <QRegularExpression>

namespace levelscope {

QString plainName(QString menuText) {
  // Chinese puts the mnemonic in brackets after the name.
  static const QRegularExpression kMnemonic(R"(\(&\w\)|&(.))");
  return menuText.replace(kMnemonic, "\\1").remove(u'…').trimmed();
}

QString keyNameOf(const QWidget& window, const char* command) {
  const auto* action = window.findChild<QAction*>(command);
  if (action == nullptr) return {};
  return action->shortcut().isEmpty() ? plainName(action->text())
                                      : action->shortcut().toString(QKeySequence::NativeText);
}

QString keyName(const char* command) {
  for (const QWidget* window : QApplication::topLevelWidgets()) {
    if (qobject_cast<const QMainWindow*>(window) != nullptr) return keyNameOf(*window, command);
  }
  return {};
}

}  // namespace levelscope
