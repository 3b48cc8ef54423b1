#include "core/json/json_document.h"

#include <algorithm>
#include <charconv>
#include <limits>
#include <unordered_map>
#include <vector>

#include <nlohmann/json.hpp>

#include "core/base/result.h"
#include "core/base/text.h"

namespace levelscope {
namespace {

// nlohmann's SAX interface tells no positions, so the input reports how far it has been read.
struct ReportingCursor {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  const char* position;
  const char** lastRead;

  reference operator*() const {
    *lastRead = position;
    return *position;
  }
  ReportingCursor& operator++() {
    ++position;
    return *this;
  }
  bool operator==(const ReportingCursor& other) const { return position == other.position; }
};

bool isContainer(JsonType type) { return type == JsonType::List || type == JsonType::Object; }

}  // namespace

class JsonDocument::Builder final : public nlohmann::json_sax<nlohmann::json> {
 public:
  Builder(JsonDocument& document, std::span<const ListLimit> limits)
      : m_document(document), m_limits(limits), m_lastRead(document.m_source.data()) {
    m_key = intern("");
  }

  void parse() {
    const std::string_view source = m_document.m_source;
    nlohmann::json::sax_parse(ReportingCursor{source.data(), &m_lastRead},
                              ReportingCursor{source.data() + source.size(), &m_lastRead}, this);
  }

  bool null() override { return addScalar(JsonType::Null, "null"); }
  bool boolean(bool value) override { return addScalar(JsonType::Flag, value ? "true" : "false"); }
  bool number_integer(number_integer_t value) override {
    return addScalar(JsonType::Number, fmt::format_int(value).c_str());
  }
  bool number_unsigned(number_unsigned_t value) override {
    return addScalar(JsonType::Number, fmt::format_int(value).c_str());
  }
  bool number_float(number_float_t /*value*/, const string_t& spelling) override {
    // The parser puts the locale's decimal mark into the spelling.
    std::string text = spelling;
    if (const std::size_t mark = text.find_first_not_of("0123456789+-eE"); mark != std::string::npos) text[mark] = '.';
    return addScalar(JsonType::Number, text);
  }
  bool string(string_t& value) override { return addScalar(JsonType::Text, value); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return open(JsonType::Object); }
  bool start_array(std::size_t /*size*/) override { return open(JsonType::List); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& name) override {
    m_key = intern(name);
    const auto siblings = m_openKeys.begin() + static_cast<std::ptrdiff_t>(m_open.back().firstKey);
    if (std::find(siblings, m_openKeys.end(), m_key) != m_openKeys.end()) {
      refuse("line {}: the key \"{}\" is repeated, and saving would lose one of its values", line(), excerpt(name));
    }
    if (static_cast<std::size_t>(m_openKeys.end() - siblings) == kMostKeys) {
      refuse("line {}: an object has more than the limit of {} keys", line(), kMostKeys);
    }
    m_openKeys.push_back(m_key);
    return true;
  }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const nlohmann::json::exception& error) override {
    const std::string_view source = m_document.m_source;
    if (position > source.size()) refuse("line {}: the file ends before its JSON does; is it cut short?", line());
    const std::string_view rest = source.substr(offset());
    if (rest.starts_with("//") || rest.starts_with("/*") || rest.starts_with('#')) {
      refuse("line {}: JSON has no comments, and saving would lose this one; move it into a \"description\"", line());
    }
    const std::string_view before = trimmed(source.substr(0, offset()));
    if (before.ends_with(',') && (rest.starts_with(']') || rest.starts_with('}'))) {
      refuse("line {}: a comma stands before the closing '{}', expected one more value or no comma",
             m_document.lineAt(source.rfind(',', offset())), rest[0]);
    }
    refuse("line {}: not valid JSON at '{}': {}", line(), excerpt(firstCharacter(rest)), reasonIn(error.what()));
  }

 private:
  struct Open {
    std::uint32_t node;
    std::size_t firstKey;
    std::uint32_t mostItems;
  };

  // The library's message is "[id] where - reason; last read: 'raw bytes'; expected x".
  static std::string reasonIn(std::string_view message) {
    const std::size_t dash = message.find(" - ");
    message.remove_prefix(dash != std::string_view::npos ? dash + 3 : message.find("] ") + 2);
    const std::size_t lastRead = message.find("; last read");
    if (lastRead == std::string_view::npos) return std::string(message.substr(0, 120));
    const std::size_t expected = message.rfind("'; expected ");
    return fmt::format("{}{}", message.substr(0, lastRead),
                       expected == std::string_view::npos ? "" : message.substr(expected + 1));
  }

  std::size_t offset() const { return static_cast<std::size_t>(m_lastRead - m_document.m_source.data()); }
  std::size_t line() const { return m_document.lineAt(offset()); }

