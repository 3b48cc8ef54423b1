#pragma once

#include <span>

#include "core/base/random.h"
#include "core/fish/fish_level.h"
#include "core/game/trace.h"

namespace levelscope::fish {

/// A place in a Shoal's arrays. Slots shift as fish are eaten, but always rise with the ids.
using Slot = std::uint32_t;

constexpr ThingId kPlayerId = 0;
constexpr std::int16_t kNoPopulation = -1;

/// Circles by their centres and diameters.
struct Circles {
  std::span<const float> x;
  std::span<const float> y;
  std::span<const float> size;

  Slot count() const { return static_cast<Slot>(x.size()); }

  /// The rule for every pair finder. The vector search does the same sums in the same order.
  bool overlap(Slot a, Slot b) const {
    const float dx = x[a] - x[b];
    const float dy = y[a] - y[b];
    const float reach = size[a] * 0.5F + size[b] * 0.5F;
    return dx * dx + dy * dy < reach * reach;
  }
};

struct Pair {
  Slot a;
  Slot b;
  auto operator<=>(const Pair&) const = default;
};

/// How a fish begins.
struct Spawn {
  Vec2 place;
  double size;
  double speed;
  double heading;
};

/// Each population has a stream of its own, so that editing one moves no fish of another.
inline Random populationStream(std::uint64_t seed, std::size_t index) { return Random(seed, index + 1); }
/// The next fish of a population: off the reefs, and clear of the `player` if there is one, where that can be done.
Spawn drawSpawn(const FishLevel& level, std::size_t index, Random& random, const std::optional<Spawn>& player = {});

/// The living fish, an array for each field.
struct Shoal {
  std::vector<ThingId> id;
  std::vector<float> x;
  std::vector<float> y;
  std::vector<float> size;
  std::vector<float> vx;
  std::vector<float> vy;
  std::vector<float> speed;
  std::vector<std::int16_t> population;
  std::vector<std::uint16_t> waypoint;
  std::vector<Behaviour> behaviour;
  ThingId nextId = 0;

  /// The player and the placed fish.
  static Shoal placedIn(const FishLevel& level);

  template <class Self>
  static void forEachArray(Self& shoal, auto visit) {
    std::apply([&](auto&... arrays) { (visit(arrays), ...); },
               std::tie(shoal.id, shoal.x, shoal.y, shoal.size, shoal.vx, shoal.vy, shoal.speed, shoal.population,
                        shoal.waypoint, shoal.behaviour));
  }

  Slot count() const { return static_cast<Slot>(id.size()); }
  Circles circles() const { return {x, y, size}; }
  Vec2 at(Slot slot) const { return {x[slot], y[slot]}; }
  Vec2 velocity(Slot slot) const { return {vx[slot], vy[slot]}; }
  void setVelocity(Slot slot, Vec2 velocity);
  bool hasPlayer() const { return !id.empty() && id[0] == kPlayerId; }
  std::optional<Slot> slotOf(ThingId wanted) const;
  /// Not for the player.
  const Habits& habits(const FishLevel& level, Slot slot) const {
    return population[slot] == kNoPopulation ? level.fish[id[slot] - 1].habits
                                             : level.populations[population[slot]].habits;
  }

  void addPopulation(const FishLevel& level, std::size_t index, std::uint64_t seed);
  /// Adds one fish of it, clear of the player if that can be done.
  void respawn(const FishLevel& level, std::size_t index, Random& random);
  /// `slots` rise.
  void remove(std::span<const Slot> slots);

 private:
  void add(const Spawn& spawn, std::int16_t group, const Habits& habits);
};

/// Every fish that the level's seed will bring, those that arrive later included.
Shoal wholeCast(const FishLevel& level);

}  // namespace levelscope::fish
