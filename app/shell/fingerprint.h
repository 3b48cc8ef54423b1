#pragma once

#include <QByteArray>
#include <QString>

namespace levelscope {

/// Stands for a file's content, since its size and time can miss a change. Empty if there is no such file.
QByteArray fingerprintOf(const QString& path);

}  // namespace levelscope
