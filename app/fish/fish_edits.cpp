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

template <class Entry>
void eraseChosen(std::vector<Entry>& entries, const Selection& things, ThingId first) {
  std::vector<Entry> kept;
  for (ThingId thing = first; Entry & entry : entries) {
    if (!std::ranges::binary_search(things, thing++)) kept.push_back(std::move(entry));
  }
  entries = std::move(kept);
}

ThingId lastPopulation(const FishLevel& level) {
  return kFirstPopulationThing + static_cast<ThingId>(level.populations.size()) - 1;
}
bool withinLimits(const FishLevel& level) { return level.populations.size() <= kMostPopulations && !level.flaw(); }

}  // namespace

double tidy(double coordinate) { return std::round(std::clamp(coordinate, -kFarthest, kFarthest) * 10) / 10; }

std::optional<QRectF> areaOf(const FishLevel& level, ThingId thing) {
  if (thing == kPlayerId) return squareAround({level.player.x, level.player.y}, level.player.size);
  if (thing <= level.fish.size())
    return squareAround({level.fish[thing - 1].x, level.fish[thing - 1].y}, level.fish[thing - 1].size);
  if (isPatch(thing)) return squareAround(centreOfPatch(level.world, thing), patchSide(level.world));
  if (isPopulation(thing) && thing - kFirstPopulationThing < level.populations.size())
    return rectOf(level.populations[thing - kFirstPopulationThing]);
  return std::nullopt;
}

void moveThings(FishLevel& level, const Selection& things, Vec2 by) {
  for (const ThingId thing : things) {
    if (thing == kPlayerId) {
      shift(level.player, by);
    } else if (isPlacedFish(thing)) {
      shift(level.fish[thing - 1], by);
    } else {
      std::array<double, 4>& region = level.populations[thing - kFirstPopulationThing].region;
      region = {tidy(region[0] + by.x), tidy(region[1] + by.y), region[2], region[3]};
    }
  }
}

void removeThings(FishLevel& level, const Selection& things) {
  eraseChosen(level.fish, things, 1);
  eraseChosen(level.populations, things, kFirstPopulationThing);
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
  for (const ThingId thing : things) {
    if (isPlacedFish(thing)) {
      to.fish.push_back(from.fish[thing - 1]);
      copies.push_back(static_cast<ThingId>(to.fish.size()));
    } else if (isPopulation(thing)) {
      to.populations.push_back(from.populations[thing - kFirstPopulationThing]);
      copies.push_back(lastPopulation(to));
    }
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

Selection addFish(FishLevel& level, const PlacedFish& fish) {
  if (level.fishCount() >= kMostFish) return {};
  shift(level.fish.emplace_back(fish), {});
  return {static_cast<ThingId>(level.fish.size())};
}

void addWaypoint(FishLevel& level, ThingId thing, Vec2 point) {
  Habits& habits = habitsOf(level, thing);
  if (habits.path.size() < kMostWaypoints) habits.path.push_back(tidy(point));
  habits.behaviour = Behaviour::Patrol;
  if (isPlacedFish(thing) && level.fish[thing - 1].speed == 0) level.fish[thing - 1].speed = 2;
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
