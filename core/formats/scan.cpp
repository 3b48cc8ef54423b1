#include "core/formats/scan.h"

#include <charconv>
#include <cmath>

#include "core/base/byte_search.h"
#include "core/base/text.h"

namespace levelscope {

std::string_view takeLine(std::string_view& text) {
  const std::string_view line = text.substr(0, firstOf<'\n', '\r'>(text));
  text.remove_prefix(line.size());
  text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
  return line;
}

std::string_view Lines::next() {
  const std::size_t start = leadingSpace(m_text);
  const std::size_t end = firstOf<'\n', '\r'>(m_text, start);
  const std::string_view line = trimmed(m_text.substr(start, end - start));
  m_breaks = lineBreaksIn(m_text.substr(0, start));
  m_number += m_breaks;
  m_text.remove_prefix(end);
  return line;
}

int lineBreaksIn(std::string_view text) {
  int breaks = static_cast<int>(countOf<'\n'>(text));
  for (std::size_t at = firstOf<'\r'>(text); at < text.size(); ++at)
    breaks += text[at] == '\r' && (at + 1 == text.size() || text[at + 1] != '\n') ? 1 : 0;
  return breaks;
}

std::string_view takeUntil(std::string_view& text, char separator) {
  const std::string_view part = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(part.size() + 1, text.size()));
  return trimmed(part);
}

std::optional<double> numberIn(std::string_view text) {
  text = trimmed(text);
  if (text.starts_with('+')) text.remove_prefix(1);
  double number = 0;
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || stop != text.data() + text.size() || !std::isfinite(number)) return std::nullopt;
  return number;
}

std::optional<std::int64_t> integerIn(std::string_view text) {
  const auto number = numberIn(text);
  if (!number || *number != std::floor(*number) || std::abs(*number) > 0x1p53) return std::nullopt;
  return static_cast<std::int64_t>(*number);
}

}  // namespace levelscope
