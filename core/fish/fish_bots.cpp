#include "core/fish/fish_bots.h"

#include "core/debug/interruption.h"
#include "core/fish/fish_bot.h"
#include "core/fish/fish_drafts.h"

namespace levelscope::fish {
namespace {

int wholeSecondsIn(Frame frames) { return (frames + kFramesPerSecond - 1) / kFramesPerSecond; }

/// Roughly how many times fish look at one another in a frame, if they all share the same water.
double encountersAFrame(const FishLevel& level) {
  const auto shareSeen = [](const Habits& habits, double size, Vec2 region) {
    const double reach = habits.behaviour >= Behaviour::Flee     ? std::max(size, habits.sight)
                         : habits.behaviour == Behaviour::School ? 6 * size
                                                                 : size;
    return std::min(1.0, 3 * reach * reach / ((region.x + size) * (region.y + size)));
  };
  double shares = 0;
  for (const Population& each : level.populations) {
    shares += each.count * shareSeen(each.habits, each.size[1], level.world.clamped({each.region[2], each.region[3]}));
  }
  if (!level.fish.empty()) {
    const auto [left, right] = std::ranges::minmax_element(level.fish, {}, &PlacedFish::x);
    const auto [top, bottom] = std::ranges::minmax_element(level.fish, {}, &PlacedFish::y);
    for (const PlacedFish& each : level.fish)
      shares += shareSeen(each.habits, each.size, {right->x - left->x, bottom->y - top->y});
  }
  return shares * static_cast<double>(level.fishCount());
}

ThingId patchAt(const World& world, Vec2 place) {
  const Vec2 inside = world.clamped(place) * (1 / patchSide(world));
  const auto indexOf = [](double patches) { return std::min(static_cast<int>(patches), kPatchesAcross - 1); };
  return kFirstPatchThing + indexOf(inside.y) * kPatchesAcross + indexOf(inside.x);
}

class FishBots final : public Bots {
 public:
  const Fields<Skill>& skillFields() const override {
    static const Fields<Skill> kFields{
        field(&Skill::error, {.key = "error",
                              .label = "Steering error",
                              .help = "The standard deviation of the way that it steers.",
                              .max = 90,
                              .unit = "°"}),
        field(&Skill::reactionMs, {.key = "reaction_ms",
                                   .label = "Reaction",
                                   .help = "From seeing to steering.",
                                   .max = 2000,
                                   .decimals = 0,
                                   .unit = "ms"}),
        field(&Skill::actionsPerSecond, {.key = "actions_per_second",
                                         .label = "Turns a second",
                                         .help = "How often it looks and changes course.",
                                         .max = kFramesPerSecond,
                                         .unset = "Every frame"}),
        field(&Skill::foresight, {.key = "foresight",
                                  .label = "Foresight",
                                  .help = "How far ahead it leads its prey and swerves from predators.",
                                  .max = 240,
                                  .unit = "frames",
                                  .unset = "None"})};
    return kFields;
  }

  Skill skillOf(BotKind kind) const override {
    return std::array<Skill, kBotKinds.size()>{
        {{22, 450, 2, 0}, {16, 360, 2.5, 6}, {4, 180, 6, 36}, {}}}[static_cast<std::size_t>(kind)];
  }

  std::unique_ptr<Bot> create(const Level& /*level*/, const Skill& skill, std::uint64_t seed) const override {
    return std::make_unique<FishBot>(skill, seed);
  }

  bool playOut(const LevelPtr& level, const Skill& skill, std::uint64_t firstSeed, std::span<Playout> games,
               std::vector<ThingId>* troubles, const KeepGoing& keepGoing) const override {
    std::vector<Input> inputs;
    std::vector<Event> events;
    for (std::uint64_t seed = firstSeed; Playout & game : games) {
      FishRun run(level, seed);
      FishBot bot(skill, seed++);
      const auto wanted = [&] {
        return (run.frame() % 8 != 0 && run.fish().count() <= 1000) || keepGoing(run.frame());
      };
      const auto play = [&] {
        for (; run.outcome() == Outcome::Playing && !isCapped(run); inputs.clear(), events.clear()) {
          checkpoint();
          bot.decide(run, inputs);
          run.step(inputs, events);
        }
      };
      if (!runWhile(wanted, play)) return false;
      const int seconds = wholeSecondsIn(run.frame());
      game = {run.outcome(), seconds, run.score(), run.outcome() == Outcome::Won ? seconds : 0};
      if (troubles && run.ending() == Ending::Eaten) troubles->push_back(patchAt(run.level().world, run.playerAt()));
    }
    return true;
  }

  bool isCapped(const Run& anyRun) const override {
    // A frame costs about as much as it has fish, so this bounds the time of a game in a crowd.
    constexpr std::int64_t kMostFishFrames = 60'000'000;
    const FishRun& run = asFish(anyRun);
    if (run.frame() * (run.level().fishCount() + 1) >= kMostFishFrames) return true;
    // Where fish watch one another by the thousand, a game would take hours.
    if (run.frame() == 0 && encountersAFrame(run.level()) > 2e8) return true;
    if (run.level().rules.goal == Goal::Survive) return false;
    const auto isLate = [&](const Population& each) { return framesIn(each.arrival + 60) > run.frame(); };
    const bool starves = run.framesSinceMeal() >= framesIn(60) && std::ranges::none_of(run.level().populations, isLate);
    return starves || run.frame() >= framesIn(600);
  }

  std::int32_t movesIn(const Script& script) const override { return wholeSecondsIn(script.frames); }
  std::string_view moveNoun() const override { return "second"; }
  std::string_view movesTitle() const override { return phrase("Seconds"); }
  std::string_view troubleTitle() const override { return phrase("Player eaten"); }

  Allowance allowance() const override {
    return {phrase("Time limit"),
            [](const Level& level) { return wholeSecondsIn(framesIn(asFish(level).rules.timeLimit)); },
            [](const Level& level, int seconds) {
              return edited(level, [seconds](FishLevel& copy) { copy.rules.timeLimit = seconds; });
            }};
  }

  LevelPtr draft(std::uint64_t seed, double hardness, bool symmetric) const override {
    return draftLevel(seed, hardness, symmetric);
  }
  LevelPtr adjusted(const LevelPtr& level, double pressure) const override { return adjustedLevel(level, pressure); }
  ChangeList adjustments(const Level& before, const Level& after) const override {
    return adjustmentsBetween(asFish(before), asFish(after));
  }
};

}  // namespace

const Bots& bots() {
  static const FishBots kBots;
  return kBots;
}

Vec2 centreOfPatch(const World& world, ThingId patch) {
  const auto [row, column] = std::div(static_cast<int>(patch - kFirstPatchThing), kPatchesAcross);
  return Vec2{column + 0.5, row + 0.5} * patchSide(world);
}

}  // namespace levelscope::fish
