#pragma once

#include "app/fruit/fruit_art.h"

namespace levelscope::fruit {

/// What is in the air in one frame of a level that nobody plays.
struct Moment {
  /// `waves` is what the level's random waves throw.
  Moment(const FruitLevel& level, std::span<const Throw> waves, Frame when);

  /// Those that a swipe could cut.
  std::vector<Disc> discs() const;
  /// On the wall, with their arcs. Random fruit are paler if `fadeRandom`.
  void paint(const Surface& surface, bool fadeRandom) const;
  /// Removes and returns those of these placed throws, which rise, that are in the air.
  std::vector<Flight> takeOut(std::span<const ThingId> wanted);
  bool operator==(const Moment&) const = default;

  Frame frame;
  std::vector<ThingId> ids;  ///< Of `placed`.
  std::vector<Flight> placed;
  std::vector<Flight> random;
};

}  // namespace levelscope::fruit
