#include "core/fish/fish_fixes.h"

#include "core/base/text.h"
#include "core/base/words.h"

namespace levelscope::fish {
namespace {

Fix fixThat(std::string label, std::function<void(FishLevel&)> change) {
  return {std::move(label), [change = std::move(change)](const Level& level) { return edited(level, change); }};
}

/// On whole pixels, which stay inside as floats too.
Vec2 wholeInside(const World& world, Vec2 place) {
  const Vec2 inside = world.clamped(place);
  return {std::floor(inside.x), std::floor(inside.y)};
}

}  // namespace

bool threatensAtStart(const FishLevel& level, const Shoal& cast, Slot slot) {
  const std::int16_t population = cast.population[slot];
  if (population != kNoPopulation && level.populations[population].arrival > 0) return false;
  return cast.size[0] < level.rules.edibleBelow(cast.size[slot]);
}

bool isIdle(const Habits& habits, double speed) {
  return habits.behaviour != Behaviour::Drift &&
         (speed == 0 || (habits.behaviour == Behaviour::Patrol && habits.path.empty()));
}

std::optional<Fix> movePlayerClear(const FishLevel& level, const Shoal& cast) {
  constexpr int kRings = 60;
  constexpr int kSpokes = 24;
  std::vector<Slot> predators;
  for (Slot slot = 1; slot < cast.count(); ++slot) {
    if (threatensAtStart(level, cast, slot)) predators.push_back(slot);
  }
  // With a length of its own body to spare.
  const double room = 3 * level.player.size;
  for (int ring = 1; ring <= kRings; ++ring) {
    const double radius = length({level.world.width(), level.world.height()}) * ring * ring / (kRings * kRings);
    for (int spoke = 0; spoke < kSpokes; ++spoke) {
      const Vec2 place = wholeInside(level.world, cast.at(0) + headingOf(90 + 360.0 * spoke / kSpokes) * radius);
      if (level.reefs.covers(place)) continue;
      const auto inTheWay = std::ranges::find_if(
          predators, [&](Slot other) { return distance(cast.at(other), place) < (room + cast.size[other]) / 2; });
      if (inTheWay != predators.end()) {
        // It is the likeliest to be in the way of the next place too.
        std::rotate(predators.begin(), inTheWay, inTheWay + 1);
        continue;
      }
      return fixThat(say("Move the Player Clear"), [place](FishLevel& mended) {
        mended.player.x = place.x;
        mended.player.y = place.y;
      });
    }
  }
  return std::nullopt;
}

std::optional<Fix> addFood(const FishLevel& level) {
  Population food;
  const double edible = level.rules.edibleBelow(level.player.size);
  food.name = say("Fry");
  food.size = {std::floor(edible * 5) / 10, std::floor(edible * 8) / 10};
  food.region = {0, 0, level.world.width(), level.world.height()};
  food.speed = {0.5, 1.2};
  food.respawn = 1;
  food.habits.behaviour = Behaviour::Wander;
  if (food.size[0] < kSmallestSize || !level.hasRoomForPopulation(food.count)) return std::nullopt;
  return fixThat(say("Add Small Fish"), [food](FishLevel& mended) { mended.populations.push_back(food); });
}

std::optional<Fix> lowerGoal(const FishLevel& level, double reachable) {
  const double goal = std::min(std::floor(reachable * 10) / 10, kFarthest);
  if (goal <= level.player.size) return std::nullopt;
  return fixThat(say("Lower the Goal to {}", rounded(goal, 1)),
                 [goal](FishLevel& mended) { mended.rules.goalSize = goal; });
}

Fix removeTimeLimit() {
  return fixThat(say("Remove the Time Limit"), [](FishLevel& mended) { mended.rules.timeLimit = 0; });
}

Fix trimRegions() {
  return fixThat(say("Trim to the World"), [](FishLevel& mended) {
    for (Population& population : mended.populations) {
      const auto [x, y, width, height] = population.region;
      if (mended.world.contains({x, y}) && mended.world.contains({x + width, y + height})) continue;
      const Vec2 corner = wholeInside(mended.world, {x, y});
      const Vec2 size = wholeInside(mended.world, {x + width, y + height}) - corner;
      population.region = {corner.x, corner.y, size.x, size.y};
    }
  });
}

Fix moveFishInside() {
  return fixThat(say("Move Inside"), [](FishLevel& mended) {
    const auto isOutside = [&](const auto& body) {
      return !mended.world.contains({static_cast<float>(body.x), static_cast<float>(body.y)});
    };
    const auto bringIn = [&](auto& body) {
      const Vec2 inside = wholeInside(mended.world, {body.x, body.y});
      body.x = inside.x;
      body.y = inside.y;
    };
    if (isOutside(mended.player)) bringIn(mended.player);
    for (std::size_t index = 0; index < mended.fish.size(); ++index) {
      if (isOutside(mended.fish[index])) bringIn(mended.fish.edit(index));
    }
  });
}

Fix setIdlersSwimming() {
  return fixThat(say("Set Them Swimming"), [](FishLevel& mended) {
    const auto rouse = [](Habits& habits, std::span<double> speeds) {
      if (!isIdle(habits, speeds.back())) return;
      if (speeds.back() == 0) std::ranges::fill(speeds, 1.5);
      if (isIdle(habits, speeds.back())) habits.behaviour = Behaviour::Wander;
    };
    for (std::size_t index = 0; index < mended.fish.size(); ++index) {
      if (!isIdle(mended.fish[index].habits, mended.fish[index].speed)) continue;
      PlacedFish& fish = mended.fish.edit(index);
      rouse(fish.habits, {&fish.speed, 1});
    }
    for (Population& population : mended.populations) rouse(population.habits, population.speed);
  });
}

}  // namespace levelscope::fish
