#pragma once

#include "core/formats/stepmania_timing.h"

// A chart's measures of rows. These throw Refusal.
namespace levelscope::stepmania {

/// Taps and heads, without reading the rows. The text may still have its comments.
std::size_t countNotes(std::string_view written);
std::vector<tiles::Note> readMeasures(std::string_view text, const RowClock& clock, Changes& changes);
/// Puts each note on the row of `clock` that is nearest in time.
std::string writeMeasures(const tiles::TilesLevel& level, const RowClock& clock, Losses& losses);

}  // namespace levelscope::stepmania
