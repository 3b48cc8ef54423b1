#pragma once

#include <string_view>

#include <QByteArray>
#include <QString>

#include "core/base/result.h"

// Errors from these do not name the file; the caller does.
namespace levelscope {

constexpr qint64 kMostFileBytes = qint64{256} << 20;

Result<QByteArray> readBytes(const QString& path);
struct DecodedText {
  std::string text;   ///< With U+FFFD for each bad byte.
  std::string fault;  ///< Where the first of those is. Empty if there is none.
};

/// From UTF-8, or whatever a byte-order mark says, to UTF-8.
DecodedText decodeLeniently(const QByteArray& bytes);
/// The same, but bad bytes are an error.
Result<std::string> decodeText(const QByteArray& bytes);
Result<std::string> readText(const QString& path);

/// For a writer to give up early. Throws Refusal.
void requireRoomInFile(std::size_t bytes);
/// Replaces the file whole, or leaves it as it was. Every save goes through here.
Result<void> saveBytes(const QString& path, std::string_view bytes);

}  // namespace levelscope
