#pragma once

#include "core/fruit/round.h"

// A round in words and numbers, for the debugger's panels and the command line.
namespace levelscope::fruit {

std::vector<Reading> readingsOf(const Round& round);
std::vector<Reading> totalsOf(const Round& round);
/// Empty if it is not in the air.
std::vector<Reading> readingsOf(const Round& round, ThingId thing);
std::string describe(const Round& round, const Event& event);

// These plan with `kThorough`.
void writeInspection(JsonWriter& json, const Round& round);
std::string inspectionOf(const Round& round);

}  // namespace levelscope::fruit
