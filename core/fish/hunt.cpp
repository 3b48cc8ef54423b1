#include "core/fish/hunt.h"

#include <limits>

#include "core/debug/interruption.h"

namespace levelscope::fish {

void Hunt::reserve(std::size_t fishCount) {
  m_prey.reserve(fishCount);
  m_threats.reserve(fishCount);
  m_hazards.reserve(fishCount);
}

template <class AnyTracer>
void Hunt::look(const Tank& tank, Slot hunter, AnyTracer& tracer) {
  m_prey.clear();
  m_threats.clear();
  std::vector<fact::RuledOut> ruledOut;
  tank.forEachSeen(hunter, tank.sightOf(hunter), 0, [&](Slot other, Vec2 place, float size) {
    const std::optional<Inedible> reason = tank.cannotEat(hunter, other);
    if (!reason) m_prey.push_back({other, size, place});
    if (size > tank.fish.size[hunter]) m_threats.push_back({other, size, place});
    if (AnyTracer::kEnabled && reason) ruledOut.push_back({other, *reason});
  });
  if constexpr (AnyTracer::kEnabled) {
    std::ranges::sort(ruledOut, {}, &fact::RuledOut::fish);
    tracer.note(fact::OutOfSight{static_cast<std::uint32_t>(tank.fish.count() - 1 - m_prey.size() - ruledOut.size())});
    for (std::int64_t index = 0; index < std::min(std::ssize(ruledOut), kMostFacts); ++index)
      tracer.note(ruledOut[index]);
    if (std::ssize(ruledOut) > kMostFacts)
      tracer.note(fact::CutDown{fact::CutDown::What::Sight, kMostFacts, std::ssize(ruledOut)});
  }
}

double Hunt::Hunter::framesTo(const Seen& prey) const {
  const double away = distance(place, prey.place);
  return away == 0 ? 0 : away / speed;
}

std::optional<double> Hunt::riskOnWay(Vec2 to, double tooMuch, double spread) {
  if (tooMuch < 0) return std::nullopt;
  if (m_threats.size() > 200) checkpoint();
  const Vec2 from = m_hunter.place;
  const Vec2 way = to - from;
  const double away = length(way);
  double roughly = 0;
  m_hazards.clear();
  for (const Seen& threat : m_threats) {
    const double reach = threat.size + m_hunter.size - spread;
    // Most lie outside the box around the way, which needs no division to tell. All of this is scaled by `away`.
    const Vec2 offset = threat.place - from;
    const double beyondEnds = std::abs(dot(way, offset) - away * away / 2) - away * away / 2;
    if (std::max(std::abs(cross(way, offset)), beyondEnds) > reach * away * 1.000001) continue;
    const Vec2 apart = threat.place - closestOnSegment(from, to, threat.place);
    if (reach <= 0 || dot(apart, apart) >= reach * reach) continue;
    roughly +=
        m_hazards.emplace_back(Hazard{threat.slot, length(apart), threat.size / (length(apart) + spread + 1)}).risk;
    if (roughly > tooMuch) return std::nullopt;
  }
  if (spread > 0) return roughly;
  // Summed again in the order of the ids, so that the index's layout never shows in the last bit.
  std::ranges::sort(m_hazards, {}, &Hazard::slot);
  double total = 0;
  for (const Hazard& hazard : m_hazards) total += hazard.risk;
  return total;
}

// Risk only lowers a score, so most prey are out of the running before all the threats are counted. The slack is far
// more than any rounding.
double Hunt::tooMuchFor(double hope) const {
  return m_best ? hope - m_best->score + 1e-9 * (hope + std::abs(m_best->score))
                : std::numeric_limits<double>::infinity();
}

void Hunt::offer(const Seen& prey, double risk) {
  const double score = m_hunter.hopeOf(prey) - risk;
  if (!m_best || score > m_best->score || (score == m_best->score && prey.slot < m_best->prey))
    m_best = Quarry{prey.slot, score};
}

void Hunt::weigh(const Seen& prey) {
  if (const std::optional<double> risk = riskOnWay(prey.place, tooMuchFor(m_hunter.hopeOf(prey)))) offer(prey, *risk);
}

void Hunt::searchCrowd(std::span<Seen> prey) {
  if (prey.size() <= 2) {
    for (const Seen& each : prey) weigh(each);
    return;
  }
  Vec2 low = prey.front().place;
  Vec2 high = low;
  double hope = 0;
  for (const Seen& each : prey) {
    low = {std::min(low.x, each.place.x), std::min(low.y, each.place.y)};
    high = {std::max(high.x, each.place.x), std::max(high.y, each.place.y)};
    hope = std::max(hope, m_hunter.hopeOf(each));
  }
  const Vec2 middle = (low + high) * 0.5;
  const std::optional<double> risk =
      riskOnWay(middle, tooMuchFor(hope), low == high ? 0 : distance(low, high) / 2 + 1e-6);
  if (!risk) return;
  if (low == high) {
    for (const Seen& each : prey) offer(each, *risk);
    return;
  }
  const auto axis = high.x - low.x > high.y - low.y ? &Vec2::x : &Vec2::y;
  const auto further = std::ranges::partition(prey, [&](const Seen& each) {
    return (each.place.*axis < middle.*axis) == (m_hunter.place.*axis < middle.*axis);
  });
  searchCrowd(prey.first(prey.size() - further.size()));
  searchCrowd(further);
}

void Hunt::findBest() {
  constexpr std::size_t kCrowd = 100'000;
  if (m_prey.empty()) return;
  // The nearest prey is often the best, and sets a score that rules out the others early.
  std::swap(m_prey.front(), *std::ranges::min_element(
                                m_prey, {}, [this](const Seen& prey) { return m_hunter.squaredDistanceTo(prey); }));
  if (m_prey.size() * m_threats.size() < kCrowd) {
    for (const Seen& prey : m_prey) weigh(prey);
  } else {
    weigh(m_prey.front());
    searchCrowd(std::span(m_prey).subspan(1));
  }
}

void Hunt::tellScores(Tracer& tracer) {
  constexpr std::int64_t kMostWeighings = 1'000'000;
  const std::int64_t room = std::clamp<std::int64_t>(kMostWeighings / (std::ssize(m_threats) + 1), 4, kMostFacts);
  if (std::ssize(m_prey) > room) {
    tracer.note(fact::CutDown{fact::CutDown::What::Prey, room, std::ssize(m_prey)});
    findBest();
    std::ranges::nth_element(m_prey, m_prey.begin() + room, {}, [this](const Seen& prey) {
      return std::tuple(prey.slot != m_best->prey, m_hunter.squaredDistanceTo(prey), prey.slot);
    });
    m_prey.resize(room);
  }
  std::ranges::sort(m_prey, {}, &Seen::slot);
  std::int64_t threatCount = 0;
  for (const Seen& prey : m_prey) {
    const double risk = riskOnWay(prey.place, std::numeric_limits<double>::infinity()).value();
    offer(prey, risk);
    tracer.open(fact::Prey{prey.slot, static_cast<float>(m_hunter.growth * prey.size),
                           static_cast<float>(m_hunter.framesTo(prey)), static_cast<float>(risk),
                           static_cast<float>(m_hunter.hopeOf(prey) - risk)});
    for (const Hazard& hazard : m_hazards) {
      if (++threatCount <= kMostFacts)
        tracer.note(
            fact::Threat{hazard.slot, prey.slot, static_cast<float>(hazard.distance), static_cast<float>(hazard.risk)});
    }
    tracer.close();
  }
  if (threatCount > kMostFacts) tracer.note(fact::CutDown{fact::CutDown::What::Threats, kMostFacts, threatCount});
  tracer.note(m_best ? fact::Chose{m_best->prey, static_cast<float>(m_best->score)} : fact::Chose{});
}

template <class AnyTracer>
std::optional<Quarry> Hunt::choose(const Tank& tank, Slot hunter, AnyTracer& tracer) {
  checkpoint();
  m_hunter = {tank.fish.at(hunter), tank.fish.size[hunter], tank.fish.speed[hunter], tank.level.rules.growth};
  m_best.reset();
  look(tank, hunter, tracer);
  if constexpr (AnyTracer::kEnabled) {
    tellScores(tracer);
  } else {
    findBest();
  }
  return m_best;
}

std::optional<Slot> nearestPredator(const Tank& tank, Slot slot) {
  std::optional<std::pair<double, Slot>> nearest;
  const Vec2 here = tank.fish.at(slot);
  const auto lookAsFarAs = [&](double reach) {
    tank.forEachSeen(slot, reach, tank.fish.size[slot], [&](Slot other, Vec2 place, float /*size*/) {
      const std::pair candidate(dot(place - here, place - here), other);
      if ((!nearest || candidate < *nearest) && !tank.cannotEat(other, slot)) nearest = candidate;
    });
  };
  // In a crowd there is usually one close by, which spares looking at the rest.
  constexpr Slot kCrowd = 1000;
  if (tank.fish.count() > kCrowd) lookAsFarAs(tank.sightOf(slot) / 4);
  if (!nearest) lookAsFarAs(tank.sightOf(slot));
  return nearest ? std::optional(nearest->second) : std::nullopt;
}

template std::optional<Quarry> Hunt::choose(const Tank&, Slot, NoTrace&);
template std::optional<Quarry> Hunt::choose(const Tank&, Slot, Tracer&);

}  // namespace levelscope::fish
