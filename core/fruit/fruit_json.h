#pragma once

#include "core/fruit/fruit_level.h"
#include "core/json/json_schema.h"

namespace levelscope::fruit {

/// Throws Refusal.
std::shared_ptr<FruitLevel> readLevel(ObjectReader& reader);
void writeLevel(JsonWriter& writer, const FruitLevel& level);
ObjectSchema levelSchema();

/// A list as a level's `throws` holds it, which is also what the clipboard gets.
std::string textOfThrows(const std::vector<Throw>& throws);
Result<std::vector<Throw>> throwsFromText(std::string_view text);

}  // namespace levelscope::fruit
