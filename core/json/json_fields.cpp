#include "core/json/json_fields.h"

#include <charconv>
#include <cmath>

#include "core/base/overloaded.h"
#include "core/base/text.h"

namespace levelscope {
namespace {

std::string subjectOf(JsonValue value) {
  return value.key().empty() ? say("line {}: the value", value.line())
                             : say("line {}: \"{}\"", value.line(), excerpt(value.key()));
}

std::optional<FieldValue> asInteger(JsonValue value, const FieldInfo& info) {
  if (!info.keywords.empty()) {
    const auto found = std::ranges::find_if(info.keywords, [&](std::string_view keyword) {
      return value.is(JsonType::Text) && equalIgnoringCase(keyword, trimmed(value.text()));
    });
    if (found == info.keywords.end()) return std::nullopt;
    return static_cast<int>(found - info.keywords.begin());
  }
  const auto number = value.number();
  if (!number || *number != std::floor(*number) || *number < info.min || *number > info.max) return std::nullopt;
  return static_cast<int>(*number);
}

std::optional<FieldValue> asUnsigned(JsonValue value) {
  const auto number = value.number();
  if (!number) return std::nullopt;
  // Read from the digits, because a double holds only 53 bits.
  const std::string_view text = value.text();
  std::uint64_t whole = 0;
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), whole);
  const std::string_view rest = text.substr(static_cast<std::size_t>(stop - text.data()));
  if (error == std::errc() && rest.find_first_not_of(".0") == std::string_view::npos) return whole;
  if (*number < 0 || *number >= 0x1p53 || *number != std::floor(*number)) return std::nullopt;
  return static_cast<std::uint64_t>(*number);
}

std::optional<std::string> asText(JsonValue value) {
  return value.is(JsonType::Text) ? std::optional(std::string(value.text())) : std::nullopt;
}

template <class Item, class Convert>
std::optional<FieldValue> asList(JsonValue value, Convert convert) {
  if (!value.is(JsonType::List)) return std::nullopt;
  std::vector<Item> items;
  for (const JsonValue child : value) {
    const std::optional<Item> item = std::invoke(convert, child);
    if (!item) return std::nullopt;
    items.push_back(*item);
  }
  return items;
}

std::optional<FieldValue> converted(JsonValue value, const FieldInfo& info) {
  using Converted = std::optional<FieldValue>;
  return std::visit(
      Overloaded{[&](bool) { return value.is(JsonType::Flag) ? Converted(value.text() == "true") : std::nullopt; },
                 [&](int) { return asInteger(value, info); }, [&](std::uint64_t) { return asUnsigned(value); },
                 [&](double) { return Converted(value.number()); },
                 [&](const std::string&) { return Converted(asText(value)); },
                 [&](const std::vector<double>&) { return asList<double>(value, &JsonValue::number); },
                 [&](const std::vector<std::string>&) { return asList<std::string>(value, asText); }},
      info.defaultValue);
}

}  // namespace

void ReadLog::warnAboutKey(JsonValue member, std::string_view advice) {
  constexpr std::size_t kMostWarnings = 100;
  if (m_warnings.size() > kMostWarnings || !m_seenKeys.emplace(member.key()).second) return;
  m_warnings.push_back(
      m_warnings.size() == kMostWarnings
          ? say("further unknown keys are kept without a warning")
          : say("{} is not a known key, so it is kept but has no effect{}", subjectOf(member), advice));
}

void refuseValue(JsonValue value, std::string_view expectation) {
  refuse("{} is {}, expected {}", subjectOf(value), excerpt(JsonWriter().copy(value).take()), translated(expectation));
}

JsonValue requireType(JsonValue value, JsonType type, std::string_view expectation) {
  if (!value.is(type)) refuseValue(value, expectation);
  return value;
}

FieldValue readField(JsonValue value, const FieldInfo& info) {
  // A large level is nearly all plain numbers, so those that are right take a short way.
  if (std::holds_alternative<double>(info.defaultValue)) {
    if (const auto number = value.number(); number && *number >= info.min && *number <= info.max) return *number;
  }
  auto typed = converted(value, info);
  if (!typed) refuseValue(value, info.expectation());
  auto valid = info.validated(std::move(*typed));
  if (!valid) refuse("{} {}", subjectOf(value), valid.error());
  return std::move(*valid);
}

void writeField(JsonWriter& writer, const FieldInfo& info, const FieldValue& value) {
  if (info.omitDefault && value == info.defaultValue) return;
  writer.key(info.key);
  if (info.keywords.empty()) {
    std::visit([&](const auto& content) { writer.value(content); }, value);
  } else {
    writer.value(info.keywords[std::get<int>(value)]);
  }
}

void writeExtras(JsonWriter& writer, const Extras& extras) {
  for (const Extra& extra : extras) writer.key(extra.key).raw(extra.json);
}

ObjectReader::ObjectReader(JsonValue object, ReadLog& log)
    : m_object(requireType(object, JsonType::Object, phrase("an object in { }"))), m_log(log) {
  m_knownKeys.reserve(16);
}

std::optional<JsonValue> ObjectReader::take(std::string_view key) {
  m_knownKeys.push_back(key);
  return m_object.find(key);
}

JsonValue ObjectReader::require(std::string_view key, std::string_view expectation) {
  if (const auto value = take(key)) return *value;
  std::string hint;
  for (const JsonValue member : m_object) {
    if (equalIgnoringCase(member.key(), key)) hint = say(" (keys are lower case, and this has \"{}\")", member.key());
  }
  refuse("line {}: \"{}\" is missing, expected {}{}", m_object.line(), key, translated(expectation), hint);
}

std::string ObjectReader::adviceOn(std::string_view key) const {
  for (const auto& [nested, holder] : m_nestedKeys) {
    if (key == nested) return say("; did you mean to put it in \"{}\"?", holder);
  }
  for (const std::string_view known : m_knownKeys) {
    if (looksLikeMisspelling(key, known)) return say("; did you mean \"{}\"?", known);
  }
  return {};
}

Extras ObjectReader::extras(UnknownKeys unknown) const {
  Extras kept;
  for (const JsonValue member : m_object) {
    if (std::ranges::find(m_knownKeys, member.key()) != m_knownKeys.end()) continue;
    kept.push_back({std::string(member.key()), JsonWriter().copy(member).take()});
    const std::string advice = adviceOn(member.key());
    if (unknown == UnknownKeys::Warn || !advice.empty()) m_log.warnAboutKey(member, advice);
  }
  return kept;
}

}  // namespace levelscope
