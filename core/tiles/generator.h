#pragma once

#include "core/base/random.h"
#include "core/tiles/tiles_level.h"

namespace levelscope::tiles {

/// The generator's rule that rules a lane out.
enum class Strike : std::uint8_t { None, SameLane, ThirdOnSide };

/// The lanes of the last two rows, which is all that the two rules look at. At least two lanes are always allowed.
struct LaneHistory {
  static constexpr int kNone = -1;

  int last = kNone;
  int beforeLast = kNone;

  Strike strikeOn(int lane) const {
    if (lane == last) return Strike::SameLane;
    return beforeLast != kNone && last / 2 == lane / 2 && beforeLast / 2 == lane / 2 ? Strike::ThirdOnSide
                                                                                     : Strike::None;
  }
  bool allows(int lane) const { return strikeOn(lane) == Strike::None; }
  LaneHistory then(int lane) const { return {lane, last}; }
};

/// One of the allowed lanes, each as likely as another.
int drawLane(LaneHistory history, Random& random);

struct FillRequest {
  Beat from;
  Beat to;             ///< The first beat that is left alone.
  Beat step;           ///< Between rows.
  double density = 1;  ///< The share of rows that get a tile. Rows on stronger beats are likelier to.
  std::uint64_t seed = 0;
};

/// Taps for a range, at most `kMostNotes`. They keep the two rules, also with the level's notes on either side of the
/// range, as far as those allow. Notes inside the range are not looked at.
std::vector<Note> generateNotes(const TilesLevel& level, const FillRequest& request);

}  // namespace levelscope::tiles
