#pragma once

#include <array>
#include <string>
#include <string_view>

namespace levelscope {

/// Finds where JSON's tokens end, and words its errors. Places are pointers into the source. Throws Refusal.
class JsonTokens {
 public:
  explicit JsonTokens(std::string_view source);

  /// After any byte-order mark.
  const char* start() const { return m_source.data() + (m_source.starts_with("\xEF\xBB\xBF") ? 3 : 0); }
  bool isEnd(const char* at) const { return at == m_end; }
  char peek(const char* at) const { return at == m_end ? '\0' : *at; }

  const char* pastSpace(const char* at) const {
    while (at != m_end && *at <= ' ' && (*at == ' ' || *at == '\n' || *at == '\r' || *at == '\t')) ++at;
    return at;
  }

  /// Moves to what follows a value: past a comma, if there is one, and any space.
  [[gnu::always_inline]] bool takeComma(const char*& at) const {
    if (peek(at) != ',') [[unlikely]] {
      at = pastSpace(at);
      if (peek(at) != ',') return false;
    }
    at = pastSpace(at + 1);
    return true;
  }

  /// `plain` is cleared unless what stands between the quotes is the text itself, and ASCII.
  const char* pastText(const char* at, bool& plain) const {
    ++at;
    while (at != m_end && kPlain[static_cast<unsigned char>(*at)]) ++at;
    plain = peek(at) == '"';
    return plain ? at + 1 : pastRestOfText(at);
  }

  [[gnu::always_inline]] const char* pastNumber(const char* first) const {
    constexpr std::ptrdiff_t kSafeDigits = 300;
    const char* at = first + (*first == '-' ? 1 : 0);
    at = peek(at) == '0' ? at + 1 : pastDigits(at);
    if (peek(at) == ',' && at - first <= kSafeDigits) [[likely]]
      return at;
    if (peek(at) == '.') at = pastDigits(at + 1);
    return peek(at) == 'e' || peek(at) == 'E' || at - first > kSafeDigits ? pastExponent(first, at) : at;
  }

  /// True, false or null.
  const char* pastWord(const char* at) const;
  /// The content of a text in quotes.
  std::string decoded(std::string_view token) const;

  std::size_t lineAt(const char* at) const;
  /// `expectation` is a phrase.
  [[noreturn]] void refuseAt(const char* at, std::string_view expectation) const;

 private:
  static constexpr std::array<bool, 256> kPlain = [] {
    std::array<bool, 256> plain{};
    for (std::size_t letter = ' '; letter < 0x80; ++letter) plain[letter] = letter != '"' && letter != '\\';
    return plain;
  }();

  [[gnu::always_inline]] const char* pastDigits(const char* first) const {
    const char* at = first;
    while (at != m_end && *at >= '0' && *at <= '9') ++at;
    if (at == first) refuseNonDigit(at);
    return at;
  }
  const char* pastRestOfText(const char* at) const;
  const char* pastExponent(const char* first, const char* at) const;
  [[noreturn]] void refuseNonDigit(const char* at) const;

  std::string_view m_source;
  const char* m_end;
};

}  // namespace levelscope
