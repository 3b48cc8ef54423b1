#pragma once

#include <deque>

#include "core/fish/fish_run.h"
#include "core/game/bots.h"

namespace levelscope::fish {

/// Hunts by the greedy choice as a person might: it looks only now and then, acts on what it saw a moment ago, steers a
/// little off, and swerves from predators as far ahead as it can foresee them.
class FishBot final : public Bot {
 public:
  FishBot(const Skill& skill, std::uint64_t seed) : m_skill(skill), m_random(botRandom(seed)) {}

  std::unique_ptr<Bot> clone() const override { return std::make_unique<FishBot>(*this); }
  void decide(Run& run, std::vector<Input>& inputs) override;

 private:
  struct Intent {
    Frame due;
    Vec2 target;
  };
  struct Predator {
    Vec2 place;
    Vec2 velocity;
    double reach;
  };

  double reactionFrames() const { return std::round(m_skill.reactionMs * kFramesPerSecond / 1000); }
  double framesBetweenLooks() const {
    return m_skill.actionsPerSecond > 0 ? kFramesPerSecond / m_skill.actionsPerSecond : 1;
  }
  Vec2 chooseTarget(const FishRun& run);
  /// The heading nearest to the wanted one that keeps clear of the predators in sight, or else the least bad.
  Vec2 safeHeading(const Tank& tank, Vec2 from, Vec2 wanted);
  double clearanceOf(const FishLevel& level, Vec2 from, Vec2 velocity) const;

  Skill m_skill;
  Random m_random;
  double m_nextLook = 0;
  std::deque<Intent> m_intents;
  std::vector<Predator> m_predators;
};

}  // namespace levelscope::fish
