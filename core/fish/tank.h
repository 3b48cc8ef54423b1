#pragma once

#include "core/fish/facts.h"
#include "core/fish/fish_index.h"

namespace levelscope::fish {

/// The fish as they are at the start of a frame, indexed, under their level's rules.
struct Tank {
  const FishLevel& level;
  const Shoal& fish;
  const FishIndex& index;

  /// The population whose members leave this fish alone, if any.
  std::int16_t kinOf(Slot slot) const {
    const std::int16_t population = fish.population[slot];
    return population != kNoPopulation && level.populations[population].cannibal ? kNoPopulation : population;
  }

  /// Nothing if it can. Meals, hunters and those that flee all ask this.
  std::optional<Inedible> cannotEat(Slot eater, Slot prey) const {
    if (fish.population[eater] == fish.population[prey] && kinOf(eater) != kNoPopulation) return Inedible::OwnKind;
    if (fish.size[prey] >= level.rules.edibleBelow(fish.size[eater])) return Inedible::TooBig;
    return std::nullopt;
  }

  double sightOf(Slot slot) const {
    return fish.id[slot] == kPlayerId ? level.player.sight : fish.habits(level, slot).sight;
  }

  /// Visits `(slot, place, size)` for the other fish above `leastSize` whose centres are at most `sight` away.
  void forEachSeen(Slot seer, double sight, double leastSize, auto visit) const {
    const Vec2 eye = fish.at(seer);
    index.forEachNear(eye, sight, leastSize, [&](Slot other, Vec2 place, float size) {
      if (size > leastSize && dot(place - eye, place - eye) <= sight * sight && other != seer)
        visit(other, place, size);
    });
  }
};

}  // namespace levelscope::fish
