#include "app/shell/bulk_edit.h"

#include <map>

#include "core/game/game.h"

namespace levelscope {
namespace {

using Words = std::vector<std::string>;

LevelEdit updatingField(const FieldInfo& field, std::function<FieldValue(const FieldValue&)> update) {
  return [&field, update = std::move(update)](const LevelPtr& level) -> Result<LevelPtr> {
    for (const PropertyGroup& group : levelProperties(level)) {
      const auto found = std::ranges::find(group.properties, &field, &Property::info);
      if (found == group.properties.end()) continue;
      const FieldValue value = update(found->value);
      return value == found->value ? level : found->edited(value);
    }
    return level;
  };
}

}  // namespace

std::vector<PropertyGroup> levelProperties(const LevelPtr& level) {
  std::vector<PropertyGroup> groups = level->game().properties(level);
  groups.insert(groups.begin(), memberGroup(say("Level"), level, &Level::info));
  return groups;
}

LevelEdit settingField(const FieldInfo& field, const FieldValue& value) {
  return updatingField(field, [value](const FieldValue&) { return value; });
}

LevelEdit changingField(const FieldInfo& field, const FieldValue& from, const FieldValue& to) {
  if (!std::holds_alternative<Words>(to)) return settingField(field, to);
  return updatingField(field, [before = std::get<Words>(from), after = std::get<Words>(to)](const FieldValue& old) {
    const auto holds = [](const Words& words, const std::string& word) { return std::ranges::count(words, word) > 0; };
    Words words = std::get<Words>(old);
    if (words == before) return after;
    std::erase_if(words, [&](const std::string& word) { return holds(before, word) && !holds(after, word); });
    for (const std::string& word : after) {
      if (!holds(before, word) && !holds(words, word)) words.push_back(word);
    }
    return words;
  });
}

std::optional<Result<Pack>> editedAll(Pack pack, const std::vector<int>& indexes, const LevelEdit& edit,
                                      const KeepGoing& keepGoing) {
  for (Frame done = 0; const int index : indexes) {
    if (done > 0 && !keepGoing(done)) return std::nullopt;
    ++done;
    const Result<LevelPtr> level = edit(pack.levels[index]);
    if (!level)
      return indexes.size() > 1 ? failure("{} (in level {})", level.error(), index + 1) : failure("{}", level.error());
    pack.levels[index] = *level;
  }
  return pack;
}

std::set<const FieldInfo*> differingFields(const std::vector<LevelPtr>& levels, const KeepGoing& keepGoing) {
  std::map<const FieldInfo*, FieldValue> firstSeen;
  std::set<const FieldInfo*> differing;
  for (const LevelPtr& level : levels) {
    if (!keepGoing(0)) break;
    for (const PropertyGroup& group : levelProperties(level)) {
      for (const Property& property : group.properties) {
        if (firstSeen.try_emplace(property.info, property.value).first->second != property.value)
          differing.insert(property.info);
      }
    }
  }
  return differing;
}

}  // namespace levelscope
