#pragma once

#include "core/game/bots.h"

namespace levelscope {

/// A bot at a level. Game n of a trial is played on the seed `firstSeed` + n.
struct Trial {
  LevelPtr level;
  Skill skill;
  std::uint64_t firstSeed = 0;

  const Bots& bots() const { return level->game().bots(); }
  /// That very game, frame by frame. Nothing if it gave up.
  std::optional<Script> record(std::size_t game, const KeepGoing& keepGoing) const {
    return bots().record(level, skill, firstSeed + game, firstSeed + game, keepGoing);
  }
};

struct Trouble {
  ThingId thing;
  std::int64_t count;

  bool operator==(const Trouble&) const = default;
};

/// The games of a trial so far. They are the same however they were shared out among calls and threads.
struct Rating {
  std::vector<Playout> games;
  std::vector<Trouble> troubles;  ///< In the order of their things.
};

struct Effort {
  int threads = 1;
  bool findTroubles = false;
};

/// Plays the trial's next `count` games. `keepGoing` is called from every thread, with the number of games done.
/// If it gives up, the rating is as it was.
bool extend(Rating& rating, const Trial& trial, std::size_t count, Effort effort, const KeepGoing& keepGoing);

/// How many threads the machine runs at once.
int availableThreads();

}  // namespace levelscope
