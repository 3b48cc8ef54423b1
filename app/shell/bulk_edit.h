#pragma once

#include <set>

#include "core/debug/script.h"
#include "core/game/property.h"

// Editing one property on many levels at once. Any thread may call these.
namespace levelscope {

/// Gives the new version of a level, or the same one to leave it alone.
using LevelEdit = std::function<Result<LevelPtr>(const LevelPtr&)>;

/// The groups that belong to the level as a whole, with what every game has first.
std::vector<PropertyGroup> levelProperties(const LevelPtr& level);

/// Sets the field on any level that has it.
LevelEdit settingField(const FieldInfo& field, const FieldValue& value);
/// The same, except that a list of words gains and loses only those that were added and removed.
LevelEdit changingField(const FieldInfo& field, const FieldValue& from, const FieldValue& to);

/// All or nothing: the error names the level that refused. Nothing if it gave up.
std::optional<Result<Pack>> editedAll(Pack pack, const std::vector<int>& indexes, const LevelEdit& edit,
                                      const KeepGoing& keepGoing);
/// The fields whose values are not the same on all the levels that have them.
std::set<const FieldInfo*> differingFields(const std::vector<LevelPtr>& levels, const KeepGoing& keepGoing);

}  // namespace levelscope
