#include "app/fish/level_cast.h"

namespace levelscope::fish {
namespace {

Members drawMembers(const FishLevel& level, std::size_t index) {
  const Population& population = level.populations[index];
  std::vector<Swimmer> members(population.count);
  Random random = populationStream(level.info.seed, index);
  for (Swimmer& fish : members) {
    const Spawn spawn = drawSpawn(level, index, random);
    fish = {static_cast<float>(spawn.place.x),
            static_cast<float>(spawn.place.y),
            static_cast<float>(spawn.size),
            population.habits.colour,
            population.arrival > 0,
            spawn.speed > 0 ? static_cast<float>(spawn.heading) : 0};
  }
  return std::make_shared<std::vector<Swimmer>>(std::move(members));
}

}  // namespace

std::vector<Members> membersOf(const FishLevel& level) {
  thread_local FishLevel last;
  thread_local std::vector<Members> members;
  if (level.populations.empty()) return {};
  if (level.info.seed != last.info.seed || level.world != last.world || level.reefs != last.reefs) {
    last.info.seed = level.info.seed;
    last.world = level.world;
    last.reefs = level.reefs;
    members.clear();
  }
  members.resize(level.populations.size());
  last.populations.resize(level.populations.size());
  for (std::size_t index = 0; index < members.size(); ++index) {
    if (members[index] && last.populations[index] == level.populations[index]) continue;
    members[index] = drawMembers(level, index);
    last.populations[index] = level.populations[index];
  }
  return members;
}

std::optional<FishFinder::Found> fishAt(const FishLevel& level, Vec2 point, double slack) {
  FishFinder finder(point, slack);
  finder.consider(kPlayerId, {level.player.x, level.player.y}, level.player.size);
  forEachFish(level, membersOf(level), [&](ThingId thing, const Swimmer& fish) {
    finder.consider(thing, {fish.x, fish.y}, fish.size);
  });
  return finder.found();
}

}  // namespace levelscope::fish
