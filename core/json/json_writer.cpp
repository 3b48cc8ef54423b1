#include "core/json/json_writer.h"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/compile.h>
#include <nlohmann/json.hpp>

#include "core/json/json_document.h"

namespace levelscope {

JsonWriter& JsonWriter::begin(char opener, char closer, Layout layout) {
  separate();
  m_text += opener;
  m_open.push_back({closer, layout, true});
  return *this;
}

JsonWriter& JsonWriter::end() {
  const Open closed = m_open.back();
  m_open.pop_back();
  if (closed.layout == Layout::Lines && !closed.empty) breakLine();
  m_text += closed.closer;
  return *this;
}

JsonWriter& JsonWriter::key(std::string_view name) {
  value(name);
  m_text += ':';
  if (m_airy) m_text += ' ';
  m_afterKey = true;
  return *this;
}

JsonWriter& JsonWriter::raw(std::string_view json) {
  separate();
  m_text += json;
  return *this;
}

JsonWriter& JsonWriter::value(std::string_view text) {
  const auto isPlain = [](char letter) { return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\'; };
  if (!std::ranges::all_of(text, isPlain)) {
    return raw(nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
  }
  separate();
  m_text += '"';
  m_text.append(text).push_back('"');
  return *this;
}

JsonWriter& JsonWriter::value(double number) {
  // Most numbers in a level are whole, and those are spelt several times as fast.
  if (std::abs(number) < 1e15 && number == static_cast<double>(static_cast<std::int64_t>(number))) {
    const fmt::format_int digits(static_cast<std::int64_t>(number));
    return raw({digits.data(), digits.size()});
  }
  std::array<char, 32> spelling{};
  return raw({spelling.data(), fmt::format_to(spelling.data(), FMT_COMPILE("{}"), number)});
}

JsonWriter& JsonWriter::value(float number) { return raw(fmt::to_string(number + 0.0F)); }

JsonWriter& JsonWriter::copy(JsonValue source) {
  if (source.is(JsonType::Text)) return value(source.text());
  const bool object = source.is(JsonType::Object);
  if (!object && !source.is(JsonType::List)) return raw(source.text());
  object ? beginObject() : beginList();
  for (const JsonValue child : source) {
    if (object) key(child.key());
    copy(child);
  }
  return end();
}

void JsonWriter::separate() {
  if (std::exchange(m_afterKey, false) || m_open.empty()) return;
  const bool first = std::exchange(m_open.back().empty, false);
  if (!first) m_text += ',';
  if (m_open.back().layout == Layout::Lines) {
    breakLine();
  } else if (!first && m_airy) {
    m_text += ' ';
  }
}

void JsonWriter::breakLine() {
  m_text += '\n';
  m_text.append(2 * m_open.size(), ' ');
}

}  // namespace levelscope
