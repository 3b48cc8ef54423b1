#include "core/fish/meals.h"

#include "core/debug/interruption.h"

namespace levelscope::fish {
namespace {

bool goesFirst(const Shoal& fish, Slot a, Slot b) {
  return fish.size[a] != fish.size[b] ? fish.size[a] > fish.size[b] : a < b;
}

}  // namespace

void Meals::begin(std::size_t mostFish) {
  for (const Slot prey : m_prey) m_eaterOf[prey] = kNobody;
  m_eaterOf.resize(std::max(m_eaterOf.size(), mostFish), kNobody);
  m_prey.clear();
  m_prey.reserve(mostFish);
  m_meals.clear();
  m_meals.reserve(mostFish);
}

void Meals::consider(const Tank& tank, std::span<const Pair> overlapping) {
  for (const auto [a, b] : overlapping) {
    const Slot eater = tank.fish.size[a] > tank.fish.size[b] ? a : b;
    const Slot prey = a + b - eater;
    if (tank.cannotEat(eater, prey)) continue;
    Slot& claimant = m_eaterOf[prey];
    if (claimant == kNobody) m_prey.push_back(prey);
    if (claimant == kNobody || goesFirst(tank.fish, eater, claimant)) claimant = eater;
  }
}

void Meals::replaceWith(std::span<const Meal> meals) {
  begin(m_eaterOf.size());
  for (const auto [eater, prey] : meals) {
    m_eaterOf[prey] = eater;
    m_prey.push_back(prey);
  }
}

const std::vector<Meals::Meal>& Meals::resolve(const Tank& tank) {
  const Shoal& fish = tank.fish;
  std::ranges::sort(m_prey, [&](Slot a, Slot b) { return goesFirst(fish, a, b); });
  // An eater is larger than its prey, so its own fate is settled by the time it matters.
  const auto isEaten = [this](Slot slot) { return m_eaterOf[slot] != kNobody; };
  for (const Slot prey : m_prey) {
    Slot& eater = m_eaterOf[prey];
    if (isEaten(eater)) {
      checkpoint();
      eater = kNobody;
      tank.index.forEachTouching(fish.at(prey), fish.size[prey], [&](Slot other, Vec2 /*place*/, float /*size*/) {
        if (isEaten(other) || tank.cannotEat(other, prey) || !fish.circles().overlap(other, prey)) return;
        if (eater == kNobody || goesFirst(fish, other, eater)) eater = other;
      });
    }
    if (eater != kNobody) m_meals.push_back({eater, prey});
  }
  std::erase_if(m_prey, [&](Slot prey) { return !isEaten(prey); });
  std::ranges::sort(m_prey);
  return m_meals;
}

}  // namespace levelscope::fish
