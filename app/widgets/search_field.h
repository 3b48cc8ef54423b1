#pragma once

#include <QLineEdit>

namespace levelscope {

/// A field with a magnifier, and a button that clears it.
QLineEdit* searchField(const char* objectName, const QString& prompt);

}  // namespace levelscope
