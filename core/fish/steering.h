#pragma once

#include "core/fish/hunt.h"
#include "core/fish/pathfinder.h"
#include "core/game/run.h"

namespace levelscope::fish {

/// Where a hunter swims straight to, and the prey that it is after, if any.
struct Course {
  Vec2 stop;
  std::optional<Slot> prey{};
};

/// Decides where fish swim in one frame.
class Steering {
 public:
  Steering(const Tank& tank, Hunt& hunt, Pathfinder& pathfinder, Frame frame)
      : m_tank(tank), m_hunt(hunt), m_pathfinder(pathfinder), m_frame(frame) {}

  /// Where all that the fish see comes to too much for one frame, has them take turns to look.
  void rationLooks();
  /// Sets a fish's velocity by its behaviour. `shoal` is the tank's own.
  template <class AnyTracer>
  void steer(Shoal& shoal, Slot slot, Random& random, AnyTracer& tracer);

  /// Where the `perfect` bot sends the player: to its greedy choice, else away from danger, else on a tour of the
  /// world.
  template <class AnyTracer>
  Course botCourse(bool acts, AnyTracer& tracer);

 private:
  template <class AnyTracer>
  std::optional<Course> chase(Slot slot, AnyTracer& tracer);
  template <class AnyTracer>
  Vec2 patrol(Shoal& shoal, Slot slot, AnyTracer& tracer);
  /// Whether its behaviour would have it look for other fish in this frame, and how far.
  bool isLooking(Slot slot) const;
  double reachOf(Slot slot) const;
  /// Counts frames from a start that differs from fish to fish.
  std::uint32_t clockOf(Slot slot) const { return m_tank.fish.id[slot] + static_cast<std::uint32_t>(m_frame); }
  Vec2 schoolPull(Slot slot) const;
  Vec2 turned(Slot slot, Vec2 pull, Random& random) const;

  Tank m_tank;
  Hunt& m_hunt;
  Pathfinder& m_pathfinder;
  Frame m_frame;
  std::uint32_t m_shifts = 1;  ///< One in so many may look.
};

/// The velocity that goes straight to a point and stops on it.
Vec2 velocityTowards(Vec2 from, Vec2 to, double speed);

/// Moves every fish by its velocity, turning it back at the world's edge and at reefs.
void swim(Shoal& shoal, const FishLevel& level);

}  // namespace levelscope::fish
