#include "app/shell/custom_properties.h"

#include "core/base/text.h"
#include "core/game/game.h"
#include "core/store/pack_json.h"

namespace levelscope {

std::string jsonOfTyped(std::string_view typed) {
  return catchRefusal([typed] { return JsonWriter().copy(JsonDocument(typed).root()).take(); })
      .value_or(JsonWriter().value(typed).take());
}

std::string typedFormOf(std::string_view json) {
  if (!json.starts_with('"')) return std::string(json);
  const std::string text(JsonDocument(json).root().text());
  const bool oneLine = std::ranges::none_of(text, [](unsigned char letter) { return letter < ' '; });
  return oneLine && jsonOfTyped(text) == json ? text : std::string(json);
}

std::string_view typeNameOf(std::string_view json) {
  switch (json.front()) {
    case '"':
      return phrase("text");
    case '[':
      return phrase("list");
    case '{':
      return phrase("object");
    case 'n':
      return phrase("null");
    case 't':
    case 'f':
      return phrase("flag");
    default:
      return phrase("number");
  }
}

const Extra* findCustomProperty(const Level& level, std::string_view key) {
  const auto found = std::ranges::find(level.extras, key, &Extra::key);
  return found == level.extras.end() ? nullptr : &*found;
}

Result<void> checkCustomProperty(const Level& level, const Extra& property) {
  const std::shared_ptr<Level> blank = level.game().newLevel()->copy();
  const auto comesBack = [&](const Extra& tried) -> Result<void> {
    const LevelPtr probe = withCustomProperty(blank, tried);
    for (const bool bare : {true, false}) {
      const Result<LoadedPack> read = readPack(writePack({{}, {probe}, {}, bare}));
      if (!read) return failure("it would not open again: {}", read.error());
      if (read->pack.levels.front()->extras != probe->extras) return failure("it would not be read back as it is");
    }
    return {};
  };
  if (!comesBack({property.key, "0"})) return failure("Levelscope uses the name “{}” itself", excerpt(property.key));
  blank->extras = level.extras;
  return comesBack(property);
}

LevelPtr withCustomProperty(const LevelPtr& level, const Extra& property) {
  const Extra* old = findCustomProperty(*level, property.key);
  if ((old != nullptr ? old->json : "") == property.json) return level;
  const std::shared_ptr<Level> edited = level->copy();
  if (old == nullptr) {
    edited->extras.push_back(property);
  } else {
    edited->extras[old - level->extras.data()] = property;
    std::erase_if(edited->extras, [](const Extra& extra) { return extra.json.empty(); });
  }
  return edited;
}

}  // namespace levelscope
