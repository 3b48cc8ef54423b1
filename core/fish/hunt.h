#pragma once

#include "core/fish/tank.h"

namespace levelscope::fish {

struct Quarry {
  Slot prey;
  double score;
};

/// The greedy choice. It keeps its lists between calls, so that it need not allocate.
class Hunt {
 public:
  void reserve(std::size_t fishCount);

  template <class AnyTracer>
  std::optional<Quarry> choose(const Tank& tank, Slot hunter, AnyTracer& tracer);

 private:
  struct Seen {
    Slot slot;
    float size;
    Vec2 place;
  };
  struct Hazard {
    Slot slot;
    double distance;
    double risk;
  };

  template <class AnyTracer>
  void look(const Tank& tank, Slot hunter, AnyTracer& tracer);
  /// Also lists the threats that count in `m_hazards`. Gives up once the risk is past `tooMuch`.
  std::optional<double> riskOnWay(Vec2 from, Vec2 to, double hunterSize, double tooMuch);

  std::vector<Seen> m_prey;
  std::vector<Seen> m_threats;
  std::vector<Hazard> m_hazards;
};

/// The nearest fish in sight that could eat this one. Ties go to the lower id.
std::optional<Slot> nearestPredator(const Tank& tank, Slot slot);

}  // namespace levelscope::fish
