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

inline bool exists(const FishLevel& level, ThingId thing) {
  return isPopulation(thing) ? thing - kFirstPopulationThing < level.populations.size() : thing <= level.fish.size();
}

// A thing's part of a level: to read from a const one, and to change in a draft. Not for the player.
inline const PlacedFish& fishOf(const FishLevel& level, ThingId thing) { return level.fish[thing - 1]; }
inline PlacedFish& fishOf(FishLevel& draft, ThingId thing) { return draft.fish.edit(thing - 1); }
auto& populationOf(auto& level, ThingId thing) { return level.populations[thing - kFirstPopulationThing]; }
auto& habitsOf(auto& level, ThingId thing) {
  return isPopulation(thing) ? populationOf(level, thing).habits : fishOf(level, thing).habits;
}

/// Calls `change` on each placed fish among the things. Much quicker than `fishOf` on each.
void changeFish(FishLevel& draft, const Selection& things, const std::function<void(PlacedFish&)>& change);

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
/// A few fish that hunt the player, along the side of the world that is further from it.
Selection addHunters(FishLevel& level);
Selection addFish(FishLevel& level, const PlacedFish& fish);
/// Also gives it what it needs to patrol.
void addWaypoint(FishLevel& level, ThingId thing, Vec2 point);
/// Sets every tile under a brush. False if none changed.
bool paintReefs(FishLevel& level, Vec2 from, Vec2 to, bool reef);

}  // namespace levelscope::fish
