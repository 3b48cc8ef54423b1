#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/base/words.h"

namespace levelscope {

constexpr char upperCase(char letter) {
  return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 32) : letter;
}
bool equalIgnoringCase(std::string_view a, std::string_view b);

/// The first character of UTF-8 text, with all its bytes.
std::string_view firstCharacter(std::string_view text);
/// The length in bytes of the white space that starts `text`, no-break and ideographic spaces included.
std::size_t leadingSpace(std::string_view text);
std::string_view trimmed(std::string_view text);

/// Text fit to quote in a one-line message: cut short, with control characters spelt out.
std::string excerpt(std::string_view text);
/// With a capital, if it starts with an ASCII letter.
std::string asSentence(std::string text);
/// "1 bubble", "3 bubbles". The plural adds an s unless one is given.
std::string counted(std::int64_t count, std::string_view noun, std::string_view plural = {});
/// With at most `decimals` places and no trailing zeros.
std::string rounded(double number, int decimals = 2);
/// "1:05".
std::string minutesAndSeconds(std::int64_t seconds);

/// Whether `typed` is within a slip or two of the keyboard from `meant`.
bool looksLikeMisspelling(std::string_view typed, std::string_view meant);

}  // namespace levelscope
