#pragma once

#include "core/fruit/flight.h"

// A level as it goes on its own seed when nobody cuts anything and nothing ends it.
namespace levelscope::fruit {

/// The frame by which all that is placed has gone, or with random waves at least a minute.
Frame lengthOf(const FruitLevel& level);

/// What the random waves throw before a frame. It stops early rather than pass `most`.
std::vector<Throw> wavesBefore(const FruitLevel& level, Frame end, std::size_t most);
/// Those that the editor shows, which are few enough to work out after each edit.
std::vector<Throw> shownWavesOf(const FruitLevel& level);

/// Turns the random waves along the level's length into placed throws, and has no more of them.
void placeWaves(FruitLevel& level);

/// An early frame in which much fruit is at its peak, for a picture of the level.
Frame showcaseFrame(const FruitLevel& level);

/// The level from the earliest throw that is still in the air at a frame.
LevelPtr startingAt(const FruitLevel& level, Frame frame);

}  // namespace levelscope::fruit
