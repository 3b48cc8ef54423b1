#include "core/fish/fish_checks.h"

#include <limits>

#include "core/base/text.h"
#include "core/fish/fish_fixes.h"

namespace levelscope::fish {
namespace {

/// A level with the fish that its seed brings.
struct Cast {
  const FishLevel& level;
  Shoal fish = wholeCast(level);

  ThingId thingOf(Slot slot) const {
    return fish.population[slot] == kNoPopulation ? fish.id[slot] : kFirstPopulationThing + fish.population[slot];
  }
};

std::string listOf(const FishLevel& level, const std::vector<ThingId>& things) {
  const ThingId first = things.front();
  const std::string name = first == kPlayerId ? say("the player")
                           : first >= kFirstPopulationThing
                               ? excerpt(level.populationName(first - kFirstPopulationThing))
                               : say("fish {}", first);
  return things.size() == 1 ? name : say("{} and {} more", name, things.size() - 1);
}

std::optional<Problem> startsInPredator(const Cast& cast) {
  std::vector<ThingId> things;
  for (Slot slot = 1; slot < cast.fish.count(); ++slot) {
    if (!threatensAtStart(cast.level, cast.fish, slot) || !cast.fish.circles().overlap(0, slot)) continue;
    if (things.empty() || things.back() != cast.thingOf(slot)) things.push_back(cast.thingOf(slot));
  }
  if (things.empty()) return std::nullopt;
  std::string message =
      say("The player starts inside a predator ({}) and is eaten at once", listOf(cast.level, things));
  things.insert(things.begin(), kPlayerId);
  return Problem{Severity::Error, "start-in-predator", std::move(message), std::move(things),
                 movePlayerClear(cast.level, cast.fish)};
}

std::optional<Problem> startsInReef(const Cast& cast) {
  if (!cast.level.reefs.covers(cast.fish.at(0))) return std::nullopt;
  return Problem{Severity::Error,
                 "start-in-reef",
                 say("The player starts inside a reef"),
                 {kPlayerId},
                 movePlayerClear(cast.level, cast.fish)};
}

/// Feeds the player everything that it can eat, smallest first, as if nothing else were hungry.
std::optional<Problem> foodChain(const Cast& cast) {
  const FishLevel& level = cast.level;
  std::vector<std::pair<float, Slot>> menu;
  for (Slot slot = 1; slot < cast.fish.count(); ++slot) menu.emplace_back(cast.fish.size[slot], slot);
  std::ranges::sort(menu);
  double smallestEndless = std::numeric_limits<double>::infinity();
  for (const Population& population : level.populations) {
    if (population.respawn > 0 && population.count > 0 && level.rules.growth > 0)
      smallestEndless = std::min(smallestEndless, population.size[0]);
  }
  double size = level.player.size;
  auto next = menu.begin();
  for (; next != menu.end() && next->first < level.rules.edibleBelow(size); ++next)
    size += level.rules.growth * next->first;
  if (smallestEndless < level.rules.edibleBelow(size)) return std::nullopt;

  const bool mustGrow = level.rules.goal == Goal::Size;
  std::vector<ThingId> things;
  if (next != menu.end()) things.push_back(cast.thingOf(next->second));

  if (next == menu.begin()) {
    return Problem{
        mustGrow ? Severity::Error : Severity::Warning, "nothing-edible",
        say("Nothing is edible: the player needs fish under size {}", rounded(level.rules.edibleBelow(size), 1)),
        std::move(things), addFood(level)};
  }
  if (!mustGrow || level.isGoalSize(size)) return std::nullopt;
  const std::string reached = rounded(size, 1);
  const std::string goal = rounded(level.goalSize(), 1);
  return Problem{Severity::Error, "food-chain",
                 next == menu.end()
                     ? say("The food chain breaks at size {}, short of the goal of {}: no fish is left", reached, goal)
                     : say("The food chain breaks at size {}, short of the goal of {}: the smallest fish left is {}",
                           reached, goal, rounded(next->first, 1)),
                 std::move(things), lowerGoal(level, size)};
}

std::optional<Problem> regionOutside(const Cast& cast) {
  std::vector<ThingId> things;
  for (ThingId thing = kFirstPopulationThing; const Population& population : cast.level.populations) {
    const auto [x, y, width, height] = population.region;
    if (!cast.level.world.contains({x, y}) || !cast.level.world.contains({x + width, y + height}))
      things.push_back(thing);
    ++thing;
  }
  if (things.empty()) return std::nullopt;
  std::string message = say("The region of {} reaches outside the world, so its fish are squeezed into the part inside",
                            listOf(cast.level, things));
  return Problem{Severity::Warning, "region-outside", std::move(message), std::move(things), trimRegions()};
}

std::optional<Problem> fishOutside(const Cast& cast) {
  std::vector<ThingId> things;
  for (Slot slot = 0; slot <= cast.level.fish.size(); ++slot) {
    if (!cast.level.world.contains(cast.fish.at(slot))) things.push_back(slot);
  }
  if (things.empty()) return std::nullopt;
  std::string message = say("Placed outside the world: {}", listOf(cast.level, things));
  return Problem{Severity::Warning, "fish-outside", std::move(message), std::move(things), moveFishInside()};
}

std::optional<Problem> cannotBehave(const Cast& cast) {
  std::vector<ThingId> things;
  const auto examine = [&](ThingId thing, const Habits& habits, double speed) {
    if (isIdle(habits, speed)) things.push_back(thing);
  };
  for (ThingId thing = 1; const PlacedFish& fish : cast.level.fish) examine(thing++, fish.habits, fish.speed);
  for (ThingId thing = kFirstPopulationThing; const Population& population : cast.level.populations)
    examine(thing++, population.habits, population.speed[1]);
  if (things.empty()) return std::nullopt;
  std::string message = say("The behaviour of {} needs a speed, or a path to patrol", listOf(cast.level, things));
  return Problem{Severity::Warning, "idle-behaviour", std::move(message), std::move(things), setIdlersSwimming()};
}

std::optional<Problem> tooLittleTime(const Cast& cast) {
  const Rules& rules = cast.level.rules;
  if (rules.goal != Goal::Survive || rules.timeLimit == 0 || rules.timeLimit >= rules.surviveSeconds)
    return std::nullopt;
  return Problem{Severity::Error,
                 "time-limit",
                 say("The time limit of {} s ends before the {} s to survive", rules.timeLimit, rules.surviveSeconds),
                 {},
                 removeTimeLimit()};
}

}  // namespace

std::vector<Problem> check(const FishLevel& level) {
  return runChecks(Cast{level}, {startsInPredator, startsInReef, foodChain, tooLittleTime, regionOutside, fishOutside,
                                 cannotBehave});
}

}  // namespace levelscope::fish
