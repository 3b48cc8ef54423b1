#pragma once

#include "core/bubble/turn.h"

namespace levelscope::bubble {

/// The `perfect` bot's aim: the middle of the widest range into the reachable cell of the highest rank.
/// Ties go to the higher cell, then the one further left, then the lower aim.
template <class AnyTracer>
Aim chooseAim(const BubbleLevel& level, const Board& board, const Turn& turn, AnyTracer& tracer);

/// Whole games by that bot on bitboards, with no frames. Each ends as the stepped game would, or at `mostShots`.
std::vector<Turn> playOut(const BubbleLevel& level, std::uint64_t firstSeed, int games, int mostShots);

}  // namespace levelscope::bubble
