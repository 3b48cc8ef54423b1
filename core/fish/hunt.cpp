#include "core/fish/hunt.h"

#include <limits>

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
    std::ranges::sort(m_prey, {}, &Seen::slot);
    std::ranges::sort(ruledOut, {}, &fact::RuledOut::fish);
    tracer.note(fact::OutOfSight{static_cast<std::uint32_t>(tank.fish.count() - 1 - m_prey.size() - ruledOut.size())});
    for (std::int64_t index = 0; index < std::min(std::ssize(ruledOut), kMostFacts); ++index)
      tracer.note(ruledOut[index]);
    if (std::ssize(ruledOut) > kMostFacts)
      tracer.note(fact::CutDown{fact::CutDown::What::Sight, kMostFacts, std::ssize(ruledOut)});
  }
}

std::optional<double> Hunt::riskOnWay(Vec2 from, Vec2 to, double hunterSize, double tooMuch) {
  const Vec2 way = to - from;
  const double away = length(way);
  double roughly = 0;
  m_hazards.clear();
  for (const Seen& threat : m_threats) {
    const double reach = threat.size + hunterSize;
    // Most lie outside the box around the way, which needs no division to tell. All of this is scaled by `away`.
    const Vec2 offset = threat.place - from;
    const double beyondEnds = std::abs(dot(way, offset) - away * away / 2) - away * away / 2;
    if (std::max(std::abs(cross(way, offset)), beyondEnds) > reach * away * 1.000001) continue;
    const Vec2 apart = threat.place - closestOnSegment(from, to, threat.place);
    if (dot(apart, apart) >= reach * reach) continue;
    roughly += m_hazards.emplace_back(Hazard{threat.slot, length(apart), threat.size / (length(apart) + 1)}).risk;
    if (roughly > tooMuch) return std::nullopt;
  }
  // Summed again in the order of the ids, so that the index's layout never shows in the last bit.
  std::ranges::sort(m_hazards, {}, &Hazard::slot);
  double total = 0;
  for (const Hazard& hazard : m_hazards) total += hazard.risk;
  return total;
}

template <class AnyTracer>
std::optional<Quarry> Hunt::choose(const Tank& tank, Slot hunter, AnyTracer& tracer) {
  look(tank, hunter, tracer);
  const Vec2 from = tank.fish.at(hunter);
  const double size = tank.fish.size[hunter];
  const double speed = tank.fish.speed[hunter];
  // The nearest prey is often the best, and sets a score that rules out the others early.
  if (!AnyTracer::kEnabled && !m_prey.empty()) {
    std::swap(m_prey.front(), *std::ranges::min_element(m_prey, {}, [from](const Seen& prey) {
                return dot(prey.place - from, prey.place - from);
              }));
  }
  std::optional<Quarry> best;
  std::int64_t threatCount = 0;
  for (const Seen& prey : m_prey) {
    const double away = distance(from, prey.place);
    const double frames = away == 0 ? 0 : away / speed;
    const double gain = tank.level.rules.growth * prey.size;
    const double hope = gain / (frames + 1);
    // Risk only lowers a score, so most prey are out of the running before all the threats are counted. The slack is
    // far more than any rounding.
    const double tooMuch = AnyTracer::kEnabled || !best ? std::numeric_limits<double>::infinity()
                                                        : hope - best->score + 1e-9 * (hope + std::abs(best->score));
    const std::optional<double> risk = tooMuch < 0 ? std::nullopt : riskOnWay(from, prey.place, size, tooMuch);
    if (!risk) continue;
    const double score = hope - *risk;
    if (!best || score > best->score || (score == best->score && prey.slot < best->prey))
      best = Quarry{prey.slot, score};
    tracer.open(fact::Prey{prey.slot, static_cast<float>(gain), static_cast<float>(frames), static_cast<float>(*risk),
                           static_cast<float>(score)});
    for (const Hazard& hazard : m_hazards) {
      if (++threatCount <= kMostFacts)
        tracer.note(
            fact::Threat{hazard.slot, prey.slot, static_cast<float>(hazard.distance), static_cast<float>(hazard.risk)});
    }
    tracer.close();
  }
  if (threatCount > kMostFacts) tracer.note(fact::CutDown{fact::CutDown::What::Threats, kMostFacts, threatCount});
  tracer.note(best ? fact::Chose{best->prey, static_cast<float>(best->score)} : fact::Chose{});
  return best;
}

std::optional<Slot> nearestPredator(const Tank& tank, Slot slot) {
  std::optional<std::pair<double, Slot>> nearest;
  const Vec2 here = tank.fish.at(slot);
  tank.forEachSeen(slot, tank.sightOf(slot), tank.fish.size[slot], [&](Slot other, Vec2 place, float /*size*/) {
    const std::pair candidate(dot(place - here, place - here), other);
    if ((!nearest || candidate < *nearest) && !tank.cannotEat(other, slot)) nearest = candidate;
  });
  return nearest ? std::optional(nearest->second) : std::nullopt;
}

template std::optional<Quarry> Hunt::choose(const Tank&, Slot, NoTrace&);
template std::optional<Quarry> Hunt::choose(const Tank&, Slot, Tracer&);

}  // namespace levelscope::fish
