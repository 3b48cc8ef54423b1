#include "core/json/json_tokens.h"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "core/base/byte_search.h"
#include "core/base/result.h"
#include "core/base/text.h"

namespace levelscope {

JsonTokens::JsonTokens(std::string_view source) : m_source(source), m_end(source.data() + source.size()) {
  // A document keeps its places in 32 bits.
  constexpr std::size_t kMostMebibytes = 256;
  if (source.size() > kMostMebibytes << 20U) refuse("the file is larger than the limit of {} MiB", kMostMebibytes);
  if (leadingSpace(source) == source.size()) refuse("the file is empty");
}

const char* JsonTokens::pastRestOfText(const char* at) const {
  for (; peek(at) != '"'; ++at) {
    if (peek(at) == '\\') ++at;
    if (static_cast<unsigned char>(peek(at)) < ' ')
      refuseAt(at, phrase("the closing quote; within quotes, write a line break as \\n and a tab as \\t"));
  }
  return at + 1;
}

const char* JsonTokens::pastExponent(const char* first, const char* at) const {
  constexpr std::ptrdiff_t kSafeLength = 100;
  const char* digits = at;
  if (peek(at) == 'e' || peek(at) == 'E') {
    digits += peek(at + 1) == '+' || peek(at + 1) == '-' ? 2 : 1;
    at = pastDigits(digits);
  }
  if ((at - digits > 2 || at - first > kSafeLength) && !nlohmann::json::accept(first, at))
    refuse("line {}: the number {} is too large", lineAt(first), excerpt({first, at}));
  return at;
}

const char* JsonTokens::pastWord(const char* at) const {
  const std::string_view rest(at, m_end);
  for (const std::string_view word : {"true", "false", "null"}) {
    if (rest.starts_with(word)) return at + word.size();
    if (word.starts_with(rest)) refuseAt(m_end, {});
  }
  refuseAt(at, phrase("a number, text in straight double quotes, true, false, null, a list or an object"));
}

std::string JsonTokens::decoded(std::string_view token) const {
  nlohmann::json text = nlohmann::json::parse(token, nullptr, false);
  if (!text.is_string()) {
    refuse("line {}: not valid JSON: {} holds a bad escape or character; write a backslash as \\\\",
           lineAt(token.data()), excerpt(token));
  }
  return std::move(text.get_ref<std::string&>());
}

std::size_t JsonTokens::lineAt(const char* at) const { return 1 + countOf<'\n'>({m_source.data(), at}); }

void JsonTokens::refuseNonDigit(const char* at) const { refuseAt(at, phrase("a digit")); }

void JsonTokens::refuseAt(const char* at, std::string_view expectation) const {
  if (at == m_end) refuse("line {}: the file ends before its JSON does; is it cut short?", lineAt(at - 1));
  const std::string_view rest(at, m_end);
  if (*at == '\0') refuse("line {}: holds a NUL character, expected JSON text", lineAt(at));
  if (rest.starts_with("//") || rest.starts_with("/*") || rest.starts_with('#'))
    refuse("line {}: JSON has no comments, and saving would lose this one; move it into a \"description\"", lineAt(at));
  const std::string_view before = trimmed({m_source.data(), at});
  if (before.ends_with(',') && (*at == ']' || *at == '}')) {
    refuse("line {}: a comma stands before the closing '{}', expected one more value or no comma",
           lineAt(&before.back()), *at);
  }
  // A bare word, such as NaN or a key with no quotes, is shown whole.
  const std::ptrdiff_t wordLength =
      std::ranges::find_if(rest, [](char letter) { return upperCase(letter) < 'A' || upperCase(letter) > 'Z'; }) -
      rest.begin();
  const std::string_view word = rest.substr(0, wordLength);
  refuse("line {}: not valid JSON at '{}', expected {}", lineAt(at),
         excerpt(word.empty() ? firstCharacter(rest) : word), translated(expectation));
}

}  // namespace levelscope
