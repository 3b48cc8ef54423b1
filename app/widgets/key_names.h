#pragma once

#include <QWidget>

namespace levelscope {

/// A menu item's text without its mnemonic and its ellipsis.
QString plainName(QString menuText);
/// The present key of the window's command with this object name, or else the command's name.
QString keyNameOf(const QWidget& window, const char* command);
/// The same, of the main window.
QString keyName(const char* command);

}  // namespace levelscope
