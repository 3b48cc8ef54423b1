#pragma once

#include <concepts>
#include <cstdint>
#include <ranges>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/format.h>

namespace levelscope {

class JsonValue;

/// Writes JSON with the line breaks under the caller's control, so that one edit makes a small diff.
class JsonWriter {
 public:
  enum class Layout : std::uint8_t { OneLine, Lines };
  enum class Spacing : std::uint8_t { Airy, Tight };

  explicit JsonWriter(Spacing spacing = Spacing::Airy) : m_airy(spacing == Spacing::Airy) {}

  JsonWriter& beginObject(Layout layout = Layout::OneLine) { return begin('{', '}', layout); }
  JsonWriter& beginList(Layout layout = Layout::OneLine) { return begin('[', ']', layout); }
  JsonWriter& end();
  JsonWriter& key(std::string_view name);

  /// Text that is already JSON.
  JsonWriter& raw(std::string_view json);
  JsonWriter& null() { return raw("null"); }
  JsonWriter& value(std::string_view text);
  JsonWriter& value(double number);
  JsonWriter& value(float number);
  template <std::integral T>
  JsonWriter& value(T number) {
    return raw(fmt::to_string(number));
  }
  template <std::ranges::range List>
    requires(!std::convertible_to<List, std::string_view>)
  JsonWriter& value(const List& list) {
    beginList();
    for (const auto& item : list) value(item);
    return end();
  }
  JsonWriter& copy(JsonValue source);

  template <class T>
  JsonWriter& member(std::string_view name, const T& content) {
    return key(name).value(content);
  }

  std::string take() { return std::move(m_text); }

 private:
  struct Open {
    char closer;
    Layout layout;
    bool empty;
  };

  JsonWriter& begin(char opener, char closer, Layout layout);
  void separate();
  void breakLine();

  bool m_airy;
  bool m_afterKey = false;
  std::vector<Open> m_open;
  std::string m_text;
};

}  // namespace levelscope
