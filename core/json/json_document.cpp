#include "core/json/json_document.h"

#include <charconv>

#include "core/base/byte_search.h"
#include "core/json/json_keys.h"
#include "core/json/json_parser.h"

namespace levelscope {
namespace {

bool isContainer(JsonType type) { return type == JsonType::List || type == JsonType::Object; }

}  // namespace

class JsonDocument::Builder {
 public:
  Builder(JsonDocument& document, const JsonTokens& tokens)
      : m_document(document), m_tokens(tokens), m_keys(tokens, document.m_keys) {}

  void open(JsonType type, const char* at) {
    m_open.push_back(&append({offsetOf(at), m_key, 0, 0, type}));
    if (type == JsonType::Object) m_keys.openObject();
  }

  void key(std::string_view token, bool plain) { m_key = m_keys.add(token, plain); }

  void add(const ParsedValue& value) {
    if (isContainer(value.type)) {
      close(value);
      return;
    }
    const std::uint32_t offset = offsetOf(value.written.data());
    Node& node = append({offset, m_key, offset, static_cast<std::uint32_t>(value.written.size()), value.type});
    if (value.type != JsonType::Text) return;
    if (value.plain) {
      node.start += 1;
      node.size -= 2;
    } else {
      const std::string text = m_tokens.decoded(value.written);
      node.start = static_cast<std::uint32_t>(m_document.m_source.size() + m_document.m_texts.size());
      node.size = static_cast<std::uint32_t>(text.size());
      m_document.m_texts += text;
    }
  }

 private:
  std::uint32_t offsetOf(const char* at) const { return static_cast<std::uint32_t>(at - m_document.m_source.data()); }

  Node& append(const Node& node) {
    ++m_nodes;
    return m_document.m_nodes.emplace_back(node);
  }

  void close(const ParsedValue& value) {
    Node& node = *m_open.back();
    m_open.pop_back();
    node.start = m_nodes;
    node.size = value.size;
    // The next item of a list stands under the same key.
    m_key = node.key;
    if (value.type == JsonType::Object) m_keys.closeObject();
  }

  JsonDocument& m_document;
  const JsonTokens& m_tokens;
  JsonKeys m_keys;
  std::uint32_t m_key = 0;
  std::uint32_t m_nodes = 0;
  std::vector<Node*> m_open;
};

JsonDocument::JsonDocument(std::string_view source, std::span<const ListLimit> limits) : m_source(source) {
  const JsonTokens tokens(source);
  Builder builder(*this, tokens);
  JsonParser(tokens, limits, builder).parse();
}

std::size_t JsonDocument::lineAt(std::size_t offset) const { return 1 + countOf<'\n'>(m_source.substr(0, offset)); }

JsonType JsonValue::type() const { return m_document->m_nodes[m_index].type; }
std::string_view JsonValue::key() const { return m_document->m_keys[m_document->m_nodes[m_index].key]; }
std::size_t JsonValue::size() const { return isContainer(type()) ? m_document->m_nodes[m_index].size : 0; }
std::size_t JsonValue::line() const { return m_document->lineAt(m_document->m_nodes[m_index].sourceOffset); }

std::string_view JsonValue::text() const {
  const JsonDocument::Node& node = m_document->m_nodes[m_index];
  if (isContainer(node.type)) return {};
  const std::string_view source = m_document->m_source;
  return {node.start < source.size() ? &source[node.start] : &m_document->m_texts[node.start - source.size()],
          node.size};
}

std::optional<double> JsonValue::number() const {
  if (!is(JsonType::Number)) return std::nullopt;
  const std::string_view spelling = text();
  double value = 0;  // Stays 0 on underflow; the parser has refused overflow.
  std::from_chars(spelling.data(), spelling.data() + spelling.size(), value);
  return value + 0.0;  // Drops the sign of -0, which a second save would.
}

std::optional<JsonValue> JsonValue::find(std::string_view wanted) const {
  const JsonDocument::Node& object = m_document->m_nodes[m_index];
  if (object.type != JsonType::Object) return std::nullopt;
  for (std::uint32_t index = m_index + 1; index < object.start;) {
    const JsonDocument::Node& member = m_document->m_nodes[index];
    const std::string& key = m_document->m_keys[member.key];
    if (key.size() == wanted.size() && (key.empty() || key[0] == wanted[0]) && key == wanted)
      return JsonValue(*m_document, index);
    index = isContainer(member.type) ? member.start : index + 1;
  }
  return std::nullopt;
}

JsonValue::Iterator& JsonValue::Iterator::operator++() {
  const JsonDocument::Node& node = m_document->m_nodes[m_index];
  m_index = isContainer(node.type) ? node.start : m_index + 1;
  return *this;
}

}  // namespace levelscope
