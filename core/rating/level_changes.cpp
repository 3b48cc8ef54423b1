#include "core/rating/level_changes.h"

#include "core/game/bots.h"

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

}  // namespace

std::vector<std::string> changesBetween(const LevelPtr& before, const LevelPtr& after) {
  const Game& game = before->game();
  ChangeList changes;
  const std::vector<PropertyGroup> groups = game.properties(before);
  for (const PropertyGroup& group : game.properties(after)) {
    const auto earlier = std::ranges::find(groups, group.title, &PropertyGroup::title);
    if (earlier == groups.end()) continue;
    for (const Property& now : group.properties) {
      const auto was = std::ranges::find(earlier->properties, now.info, &Property::info);
      if (was == earlier->properties.end()) continue;
      // "Speed" alone would not say whose.
      const std::string label = translated(now.info->label);
      changes.note(group.title == say("Rules") ? label : say("{} ({})", label, group.title), shownValueOf(*was),
                   shownValueOf(now));
    }
  }
  std::ranges::move(game.bots().adjustments(*before, *after).lines, std::back_inserter(changes.lines));
  return changes.lines;
}

}  // namespace levelscope
