#include "core/bubble/bubble_bots.h"

#include "core/bubble/bubble_drafts.h"
#include "core/bubble/bubble_run.h"
#include "core/bubble/bubble_tuning.h"
#include "core/bubble/solver.h"

namespace levelscope::bubble {
namespace {

class BubbleBot final : public Bot {
 public:
  BubbleBot(const Skill& skill, std::uint64_t seed) : m_skill(skill), m_random(botRandom(seed)) {}

  std::unique_ptr<Bot> clone() const override { return std::make_unique<BubbleBot>(*this); }
  void decide(Run& run, std::vector<Input>& inputs) override {
    if (run.outcome() != Outcome::Playing || !run.awaitsInput()) return;
    chooseMove(asBubble(run).board(), asBubble(run).turn(), m_skill, m_random).appendTo(inputs, run.frame());
  }

 private:
  Skill m_skill;
  Random m_random;
};

class BubbleBots final : public Bots {
 public:
  // Nothing moves while a player thinks, so reaction time and actions a second would change no game.
  const Fields<Skill>& skillFields() const override {
    static const Fields<Skill> kFields{
        field(&Skill::error,
              {.key = "error",
               .label = "Aim error",
               .help = "The standard deviation of its aim. The larger it is, the more it prefers easy shots.",
               .max = 45,
               .unit = "°"}),
        field(&Skill::foresight,
              {.key = "foresight",
               .label = "Foresight",
               .help = "0 sees what a shot pops. 1 also sees what falls, and swaps. 2 also plans for the next bubble.",
               .max = SeesNextShot})};
    return kFields;
  }

  Skill skillOf(BotKind kind) const override {
    constexpr std::array<Skill, kBotKinds.size()> kSkills{{{.error = 5, .foresight = SeesPops},
                                                           {.error = 3, .foresight = SeesDrops},
                                                           {.error = 1.5, .foresight = SeesNextShot},
                                                           kPerfectSkill}};
    return kSkills[static_cast<std::size_t>(kind)];
  }

  std::unique_ptr<Bot> create(const Level& /*level*/, const Skill& skill, std::uint64_t seed) const override {
    return std::make_unique<BubbleBot>(skill, seed);
  }

  bool playOut(const LevelPtr& level, const Skill& skill, std::uint64_t firstSeed, std::span<Playout> games,
               std::vector<ThingId>* troubles, const KeepGoing& keepGoing) const override {
    return bubble::playOut(asBubble(*level), skill, firstSeed, games, troubles, keepGoing);
  }
  bool isCapped(const Run& run) const override {
    return isGivenUp(asBubble(run).board(), asBubble(run).turn()) || run.frame() >= kLastFrame;
  }
  std::int32_t movesIn(const Script& script) const override {
    return static_cast<std::int32_t>(std::ranges::count_if(script.inputs, std::not_fn(isSwap)));
  }

  std::string_view moveNoun() const override { return "shot"; }
  std::string_view movesTitle() const override { return phrase("Shots"); }
  std::string_view troubleTitle() const override { return phrase("Bubbles left over"); }
  Allowance allowance() const override {
    return {phrase("Shots"), [](const Level& level) { return asBubble(level).rules.shots; },
            [](const Level& level, int shots) {
              return edited(level, [shots](BubbleLevel& copy) { copy.rules.shots = shots; });
            }};
  }
  LevelPtr withStars(const Level& level, const std::array<std::int64_t, 3>& scores) const override {
    return edited(level, [&](BubbleLevel& copy) {
      std::ranges::transform(scores, copy.rules.stars.begin(), [](std::int64_t score) {
        return std::clamp(static_cast<double>(score), 0.0, kMostStarScore);
      });
      std::ranges::sort(copy.rules.stars);
    });
  }

  std::optional<Script> solve(const LevelPtr& level, std::uint64_t seed, const KeepGoing& keepGoing) const override {
    const auto moves = searchForWin(asBubble(*level), seed, keepGoing);
    if (!moves) return std::nullopt;
    Script script{.level = level, .seed = seed, .byBot = true};
    BubbleRun run(level, seed);
    std::vector<Event> events;
    for (const Move& move : *moves) {
      move.appendTo(script.inputs, run.frame());
      do {
        // A nearly level shot up a tall board can take longer than a recording may last.
        if (run.frame() == kLastFrame || !keepGoing(run.turn().shotsFired())) return std::nullopt;
        run.step(script.inputsAt(run.frame()), events);
      } while (!run.awaitsInput());
      events.clear();
    }
    script.frames = run.frame();
    return script;
  }

  LevelPtr draft(std::uint64_t seed, double hardness, bool symmetric) const override {
    return draftLevel(seed, hardness, symmetric);
  }
  LevelPtr adjusted(const LevelPtr& level, double pressure) const override { return adjustedLevel(level, pressure); }
  ChangeList adjustments(const Level& before, const Level& after) const override {
    return adjustmentsBetween(asBubble(before), asBubble(after));
  }
};

}  // namespace

const Bots& bots() {
  static const BubbleBots kBots;
  return kBots;
}

}  // namespace levelscope::bubble
