#include "core/store/pack_json.h"

#include <cmath>

#include "core/base/memory_guard.h"
#include "core/game/game.h"
#include "core/store/surveyed_pack.h"

namespace levelscope {
namespace {

void checkVersion(JsonValue format) {
  const double version = format.number().value_or(0);
  if (version > kFormatVersion && version == std::floor(version)) {
    refuse("line {}: \"format\" is {}, which is newer than the {} that this Levelscope reads; please update it",
           format.line(), format.text(), kFormatVersion);
  }
  if (format.is(JsonType::Text)) refuseValue(format, say("the number {}, without quotes", kFormatVersion));
  if (version != kFormatVersion) refuseValue(format, fmt::to_string(kFormatVersion));
}

const Game& readGame(ObjectReader& reader) {
  FieldInfo info{.key = "game", .defaultValue = 0};
  for (const Game* game : allGames()) info.keywords.push_back(game->info().key);
  return *allGames()[std::get<int>(readField(reader.require(info.key, info.expectation()), info))];
}

void writeLevelMembers(JsonWriter& writer, const Level& level) {
  writer.member("game", level.game().info().key);
  if (!level.idJson.empty()) writer.key("id").raw(level.idJson);
  writeFields(writer, LevelInfo::fields(), level.info);
  level.game().write(writer, level);
  writeExtras(writer, level.extras);
}

// A level may keep data of its own under "levels", and a pack may say which game it is for.
bool isPack(JsonValue root) {
  const auto levels = root.find("levels");
  if (!levels) return false;
  return !root.find("game") || (levels->is(JsonType::List) && levels->size() > 0 && (*levels->begin()).find("game"));
}

Pack readPackObject(ObjectReader& reader, const KeepGoing& keepGoing) {
  Pack pack;
  if (const auto name = reader.take("name")) pack.name = requireType(*name, JsonType::Text, phrase("text")).text();
  const JsonValue levels = reader.require("levels", phrase("a list of levels"));
  if (!levels.is(JsonType::List) || levels.size() == 0)
    refuseValue(levels, phrase("a list of at least one level, not an empty pack"));
  for (const JsonValue object : levels) {
    if (!keepGoing(static_cast<int>(100 * pack.levels.size() / levels.size()))) refuse("cancelled");
    const auto level = catchRefusal([&] { return readLevel(object, reader.log()); });
    if (!level) refuse("level {}, {}", pack.levels.size() + 1, level.error());
    pack.levels.push_back(*level);
  }
  pack.extras = reader.extras();
  return pack;
}

LoadedPack readPackText(std::string_view text, const KeepGoing& keepGoing) {
  const JsonDocument document(text);
  const JsonValue root = document.root();
  ReadLog log;
  ObjectReader reader(root, log);
  readFormatVersion(reader);
  Pack pack = isPack(root) ? readPackObject(reader, keepGoing) : Pack{{}, {readLevel(root, log)}, {}, true};
  return {std::move(pack), log.take()};
}

}  // namespace

std::vector<ListLimit> levelListLimits() {
  std::vector<ListLimit> limits{{"levels", Pack::kMostLevels}};
  for (const Game* game : allGames())
    limits.insert(limits.end(), game->info().limits.begin(), game->info().limits.end());
  return limits;
}

void readFormatVersion(ObjectReader& reader) { checkVersion(reader.require("format", fmt::to_string(kFormatVersion))); }

LevelPtr readLevel(JsonValue object, ReadLog& log) {
  ObjectReader reader(object, log);
  // A level pasted into a pack from its own file brings its "format" along.
  if (const auto format = reader.take("format")) checkVersion(*format);
  const std::shared_ptr<Level> level = readGame(reader).read(reader);
  if (const auto id = reader.take("id")) {
    if (!id->is(JsonType::Number)) requireType(*id, JsonType::Text, phrase("text or a number"));
    level->idJson = JsonWriter().copy(*id).take();
  }
  reader.read(LevelInfo::fields(), level->info);
  level->extras = reader.extras();
  return level;
}

void writeLevel(JsonWriter& writer, const Level& level) {
  writeLevelMembers(writer.beginObject(JsonWriter::Layout::Lines), level);
  writer.end();
}

bool isTiledMap(const JsonSurvey& survey) {
  return survey.text("type") == "map" && !survey.has("game") && !survey.has("levels");
}

LoadedPack readSurveyedPack(const JsonSurvey& survey, const KeepGoing& keepGoing) {
  if (isTiledMap(survey)) refuse("this is a Tiled map, expected a Levelscope level or pack");
  if (survey.has("recording") && !survey.has("game") && !survey.has("levels"))
    refuse("this is a recording, expected a level or pack; give it the extension .levelrun");
  if (const std::string outline = survey.outline(); !outline.empty()) readPackText(outline, toTheEnd);
  return readPackText(survey.source(), keepGoing);
}

Result<LoadedPack> readPack(std::string_view text) {
  return catchRefusalAndExhaustion([text] { return readSurveyedPack(JsonSurvey(text, levelListLimits()), toTheEnd); });
}

Result<void> checkReadable(std::string_view text) {
  const auto parsed = catchRefusal([text] { checkWrittenJson(text, levelListLimits()); });
  if (!parsed) return failure("cannot be saved, as it would not open again: {}", parsed.error());
  return {};
}

std::string writePack(const Pack& pack) {
  JsonWriter writer;
  writer.beginObject(JsonWriter::Layout::Lines).member("format", kFormatVersion);
  if (pack.bareLevel && pack.levels.size() == 1 && pack.name.empty()) {
    writeLevelMembers(writer, *pack.levels.front());
  } else {
    if (!pack.name.empty()) writer.member("name", pack.name);
    writeExtras(writer, pack.extras);
    writer.key("levels").beginList(JsonWriter::Layout::Lines);
    for (const LevelPtr& level : pack.levels) writeLevel(writer, *level);
    writer.end();
  }
  return writer.end().take() + '\n';
}

}  // namespace levelscope
