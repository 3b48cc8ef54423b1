#pragma once

#include "core/game/level.h"

namespace levelscope {

/// A field of one level, ready for a panel to show and edit.
struct Property {
  const FieldInfo* info;
  FieldValue value;
  /// The level with a validated value in this field, or why the level cannot take it.
  std::function<Result<LevelPtr>(const FieldValue&)> edited;
};

struct PropertyGroup {
  std::string title;
  std::vector<Property> properties;
};

/// `edit(change)` copies the level, calls `change` on each Owner that the group stands for, and returns the copy.
template <class Owner, class Edit>
PropertyGroup propertyGroup(std::string title, const Fields<Owner>& fields, const Owner& shown, Edit edit) {
  PropertyGroup group{std::move(title), {}};
  for (const Field<Owner>& each : fields) {
    group.properties.push_back(
        {&each.info, each.get(shown), [&each, edit](const FieldValue& value) -> Result<LevelPtr> {
           return edit([&](Owner& owner) { each.set(owner, value); });
         }});
  }
  return group;
}

/// The group for a plain member of the level.
template <class GameLevel, class Owner>
PropertyGroup memberGroup(std::string title, const LevelPtr& level, Owner GameLevel::*member) {
  const auto& shown = static_cast<const GameLevel&>(*level).*member;
  return propertyGroup(std::move(title), Owner::fields(), shown, [level, member](const auto& change) -> LevelPtr {
    const std::shared_ptr<Level> edited = level->copy();
    change(static_cast<GameLevel&>(*edited).*member);
    return edited;
  });
}

}  // namespace levelscope
