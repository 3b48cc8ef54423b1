#pragma once

#include "core/bubble/facts.h"
#include "core/bubble/path.h"

namespace levelscope::bubble {

/// Where a shot stops.
struct Contact {
  double flown = 0;
  Vec2 point;
  std::vector<Cell> bubbles;  ///< All that it hit at once.
  bool ceiling = false;
};

/// The contact within a piece of the path, if there is one. It is the same however the path is cut into pieces.
template <class AnyTracer>
std::optional<Contact> sweep(const Board& board, const Path& path, double contact, double from, double to,
                             AnyTracer& tracer);

/// The empty cell that a stopped shot settles in.
template <class AnyTracer>
Cell snap(const Board& board, const Contact& contact, AnyTracer& tracer);

/// The contact of a whole shot.
Contact fly(const Board& board, const Path& path, double contact);

/// A cell that shots can reach, with the aims that do.
struct Landing {
  Cell cell;
  std::vector<AimRange> ranges;
};

/// Flies every aim. The landings are in cell order.
std::vector<Landing> surveyLandings(const Board& board, int height, const Rules& rules);

/// Appends a range to ranges in rising order, joining it to the last if they meet.
inline void appendRange(std::vector<AimRange>& ranges, AimRange range) {
  if (!ranges.empty() && ranges.back().high + 1 >= range.low) {
    ranges.back().high = std::max(ranges.back().high, range.high);
  } else {
    ranges.push_back(range);
  }
}

}  // namespace levelscope::bubble
