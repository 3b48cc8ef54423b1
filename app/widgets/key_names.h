#pragma once

#include <QAction>
#include <QWidget>

namespace levelscope {

/// A menu item's text without its mnemonic and its ellipsis.
QString plainName(QString menuText);
/// The command's present key, or else its name.
QString keyNameOf(const QAction& command);
/// The same, of the command with this object name in a window or an editor.
QString keyNameOf(const QObject& owner, const char* command);
/// The same, of the main window.
QString keyName(const char* command);
/// Null if the main window has none of this object name.
QAction* windowCommand(const char* command);

}  // namespace levelscope
