#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include <QString>

// For reading other tools' text. Numbers have a decimal point whatever the locale.
namespace levelscope {

/// Removes the first line, whichever way it ends, and returns it.
std::string_view takeLine(std::string_view& text);
/// Removes all up to and including `separator`, and returns what stood before it, trimmed.
std::string_view takeUntil(std::string_view& text, char separator);

/// Nothing unless the whole text is a finite number.
std::optional<double> numberIn(std::string_view text);
std::optional<std::int64_t> integerIn(std::string_view text);

inline QString toQString(std::string_view text) { return QString::fromUtf8(text.data(), std::ssize(text)); }
inline std::string_view viewOf(const QByteArray& bytes) {
  return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

}  // namespace levelscope
