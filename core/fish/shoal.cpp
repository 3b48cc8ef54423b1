#include "core/fish/shoal.h"

namespace levelscope::fish {

Shoal Shoal::placedIn(const FishLevel& level) {
  Shoal shoal;
  forEachArray(shoal, [&](auto& array) { array.reserve(level.fishCount() + 1); });
  const Player& player = level.player;
  shoal.add({{player.x, player.y}, player.size, player.speed, 0}, kNoPopulation, {});
  shoal.setVelocity(0, {});
  for (const PlacedFish& fish : level.fish)
    shoal.add({{fish.x, fish.y}, fish.size, fish.speed, fish.heading}, kNoPopulation, fish.habits);
  return shoal;
}

void Shoal::setVelocity(Slot slot, Vec2 velocity) {
  vx[slot] = static_cast<float>(velocity.x);
  vy[slot] = static_cast<float>(velocity.y);
}

std::optional<Slot> Shoal::slotOf(ThingId wanted) const {
  const auto found = std::ranges::lower_bound(id, wanted);
  return found != id.end() && *found == wanted ? std::optional(static_cast<Slot>(found - id.begin())) : std::nullopt;
}

void Shoal::add(const Spawn& spawn, std::int16_t group, const Habits& habits) {
  const Vec2 place = spawn.place;
  forEachArray(*this, [](auto& array) { array.emplace_back(); });
  id.back() = nextId++;
  x.back() = static_cast<float>(place.x);
  y.back() = static_cast<float>(place.y);
  size.back() = static_cast<float>(spawn.size);
  speed.back() = static_cast<float>(spawn.speed);
  setVelocity(count() - 1, headingOf(spawn.heading) * spawn.speed);
  population.back() = group;
  behaviour.back() = habits.behaviour;
  if (habits.behaviour != Behaviour::Patrol) return;
  const auto nearest =
      std::ranges::min_element(habits.path, {}, [place](Vec2 point) { return distance(point, place); });
  waypoint.back() = static_cast<std::uint16_t>(nearest - habits.path.begin());
}

Spawn drawSpawn(const FishLevel& level, std::size_t index, Random& random, const std::optional<Spawn>& player) {
  constexpr int kMostTries = 40;
  const Population& kind = level.populations[index];
  const double diameter = random.between(kind.size[0], kind.size[1]);
  const double pace = random.between(kind.speed[0], kind.speed[1]);
  const double heading = random.between(0, 360);
  // Further tries come from a side stream, so that painting a reef moves only the fish that were on it.
  Random places(static_cast<std::uint64_t>(random.unit() * 0x1p32), index);
  const Vec2 corner = level.world.clamped({kind.region[0], kind.region[1]});
  const Vec2 opposite = level.world.clamped({kind.region[0] + kind.region[2], kind.region[1] + kind.region[3]});
  Vec2 place;
  for (int tries = 0; tries < kMostTries; ++tries) {
    place = {places.between(corner.x, opposite.x), places.between(corner.y, opposite.y)};
    if (!level.reefs.covers(place) && (!player || distance(place, player->place) > 2 * (diameter + player->size)))
      break;
  }
  return {place, diameter, pace, heading};
}

void Shoal::addPopulation(const FishLevel& level, std::size_t index, std::uint64_t seed) {
  Random random = populationStream(seed, index);
  for (int member = 0; member < level.populations[index].count; ++member)
    add(drawSpawn(level, index, random), static_cast<std::int16_t>(index), level.populations[index].habits);
}

void Shoal::respawn(const FishLevel& level, std::size_t index, Random& random) {
  const std::optional<Spawn> player = hasPlayer() ? std::optional(Spawn{at(0), size[0], 0, 0}) : std::nullopt;
  add(drawSpawn(level, index, random, player), static_cast<std::int16_t>(index), level.populations[index].habits);
}

void Shoal::remove(std::span<const Slot> slots) {
  if (slots.empty()) return;
  forEachArray(*this, [slots](auto& array) {
    auto kept = array.begin() + slots[0];
    for (std::size_t index = 0; index < slots.size(); ++index) {
      kept = std::copy(array.begin() + slots[index] + 1,
                       index + 1 < slots.size() ? array.begin() + slots[index + 1] : array.end(), kept);
    }
    array.erase(kept, array.end());
  });
}

Shoal wholeCast(const FishLevel& level) {
  Shoal shoal = Shoal::placedIn(level);
  for (std::size_t index = 0; index < level.populations.size(); ++index)
    shoal.addPopulation(level, index, level.info.seed);
  return shoal;
}

}  // namespace levelscope::fish
