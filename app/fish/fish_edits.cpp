#include "app/fish/fish_edits.h"

#include <numeric>

#include "app/fish/sea_painter.h"
#include "core/fish/fish_bots.h"

namespace levelscope::fish {
namespace {

template <class Body>
void shift(Body& body, Vec2 by) {
  body.x = tidy(body.x + by.x);
  body.y = tidy(body.y + by.y);
}

std::span<const ThingId> placedFishIn(const Selection& things) {
  return {std::ranges::upper_bound(things, kPlayerId), std::ranges::lower_bound(things, kFirstPopulationThing)};
}
std::span<const ThingId> populationsIn(const Selection& things) {
  return {std::ranges::lower_bound(things, kFirstPopulationThing), things.end()};
}

ThingId lastPopulation(const FishLevel& level) {
  return kFirstPopulationThing + static_cast<ThingId>(level.populations.size()) - 1;
}
bool withinLimits(const FishLevel& level) { return level.populations.size() <= kMostPopulations && !level.flaw(); }

}  // namespace

double tidy(double coordinate) { return std::round(std::clamp(coordinate, -kFarthest, kFarthest) * 10) / 10; }

std::optional<QRectF> areaOf(const FishLevel& level, ThingId thing) {
  if (thing == kPlayerId) return squareAround({level.player.x, level.player.y}, level.player.size);
  if (thing <= level.fish.size()) {
    const PlacedFish& fish = fishOf(level, thing);
    return squareAround({fish.x, fish.y}, fish.size);
  }
  if (isPatch(thing)) return squareAround(centreOfPatch(level.world, thing), patchSide(level.world));
  if (isPopulation(thing) && thing - kFirstPopulationThing < level.populations.size())
    return rectOf(level.populations[thing - kFirstPopulationThing]);
  return std::nullopt;
}

void changeFish(FishLevel& draft, const Selection& things, const std::function<void(PlacedFish&)>& change) {
  std::span<PlacedFish> chunk;
  ThingId first = 0;
  for (const ThingId thing : placedFishIn(things)) {
    if (thing - first >= chunk.size()) {
      // Editing one fish makes the whole of its chunk the draft's own.
      const std::size_t end =
          std::ranges::upper_bound(draft.fish.chunks(), thing - 1, {}, &SharedList<PlacedFish>::Chunk::end)->end();
      first = thing;
      chunk = {&fishOf(draft, thing), end - (thing - 1)};
    }
    change(chunk[thing - first]);
  }
}

void moveThings(FishLevel& level, const Selection& things, Vec2 by) {
  if (!things.empty() && things.front() == kPlayerId) shift(level.player, by);
  changeFish(level, things, [by](PlacedFish& fish) { shift(fish, by); });
  for (const ThingId thing : populationsIn(things)) {
    std::array<double, 4>& region = populationOf(level, thing).region;
    region = {tidy(region[0] + by.x), tidy(region[1] + by.y), region[2], region[3]};
  }
}

void removeThings(FishLevel& level, const Selection& things) {
  std::vector<std::uint32_t> places(placedFishIn(things).size());
  std::ranges::transform(placedFishIn(things), places.begin(), [](ThingId thing) { return thing - 1; });
  level.fish.erase(places);
  ThingId thing = kFirstPopulationThing;
  for (Population& population : std::exchange(level.populations, {})) {
    if (!std::ranges::binary_search(things, thing++)) level.populations.push_back(std::move(population));
  }
}

Selection allThings(const FishLevel& level) {
  Selection all(level.fish.size() + level.populations.size());
  const auto firstPopulation = all.begin() + std::ssize(level.fish);
  std::iota(all.begin(), firstPopulation, 1U);
  std::iota(firstPopulation, all.end(), kFirstPopulationThing);
  return all;
}

Selection copyThings(const FishLevel& from, const Selection& things, FishLevel& to) {
  Selection copies;
  copies.reserve(things.size());
  const SharedList<PlacedFish> originals = from.fish;
  auto original = originals.begin();
  for (ThingId at = 1; const ThingId thing : placedFishIn(things)) {
    original += thing - std::exchange(at, thing);
    to.fish.push_back(*original);
    copies.push_back(static_cast<ThingId>(to.fish.size()));
  }
  for (const ThingId thing : populationsIn(things)) {
    to.populations.push_back(populationOf(from, thing));
    copies.push_back(lastPopulation(to));
  }
  return withinLimits(to) ? copies : Selection();
}

Selection duplicateThings(FishLevel& level, const Selection& things) {
  Selection copies = copyThings(level, things, level);
  // Fish are nudged so that the copy shows. A region stays, since it may fill the world.
  moveThings(level, {copies.begin(), std::ranges::lower_bound(copies, kFirstPopulationThing)}, {24, 24});
  return copies;
}

Selection addPopulation(FishLevel& level, const QRectF& region, Colour colour) {
  Population& added = level.populations.emplace_back();
  added.region = {tidy(region.x()), tidy(region.y()), tidy(region.width()), tidy(region.height())};
  added.habits.colour = colour;
  return withinLimits(level) ? Selection{lastPopulation(level)} : Selection();
}

Selection addHunters(FishLevel& level) {
  const double strip = level.world.width() / 8;
  Selection added = addPopulation(level, {level.player.x > 4 * strip ? 0 : 7 * strip, 0, strip, level.world.height()},
                                  Colour::Orange);
  Population& hunters = level.populations.back();
  const double size = std::ceil(1.4 * level.player.size / level.rules.eatRatio);
  hunters.name = say("Hunters");
  hunters.count = 2;
  hunters.size = {tidy(size), tidy(1.2 * size)};
  hunters.speed = {std::max(0.1, tidy(0.4 * level.player.speed)), std::max(0.1, tidy(0.5 * level.player.speed))};
  hunters.habits.behaviour = Behaviour::Hunt;
  return added;
}

Selection addFish(FishLevel& level, const PlacedFish& fish) {
  if (level.fishCount() >= kMostFish) return {};
  PlacedFish added = fish;
  shift(added, {});
  level.fish.push_back(std::move(added));
  return {static_cast<ThingId>(level.fish.size())};
}

void addWaypoint(FishLevel& level, ThingId thing, Vec2 point) {
  Habits& habits = habitsOf(level, thing);
  if (habits.path.size() < kMostWaypoints) habits.path.push_back(tidy(point));
  habits.behaviour = Behaviour::Patrol;
  if (isPlacedFish(thing) && fishOf(level, thing).speed == 0) fishOf(level, thing).speed = 2;
}

bool paintReefs(FishLevel& level, Vec2 from, Vec2 to, bool reef) {
  bool changed = false;
  const int steps = 1 + static_cast<int>(distance(from, to) / level.reefs.tileSize * 4);
  for (int step = 0; step <= steps; ++step) {
    const Vec2 point = from + (to - from) * (static_cast<double>(step) / steps);
    const Tile tile = level.reefs.tileAt(point);
    if (level.reefs.at(tile) == reef || !Reefs::canHold(tile) || (reef && !level.world.contains(point))) continue;
    level.reefs.set(tile, reef);
    changed = true;
  }
  return changed;
}

}  // namespace levelscope::fish
