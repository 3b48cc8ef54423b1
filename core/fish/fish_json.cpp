#include "core/fish/fish_json.h"

namespace levelscope::fish {
namespace {

const FieldInfo& waypointField() {
  static const FieldInfo kPoint{
      .min = -kFarthest, .max = kFarthest, .parts = {"x", "y"}, .defaultValue = std::vector<double>{0, 0}};
  return kPoint;
}

template <class Entry>
std::string entrySchema() {
  return ObjectSchema()
      .add(Entry::fields())
      .add(Habits::fields())
      .addList("path", "The waypoints of a patrol.", schemaOf(waypointField()), kMostWaypoints)
      .json();
}

std::vector<Vec2> readPath(JsonValue list) {
  if (!list.is(JsonType::List) || list.size() > kMostWaypoints)
    refuseValue(list, say("a list of at most {} points such as [40, 25]", kMostWaypoints));
  std::vector<Vec2> path;
  for (const JsonValue item : list) {
    const auto point = std::get<std::vector<double>>(readField(item, waypointField()));
    path.push_back({point[0], point[1]});
  }
  return path;
}

/// Reads a list of placed fish or of populations, each starting as `blank`.
template <class Entry>
void readEntries(ObjectReader& levelReader, const std::optional<JsonValue>& list, const Entry& blank, auto& entries) {
  if (!list) return;

  for (const JsonValue object : requireType(*list, JsonType::List, phrase("a list of objects"))) {
    Entry entry = blank;
    ObjectReader reader(object, levelReader.log());
    reader.read(Entry::fields(), entry);
    reader.read(Habits::fields(), entry.habits);
    if (const auto path = reader.take("path")) entry.habits.path = readPath(*path);
    entry.extras = reader.extras();
    entries.push_back(std::move(entry));
  }
}

void writeEntries(JsonWriter& writer, std::string_view key, const auto& entries) {
  writer.key(key).beginList(JsonWriter::Layout::Lines);
  for (const auto& entry : entries) {
    writeFields(writer.beginObject(), entry.fields(), entry);
    writeFields(writer, Habits::fields(), entry.habits);
    if (!entry.habits.path.empty()) {
      writer.key("path").beginList();
      for (const Vec2 point : entry.habits.path) writer.value(std::array{point.x, point.y});
      writer.end();
    }
    writeExtras(writer, entry.extras);
    writer.end();
  }
  writer.end();
}

void readReefs(JsonValue rows, Reefs& reefs) {
  static const FieldInfo kTiles{.alphabet = "#.", .defaultValue = std::string()};
  int row = 0;
  for (const JsonValue text : requireType(rows, JsonType::List, phrase("a list of rows such as \"..##.\""))) {
    const auto tiles = std::get<std::string>(readField(text, kTiles));
    if (tiles.size() > Reefs::kMostTiles) refuseValue(text, say("a row of at most {} tiles", Reefs::kMostTiles));
    for (int column = 0; column < std::ssize(tiles); ++column) reefs.set({column, row}, tiles[column] == '#');
    ++row;
  }
}

void writeReefs(JsonWriter& writer, const Reefs& reefs) {
  std::vector<std::string> rows(reefs.rows());
  for (int row = 0; row < reefs.rows(); ++row) {
    for (int column = 0; column < reefs.columns(); ++column) rows[row] += reefs.at({column, row}) ? '#' : '.';
    rows[row].erase(rows[row].find_last_of('#') + 1);
  }
  while (rows.back().empty()) rows.pop_back();
  writer.key("reefs").beginList(JsonWriter::Layout::Lines);
  for (const std::string& row : rows) writer.value(row);
  writer.end();
}

}  // namespace

std::shared_ptr<FishLevel> readLevel(ObjectReader& reader) {
  auto level = std::make_shared<FishLevel>();
  reader.read(World::fields(), level->world);
  reader.readNested("player", Player::fields(), level->player, ObjectReader::UnknownKeys::WarnIfMisspelt);
  reader.readNested("rules", Rules::fields(), level->rules, ObjectReader::UnknownKeys::Warn);
  Population everywhere;
  everywhere.region = {0, 0, level->world.width(), level->world.height()};
  readEntries(reader, reader.take("populations"), everywhere, level->populations);
  const std::optional<JsonValue> placed = reader.take("fish");
  if (const auto flaw =
          level->flaw(placed && placed->is(JsonType::List) ? static_cast<std::int64_t>(placed->size()) : 0))
    refuse("line {}: \"populations\" {}", reader.require("populations", "").line(), *flaw);
  readEntries(reader, placed, PlacedFish(), level->fish);
  reader.read(Reefs::fields(), level->reefs);
  if (const auto rows = reader.take("reefs")) readReefs(*rows, level->reefs);
  return level;
}

ObjectSchema levelSchema() {
  return ObjectSchema()
      .add(World::fields())
      .addNested<Player>("player")
      .addNested<Rules>("rules")
      .addList("populations", "Groups of fish that the seed places.", entrySchema<Population>(), kMostPopulations)
      .addList("fish", "Fish placed one by one.", entrySchema<PlacedFish>(), kMostFish)
      .add(Reefs::fields())
      .addList("reefs", "A text for each row of tiles: # is reef and . is water.", R"({"type": "string"})",
               Reefs::kMostTiles);
}

void writeLevel(JsonWriter& writer, const FishLevel& level) {
  writeFields(writer, World::fields(), level.world);
  writeNested(writer, "player", level.player);
  writeNested(writer, "rules", level.rules);
  writeEntries(writer, "populations", level.populations);
  writeEntries(writer, "fish", level.fish);
  writeFields(writer, Reefs::fields(), level.reefs);
  if (level.reefs.any()) writeReefs(writer, level.reefs);
}

}  // namespace levelscope::fish
