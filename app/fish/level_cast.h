#pragma once

#include "app/fish/crowd_painter.h"
#include "core/fish/shoal.h"

// The fish that a level's seed will bring, as the editor shows them. Nothing is made for each edit but what it changed.
namespace levelscope::fish {

using Members = std::shared_ptr<const std::vector<Swimmer>>;

/// For each population. Those that are as in the level last asked about are not drawn again.
std::vector<Members> membersOf(const FishLevel& level);

/// Visits `(thing, swimmer)` for all but the player. Things rise, and a population's fish stand for it.
void forEachFish(const FishLevel& level, const std::vector<Members>& populations, auto visit) {
  ThingId thing = 1;
  for (const auto& chunk : level.fish.chunks()) {
    for (const PlacedFish& fish : chunk.items()) {
      visit(thing++, Swimmer{static_cast<float>(fish.x), static_cast<float>(fish.y), static_cast<float>(fish.size),
                             fish.habits.colour, false, static_cast<float>(fish.heading)});
    }
  }
  thing = kFirstPopulationThing;
  for (const Members& members : populations) {
    for (const Swimmer& fish : *members) visit(thing, fish);
    ++thing;
  }
}

/// Of the fish that it is shown, finds the nearest that a point is on or within `slack` of.
class FishFinder {
 public:
  struct Found {
    ThingId thing;
    double size;
  };

  FishFinder(Vec2 point, double slack) : m_point(point), m_slack(slack) {}

  void consider(ThingId thing, Vec2 at, double size) {
    const double squared = dot(at - m_point, at - m_point);
    if (squared > (size / 2 + m_slack) * (size / 2 + m_slack) || (m_found && squared > m_squared)) return;
    m_found = {thing, size};
    m_squared = squared;
  }
  const std::optional<Found>& found() const { return m_found; }

 private:
  Vec2 m_point;
  double m_slack;
  double m_squared = 0;
  std::optional<Found> m_found;
};

std::optional<FishFinder::Found> fishAt(const FishLevel& level, Vec2 point, double slack);

}  // namespace levelscope::fish
