#include "core/formats/tiled_properties.h"

#include <QRegularExpression>

#include "core/base/text.h"
#include "core/formats/scan.h"

namespace levelscope::tiled {
namespace {

constexpr std::string_view kOurs = "levelscope";
constexpr std::string_view kPlainPrefix = "levelscope.";
constexpr std::string_view kJsonPrefix = "levelscope-json.";
constexpr std::string_view kRulesPrefix = "rules.";

/// Whether XML and Tiled hand it back as it is.
bool survivesAsText(std::string_view text) {
  static const QRegularExpression kLost(R"([\x00-\x09\x0b-\x1f\x{fffe}\x{ffff}]|^\s+$)");
  return !kLost.match(toQString(text)).hasMatch();
}

bool takesFractions(std::string_view rule) {
  return std::ranges::any_of(bubble::Rules::fields(), [&](const Field<bubble::Rules>& each) {
    return each.info.key == rule && std::holds_alternative<double>(each.info.defaultValue);
  });
}

/// The type in which Tiled would keep a value to the letter. Empty if there is none.
std::string_view tiledTypeOf(JsonValue value, bool isRule) {
  constexpr std::size_t kSafeDigits = 7;
  if (value.is(JsonType::Flag)) return "bool";
  if (value.is(JsonType::Text)) return survivesAsText(value.text()) ? "string" : "";
  const auto number = value.number();
  if (!number || fmt::to_string(*number) != value.text() || std::abs(*number) > 2e9) return "";
  if (integerIn(value.text()) && !(isRule && takesFractions(value.key()))) return "int";
  return value.text().size() <= kSafeDigits ? "float" : "";
}

std::string jsonFitForXml(JsonValue value) {
  QByteArray json = QByteArray::fromStdString(JsonWriter().copy(value).take());
  return json.replace("\xEF\xBF\xBE", "\\ufffe").replace("\xEF\xBF\xBF", "\\uffff").toStdString();
}

enum class Holder : std::uint8_t { Level, Rules, Designer };

std::optional<CustomProperty> propertyOfMember(JsonValue member, Holder holder) {
  const std::string key(member.key());
  if (!survivesAsText(key)) return std::nullopt;
  const std::string type(tiledTypeOf(member, holder == Holder::Rules));
  if (holder == Holder::Designer && !type.empty() && !key.empty() && !key.starts_with(kOurs))
    return CustomProperty{key, type, std::string(member.text())};
  if (holder != Holder::Rules && key.starts_with(kRulesPrefix)) return std::nullopt;
  const std::string path = fmt::format("{}{}", holder == Holder::Rules ? kRulesPrefix : "", key);
  if (type.empty()) return CustomProperty{std::string(kJsonPrefix) + path, "string", jsonFitForXml(member)};
  return CustomProperty{std::string(kPlainPrefix) + path, type, std::string(member.text())};
}

/// The properties are read as one line of JSON, which the user never sees.
std::string withoutLine(std::string_view message) {
  const std::string place = say("line {}: {}", 1, "");
  return std::string(message.substr(message.starts_with(place) ? place.size() : 0));
}

std::string jsonOfProperty(const CustomProperty& property) {
  if (property.name.starts_with(kJsonPrefix)) {
    const auto json = catchRefusal([&] { return JsonWriter().copy(JsonDocument(property.value).root()).take(); });
    if (!json) refuse("the property '{}' is '{}', expected JSON", excerpt(property.name), excerpt(property.value));
    return *json;
  }
  if (property.type == "bool") return equalIgnoringCase(property.value, "true") ? "true" : "false";
  const auto number = numberIn(property.value);
  if (number && (property.type == "int" || property.type == "float")) return fmt::to_string(*number);
  return JsonWriter().value(property.value).take();
}

LevelPtr readBubbleKeys(const Extras& keys, const Extras& rules, ReadLog& log) {
  JsonWriter writer;
  writeExtras(writer.beginObject().member("game", "bubble"), keys);
  writeExtras(writer.key("rules").beginObject(), rules);
  const std::string text = writer.end().end().take();
  return readLevel(JsonDocument(text, levelListLimits()).root(), log);
}

bool isFreeKey(const Extra& extra) {
  ReadLog log;
  return catchRefusal([&] { return readBubbleKeys({extra}, {}, log)->extras.size(); }) == std::size_t{1};
}

}  // namespace

CustomProperties propertiesOfLevel(const bubble::BubbleLevel& level, Losses& losses) {
  JsonWriter writer;
  writeLevel(writer, level);
  const std::string text = writer.take();
  const JsonDocument document(text);
  CustomProperties properties;
  const auto add = [&](JsonValue member, Holder holder) {
    const auto property = propertyOfMember(member, holder);
    property&& properties.size() < JsonDocument::kMostKeys ? properties.push_back(*property)
                                                           : losses.addKey(member.key());
  };
  for (const JsonValue member : document.root()) {
    const std::string_view key = member.key();
    if (key == "rules") {
      for (const JsonValue rule : member) add(rule, Holder::Rules);
    } else if (std::ranges::find(level.extras, key, &Extra::key) != level.extras.end()) {
      add(member, Holder::Designer);
    } else if (key != "game" && key != "columns" && key != "stagger" && key != "rows") {
      add(member, Holder::Level);
    }
  }
  return properties;
}

std::shared_ptr<bubble::BubbleLevel> levelOfProperties(const CustomProperties& properties, const bubble::Shape& shape,
                                                       Warnings& warnings) {
  Extras keys;
  Extras rules;
  const auto isSet = [&](std::string_view key) { return std::ranges::find(keys, key, &Extra::key) != keys.end(); };
  for (const CustomProperty& property : properties) {
    std::string_view path = property.name;
    if (path.starts_with(kPlainPrefix) || path.starts_with(kJsonPrefix)) {
      takeUntil(path, '.');
      const bool isRule = path.starts_with(kRulesPrefix);
      (isRule ? rules : keys)
          .push_back({std::string(path.substr(isRule ? kRulesPrefix.size() : 0)), jsonOfProperty(property)});
    } else if (property.type == "class" || property.type == "list") {
      warnings.push_back(say("the {} property '{}' is dropped", property.type, excerpt(path)));
    } else if (Extra own{property.name, jsonOfProperty(property)}; !isSet(path) && isFreeKey(own)) {
      keys.push_back(std::move(own));
    } else {
      warnings.push_back(
          say("the property '{0}' is dropped, as a level has that key already; to set ours, name it {1}{0}",
              excerpt(path), kPlainPrefix));
    }
  }
  ReadLog log;
  const auto read = catchRefusal([&] { return readBubbleKeys(keys, rules, log); });
  if (!read) refuse("in the map's properties, {}", withoutLine(read.error()));
  for (const std::string& warning : log.take()) warnings.push_back(say("the property {}", withoutLine(warning)));
  auto level = std::make_shared<bubble::BubbleLevel>(bubble::asBubble(**read));
  level->shape.columns = shape.columns;
  level->shape.stagger = shape.stagger;
  if (!isSet("height")) level->shape.height = shape.height;
  if (shape.shiftedRows == bubble::ShiftedRows::Full) {
    if (isSet("shifted_rows") && level->shape.shiftedRows != shape.shiftedRows)
      warnings.push_back(say("a shifted row has a tile in its last cell, so \"shifted_rows\" becomes full"));
    level->shape.shiftedRows = shape.shiftedRows;
  }
  return level;
}

}  // namespace levelscope::tiled
