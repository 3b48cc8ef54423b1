#include "core/fish/steering.h"

#include "core/debug/interruption.h"

namespace levelscope::fish {
namespace {

/// Those that do not hunt or patrol reconsider this often, each on its own frame.
constexpr std::uint32_t kFramesBetweenTurns = 4;

Vec2 unitOrZero(Vec2 vector) { return vector == Vec2() ? vector : vector * (1 / length(vector)); }

/// Whole numbers add up the same in any order.
struct ExactSum {
  std::int64_t x = 0;
  std::int64_t y = 0;

  void add(Vec2 value) {
    x += static_cast<std::int64_t>(value.x * 1024);
    y += static_cast<std::int64_t>(value.y * 1024);
  }
  Vec2 direction() const { return unitOrZero({static_cast<double>(x), static_cast<double>(y)}); }
};

void turnAtEdges(std::span<const float> places, std::span<float> velocities, float edge) {
  for (std::size_t slot = 0; slot < places.size(); ++slot) {
    const float velocity = velocities[slot];
    const float next = places[slot] + velocity;
    const float back = std::copysign(velocity, -next);
    velocities[slot] = (static_cast<int>(next < 0) | static_cast<int>(next > edge)) != 0 ? back : velocity;
  }
}

void moveAlong(std::span<float> places, std::span<const float> velocities) {
  for (std::size_t slot = 0; slot < places.size(); ++slot) places[slot] += velocities[slot];
}

// A blocked fish slides along the reef if it can, and turns back on the other axis.
void swimAmongReefs(Shoal& shoal, Slot slot, const Reefs& reefs) {
  const Vec2 from = shoal.at(slot);
  float x = shoal.x[slot] + shoal.vx[slot];
  float y = shoal.y[slot] + shoal.vy[slot];
  if (reefs.block(from, {x, y})) {
    const bool across = !reefs.block(from, {x, from.y});
    const bool down = !across && !reefs.block(from, {from.x, y});
    if (!across) {
      x = shoal.x[slot];
      shoal.vx[slot] = -shoal.vx[slot];
    }
    if (!down) {
      y = shoal.y[slot];
      shoal.vy[slot] = -shoal.vy[slot];
    }
  }
  shoal.x[slot] = x;
  shoal.y[slot] = y;
}

}  // namespace

Vec2 velocityTowards(Vec2 from, Vec2 to, double speed) {
  return distance(from, to) <= speed ? to - from : unitOrZero(to - from) * speed;
}

void swim(Shoal& shoal, const FishLevel& level) {
  turnAtEdges(shoal.x, shoal.vx, static_cast<float>(level.world.width()));
  turnAtEdges(shoal.y, shoal.vy, static_cast<float>(level.world.height()));
  if (level.reefs.any()) {
    for (Slot slot = 0; slot < shoal.count(); ++slot) swimAmongReefs(shoal, slot, level.reefs);
  } else {
    moveAlong(shoal.x, shoal.vx);
    moveAlong(shoal.y, shoal.vy);
  }
}

bool Steering::isLooking(Slot slot) const {
  const Behaviour behaviour = m_tank.fish.behaviour[slot];
  return behaviour == Behaviour::Hunt ||
         ((behaviour == Behaviour::School || behaviour == Behaviour::Flee) && clockOf(slot) % kFramesBetweenTurns == 0);
}

double Steering::reachOf(Slot slot) const {
  const double sight = m_tank.sightOf(slot);
  return m_tank.fish.behaviour[slot] == Behaviour::School ? std::min(sight, 6.0 * m_tank.fish.size[slot]) : sight;
}

void Steering::rationLooks() {
  constexpr std::int64_t kSamples = 32;
  const Shoal& fish = m_tank.fish;
  const std::int64_t count = fish.count();
  const std::int64_t mostSightings = 50'000'000 + 250 * count;
  if (count * count <= mostSightings) return;
  std::int64_t lookers = 0;
  for (Slot slot = 1; slot < fish.count(); ++slot) lookers += isLooking(slot) ? 1 : 0;
  if (count * lookers <= mostSightings) return;
  // Evenly spaced by id, so that the estimate does not depend on the index.
  const std::int64_t spacing = lookers / kSamples;
  std::int64_t sightings = 0;
  for (Slot slot = 1, passed = 0; slot < fish.count(); ++slot) {
    if (!isLooking(slot) || ++passed < spacing) continue;
    passed = 0;
    checkpoint();
    m_tank.forEachSeen(slot, reachOf(slot), 0, [&](auto... /*seen*/) { sightings += spacing; });
  }
  m_shifts = static_cast<std::uint32_t>(sightings / mostSightings + 1);
}

Vec2 Steering::turned(Slot slot, Vec2 pull, Random& random) const {
  const Vec2 velocity = m_tank.fish.velocity(slot);
  const Vec2 ahead = velocity == Vec2() ? Vec2{1, 0} : unitOrZero(velocity);
  return unitOrZero(ahead + Vec2{-ahead.y, ahead.x} * random.between(-0.2, 0.2) + pull) * m_tank.fish.speed[slot];
}

Vec2 Steering::schoolPull(Slot slot) const {
  const Shoal& fish = m_tank.fish;
  const Vec2 here = fish.at(slot);
  const double size = fish.size[slot];
  ExactSum headings;
  ExactSum toMates;
  ExactSum fromCrowding;
  m_tank.forEachSeen(slot, reachOf(slot), 0, [&](Slot other, Vec2 place, float /*size*/) {
    if (fish.population[other] != fish.population[slot] || fish.behaviour[other] != Behaviour::School) return;
    headings.add(fish.velocity(other));
    toMates.add(place - here);
    if (dot(place - here, place - here) < 2.5 * size * size) fromCrowding.add(here - place);
  });
  return headings.direction() * 0.45 + toMates.direction() * 0.22 + fromCrowding.direction() * 0.5;
}

template <class AnyTracer>
std::optional<Course> Steering::chase(Slot slot, AnyTracer& tracer) {
  const std::optional<Quarry> quarry = m_hunt.choose(m_tank, slot, tracer);
  if (!quarry) return std::nullopt;
  return Course{m_pathfinder.nextStop(m_tank.level, m_tank.fish.at(slot), m_tank.fish.at(quarry->prey), tracer),
                quarry->prey};
}

template <class AnyTracer>
Vec2 Steering::patrol(Shoal& shoal, Slot slot, AnyTracer& tracer) {
  const std::vector<Vec2>& path = shoal.habits(m_tank.level, slot).path;
  if (path.empty()) return shoal.velocity(slot);
  const auto goal = [&] { return m_tank.level.world.clamped(path[shoal.waypoint[slot]]); };
  // A waypoint on a reef can only be neared.
  const double near = std::max(shoal.speed[slot], shoal.size[slot] / 2) +
                      (m_tank.level.reefs.covers(goal()) ? 2 * m_tank.level.reefs.tileSize : 0);
  if (distance(shoal.at(slot), goal()) <= near)
    shoal.waypoint[slot] = static_cast<std::uint16_t>((shoal.waypoint[slot] + 1U) % path.size());
  return velocityTowards(shoal.at(slot), m_pathfinder.nextStop(m_tank.level, shoal.at(slot), goal(), tracer),
                         shoal.speed[slot]);
}

template <class AnyTracer>
void Steering::steer(Shoal& shoal, Slot slot, Random& random, AnyTracer& tracer) {
  const Behaviour behaviour = shoal.behaviour[slot];
  const bool reconsiders = clockOf(slot) % kFramesBetweenTurns == 0;
  Vec2 velocity = shoal.velocity(slot);
  if (m_shifts > 1 && isLooking(slot) && clockOf(slot) / kFramesBetweenTurns % m_shifts != 0) {
    tracer.note(fact::WaitsToLook{slot, m_shifts});
  } else if (behaviour == Behaviour::Hunt) {
    tracer.open(fact::Looks{slot, static_cast<float>(m_tank.sightOf(slot)), true});
    if (const std::optional<Course> course = chase(slot, tracer)) {
      velocity = velocityTowards(shoal.at(slot), course->stop, shoal.speed[slot]);
    } else if (reconsiders) {
      velocity = turned(slot, {}, random);
    }
    tracer.close();
  } else if (behaviour == Behaviour::Patrol) {
    velocity = patrol(shoal, slot, tracer);
  } else if (behaviour != Behaviour::Drift && reconsiders) {
    Vec2 pull = behaviour == Behaviour::School ? schoolPull(slot) : Vec2();
    if (const auto predator = behaviour == Behaviour::Flee ? nearestPredator(m_tank, slot) : std::nullopt) {
      tracer.note(fact::Flees{slot, *predator});
      pull = unitOrZero(shoal.at(slot) - shoal.at(*predator)) * 1.5;
    }
    velocity = turned(slot, pull, random);
  }
  shoal.setVelocity(slot, velocity);
  tracer.note(fact::Steers{slot, behaviour, shoal.vx[slot], shoal.vy[slot]});
}

template <class AnyTracer>
Course Steering::botCourse(bool acts, AnyTracer& tracer) {
  constexpr Frame kFramesALeg = 5 * kFramesPerSecond;
  const World& world = m_tank.level.world;
  const Vec2 here = m_tank.fish.at(0);
  tracer.open(fact::Looks{0, static_cast<float>(m_tank.sightOf(0)), acts});
  std::optional<Course> course = chase(0, tracer);
  if (const auto predator = course ? std::nullopt : nearestPredator(m_tank, 0)) {
    const Vec2 away = here - m_tank.fish.at(*predator);
    if (length(away) < 3 * m_tank.fish.size[*predator]) {
      tracer.note(fact::Flees{0, *predator});
      course = Course{world.clamped(here + unitOrZero(away) * 100)};
    }
  }
  if (!course) {
    Random tour(m_frame / kFramesALeg);
    course = Course{m_pathfinder.nextStop(m_tank.level, here,
                                          {tour.between(0, world.width()), tour.between(0, world.height())}, tracer)};
  }
  tracer.close();
  return *course;
}

template void Steering::steer(Shoal&, Slot, Random&, NoTrace&);
template void Steering::steer(Shoal&, Slot, Random&, Tracer&);
template Course Steering::botCourse(bool, NoTrace&);
template Course Steering::botCourse(bool, Tracer&);

}  // namespace levelscope::fish
