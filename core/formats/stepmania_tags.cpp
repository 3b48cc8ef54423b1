#include "core/formats/stepmania_tags.h"

#include "core/base/byte_search.h"
#include "core/base/text.h"
#include "core/formats/charts.h"
#include "core/formats/scan.h"

namespace levelscope::stepmania {
namespace {

/// The first that is neither escaped nor in a comment, or else the size of the text.
template <char... Wanted>
std::size_t firstMark(std::string_view text, std::size_t from) {
  while ((from = firstOf<'\\', '/', Wanted...>(text, from)) < text.size()) {
    if (isAnyOf<Wanted...>(text[from]) != 0) break;
    from = text[from] == '\\' ? from + 2 : text.substr(from, 2) == "//" ? firstOf<'\n', '\r'>(text, from) : from + 1;
  }
  return from;
}

bool beginsLine(std::string_view text, std::size_t place) {
  return isAnyOf<'\n', '\r'>(text[text.find_last_not_of(" \t", place - 1)]) != 0;
}

}  // namespace

int Tag::line() const { return 1 + lineBreaksIn(before); }

std::vector<std::string_view> Tag::parts(std::size_t most) const {
  std::vector<std::string_view> found;
  for (std::size_t start = 0; start <= written.size() && found.size() < most; start += found.back().size() + 1)
    found.push_back(written.substr(start, firstMark<':'>(written, start) - start));
  return found;
}

std::optional<Tag> TagReader::next() {
  const std::size_t start = firstMark<'#'>(m_text, m_place) + 1;
  if (start > m_text.size()) return std::nullopt;
  m_place = firstMark<';', '#'>(m_text, start);
  while (m_place < m_text.size() && m_text[m_place] == '#' && !beginsLine(m_text, m_place))
    m_place = firstMark<';', '#'>(m_text, m_place + 1);
  const std::string_view whole = m_text.substr(start, m_place - start);
  const std::size_t colon = firstMark<':'>(whole, 0);
  std::string name(trimmed(unescaped(whole.substr(0, colon))));
  std::ranges::transform(name, name.begin(), upperCase);
  return Tag{std::move(name), whole.substr(std::min(colon + 1, whole.size())), m_text.substr(0, start),
             m_place == m_text.size()};
}

std::string unescaped(std::string_view written) {
  std::string text;
  text.reserve(written.size());
  while (true) {
    const std::size_t plain = firstOf<'\\', '/', '\r'>(written);
    text += written.substr(0, plain);
    written.remove_prefix(plain);
    if (written.empty()) return text;
    if (written.starts_with("//")) {
      written.remove_prefix(firstOf<'\n', '\r'>(written));
      continue;
    }
    const bool isPair = (written[0] == '\\' && written.size() > 1) || written.starts_with("\r\n");
    text += isPair ? written[1] : written[0] == '\r' ? '\n' : written[0];
    written.remove_prefix(isPair ? 2 : 1);
  }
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