  std::uint32_t intern(const std::string& name) {
    if (const auto known = m_keyIds.find(name); known != m_keyIds.end()) return known->second;
    const auto id = static_cast<std::uint32_t>(m_document.m_keys.size());
    m_keyIds.emplace(m_document.m_keys.emplace_back(name), id);
    return id;
  }

  void add(JsonType type, std::size_t start, std::size_t size) {
    if (!m_open.empty()) {
      Node& parent = m_document.m_nodes[m_open.back().node];
      if (parent.type == JsonType::List) m_key = parent.key;
      if (++parent.size > m_open.back().mostItems) {
        refuse("line {}: \"{}\" has more than the limit of {} entries", line(), m_document.m_keys[m_key],
               m_open.back().mostItems);
      }
    }
    m_document.m_nodes.push_back({static_cast<std::uint32_t>(offset()), m_key, static_cast<std::uint32_t>(start),
                                  static_cast<std::uint32_t>(size), type});
  }

  bool addScalar(JsonType type, std::string_view text) {
    add(type, m_document.m_texts.size(), text.size());
    m_document.m_texts += text;
    return true;
  }

  // A game's own data may use the same keys deeper down, where the limits do not apply.
  bool insideLevelOrPack() const {
    if (m_open.size() == 1) return true;
    if (m_open.size() < 2) return false;
    const std::string& holder = m_document.m_keys[m_document.m_nodes[m_open[1].node].key];
    return holder == (m_open.size() == 2 ? "level" : "levels") && m_open.size() <= 3;
  }

  bool open(JsonType type) {
    if (m_open.size() == kMostNesting)
      refuse("line {}: nesting is deeper than the limit of {} levels", line(), kMostNesting);
    add(type, 0, 0);
    std::uint32_t mostItems = std::numeric_limits<std::uint32_t>::max();
    if (type == JsonType::List && insideLevelOrPack()) {
      const auto limit = std::ranges::find(m_limits, m_document.m_keys[m_key], &ListLimit::key);
      if (limit != m_limits.end()) mostItems = limit->most;
    }
    m_open.push_back({static_cast<std::uint32_t>(m_document.m_nodes.size() - 1), m_openKeys.size(), mostItems});
    return true;
  }

  bool close() {
    m_document.m_nodes[m_open.back().node].start = static_cast<std::uint32_t>(m_document.m_nodes.size());
    m_openKeys.resize(m_open.back().firstKey);
    m_open.pop_back();
    return true;
  }

  JsonDocument& m_document;
  std::span<const ListLimit> m_limits;
  const char* m_lastRead;
  std::uint32_t m_key = 0;
  std::vector<Open> m_open;
  std::vector<std::uint32_t> m_openKeys;
  std::unordered_map<std::string_view, std::uint32_t> m_keyIds;
};

JsonDocument::JsonDocument(std::string_view source, std::span<const ListLimit> limits) : m_source(source) {
  if (trimmed(source).empty()) refuse("the file is empty");
  // The parser would take a NUL for the end and pass over the rest.
  if (const std::size_t nul = source.find('\0'); nul != std::string_view::npos) {
    refuse("line {}: holds a NUL character, expected JSON text", lineAt(nul));
  }
  Builder(*this, limits).parse();
}

std::size_t JsonDocument::lineAt(std::size_t offset) const {
  return 1 + static_cast<std::size_t>(std::ranges::count(m_source.substr(0, offset), '\n'));
}

JsonType JsonValue::type() const { return m_document->m_nodes[m_index].type; }
std::string_view JsonValue::key() const { return m_document->m_keys[m_document->m_nodes[m_index].key]; }
std::size_t JsonValue::size() const { return isContainer(type()) ? m_document->m_nodes[m_index].size : 0; }
std::size_t JsonValue::line() const { return m_document->lineAt(m_document->m_nodes[m_index].sourceOffset); }

std::string_view JsonValue::text() const {
  const JsonDocument::Node& node = m_document->m_nodes[m_index];
  return isContainer(node.type) ? std::string_view()
                                : std::string_view(m_document->m_texts).substr(node.start, node.size);
}

std::optional<double> JsonValue::number() const {
  if (!is(JsonType::Number)) return std::nullopt;
  const std::string_view spelling = text();
  double value = 0;  // Stays 0 on underflow; the parser has refused overflow.
  std::from_chars(spelling.data(), spelling.data() + spelling.size(), value);
  return value + 0.0;  // Drops the sign of -0, which a second save would.
}

std::optional<JsonValue> JsonValue::find(std::string_view wanted) const {
  if (!is(JsonType::Object)) return std::nullopt;
  for (const JsonValue member : *this) {
    if (member.key() == wanted) return member;
  }
  return std::nullopt;
}

JsonValue::Iterator& JsonValue::Iterator::operator++() {
  const JsonDocument::Node& node = m_document->m_nodes[m_index];
  m_index = isContainer(node.type) ? node.start : m_index + 1;
  return *this;
}

}  // namespace levelscope
