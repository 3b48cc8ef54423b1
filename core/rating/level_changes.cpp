#include "core/rating/level_changes.h"

#include <map>

#include "core/base/text.h"
#include "core/store/pack_json.h"

namespace levelscope {
namespace {

std::string shownValueOf(const Property& property) {
  const auto number = [&property](double value) {
    const FieldInfo& info = *property.info;
    if (value == 0 && !info.unset.empty()) return translated(info.unset);
    return info.unit.empty() ? rounded(value) : fmt::format("{} {}", rounded(value), translated(info.unit));
  };
  if (const auto* whole = std::get_if<int>(&property.value))
    return property.info->keywords.empty() ? number(*whole) : translated(property.info->keywords[*whole]);
  if (const auto* real = std::get_if<double>(&property.value)) return number(*real);
  if (const auto* text = std::get_if<std::string>(&property.value)) return excerpt(*text);
  std::string list;
  if (const auto* numbers = std::get_if<std::vector<double>>(&property.value)) {
    for (const double each : *numbers) list += fmt::format("{}{}", list.empty() ? "" : "/", rounded(each));
  }
  return list;
}

void addPropertyChanges(const LevelPtr& before, const LevelPtr& after, std::vector<std::string>& changes) {
  const std::vector<PropertyGroup> groups = before->game().properties(before);
  for (const PropertyGroup& group : after->game().properties(after)) {
    const auto earlier = std::ranges::find(groups, group.title, &PropertyGroup::title);
    if (earlier == groups.end()) continue;
    for (const Property& now : group.properties) {
      const auto was = std::ranges::find(earlier->properties, now.info, &Property::info);
      if (was != earlier->properties.end() && shownValueOf(*was) != shownValueOf(now))
        changes.push_back(say("{}: {} → {}", translated(now.info->label), shownValueOf(*was), shownValueOf(now)));
    }
  }
}

struct Tally {
  double sum = 0;
  int count = 0;

  void add(JsonValue value) {
    if (value.is(JsonType::Number)) {
      sum += value.number().value_or(0);
      ++count;
    } else if (value.is(JsonType::List)) {
      for (const JsonValue item : value) add(item);
    }
  }
  std::string mean() const { return rounded(sum / count); }
};

/// The numbers in each of the level's lists of objects, by the list's key and their own.
std::map<std::pair<std::string, std::string>, Tally> talliesOf(const LevelPtr& level) {
  const std::string text = writePack({.name = {}, .levels = {level}, .extras = {}, .bareLevel = true});
  const JsonDocument document(text);
  std::map<std::pair<std::string, std::string>, Tally> tallies;
  for (const JsonValue list : document.root()) {
    if (!list.is(JsonType::List)) continue;
    for (const JsonValue thing : list) {
      if (!thing.is(JsonType::Object)) continue;
      for (const JsonValue member : thing) tallies[{std::string(list.key()), std::string(member.key())}].add(member);
    }
  }
  return tallies;
}

}  // namespace

std::vector<std::string> changesBetween(const LevelPtr& before, const LevelPtr& after) {
  std::vector<std::string> changes;
  addPropertyChanges(before, after, changes);
  const Game& game = before->game();
  if (game.summary(*before) != game.summary(*after))
    changes.push_back(fmt::format("{} → {}", game.summary(*before), game.summary(*after)));
  auto earlier = talliesOf(before);
  for (const auto& [keys, now] : talliesOf(after)) {
    const Tally& was = earlier[keys];
    if (was.count == 0 || now.count == 0 || was.mean() == now.mean()) continue;
    changes.push_back(now.count == 1 ? say("{} of {}: {} → {}", keys.second, keys.first, was.mean(), now.mean())
                                     : say("Mean {} of {}: {} → {}", keys.second, keys.first, was.mean(), now.mean()));
  }
  return changes;
}

}  // namespace levelscope
