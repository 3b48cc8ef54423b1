#pragma once

#include <QRectF>

#include "core/fish/shoal.h"

// Changes to a draft. Things are the player, placed fish and populations, as problems number them.
namespace levelscope::fish {

/// Rising, with no repeats.
using Selection = std::vector<ThingId>;

inline bool isPopulation(ThingId thing) { return thing >= kFirstPopulationThing; }
inline bool isPlacedFish(ThingId thing) { return thing != kPlayerId && !isPopulation(thing); }

/// Nothing if the level has no such thing.
std::optional<QRectF> areaOf(const FishLevel& level, ThingId thing);

/// Not for the player.
auto& habitsOf(auto& level, ThingId thing) {
  return isPopulation(thing) ? level.populations[thing - kFirstPopulationThing].habits : level.fish[thing - 1].habits;
}

/// To tenths of a pixel and within a file's limits, so that dragging leaves short numbers.
double tidy(double coordinate);
inline Vec2 tidy(Vec2 point) { return {tidy(point.x), tidy(point.y)}; }

/// All but the player.
Selection allThings(const FishLevel& level);

void moveThings(FishLevel& level, const Selection& things, Vec2 by);
/// The player stays.
void removeThings(FishLevel& level, const Selection& things);
/// Returns the copies, or nothing if they would pass a limit. The two levels may be one.
Selection copyThings(const FishLevel& from, const Selection& things, FishLevel& to);
/// The same within a level, with the fish set off a little.
Selection duplicateThings(FishLevel& level, const Selection& things);
/// Returns it, or nothing if it would pass a limit.
Selection addPopulation(FishLevel& level, const QRectF& region, Colour colour);
Selection addFish(FishLevel& level, const PlacedFish& fish);
/// Also gives it what it needs to patrol.
void addWaypoint(FishLevel& level, ThingId thing, Vec2 point);
/// Sets every tile under a brush. False if none changed.
bool paintReefs(FishLevel& level, Vec2 from, Vec2 to, bool reef);

}  // namespace levelscope::fish
