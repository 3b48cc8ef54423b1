#pragma once

#include "core/fish/shoal.h"
#include "core/game/game.h"

// The obvious cures for problems. Those that may have none give nothing.
namespace levelscope::fish {

/// Whether this fish of the level's whole cast is there at the start, and could eat the player.
bool threatensAtStart(const FishLevel& level, const Shoal& cast, Slot slot);
/// Its behaviour lacks a speed or a path.
bool isIdle(const Habits& habits, double speed);

/// To the nearest place found that is clear of reefs and predators.
std::optional<Fix> movePlayerClear(const FishLevel& level, const Shoal& cast);
std::optional<Fix> addFood(const FishLevel& level);
/// `reachable` is the size at which the food chain breaks.
std::optional<Fix> lowerGoal(const FishLevel& level, double reachable);
Fix removeTimeLimit();
Fix trimRegions();
Fix moveFishInside();
Fix setIdlersSwimming();

}  // namespace levelscope::fish
