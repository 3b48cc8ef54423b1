#pragma once

#include "core/fruit/fruit_level.h"

namespace levelscope::fruit {

struct Swipe {
  Vec2 from;
  Vec2 to;

  static Swipe of(std::span<const double> ends) { return {{ends[0], ends[1]}, {ends[2], ends[3]}}; }
  std::array<double, 4> ends() const { return {from.x, from.y, to.x, to.y}; }
  Vec2 closestTo(Vec2 point) const { return closestOnSegment(from, to, point); }
  Vec2 middle() const { return (from + to) * 0.5; }
  bool operator==(const Swipe&) const = default;
};

/// A fruit or a bomb where it is in one frame.
struct Disc {
  ThingId id = 0;
  Kind kind = Kind::Apple;
  Vec2 centre;
  double radius = 0;
  int bonus = bonusOf(kind);  ///< A bot raises it for a fruit that it is about to drop.

  bool isBomb() const { return kind == Kind::Bomb; }
  double distanceTo(const Swipe& swipe) const { return distance(centre, swipe.closestTo(centre)); }
  bool isCutBy(const Swipe& swipe) const { return isOnScreen(centre) && distanceTo(swipe) <= radius; }
  std::string name() const { return nameOf(kind, id); }
  bool operator==(const Disc&) const = default;
};

/// What one stroke has met.
struct Haul {
  std::int32_t fruit = 0;
  std::int64_t bonus = 0;
  std::optional<ThingId> bomb{};  ///< The first that it touched.

  void add(const Disc& disc) {
    if (disc.isBomb()) {
      bomb = bomb.value_or(disc.id);
    } else {
      ++fruit;
      bonus += disc.bonus;
    }
  }
  std::int64_t points() const { return bomb ? 0 : pointsFor(fruit, bonus); }
};

inline Haul haulOf(const Swipe& swipe, std::span<const Disc> discs) {
  Haul haul;
  for (const Disc& disc : discs) {
    if (disc.isCutBy(swipe)) haul.add(disc);
  }
  return haul;
}

/// A planner's answer.
struct Plan {
  Swipe swipe;
  std::int64_t points = 0;  ///< 0 if it found no safe cut.
  std::int32_t fruit = 0;
  std::int64_t tried = 0;  ///< Candidates.
  bool complete = true;    ///< False if the crowd was too large to try every one.
};

struct Plans {
  Plan greedy;
  Plan exact;

  std::int64_t shortfall() const { return exact.points - greedy.points; }
};

}  // namespace levelscope::fruit
