#include "core/fruit/fruit_bots.h"

#include "core/fruit/fruit_drafts.h"
#include "core/fruit/fruit_run.h"
#include "core/fruit/tactics.h"

namespace levelscope::fruit {
namespace {

bool isPastCap(const Round& round) {
  // A throw is in the air for some 60 frames. A crowd that hangs there for far longer would make a game take hours.
  if (round.crowding() > 2'000'000 + 200 * static_cast<std::int64_t>(round.level().throws.size())) return true;
  if (round.stalemate() > 60 * kFramesPerSecond) return true;
  // A level with no target cannot be won by playing on.
  const Frame minutes = round.level().rules.targetScore > 0 && round.level().waves.enabled ? 10 : 1;
  return round.frame() >= std::min(kLastThrowFrame, round.lastThrowFrame() + minutes * 60 * kFramesPerSecond);
}

class FruitBot final : public Bot {
 public:
  FruitBot(const Skill& skill, std::uint64_t seed) : m_skill(skill), m_random(botRandom(seed)) {}

  std::unique_ptr<Bot> clone() const override { return std::make_unique<FruitBot>(*this); }
  void decide(Run& run, std::vector<Input>& inputs) override { decideFor(roundOf(run), inputs); }
  void decideFor(const Round& round, std::vector<Input>& inputs) {
    if (const auto swipe = makeSwipe(round, m_skill, m_random))
      inputs.push_back(inputOf(Action::Swipe, round.frame(), *swipe));
  }

 private:
  Skill m_skill;
  Random m_random;
};

/// A random fruit is another on each seed, so the place where it peaked stands for it.
void noteDrops(const Round& round, const std::vector<Event>& events, std::vector<ThingId>& troubles) {
  for (const Event& event : events) {
    if (static_cast<EventType>(event.kind) != EventType::Drop) continue;
    const ThingId id = *event.subject;
    troubles.push_back(id < kFirstWaveThing ? id : patchAt(round.flightOf(id)->peak()));
  }
}

std::optional<Playout> playGame(const LevelPtr& level, const Skill& skill, std::uint64_t seed,
                                std::vector<ThingId>* troubles, const KeepGoing& keepGoing) {
  Round round(level, seed);
  FruitBot bot(skill, seed);
  Playout game;
  std::vector<Input> inputs;
  int steps = 0;
  for (std::vector<Event> events; round.ending() == Ending::None && !isPastCap(round); events.clear(), inputs.clear()) {
    if ((++steps % 64 == 1 || round.air().size() > 16) && !keepGoing(round.frame())) return std::nullopt;
    round.skipLull();
    bot.decideFor(round, inputs);
    game.moves += static_cast<std::int32_t>(inputs.size());
    round.step(inputs, events);
    if (troubles != nullptr) noteDrops(round, events, *troubles);
  }
  game.outcome = round.outcome();
  game.score = round.score();
  game.needed = game.outcome == Outcome::Won ? round.livesLost() + 1 : 0;
  return game;
}

class FruitBots final : public Bots {
 public:
  const Fields<Skill>& skillFields() const override {
    static const Fields<Skill> kFields{
        field(&Skill::error, {.key = "error",
                              .label = "Error of aim",
                              .help = "How far each end of a swipe strays. Its timing errs in proportion.",
                              .max = 200,
                              .unit = "px"}),
        field(&Skill::reactionMs, {.key = "reaction_ms",
                                   .label = "Reaction",
                                   .help = "How long a fruit is on the screen before the bot can swipe at it.",
                                   .max = 5000,
                                   .decimals = 0,
                                   .unit = "ms"}),
        field(&Skill::actionsPerSecond, {.key = "actions_per_second",
                                         .label = "Swipes",
                                         .help = "The most that it makes in a second.",
                                         .max = kFramesPerSecond,
                                         .unit = "a second",
                                         .unset = "No limit"}),
        field(&Skill::foresight, {.key = "foresight",
                                  .label = "Foresight",
                                  .help = "How far ahead it follows the fruit in sight, to wait for a better combo.",
                                  .max = 120,
                                  .unit = "frames"})};
    return kFields;
  }

  Skill skillOf(BotKind kind) const override {
    constexpr std::array<Skill, kBotKinds.size()> kSkills{
        {{22, 370, 2.6, 6}, {17, 320, 3, 12}, {9, 230, 4, 18}, kPerfectSkill}};
    return kSkills[static_cast<std::size_t>(kind)];
  }

  std::unique_ptr<Bot> create(const Level& /*level*/, const Skill& skill, std::uint64_t seed) const override {
    return std::make_unique<FruitBot>(skill, seed);
  }

  bool playOut(const LevelPtr& level, const Skill& skill, std::uint64_t firstSeed, std::span<Playout> games,
               std::vector<ThingId>* troubles, const KeepGoing& keepGoing) const override {
    const bool allAlike = skill.error == 0 && !asFruit(*level).waves.enabled;
    std::optional<Playout> played;
    std::vector<ThingId> dropped;
    for (std::uint64_t seed = firstSeed; Playout & game : games) {
      if (!played || !allAlike) {
        dropped.clear();
        played = playGame(level, skill, seed++, troubles != nullptr ? &dropped : nullptr, keepGoing);
      }
      if (!played) return false;
      game = *played;
      if (troubles != nullptr) troubles->insert(troubles->end(), dropped.begin(), dropped.end());
    }
    return true;
  }

  bool isCapped(const Run& run) const override { return isPastCap(roundOf(run)); }
  std::int32_t movesIn(const Script& script) const override {
    return static_cast<std::int32_t>(std::ranges::count_if(
        script.inputs, [](const Input& input) { return static_cast<Action>(input.action) != Action::Drag; }));
  }

  std::string_view moveNoun() const override { return "swipe"; }
  std::string_view movesTitle() const override { return phrase("Swipes"); }
  std::string_view troubleTitle() const override { return phrase("Fruit dropped"); }
  Allowance allowance() const override {
    return {phrase("Lives"), [](const Level& level) { return asFruit(level).rules.lives; },
            [](const Level& level, int lives) {
              return edited(level, [lives](FruitLevel& copy) { copy.rules.lives = std::clamp(lives, 0, kMostLives); });
            }};
  }

  LevelPtr draft(std::uint64_t seed, double hardness, bool symmetric) const override {
    return draftLevel(seed, hardness, symmetric);
  }
  LevelPtr adjusted(const LevelPtr& level, double pressure) const override { return adjustedLevel(level, pressure); }
  ChangeList adjustments(const Level& before, const Level& after) const override {
    return adjustmentsBetween(asFruit(before), asFruit(after));
  }
};

}  // namespace

const Bots& bots() {
  static const FruitBots kBots;
  return kBots;
}

}  // namespace levelscope::fruit
