#include "core/formats/stepmania_tags.h"

#include "core/base/text.h"
#include "core/formats/charts.h"

namespace levelscope::stepmania {

std::string_view Tag::part(std::size_t index) const {
  if (index > colons.size()) return {};
  const std::size_t start = index == 0 ? 0 : colons[index - 1] + 1;
  return trimmed(std::string_view(value).substr(start, index < colons.size() ? colons[index] - start : value.size()));
}

std::optional<char> TagReader::take() {
  if (m_text.starts_with("//")) m_text.remove_prefix(std::min(m_text.find_first_of("\r\n"), m_text.size()));
  if (m_text.empty()) return std::nullopt;
  const char letter = m_text[0] == '\r' ? '\n' : m_text[0];
  m_text.remove_prefix(m_text.starts_with("\r\n") ? 2 : 1);
  if (letter == '\n') ++m_line;
  return letter;
}

std::optional<Tag> TagReader::next() {
  constexpr std::size_t kMostColons = 6;
  while (!m_tagBegun) {
    const auto letter = take();
    if (!letter) return std::nullopt;
    m_tagBegun = letter == '#';
  }
  m_tagBegun = false;
  Tag tag;
  tag.line = m_line;
  std::string* text = &tag.name;
  bool lineIsBlank = false;
  for (std::optional<char> letter = take(); letter != ';'; letter = take()) {
    tag.cutShort = !letter;
    m_tagBegun = letter == '#' && lineIsBlank;
    if (!letter || m_tagBegun) break;
    lineIsBlank = letter == '\n' || (lineIsBlank && (letter == ' ' || letter == '\t'));
    if (letter == '\\' && !m_text.empty()) {
      *text += m_text[0];
      m_text.remove_prefix(1);
    } else if (letter == ':' && text == &tag.name) {
      text = &tag.value;
    } else {
      if (letter == ':' && tag.colons.size() < kMostColons) tag.colons.push_back(text->size());
      *text += *letter;
    }
  }
  tag.name = std::string(trimmed(tag.name));
  std::ranges::transform(tag.name, tag.name.begin(), upperCase);
  return tag;
}

std::string escaped(std::string_view text) {
  std::string safe;
  for (const char letter : onOneLine(text)) {
    if (letter == '\\' || letter == ':' || letter == ';' || (letter == '/' && safe.ends_with('/')) ||
        (letter == '#' && safe.empty()))
      safe += '\\';
    safe += letter;
  }
  return safe;
}

}  // namespace levelscope::stepmania
