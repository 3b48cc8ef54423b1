#include "core/tiles/tiles_bots.h"

#include "core/tiles/hands.h"
#include "core/tiles/tiles_drafts.h"
#include "core/tiles/tiles_run.h"

namespace levelscope::tiles {
namespace {

/// A chart always ends, but is given up where a recording would have to stop.
Frame capOf(const TilesLevel& level) {
  constexpr Frame kEndlessCap = 5 * 60 * kFramesPerSecond;
  return level.rules.endless && level.endless.rows == 0 ? kEndlessCap : kLastFrame;
}

bool isTap(const Input& input) { return static_cast<Action>(input.action) == Action::Tap; }

class TilesBot final : public Bot {
 public:
  TilesBot(const Skill& skill, std::uint64_t seed) : m_hands(skill, seed) {}

  std::unique_ptr<Bot> clone() const override { return std::make_unique<TilesBot>(*this); }
  void decide(Run& run, std::vector<Input>& inputs) override {
    const TilesRun& tiles = asTiles(run);
    m_hands.play(tiles.performance(), tiles.nowMs(), tiles.times().msAt(run.frame() + 1), inputs);
  }

 private:
  Hands m_hands;
};

/// The game that `TilesBot` plays, less the frames in which it does nothing.
std::optional<Playout> playOne(Performance performance, Hands hands, std::vector<ThingId>* troubles,
                               const KeepGoing& keepGoing) {
  constexpr int kFramesBetweenChecks = 4096;
  const FrameTimes times(performance.level());
  const Frame cap = capOf(performance.level());
  NoTrace silent;
  std::vector<Input> inputs;
  std::vector<Event> events;
  Playout game;
  int played = 0;
  for (Frame frame = 0;; frame = std::clamp(times.frameAt(hands.idleUntilMs(performance)), frame + 1, cap)) {
    performance.advanceTo(times.msAt(frame), events, silent);
    for (const Event& event : events) {
      if (troubles != nullptr && static_cast<EventType>(event.kind) == EventType::Miss && event.subject)
        troubles->push_back(*event.subject);
    }
    if (performance.outcome() != Outcome::Playing || frame == cap) break;
    if (played++ % kFramesBetweenChecks == 0 && !keepGoing(frame)) return std::nullopt;
    events.clear();
    inputs.clear();
    hands.play(performance, times.msAt(frame), times.msAt(frame + 1), inputs);
    for (const Input& input : inputs) performance.apply(input, events, silent);
    game.moves += static_cast<std::int32_t>(std::ranges::count_if(inputs, isTap));
  }
  game.outcome = performance.outcome();
  game.score = performance.tally().score;
  game.needed = game.outcome == Outcome::Won ? performance.tally().miss + 1 : 0;
  return game;
}

class TilesBots final : public Bots {
 public:
  const Fields<Skill>& skillFields() const override {
    static const Fields<Skill> kFields{
        field(&Skill::error, {.key = "error",
                              .label = "Timing error",
                              .help = "The deviation of its taps in a calm passage.",
                              .max = 200,
                              .unit = "ms"}),
        field(&Skill::reactionMs, {.key = "reaction_ms",
                                   .label = "Reaction",
                                   .help = "It taps a tile no sooner than this after the tile comes into sight.",
                                   .max = 2000,
                                   .decimals = 0,
                                   .unit = "ms"}),
        field(&Skill::actionsPerSecond, {.key = "actions_per_second",
                                         .label = "Taps a second",
                                         .help = "At this many notes a second its error doubles. No lane goes faster.",
                                         .max = 100,
                                         .unset = "No limit"}),
        field(&Skill::foresight,
              {.key = "foresight",
               .label = "Foresight",
               .help = "Notes that it keeps in mind. With more in its reaction time, it misreads lanes.",
               .max = 100})};
    return kFields;
  }

  Skill skillOf(BotKind kind) const override {
    constexpr std::array<Skill, kBotKinds.size()> kSkills{{{35, 450, 5, 2}, {29, 350, 7, 3}, {19, 250, 11, 5}, {}}};
    return kSkills[static_cast<std::size_t>(kind)];
  }

  std::unique_ptr<Bot> create(const Level& /*level*/, const Skill& skill, std::uint64_t seed) const override {
    return std::make_unique<TilesBot>(skill, seed);
  }

  bool playOut(const LevelPtr& level, const Skill& skill, std::uint64_t firstSeed, std::span<Playout> games,
               std::vector<ThingId>* troubles, const KeepGoing& keepGoing) const override {
    const TilesLevel& played = asTiles(*level);
    const auto chart = std::make_shared<const LanedChart>(played);
    // Endless mode's rows are no part of the level.
    if (played.rules.endless) troubles = nullptr;
    for (std::size_t index = 0; index < games.size(); ++index) {
      const std::uint64_t seed = firstSeed + index;
      const std::optional<Playout> game = playOne({played, chart, seed}, {skill, seed}, troubles, keepGoing);
      if (!game) return false;
      games[index] = *game;
    }
    return true;
  }

  bool isCapped(const Run& run) const override { return run.frame() >= capOf(asTiles(run.level())); }
  std::int32_t movesIn(const Script& script) const override {
    return static_cast<std::int32_t>(std::ranges::count_if(script.inputs, isTap));
  }
  std::string_view moveNoun() const override { return "tap"; }
  std::string_view movesTitle() const override { return phrase("Taps"); }
  std::string_view troubleTitle() const override { return phrase("Notes missed"); }

  Allowance allowance() const override {
    return {phrase("Lives"), [](const Level& level) { return asTiles(level).rules.lives; },
            [](const Level& level, int lives) {
              return edited(level, [lives](TilesLevel& copy) { copy.rules.lives = lives; });
            }};
  }

  /// No run is shorter or better than the perfect one.
  std::optional<Script> solve(const LevelPtr& level, std::uint64_t seed, const KeepGoing& keepGoing) const override {
    Playout game;
    if (!playOut(level, {}, seed, {&game, 1}, nullptr, keepGoing) || game.outcome != Outcome::Won) return std::nullopt;
    return record(level, {}, seed, seed, keepGoing);
  }

  LevelPtr draft(std::uint64_t seed, double hardness, bool symmetric) const override {
    return draftLevel(seed, hardness, symmetric);
  }
  LevelPtr adjusted(const LevelPtr& level, double pressure) const override { return adjustedLevel(level, pressure); }
  ChangeList adjustments(const Level& before, const Level& after) const override {
    return adjustmentsBetween(asTiles(before), asTiles(after));
  }
};

}  // namespace

const Bots& bots() {
  static const TilesBots kBots;
  return kBots;
}

}  // namespace levelscope::tiles
