#include "core/store/pack_schema.h"

#include <nlohmann/json.hpp>

#include "core/game/game.h"
#include "core/json/json_schema.h"
#include "core/store/pack_json.h"

namespace levelscope {

std::string packSchema() {
  using Json = nlohmann::ordered_json;
  const Json format{{"const", kFormatVersion}};
  const Json anyLevel{{"$ref", "#/$defs/level"}};
  FieldInfo gameField{.key = "game", .defaultValue = 0};
  Json definitions;
  Json byGame = Json::array();
  for (const Game* game : allGames()) {
    const std::string key(gameField.keywords.emplace_back(game->info().key));
    definitions[key] = Json::parse(game->schema().json());
    byGame.push_back({{"if", {{"required", {"game"}}, {"properties", {{"game", {{"const", key}}}}}}},
                      {"then", {{"$ref", "#/$defs/" + key}}}});
  }
  ObjectSchema level;
  level.require("game").add("format", format.dump()).add(gameField).add("id", R"({"type": ["string", "number"]})");
  definitions["level"] = Json::parse(level.add(LevelInfo::fields()).json());
  definitions["level"]["allOf"] = byGame;
  ObjectSchema pack;
  pack.require("levels").add("format", format.dump()).add("name", R"({"type": "string"})");
  definitions["pack"] =
      Json::parse(pack.addList("levels", "In order of play.", anyLevel.dump(), Pack::kMostLevels).json());
  definitions["pack"]["properties"]["levels"]["minItems"] = 1;
  const Json schema{{"$schema", "https://json-schema.org/draft/2020-12/schema"},
                    {"title", "Levelscope level or pack"},
                    {"required", {"format"}},
                    {"anyOf", {anyLevel, {{"$ref", "#/$defs/pack"}}}},
                    {"$defs", definitions}};
  return schema.dump(2) + '\n';
}

}  // namespace levelscope
