#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include <QString>

// For reading other tools' text. Numbers have a decimal point whatever the locale.
namespace levelscope {

/// Removes the first line, whichever way it ends, and returns it.
std::string_view takeLine(std::string_view& text);

/// The lines that are not blank, trimmed.
class Lines {
 public:
  explicit Lines(std::string_view text) : m_text(text) {}

  /// Empty at the end.
  std::string_view next();
  /// Of the line last given, from 1.
  int number() const { return m_number; }
  bool followsBlank() const { return m_breaks > 1; }

 private:
  std::string_view m_text;
  int m_number = 1;
  int m_breaks = 0;
};

/// LF, CRLF and CR each count once.
int lineBreaksIn(std::string_view text);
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
