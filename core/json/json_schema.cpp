#include "core/json/json_schema.h"

#include "core/base/overloaded.h"
#include "core/json/json_fields.h"

namespace levelscope {
namespace {

JsonWriter& writeRange(JsonWriter& json, std::string_view type, const FieldInfo& info) {
  return json.member("type", type).member("minimum", info.min).member("maximum", info.max);
}

std::string patternOf(std::string_view alphabet) {
  std::string letters;
  for (const char letter : alphabet)
    letters +=
        letter >= 'A' && letter <= 'Z' ? std::string{letter, static_cast<char>(letter + 32)} : std::string{letter};
  return fmt::format("^[{}\\s]*$", letters);
}

void writeType(JsonWriter& json, const FieldInfo& info) {
  std::visit(
      Overloaded{
          [&](bool) { json.member("type", "boolean"); },
          [&](int) { info.keywords.empty() ? writeRange(json, "integer", info) : json.member("enum", info.keywords); },
          [&](std::uint64_t) {
            json.member("type", "integer").member("minimum", 0).member("maximum", ~std::uint64_t{0});
          },
          [&](double) { writeRange(json, "number", info); },
          [&](const std::string&) {
            json.member("type", "string");
            if (!info.alphabet.empty()) json.member("pattern", patternOf(info.alphabet));
          },
          [&](const std::vector<double>&) {
            writeRange(json.member("type", "array").key("items").beginObject(), "number", info).end();
            if (!info.parts.empty()) json.member("minItems", info.parts.size()).member("maxItems", info.parts.size());
          },
          [&](const std::vector<std::string>&) {
            json.member("type", "array").key("items").raw(R"({"type": "string"})");
          }},
      info.defaultValue);
}

}  // namespace

std::string schemaOf(const FieldInfo& info) {
  JsonWriter json;
  json.beginObject();
  if (!info.label.empty()) json.member("title", info.label);
  if (!info.help.empty()) json.member("description", info.help);
  writeType(json, info);
  // Only a field of the property panel is declared with its true default.
  if (!info.label.empty()) writeField(json, {.key = "default", .keywords = info.keywords}, info.defaultValue);
  return json.end().take();
}

ObjectSchema& ObjectSchema::add(const FieldInfo& info) { return add(info.key, schemaOf(info)); }

ObjectSchema& ObjectSchema::add(std::string_view key, std::string schema) {
  m_properties.emplace_back(key, std::move(schema));
  return *this;
}

ObjectSchema& ObjectSchema::addList(std::string_view key, std::string_view help, const std::string& itemSchema,
                                    std::size_t most) {
  JsonWriter json;
  json.beginObject().member("description", help).member("type", "array").member("maxItems", most);
  return add(key, json.key("items").raw(itemSchema).end().take());
}

ObjectSchema& ObjectSchema::require(std::string_view key) {
  m_required.push_back(key);
  return *this;
}

std::string ObjectSchema::json() const {
  JsonWriter json;
  json.beginObject().member("type", "object");
  if (!m_required.empty()) json.member("required", m_required);
  json.key("properties").beginObject();
  for (const auto& [key, schema] : m_properties) json.key(key).raw(schema);
  return json.end().end().take();
}

}  // namespace levelscope
