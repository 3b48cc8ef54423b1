#pragma once

#include "core/debug/script.h"
#include "core/fruit/flight.h"

// A level as it goes on its own seed when nobody cuts anything and nothing ends it.
namespace levelscope::fruit {

/// The frame by which all that is placed has gone, or with random waves at least a minute.
Frame lengthOf(const FruitLevel& level);

/// What the random waves throw before a frame. It stops early rather than pass `most`.
std::vector<Throw> wavesBefore(const LevelPtr& level, Frame end, std::size_t most);

/// The level with its random waves up to a frame as placed throws, and with no more of them.
LevelPtr withWavesPlaced(const LevelPtr& level, Frame end);

/// An early frame in which much fruit is at its peak, for a picture of the level.
Frame showcaseFrame(const LevelPtr& level);

/// What the best swipe would score in each frame up to `lengthOf`. Empty if it gave up.
std::vector<float> bestPointsByFrame(const LevelPtr& level, const KeepGoing& keepGoing);

/// The level from the earliest throw that is still in the air at a frame.
LevelPtr startingAt(const FruitLevel& level, Frame frame);

}  // namespace levelscope::fruit
