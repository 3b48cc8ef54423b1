#pragma once

#include "core/rating/rating.h"
#include "core/rating/statistics.h"

// Bringing levels to a wanted difficulty. The results do not depend on the number of threads.
namespace levelscope {

struct Target {
  Skill skill;
  double winRate = 0.6;
};

struct Tuned {
  /// Further off than this, the target counts as missed.
  static constexpr double kTolerance = 0.035;

  LevelPtr level;
  Summary summary;  ///< On seeds that no rating uses by default.

  double missOf(const Target& target) const { return std::abs(summary.winRate() - target.winRate); }
};

/// The nearest to the target that the game's adjustments and its allowance come; the level itself if it is near already
/// or they do not help. `keepGoing` hears 0, and then 1 more than the nearest rate so far in percent. Nothing if it
/// gave up.
std::optional<Tuned> tune(const LevelPtr& level, const Target& target, int threads, const KeepGoing& keepGoing);

struct Order {
  const Game* game;
  Target target;
  std::uint64_t seed = 1;
  int count = 1;
  bool symmetric = false;
};

/// New levels, each with a name and an id that follow from the order. `keepGoing` hears how many are done. Nothing if
/// it gave up.
std::optional<std::vector<Tuned>> generate(const Order& order, int threads, const KeepGoing& keepGoing);

}  // namespace levelscope
