#include "core/fruit/round.h"

#include <limits>
#include <numeric>

#include "core/base/hasher.h"
#include "core/fruit/waves.h"

namespace levelscope::fruit {
namespace {

std::shared_ptr<const std::vector<std::uint32_t>> orderOf(const SharedList<Throw>& throws) {
  std::vector<Frame> frames(throws.size());
  std::ranges::transform(throws, frames.begin(), &Launch::frame);
  auto order = std::make_shared<std::vector<std::uint32_t>>(throws.size());
  std::iota(order->begin(), order->end(), 0U);
  if (!std::ranges::is_sorted(frames))
    std::ranges::stable_sort(*order, {}, [&](std::uint32_t index) { return frames[index]; });
  return order;
}

}  // namespace

Round::Round(LevelPtr shared, std::uint64_t seed)
    : m_level(std::move(shared)),
      m_order(orderOf(level().throws)),
      m_seed(seed),
      m_lastThrow(m_order->empty() ? 0 : level().throws[m_order->back()].frame) {
  m_nextThrow = nextThrowFrame();
  throwNew();
}

Outcome Round::outcome() const {
  if (m_ending == Ending::None) return Outcome::Playing;
  return m_ending == Ending::Target || m_ending == Ending::Outlasted ? Outcome::Won : Outcome::Lost;
}

const Flyer* Round::find(ThingId id) const {
  const auto found = std::ranges::find(m_air, id, &Flyer::id);
  return found != m_air.end() ? &*found : nullptr;
}

std::optional<Flight> Round::flightOf(ThingId id) const {
  const double gravity = level().rules.gravity;
  if (id >= 1 && id <= level().throws.size()) return Flight(level().throws[id - 1], gravity);
  if (id < kFirstWaveThing) return std::nullopt;
  const auto wave = static_cast<int>((id - kFirstWaveThing) / kMostInAWave);
  if (!level().waves.enabled || wave > kLastThrowFrame / level().waves.every) return std::nullopt;
  const std::vector<Launch> launches = drawWave(level().waves, m_seed, wave);
  const std::size_t index = (id - kFirstWaveThing) % kMostInAWave;
  return index < launches.size() ? std::optional(Flight(launches[index], gravity)) : std::nullopt;
}

std::vector<Disc> Round::discs() const {
  std::vector<Disc> found;
  found.reserve(m_air.size());
  for (const Flyer& flyer : m_air) {
    if (const Disc disc = discOf(flyer, m_frame); isOnScreen(disc.centre)) found.push_back(disc);
  }
  return found;
}

std::uint64_t Round::hash() const {
  Hasher hasher;
  hasher.add(m_frame, m_score, m_livesLost, m_streak, m_ending, m_lastSwipe.value_or(-1));
  if (m_firstCut) hasher.add(*m_firstCut, m_stroke.fruit, m_stroke.bonus, m_stroke.bomb.has_value());
  for (const Flyer& flyer : m_air) {
    const Disc disc = discOf(flyer, m_frame);
    const Vec2 velocity = flyer.velocityAt(m_frame);
    hasher.add(disc.id, disc.kind, disc.centre.x, disc.centre.y, velocity.x, velocity.y, disc.radius);
  }
  return hasher.value();
}

template <class AnyTracer>
void Round::step(std::span<const Input> inputs, std::vector<Event>& events, AnyTracer& tracer) {
  if (m_ending != Ending::None) return;
  if (m_firstCut && m_frame >= *m_firstCut + kStrokeFrames) endStroke(events, tracer);
  for (const Input& input : inputs) {
    if (m_ending == Ending::None) take(input, events, tracer);
  }
  ++m_frame;
  if (hasFruitInAir()) m_crowding += std::ssize(m_air);
  tracer.note(fact::Moved{m_air.size()});
  drop(events, tracer);
  // What a stroke has earned is not lost because the level ends before the button comes up.
  if (isOutOfLives() || isEmptyForGood()) endStroke(events, tracer);
  if (m_ending == Ending::None && isOutOfLives()) m_ending = Ending::NoLives;
  if (m_ending == Ending::None && isEmptyForGood())
    m_ending = level().rules.targetScore > 0 ? Ending::ShortOfTarget : Ending::Outlasted;
  if (m_ending != Ending::None) {
    tracer.note(fact::Ended{m_ending});
    return;
  }
  const std::size_t before = m_air.size();
  throwNew();
  for (const Flyer& flyer : std::span(m_air).subspan(before)) {
    events.push_back(eventOf(EventType::Throw, {static_cast<double>(flyer.id)}, flyer.id));
    tracer.note(fact::Thrown{discOf(flyer, m_frame)});
  }
}

template void Round::step(std::span<const Input>, std::vector<Event>&, Tracer&);
template void Round::step(std::span<const Input>, std::vector<Event>&, NoTrace&);

void Round::step(std::span<const Input> inputs, std::vector<Event>& events) {
  NoTrace silent;
  step(inputs, events, silent);
}

void Round::skipLull() {
  if (!hasFruitInAir() && !m_firstCut && !level().waves.enabled && throwsLeft() > 0) m_frame = m_nextThrow - 1;
}

template <class AnyTracer>
void Round::take(const Input& input, std::vector<Event>& events, AnyTracer& tracer) {
  const auto action = static_cast<Action>(input.action);
  if (action != Action::Drag) endStroke(events, tracer);
  if (action == Action::Release || m_ending != Ending::None) return;
  const Swipe swipe = Swipe::of(input.values);
  m_lastSwipe = m_frame;
  events.push_back(eventOf(EventType::Swipe, {swipe.from.x, swipe.from.y, swipe.to.x, swipe.to.y}));
  tracer.open(fact::Segment{action == Action::Swipe ? fact::Segment::Use::Whole : fact::Segment::Use::Dragged, swipe});
  cut(swipe, events, tracer);
  tracer.close();
  const bool blownUp = m_stroke.bomb && level().rules.bomb == BombRule::End;
  if (action == Action::Swipe || blownUp || isOutOfLives()) endStroke(events, tracer);
  if (blownUp) {
    m_ending = Ending::Bomb;
  } else if (isOutOfLives()) {
    m_ending = Ending::NoLives;
  }
}

template <class AnyTracer>
void Round::cut(const Swipe& swipe, std::vector<Event>& events, AnyTracer& tracer) {
  std::size_t kept = 0;
  for (const Flyer& flyer : m_air) {
    const Disc disc = discOf(flyer, m_frame);
    if (!testCut(swipe, disc, tracer)) {
      m_air[kept++] = flyer;
      continue;
    }
    const bool spoilt = m_stroke.bomb.has_value();
    m_stroke.add(disc);
    m_lastChange = m_frame;
    m_fruitInAir -= disc.isBomb() ? 0 : 1;
    m_firstCut = m_firstCut.value_or(m_frame);
    m_lastCutAt = disc.centre;
    if (!spoilt && !disc.isBomb()) ++m_streak;
    if (!spoilt && disc.isBomb()) {
      if (level().rules.bomb == BombRule::Life) loseLife(Kind::Bomb);
      tracer.note(fact::LifeLost{disc});
    }
    events.push_back(eventOf(disc.isBomb() ? EventType::Bomb : EventType::Cut,
                             {static_cast<double>(disc.id), swipe.from.x, swipe.from.y, swipe.to.x, swipe.to.y},
                             disc.id));
  }
  m_air.erase(m_air.begin() + static_cast<std::ptrdiff_t>(kept), m_air.end());
}

template <class AnyTracer>
void Round::endStroke(std::vector<Event>& events, AnyTracer& tracer) {
  if (!std::exchange(m_firstCut, std::nullopt)) return;
  const Haul haul = std::exchange(m_stroke, {});
  m_score += haul.points();
  events.push_back(
      eventOf(EventType::Stroke, {static_cast<double>(haul.fruit), static_cast<double>(haul.points()),
                                  static_cast<double>(m_score), std::round(m_lastCutAt.x), std::round(m_lastCutAt.y)}));
  tracer.note(fact::StrokeEnded{haul, m_score});
  const int target = level().rules.targetScore;
  if (target > 0 && m_score >= target) m_ending = Ending::Target;
}

template <class AnyTracer>
void Round::drop(std::vector<Event>& events, AnyTracer& tracer) {
  if (m_frame < m_firstGone) return;
  m_firstGone = std::numeric_limits<Frame>::max();
  const auto isGone = [this](const Flyer& flyer) { return flyer.gone <= m_frame; };
  for (const Flyer& flyer : m_air) {
    if (!isGone(flyer)) {
      m_firstGone = std::min(m_firstGone, flyer.gone);
      continue;
    }
    m_fruitInAir -= flyer.launch().isBomb() ? 0 : 1;
    if (m_ending != Ending::None || isOutOfLives()) continue;
    if (flyer.launch().isBomb()) {
      tracer.note(fact::Left{discOf(flyer, m_frame)});
      continue;
    }
    loseLife(flyer.launch().kind);
    events.push_back(
        eventOf(EventType::Drop, {static_cast<double>(flyer.id), static_cast<double>(livesLeft())}, flyer.id));
    tracer.note(fact::LifeLost{discOf(flyer, m_frame)});
  }
  std::erase_if(m_air, isGone);
}

void Round::loseLife(Kind cause) {
  m_lastLostTo = cause;
  ++m_livesLost;
  m_streak = 0;
}

void Round::send(ThingId id, const Launch& launch) {
  m_firstGone = std::min(m_firstGone, m_air.emplace_back(id, launch, level().rules.gravity).gone);
  m_fruitInAir += launch.isBomb() ? 0 : 1;
  m_lastChange = m_frame;
}

void Round::throwNew() {
  const FruitLevel& played = level();
  for (; throwsLeft() > 0 && m_nextThrow <= m_frame; m_nextThrow = nextThrowFrame()) {
    const std::uint32_t index = (*m_order)[m_thrown++];
    send(index + 1, played.throws[index]);
  }
  if (!played.waves.enabled || m_frame % played.waves.every != 0) return;
  const int wave = m_frame / played.waves.every;
  for (ThingId id = kFirstWaveThing + wave * kMostInAWave;
       const Launch& launch : drawWave(played.waves, m_seed, wave)) {
    if (std::ssize(m_air) < played.waves.mostInAir) send(id++, launch);
  }
}

}  // namespace levelscope::fruit
