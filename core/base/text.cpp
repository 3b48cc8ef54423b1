#include "core/base/text.h"

#include <algorithm>
#include <array>

#include "core/base/byte_search.h"

namespace levelscope {
namespace {

bool withinEdits(std::string_view a, std::string_view b, std::size_t edits) {
  while (!a.empty() && !b.empty() && upperCase(a[0]) == upperCase(b[0])) {
    a.remove_prefix(1);
    b.remove_prefix(1);
  }
  if (a.empty() || b.empty()) return a.size() + b.size() <= edits;
  if (edits == 0) return false;
  const bool swapped =
      a.size() > 1 && b.size() > 1 && upperCase(a[0]) == upperCase(b[1]) && upperCase(a[1]) == upperCase(b[0]);
  return withinEdits(a.substr(1), b, edits - 1) || withinEdits(a, b.substr(1), edits - 1) ||
         withinEdits(a.substr(1), b.substr(1), edits - 1) ||
         (swapped && withinEdits(a.substr(2), b.substr(2), edits - 1));
}

std::size_t wideSpaceLength(std::string_view text) {
  constexpr std::array<std::string_view, 3> kWideSpaces{"\u00a0", "\u202f", "\u3000"};
  for (const std::string_view space : kWideSpaces) {
    if (text.starts_with(space)) return space.size();
  }
  return 0;
}

}  // namespace

bool equalIgnoringCase(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, {}, upperCase, upperCase);
}

std::string_view firstCharacter(std::string_view text) {
  std::size_t size = 1;
  while (size < text.size() && (static_cast<unsigned char>(text[size]) & 0xC0U) == 0x80U) ++size;
  return text.substr(0, size);
}

std::size_t leadingSpace(std::string_view text) {
  std::size_t size = 0;
  while (size < text.size()) {
    const char letter = text[size];
    if (letter == ' ' || (letter >= '\t' && letter <= '\r')) {
      ++size;
      continue;
    }
    const std::size_t wide = static_cast<unsigned char>(letter) < 0x80 ? 0 : wideSpaceLength(text.substr(size));
    if (wide == 0) break;
    size += wide;
  }
  return size;
}

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(leadingSpace(text));
  while (!text.empty() && isAnyOf<' ', '\t', '\r', '\n'>(text.back()) != 0) text.remove_suffix(1);
  return text;
}

std::string excerpt(std::string_view text) {
  constexpr std::size_t kLongest = 48;
  std::string shown;
  while (!text.empty() && shown.size() < kLongest) {
    const std::string_view character = firstCharacter(text);
    const auto code = static_cast<unsigned char>(character[0]);
    shown += code < 0x20 || code == 0x7F ? fmt::format("\\x{:02x}", code) : std::string(character);
    text.remove_prefix(character.size());
  }
  return text.empty() ? shown : shown + "...";
}

std::string asSentence(std::string text) {
  if (!text.empty()) text[0] = upperCase(text[0]);
  return text;
}

std::string counted(std::int64_t count, std::string_view noun, std::string_view plural) {
  // The catalogue holds "{} bubble" and "{} bubbles" whole, as some languages put a word between the two.
  const bool irregular = count != 1 && !plural.empty();
  const std::string pattern = fmt::format("{{}} {}{}", irregular ? plural : noun, count == 1 || irregular ? "" : "s");
  return sayWith(pattern, fmt::make_format_args(count));
}

std::string minutesAndSeconds(std::int64_t seconds) { return fmt::format("{}:{:02}", seconds / 60, seconds % 60); }

std::string rounded(double number, int decimals) {
  std::string text = fmt::format("{:.{}f}", number, decimals);
  if (decimals > 0) text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text == "-0" ? "0" : text;
}

bool looksLikeMisspelling(std::string_view typed, std::string_view meant) {
  // Short keys are a slip away from many innocent words.
  const std::size_t edits = meant.size() < 4 ? 0 : meant.size() < 7 ? 1 : 2;
  return withinEdits(typed, meant, edits);
}

}  // namespace levelscope
