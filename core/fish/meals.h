#pragma once

#include "core/fish/tank.h"

namespace levelscope::fish {

/// Who eats whom in one frame, judged by the sizes at its start. The largest prey goes first, to the largest fish on it
/// that has not been eaten; equal sizes go by id. It keeps one claim for each fish, however many pairs overlap.
class Meals {
 public:
  struct Meal {
    Slot eater;
    Slot prey;
  };

  void begin(std::size_t mostFish);
  void consider(const Tank& tank, std::span<const Pair> overlapping);
  /// Puts meals that were worked out without pairs in place of all that has been considered.
  void replaceWith(std::span<const Meal> meals);
  const std::vector<Meal>& resolve(const Tank& tank);
  /// Of the meals just resolved, rising.
  const std::vector<Slot>& eaten() const { return m_prey; }

 private:
  static constexpr Slot kNobody = ~Slot{0};

  std::vector<Slot> m_eaterOf;
  std::vector<Slot> m_prey;
  std::vector<Meal> m_meals;
};

}  // namespace levelscope::fish
