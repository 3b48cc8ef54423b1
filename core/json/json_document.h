#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace levelscope {

enum class JsonType : std::uint8_t { Null, Flag, Number, Text, List, Object };

/// The most items that a level's or pack's list may hold. It is enforced while parsing, before memory is spent.
struct ListLimit {
  std::string_view key;
  std::uint32_t most;
};

class JsonDocument;

/// A place in a parsed document, which must outlive it. Iterates over a list's items or an object's members.
class JsonValue {
 public:
  JsonValue(const JsonDocument& document, std::uint32_t index) : m_document(&document), m_index(index) {}

  JsonType type() const;
  bool is(JsonType wanted) const { return type() == wanted; }
  /// The key that this value stands under; for an item of a list, the list's key.
  std::string_view key() const;
  /// A string's content, or a number or flag as it was written.
  std::string_view text() const;
  std::optional<double> number() const;
  std::size_t size() const;
  std::optional<JsonValue> find(std::string_view wanted) const;
  /// Counts lines from the start, so it is for messages only.
  std::size_t line() const;

  class Iterator {
   public:
    Iterator(const JsonDocument& document, std::uint32_t index) : m_document(&document), m_index(index) {}
    JsonValue operator*() const { return {*m_document, m_index}; }
    Iterator& operator++();
    bool operator==(const Iterator&) const = default;

   private:
    const JsonDocument* m_document;
    std::uint32_t m_index;
  };
  Iterator begin() const { return {*m_document, m_index + 1}; }
  Iterator end() const { return ++Iterator(*m_document, m_index); }

 private:
  const JsonDocument* m_document;
  std::uint32_t m_index;
};

/// JSON as a flat array of nodes that keeps key order, each number's spelling and each value's place in the text.
class JsonDocument {
 public:
  static constexpr std::size_t kMostKeys = 1000;
  static constexpr std::size_t kMostNesting = 64;

  /// Throws Refusal. `source` is UTF-8 and must outlive the document.
  explicit JsonDocument(std::string_view source, std::span<const ListLimit> limits = {});
  JsonDocument(const JsonDocument&) = delete;
  JsonDocument& operator=(const JsonDocument&) = delete;
  ~JsonDocument() = default;

  JsonValue root() const { return {*this, 0}; }

 private:
  friend class JsonValue;
  friend class JsonValue::Iterator;
  class Builder;

  struct Node {
    std::uint32_t sourceOffset;
    std::uint32_t key;    // In m_keys.
    std::uint32_t start;  // A scalar's text in m_source then m_texts, or the node after a container's last descendant.
    std::uint32_t size;   // Bytes of text, or children.
    JsonType type;
  };

  std::size_t lineAt(std::size_t offset) const;

  std::string_view m_source;
  std::deque<Node> m_nodes;
  std::deque<std::string> m_keys;
  std::string m_texts;
};

}  // namespace levelscope
