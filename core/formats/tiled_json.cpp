// Reads .tmj maps and .tsj tilesets.
#include "core/base/text.h"
#include "core/formats/tiled_forecast.h"

namespace levelscope::tiled {
namespace {

// The parser spends some twenty bytes on each, and this is room for 64 layers of the largest board.
constexpr std::size_t kMostValues = 17'000'000;

/// One that names its line.
class PlacedRefusal : public Refusal {
 public:
  using Refusal::Refusal;
};

JsonValue requireShape(JsonValue value, JsonType type, std::string_view expectation) {
  const auto typed = catchRefusal([&] { return requireType(value, type, expectation); });
  if (!typed) throw PlacedRefusal(typed.error());
  return value;
}

/// Puts the line before a refusal.
template <class Read>
void readAt(JsonValue place, Read read) {
  try {
    read();
  } catch (const PlacedRefusal&) {
    throw;
  } catch (const Refusal& refusal) {
    throw PlacedRefusal(say("line {}: {}", place.line(), refusal.what()));
  }
}

Attributes membersOf(JsonValue object) {
  requireShape(object, JsonType::Object, phrase("an object in { }"));
  return Attributes([object](std::string_view name) {
    const auto member = object.find(name);
    return member && !member->is(JsonType::Null) ? std::string(member->text()) : std::string();
  });
}

void forEachIn(JsonValue object, std::string_view key, const std::function<void(JsonValue)>& visit) {
  const auto list = object.find(key);
  if (!list) return;
  for (const JsonValue item : requireShape(*list, JsonType::List, phrase("a list"))) readAt(item, [&] { visit(item); });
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
    requireRoomForProperties(properties.size() + 1);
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

void fillFromJson(Patch& patch, JsonValue holder, const Attributes& layer) {
  const auto data = holder.find("data");
  if (!data) refuse("\"data\" is missing");
  if (data->is(JsonType::List)) {
    for (const JsonValue gid : *data) patch.addNumber(gid.text());
  } else {
    patch.addText(data->text(), "base64", layer.text("compression"));
  }
  patch.finish();
}

using VisitCells = std::function<void(const Attributes& layer, const QRect& area, const Forecast::Fill& fill)>;

/// Visits each layer that the map admits, or each of its chunks.
void walkLayers(Map& map, JsonValue holder, std::size_t depth, const VisitCells& visit) {
  forEachIn(holder, "layers", [&](JsonValue layer) {
    const Attributes own = membersOf(layer);
    const std::string type = own.text("type").empty() ? "tilelayer" : own.text("type");
    if (!map.admitsLayer(type, own, depth)) return;
    if (!propertiesOf(layer).empty()) map.noteLayerProperties(own);
    const auto visitCells = [&](JsonValue cells) {
      visit(own, membersOf(cells).cells(), [cells, own](Patch& patch) { fillFromJson(patch, cells, own); });
    };
    if (type == "group") {
      walkLayers(map, layer, depth + 1, visit);
    } else if (layer.find("chunks")) {
      forEachIn(layer, "chunks", visitCells);
    } else {
      visitCells(layer);
    }
  });
}

std::string_view withinLimit(const JsonSurvey& survey) {
  if (survey.valueCount() > kMostValues) {
    refuse("the file holds more than the limit of {} values, and a board has at most 256 columns and 1024 rows",
           kMostValues);
  }
  return survey.source();
}

}  // namespace

Map readJsonMap(const JsonSurvey& survey) {
  if (survey.has("type") && survey.text("type") != "map")
    refuse("\"type\" is '{}', expected \"map\", a Tiled map", excerpt(survey.text("type")));
  const Attributes header([&](std::string_view name) { return survey.text(name); });
  Map map(header);
  const JsonDocument document(withinLimit(survey));
  const JsonValue root = document.root();
  map.properties = propertiesOf(root);
  forEachIn(root, "tilesets", [&](JsonValue tileset) { map.addTileset(tilesetOf(tileset)); });
  Forecast forecast(header);
  walkLayers(forecast.map(), root, 0, std::bind_front(&Forecast::add, &forecast));
  forecast.finish();
  walkLayers(map, root, 0, [&](const Attributes& layer, const QRect& area, const Forecast::Fill& fill) {
    Patch patch(map, area);
    readLayerData(layer, [&] { fill(patch); });
  });
  return map;
}

Tileset readJsonTileset(const JsonSurvey& survey) {
  const JsonDocument document(withinLimit(survey));
  return tilesetOf(document.root());
}

}  // namespace levelscope::tiled
