#pragma once

#include <algorithm>

#include "core/base/result.h"
#include "core/json/json_document.h"
#include "core/json/json_tokens.h"

namespace levelscope {

/// Where a value stands in one of our files. A game's own data may use a level's keys deeper down, where they mean
/// nothing.
enum class JsonPlace : std::uint8_t { Top, Levels, Level, Member, Item, Deeper };

struct ParsedValue {
  JsonType type;
  JsonPlace place;
  std::string_view written;
  std::uint32_t size;  ///< A list's items or an object's members.
  bool plain;          ///< For text: it needs no decoding.
};

/// Walks JSON, holds it to its syntax and limits, and keeps nothing. Throws Refusal. The sink has:
///   open(type, at)         for each list and object, before what it holds
///   key(token, plain)      for each key
///   add(ParsedValue)       for each value, once it has ended
template <class Sink>
class JsonParser {
 public:
  JsonParser(const JsonTokens& tokens, std::span<const ListLimit> limits, Sink& sink)
      : m_tokens(tokens), m_limits(limits), m_sink(sink) {}

  void parse() {
    const char* at = m_tokens.pastSpace(value(m_tokens.pastSpace(m_tokens.start()), JsonPlace::Top, nullptr));
    if (!m_tokens.isEnd(at)) m_tokens.refuseAt(at, phrase("the end of the file"));
  }

 private:
  // Left to themselves, compilers make a call for each value, which takes several times as long as reading it.
  [[gnu::always_inline]] const char* value(const char* first, JsonPlace place, const ListLimit* limit) {
    const char letter = m_tokens.peek(first);
    if (letter == '{') return object(first, place);
    if (letter == '[') return list(first, place, limit);
    bool plain = true;
    JsonType type = JsonType::Number;
    const char* end = nullptr;
    if ((letter >= '0' && letter <= '9') || letter == '-') {
      end = m_tokens.pastNumber(first);
    } else if (letter == '"') {
      type = JsonType::Text;
      end = m_tokens.pastText(first, plain);
    } else {
      type = letter == 'n' ? JsonType::Null : JsonType::Flag;
      end = m_tokens.pastWord(first);
    }
    m_sink.add({type, place, {first, end}, 0, plain});
    return end;
  }

  const char* open(JsonType type, const char* at) {
    if (m_depth++ == JsonDocument::kMostNesting)
      refuse("line {}: nesting is deeper than the limit of {} levels", m_tokens.lineAt(at), JsonDocument::kMostNesting);
    m_sink.open(type, at);
    return m_tokens.pastSpace(at + 1);
  }

  const char* close(JsonType type, JsonPlace place, const char* first, const char* last, std::uint32_t size) {
    --m_depth;
    m_sink.add({type, place, {first, last + 1}, size, true});
    return last + 1;
  }

  const char* list(const char* first, JsonPlace place, const ListLimit* limit) {
    const JsonPlace inner = place == JsonPlace::Levels   ? JsonPlace::Level
                            : place == JsonPlace::Member ? JsonPlace::Item
                                                         : JsonPlace::Deeper;
    std::uint32_t size = 0;
    const char* at = open(JsonType::List, first);
    for (bool more = m_tokens.peek(at) != ']'; more; ++size) {
      if (limit != nullptr && size == limit->most)
        refuse("line {}: \"{}\" has more than the limit of {} entries", m_tokens.lineAt(at), limit->key, limit->most);
      at = value(at, inner, nullptr);
      more = m_tokens.takeComma(at);
    }
    if (m_tokens.peek(at) != ']') m_tokens.refuseAt(at, phrase("a comma or ]"));
    return close(JsonType::List, place, first, at, size);
  }

  const char* object(const char* first, JsonPlace place) {
    std::uint32_t size = 0;
    const char* at = open(JsonType::Object, first);
    for (bool more = m_tokens.peek(at) != '}'; more; ++size) {
      if (m_tokens.peek(at) != '"') m_tokens.refuseAt(at, phrase("a key in straight double quotes"));
      if (size == JsonDocument::kMostKeys)
        refuse("line {}: an object has more than the limit of {} keys", m_tokens.lineAt(at), JsonDocument::kMostKeys);
      bool plain = true;
      const std::string_view key(at, m_tokens.pastText(at, plain));
      m_sink.key(key, plain);
      at = m_tokens.pastSpace(at + key.size());
      if (m_tokens.peek(at) != ':') m_tokens.refuseAt(at, phrase("a colon"));
      at = m_tokens.pastSpace(at + 1);
      const bool ours = place == JsonPlace::Top || place == JsonPlace::Level;
      at = ours ? member(at, key, plain, place) : value(at, JsonPlace::Deeper, nullptr);
      more = m_tokens.takeComma(at);
    }
    if (m_tokens.peek(at) != '}') m_tokens.refuseAt(at, phrase("a comma or }"));
    return close(JsonType::Object, place, first, at, size);
  }

  const char* member(const char* at, std::string_view token, bool plain, JsonPlace holder) {
    const std::string decoded = plain ? std::string() : m_tokens.decoded(token);
    const std::string_view key = plain ? token.substr(1, token.size() - 2) : decoded;
    JsonPlace place = JsonPlace::Member;
    if (holder == JsonPlace::Top && key == "levels" && m_tokens.peek(at) == '[') place = JsonPlace::Levels;
    if (holder == JsonPlace::Top && key == "level") place = JsonPlace::Level;
    const auto limit = m_tokens.peek(at) == '[' ? std::ranges::find(m_limits, key, &ListLimit::key) : m_limits.end();
    return value(at, place, limit == m_limits.end() ? nullptr : &*limit);
  }

  const JsonTokens m_tokens;
  std::span<const ListLimit> m_limits;
  Sink& m_sink;
  std::size_t m_depth = 0;
};

}  // namespace levelscope
