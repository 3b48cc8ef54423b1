#pragma once

#include "core/bubble/bot.h"

namespace levelscope::bubble {

/// A short way to win, by beam search with the seed's supply known. Nothing means only that none was found.
std::optional<std::vector<Move>> searchForWin(const BubbleLevel& level, std::uint64_t seed, const KeepGoing& keepGoing);

}  // namespace levelscope::bubble
