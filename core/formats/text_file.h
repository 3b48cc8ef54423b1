#pragma once

#include <string_view>

#include <QByteArray>
#include <QString>

#include "core/base/result.h"

// Errors from these do not name the file; the caller does.
namespace levelscope {

constexpr qint64 kMostFileBytes = qint64{256} << 20;

Result<QByteArray> readBytes(const QString& path);
/// From UTF-8, or whatever a byte-order mark says, to UTF-8.
Result<std::string> decodeText(const QByteArray& bytes);
Result<std::string> readText(const QString& path);

/// Replaces the file whole, or leaves it as it was. Every save goes through here.
Result<void> saveBytes(const QString& path, std::string_view bytes);

}  // namespace levelscope
