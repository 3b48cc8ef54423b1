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
  struct Hunter {
    Vec2 place;
    double size = 0;
    double speed = 0;
    double growth = 0;

    double squaredDistanceTo(const Seen& prey) const { return dot(prey.place - place, prey.place - place); }
    double framesTo(const Seen& prey) const;
    /// The score before risk.
    double hopeOf(const Seen& prey) const { return growth * prey.size / (framesTo(prey) + 1); }
  };

  template <class AnyTracer>
  void look(const Tank& tank, Slot hunter, AnyTracer& tracer);
  void findBest();
  /// Passes over whole patches of prey that cannot beat the best, so that not each is set against every threat.
  void searchCrowd(std::span<Seen> prey);
  void weigh(const Seen& prey);
  void offer(const Seen& prey, double risk);
  void tellScores(Tracer& tracer);
  /// The risk past which prey with this hope cannot beat the best so far.
  double tooMuchFor(double hope) const;
  /// Also lists the threats that count in `m_hazards`. Gives up once the risk is past `tooMuch`. With a `spread`, it is
  /// no more than the risk of any way that ends within that distance of `to`.
  std::optional<double> riskOnWay(Vec2 to, double tooMuch, double spread = 0);

  Hunter m_hunter;
  std::optional<Quarry> m_best;
  std::vector<Seen> m_prey;
  std::vector<Seen> m_threats;
  std::vector<Hazard> m_hazards;
};

/// The nearest fish in sight that could eat this one. Ties go to the lower id.
std::optional<Slot> nearestPredator(const Tank& tank, Slot slot);

}  // namespace levelscope::fish
