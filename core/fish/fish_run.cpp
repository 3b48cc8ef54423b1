#include "core/fish/fish_run.h"

#include <atomic>

#include "core/base/hasher.h"
#include "core/debug/interruption.h"
#include "core/fish/crush.h"
#include "core/fish/fish_trace.h"
#include "core/fish/meals.h"
#include "core/fish/overlaps.h"
#include "core/fish/steering.h"

namespace levelscope::fish {
namespace {

/// All of a shoal that steering changes.
struct Bearings {
  std::vector<float> vx;
  std::vector<float> vy;
  std::vector<std::uint16_t> waypoint;

  void reserve(std::size_t mostFish) {
    vx.reserve(mostFish);
    vy.reserve(mostFish);
    waypoint.reserve(mostFish);
  }
  static auto of(auto& owner) { return std::tie(owner.vx, owner.vy, owner.waypoint); }
};

/// Working memory that is no part of any state. A thread keeps one, so neither a frame nor a clone allocates it.
struct Scratch {
  std::uint64_t indexedTag = 0;
  FishIndex index;
  Hunt hunt;
  Pathfinder pathfinder;
  Meals meals;
  Bearings bearings;
};

Scratch& scratch() {
  thread_local Scratch perThread;
  return perThread;
}

std::uint64_t freshTag() {
  static std::atomic<std::uint64_t> last = 0;
  return ++last;
}

}  // namespace

FishRun::FishRun(LevelPtr shared, std::uint64_t seed)
    : m_level(std::move(shared)),
      m_stages(std::make_shared<std::vector<GrowthStage>>(growthStages(level()))),
      m_seed(seed),
      m_mostFish(level().fishCount() + 1),
      m_stateTag(freshTag()),
      m_fish(Shoal::placedIn(level())),
      m_stocks(level().populations.size()),
      m_random(seed),
      m_playerAt(m_fish.at(0)),
      m_playerSize(m_fish.size[0]) {
  const auto steers = [](const auto& entry) { return entry.habits.behaviour != Behaviour::Drift; };
  m_anySteers = std::ranges::any_of(level().fish, steers) || std::ranges::any_of(level().populations, steers);
  NoTrace silent;
  std::vector<Event> unheard;
  restock(unheard, silent);
}

Outcome FishRun::outcome() const {
  if (m_ending == Ending::None) return Outcome::Playing;
  return m_ending == Ending::Grown || m_ending == Ending::Survived ? Outcome::Won : Outcome::Lost;
}

std::uint64_t FishRun::hash() const {
  Hasher hasher;
  Shoal::forEachArray(m_fish, [&](const auto& array) { hasher.add(array); });
  hasher.add(m_fish.nextId, m_frame, m_score, m_fishEaten, m_ending, m_random.fingerprint());
  if (m_target) hasher.add(m_target->x, m_target->y);
  for (const Stock& stock : m_stocks) {
    if (stock.owed > 0) hasher.add(stock.owed);
  }
  return hasher.value();
}

std::size_t FishRun::memoryBytes() const {
  std::size_t bytes = sizeof *this + m_stocks.size() * sizeof(Stock);
  Shoal::forEachArray(m_fish, [&](const auto& array) { bytes += array.capacity() * sizeof array[0]; });
  return bytes;
}

Tank FishRun::indexed() const {
  Scratch& own = scratch();
  if (std::exchange(own.indexedTag, m_stateTag) != m_stateTag) {
    own.index.reserve(m_mostFish);
    own.hunt.reserve(m_mostFish);
    own.bearings.reserve(m_mostFish);
    own.index.build(m_fish.circles(), level().world);
  }
  return {level(), m_fish, own.index};
}

Course FishRun::botCourse() const {
  NoTrace silent;
  return Steering(indexed(), scratch().hunt, scratch().pathfinder, m_frame).botCourse(true, silent);
}

void FishRun::decide(std::vector<Input>& inputs) {
  if (outcome() == Outcome::Playing) steerTowards(botCourse().stop, inputs);
}

void FishRun::steerTowards(Vec2 target, std::vector<Input>& inputs) const {
  // Hundredths keep recordings short.
  const Vec2 told{std::round(target.x * 100) / 100, std::round(target.y * 100) / 100};
  if (m_target != level().world.clamped(told)) inputs.push_back({m_frame, 0, {told.x, told.y}});
}

void FishRun::step(std::span<const Input> inputs, std::vector<Event>& events) {
  NoTrace silent;
  advance(inputs, events, std::nullopt, silent);
}

std::unique_ptr<Trace> FishRun::stepTraced(std::span<const Input> inputs, std::vector<Event>& events,
                                           const TraceOptions& options) {
  auto trace = std::make_unique<FishTrace>(*this, m_method);
  Tracer& tracer = *trace;
  const std::optional<Slot> focus = options.focus ? m_fish.slotOf(*options.focus) : std::nullopt;
  // One hunter's thinking is traced: the chosen one's, or else the bot's.
  if (outcome() == Outcome::Playing && (!focus || m_fish.behaviour[*focus] != Behaviour::Hunt)) {
    Steering(indexed(), scratch().hunt, scratch().pathfinder, m_frame).botCourse(options.botPlays, tracer);
  }
  advance(inputs, events, focus, tracer);
  return trace;
}

template <class AnyTracer>
void FishRun::advance(std::span<const Input> inputs, std::vector<Event>& events, std::optional<Slot> focus,
                      AnyTracer& tracer) {
  if (outcome() != Outcome::Playing) return;
  Shoal::forEachArray(m_fish, [this](auto& array) { array.reserve(m_mostFish); });
  const Tank tank = indexed();
  Bearings::of(scratch().bearings) = Bearings::of(m_fish);
  const std::pair before(m_target, m_random);
  try {
    for (const Input& input : inputs) m_target = level().world.clamped({input.values[0], input.values[1]});
    steerAll(tank, focus, tracer);
    feed(tank, events, focus.value_or(0), tracer);
  } catch (...) {
    // Every checkpoint comes before the first meal is served.
    Bearings::of(m_fish) = Bearings::of(scratch().bearings);
    std::tie(m_target, m_random) = before;
    throw;
  }
  m_stateTag = freshTag();
  swim(m_fish, level());
  tracer.note(fact::Moved{m_fish.count()});
  if (m_fish.hasPlayer()) m_playerAt = m_fish.at(0);
  ++m_frame;
  restock(events, tracer);
  m_ending = judge();
  if (m_ending != Ending::None) tracer.note(fact::Ended{m_ending});
}

template <class AnyTracer>
void FishRun::steerAll(const Tank& tank, std::optional<Slot> focus, AnyTracer& tracer) {
  // A hair inside the edge, where rounding cannot make the player turn back from it.
  const World& world = level().world;
  const auto inside = [&](Vec2 point) {
    return Vec2{std::clamp(point.x, 0.25, world.width() - 0.25), std::clamp(point.y, 0.25, world.height() - 0.25)};
  };
  m_fish.setVelocity(0, m_target ? velocityTowards(m_playerAt, inside(*m_target), m_fish.speed[0]) : Vec2());
  if (!m_anySteers && !focus) return;
  NoTrace silent;
  Steering steering(tank, scratch().hunt, scratch().pathfinder, m_frame);
  steering.rationLooks();
  for (Slot slot = 1, steered = 0; slot < m_fish.count(); ++slot) {
    if (AnyTracer::kEnabled && slot == focus) {
      steering.steer(m_fish, slot, m_random, tracer);
    } else if (m_fish.behaviour[slot] != Behaviour::Drift) {
      if (++steered % 32 == 0) checkpoint();
      steering.steer(m_fish, slot, m_random, silent);
    }
  }
}

template <class AnyTracer>
void FishRun::feed(const Tank& tank, std::vector<Event>& events, Slot focus, AnyTracer& tracer) {
  Meals& meals = scratch().meals;
  meals.begin(m_mostFish);
  std::vector<fact::NoMeal> spared;
  const auto consider = [&](std::span<const Pair> pairs) {
    meals.consider(tank, pairs);
    if constexpr (AnyTracer::kEnabled) {
      for (const Pair& pair : pairs) {
        const auto [a, b] = std::minmax(pair.a, pair.b);
        // Once the list is full, there is still some room for the chosen fish's.
        if (std::ssize(spared) >= (a == focus || b == focus ? 2 * kMostFacts : kMostFacts)) continue;
        if (const auto reason = tank.cannotEat(a, b); reason && tank.cannotEat(b, a)) spared.push_back({a, b, *reason});
      }
    }
  };
  if (!findOverlaps(tank, m_method, std::cref(consider), m_fish.at(focus), tracer))
    meals.replaceWith(mealsInACrush(tank));

  const std::vector<Meals::Meal>& served = meals.resolve(tank);
  tracer.open(fact::Meals{static_cast<std::uint32_t>(served.size())});
  for (const auto [eater, prey] : served) {
    noteMeal(eater, prey, events);
    tracer.note(fact::Ate{eater, prey, m_fish.size[eater]});
  }
  std::ranges::sort(spared, {}, [](const fact::NoMeal& each) { return Pair{each.a, each.b}; });
  for (const fact::NoMeal& each : spared) tracer.note(each);
  if (const std::int64_t listed = std::ssize(spared); listed >= kMostFacts)
    tracer.note(fact::CutDown{fact::CutDown::What::Meals, listed, listed});
  tracer.close();
  m_fish.remove(meals.eaten());
}

void FishRun::noteMeal(Slot eater, Slot prey, std::vector<Event>& events) {
  const double preySize = m_fish.size[prey];
  m_fish.size[eater] = static_cast<float>(std::min(kFarthest, m_fish.size[eater] + level().rules.growth * preySize));
  if (m_fish.population[prey] != kNoPopulation) --m_stocks[m_fish.population[prey]].alive;
  const ThingId eaterId = m_fish.id[eater];
  const ThingId preyId = m_fish.id[prey];
  const EventType type = eaterId == kPlayerId  ? EventType::Eat
                         : preyId == kPlayerId ? EventType::Eaten
                                               : EventType::Meal;
  const auto tidy = [](double size) { return std::round(size * 1000) / 1000; };
  events.push_back(eventOf(
      type, {static_cast<double>(eaterId), static_cast<double>(preyId), tidy(preySize), tidy(m_fish.size[eater])},
      eaterId, preyId));
  if (eaterId != kPlayerId) return;
  const int before = stage();
  m_playerSize = m_fish.size[eater];
  m_score += std::max<std::int64_t>(1, std::llround(preySize));
  ++m_fishEaten;
  m_lastMeal = m_frame;
  if (stage() != before) events.push_back(eventOf(EventType::Grow, {stage() + 1.0}, kPlayerId));
}

template <class AnyTracer>
void FishRun::restock(std::vector<Event>& events, AnyTracer& tracer) {
  for (std::size_t index = 0; index < m_stocks.size(); ++index) {
    const Population& population = level().populations[index];
    const double number = static_cast<double>(index) + 1;
    const Frame arrival = framesIn(population.arrival);
    Stock& stock = m_stocks[index];
    const std::int32_t before = stock.alive;
    if (m_frame == arrival) {
      m_fish.addPopulation(level(), index, m_seed);
      stock.alive = population.count;
      events.push_back(eventOf(EventType::Arrive, {number, static_cast<double>(population.count)}));
    } else if (m_frame > arrival && stock.alive < population.count) {
      for (stock.owed += population.respawn / kFramesPerSecond;
           stock.owed >= 1 - 1e-9 && stock.alive < population.count; ++stock.alive) {
        stock.owed -= 1;
        m_fish.respawn(level(), index, m_random);
        events.push_back(
            eventOf(EventType::Respawn, {number, static_cast<double>(m_fish.id.back())}, m_fish.id.back()));
      }
      if (stock.alive == population.count) stock.owed = 0;
    }
    if (stock.alive > before)
      tracer.note(fact::Arrived{static_cast<std::int16_t>(index), static_cast<std::uint32_t>(stock.alive - before),
                                m_frame > arrival});
  }
}

Ending FishRun::judge() const {
  const Rules& rules = level().rules;
  if (!m_fish.hasPlayer()) return Ending::Eaten;
  if (rules.goal == Goal::Size && level().isGoalSize(m_playerSize)) return Ending::Grown;
  if (rules.goal == Goal::Survive && m_frame >= framesIn(rules.surviveSeconds)) return Ending::Survived;
  return rules.timeLimit > 0 && m_frame >= framesIn(rules.timeLimit) ? Ending::OutOfTime : Ending::None;
}

}  // namespace levelscope::fish
