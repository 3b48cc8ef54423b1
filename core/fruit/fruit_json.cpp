#include "core/fruit/fruit_json.h"

namespace levelscope::fruit {
namespace {

std::vector<Throw> readThrows(JsonValue list, ReadLog& log) {
  std::vector<Throw> throws;
  throws.reserve(requireType(list, JsonType::List, phrase("a list of objects")).size());
  for (const JsonValue object : list) {
    ObjectReader reader(object, log);
    reader.read<Launch>(Launch::fields(), throws.emplace_back());
    throws.back().extras = reader.extras();
  }
  return throws;
}

void writeThrows(JsonWriter& writer, const auto& throws) {
  writer.beginList(JsonWriter::Layout::Lines);
  for (const Throw& each : throws) {
    writeFields<Launch>(writer.beginObject(), Launch::fields(), each);
    writeExtras(writer, each.extras);
    writer.end();
  }
  writer.end();
}

Waves readWaves(JsonValue value, ReadLog& log) {
  Waves waves;
  waves.enabled = !value.is(JsonType::Flag) || value.text() == "true";
  if (value.is(JsonType::Flag)) return waves;
  ObjectReader reader(requireType(value, JsonType::Object, phrase("true, false or an object of settings")), log);
  reader.read(Waves::fields(), waves);
  waves.extras = reader.extras();
  if (const auto flaw = waves.flaw()) refuse("line {}: \"waves\" {}", value.line(), *flaw);
  return waves;
}

}  // namespace

std::shared_ptr<FruitLevel> readLevel(ObjectReader& reader) {
  auto level = std::make_shared<FruitLevel>();
  reader.readNested("rules", Rules::fields(), level->rules, ObjectReader::UnknownKeys::Warn);
  const std::optional<JsonValue> throws = reader.take("throws");
  level->waves.enabled = !throws;
  if (const auto waves = reader.take("waves")) level->waves = readWaves(*waves, reader.log());
  if (throws) level->throws = readThrows(*throws, reader.log());
  return level;
}

void writeLevel(JsonWriter& writer, const FruitLevel& level) {
  writeNested(writer, "rules", level.rules);
  if (level.waves != Waves()) writeNested(writer, "waves", level.waves);
  writeThrows(writer.key("throws"), level.throws);
}

ObjectSchema levelSchema() {
  return ObjectSchema()
      .addNested<Rules>("rules")
      .add("waves",
           fmt::format(R"({{"anyOf": [{{"type": "boolean"}}, {}]}})", ObjectSchema().add(Waves::fields()).json()))
      .addList("throws", "The placed throws. A level without this key has random waves unless it turns them off.",
               ObjectSchema().add(Launch::fields()).json(), kMostThrows);
}

std::string textOfThrows(const std::vector<Throw>& throws) {
  JsonWriter writer;
  writeThrows(writer, throws);
  return writer.take();
}

Result<std::vector<Throw>> throwsFromText(std::string_view text) {
  return catchRefusal([text] {
    ReadLog log;
    return readThrows(JsonDocument(text).root(), log);
  });
}

}  // namespace levelscope::fruit
