// Reads .tmj maps and .tsj tilesets.
#include "core/base/text.h"
#include "core/formats/tiled_map.h"

namespace levelscope::tiled {
namespace {

// The parser spends some twenty bytes on each, and this is room for 64 layers of the largest board.
constexpr std::ptrdiff_t kMostValues = 17'000'000;

/// Puts the line before a refusal.
template <class Read>
auto readAt(JsonValue place, Read read) {
  try {
    return read();
  } catch (const Refusal& refusal) {
    if (std::string_view(refusal.what()).starts_with("line ")) throw;
    refuse("line {}: {}", place.line(), refusal.what());
  }
}

Attributes membersOf(JsonValue object) {
  requireType(object, JsonType::Object, phrase("an object in { }"));
  return Attributes([object](std::string_view name) {
    const auto member = object.find(name);
    return member && !member->is(JsonType::Null) ? std::string(member->text()) : std::string();
  });
}

void forEachIn(JsonValue object, std::string_view key, const std::function<void(JsonValue)>& visit) {
  const auto list = object.find(key);
  if (!list) return;
  for (const JsonValue item : requireType(*list, JsonType::List, phrase("a list"))) readAt(item, [&] { visit(item); });
}

CustomProperties propertiesOf(JsonValue object) {
  CustomProperties properties;
  // Before version 1.2 they were an object of names and values.
  if (const auto old = object.find("properties"); old && old->is(JsonType::Object)) {
    for (const JsonValue member : *old) {
      const char* type = member.is(JsonType::Number) ? "float" : member.is(JsonType::Flag) ? "bool" : "string";
      properties.push_back({std::string(member.key()), type, std::string(member.text())});
    }
    return properties;
  }
  forEachIn(object, "properties", [&](JsonValue item) {
    if (properties.size() == JsonDocument::kMostKeys)
      refuse("there are more properties than the limit of {} keys", JsonDocument::kMostKeys);
    const Attributes property = membersOf(item);
    properties.push_back({property.text("name"), property.text("type"), property.text("value")});
  });
  return properties;
}

Tileset tilesetOf(JsonValue object) {
  Tileset tileset;
  tileset.readHeader(membersOf(object));
  if (const auto old = object.find("tiles"); old && old->is(JsonType::Object)) return tileset;
  forEachIn(object, "tiles", [&](JsonValue tile) {
    tileset.addTile(membersOf(tile).integer("id", 0), propertiesOf(tile), membersOf(tile).text("image"));
  });
  return tileset;
}

void addCells(Map& map, JsonValue holder, const Attributes& layer) {
  const auto data = holder.find("data");
  if (!data) refuse("\"data\" is missing");
  Patch patch(map, membersOf(holder));
  if (data->is(JsonType::List)) {
    for (const JsonValue gid : *data) patch.addNumber(gid.text());
  } else {
    patch.addText(data->text(), "base64", layer.text("compression"));
  }
  patch.finish();
}

void addLayers(Map& map, JsonValue holder, std::size_t depth) {
  forEachIn(holder, "layers", [&](JsonValue layer) {
    const Attributes own = membersOf(layer);
    const std::string type = own.text("type").empty() ? "tilelayer" : own.text("type");
    if (!map.admitsLayer(type, own, depth)) return;
    if (!propertiesOf(layer).empty()) map.noteLayerProperties(own);
    if (type == "group") {
      addLayers(map, layer, depth + 1);
    } else if (layer.find("chunks")) {
      forEachIn(layer, "chunks", [&](JsonValue chunk) { readLayerData(own, [&] { addCells(map, chunk, own); }); });
    } else {
      readLayerData(own, [&] { addCells(map, layer, own); });
    }
  });
}

std::string_view withinLimit(std::string_view text) {
  if (std::ranges::count(text, ',') > kMostValues) {
    refuse("the file holds more than the limit of {} values, and a board has at most 256 columns and 1024 rows",
           kMostValues);
  }
  return text;
}

}  // namespace

Map readJsonMap(std::string_view text) {
  const JsonDocument document(withinLimit(text));
  const JsonValue root = document.root();
  const Attributes header = membersOf(root);
  if (const auto type = root.find("type"); type && type->text() != "map")
    refuseValue(*type, phrase("\"map\", a Tiled map"));
  Map map(header);
  map.properties = propertiesOf(root);
  forEachIn(root, "tilesets", [&](JsonValue tileset) { map.addTileset(tilesetOf(tileset)); });
  addLayers(map, root, 0);
  return map;
}

Tileset readJsonTileset(std::string_view text) {
  const JsonDocument document(withinLimit(text));
  return tilesetOf(document.root());
}

}  // namespace levelscope::tiled
