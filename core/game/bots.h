#pragma once

#include "core/base/random.h"
#include "core/debug/script.h"
#include "core/game/change_list.h"

namespace levelscope {

enum class BotKind : std::uint8_t { Novice, Casual, Expert, Perfect };

inline constexpr std::array<BotKind, 4> kBotKinds{BotKind::Novice, BotKind::Casual, BotKind::Expert, BotKind::Perfect};

constexpr std::string_view nameOf(BotKind kind) {
  return std::array<std::string_view, 4>{"novice", "casual", "expert", "perfect"}[static_cast<std::size_t>(kind)];
}

/// How well a bot plays. Each game says what the numbers mean to it, in `Bots::skillFields`.
struct Skill {
  double error = 0;  ///< The standard deviation of its aim or timing.
  double reactionMs = 0;
  double actionsPerSecond = 0;  ///< 0 is no limit.
  int foresight = 0;

  bool operator==(const Skill&) const = default;
};

/// A bot's own stream, apart from every stream that a game draws on with the same seed.
inline Random botRandom(std::uint64_t seed) { return Random(seed, 0xb07'0000'0000); }

/// Plays one run, from any frame on, through the same inputs as a person. It looks only at what a person can see.
class Bot {
 public:
  Bot() = default;
  Bot(const Bot&) = default;
  Bot& operator=(const Bot&) = delete;
  virtual ~Bot() = default;

  virtual std::unique_ptr<Bot> clone() const = 0;
  /// Called once before each frame, to append what it does in that frame. Changes nothing that the run's hash
  /// covers.
  virtual void decide(Run& run, std::vector<Input>& inputs) = 0;
};

/// How one whole game went.
struct Playout {
  Outcome outcome = Outcome::Playing;  ///< Still playing means that it was capped.
  std::int32_t moves = 0;
  std::int64_t score = 0;
  /// If it was won, the least value of the game's `Allowance` with which it would have been.
  std::int32_t needed = 0;

  bool operator==(const Playout&) const = default;
};

/// The rule that rations a player: shots, lives or seconds. 0 is no limit. Bots play alike whatever it is.
struct Allowance {
  std::string_view label;  ///< Such as "Shots".
  int (*of)(const Level& level);
  LevelPtr (*with)(const Level& level, int allowance);
};

/// All that ratings, the solver and the generator know of a game. Any number of threads may call it at once.
class Bots {
 public:
  Bots() = default;
  Bots(const Bots&) = delete;
  Bots& operator=(const Bots&) = delete;
  virtual ~Bots() = default;

  virtual const Fields<Skill>& skillFields() const = 0;
  virtual Skill skillOf(BotKind kind) const = 0;
  /// With the skill of `BotKind::Perfect`, it does what `Run::decide` does.
  virtual std::unique_ptr<Bot> create(const Level& level, const Skill& skill, std::uint64_t seed) const = 0;

  /// Fills `games` with those of the seeds from `firstSeed` up, each being both the run's seed and the bot's, and each
  /// ending just as `record` of that seed does. Appends to `troubles`, if given, where each went wrong, as things that
  /// `GameUi::areaOf` can place. False if it gave up.
  virtual bool playOut(const LevelPtr& level, const Skill& skill, std::uint64_t firstSeed, std::span<Playout> games,
                       std::vector<ThingId>* troubles, const KeepGoing& keepGoing) const = 0;
  /// A game that has got this far without ending is given up.
  virtual bool isCapped(const Run& run) const = 0;
  /// What the run counts as `Playout::moves`.
  virtual std::int32_t movesIn(const Script& script) const = 0;
  /// One game frame by frame, to its end or its cap. Nothing if it gave up.
  std::optional<Script> record(const LevelPtr& level, const Skill& skill, std::uint64_t seed, std::uint64_t botSeed,
                               const KeepGoing& keepGoing) const;

  virtual std::string_view moveNoun() const = 0;      ///< Such as "shot".
  virtual std::string_view movesTitle() const = 0;    ///< Such as "Shots".
  virtual std::string_view troubleTitle() const = 0;  ///< Such as "Bubbles left over".
  virtual Allowance allowance() const = 0;
  /// The level with these scores for one, two and three stars, or null in a game without stars.
  virtual LevelPtr withStars(const Level& /*level*/, const std::array<std::int64_t, 3>& /*scores*/) const {
    return nullptr;
  }

  /// A short winning run on this seed. Nothing means only that none was found. By default, the best of many bots.
  virtual std::optional<Script> solve(const LevelPtr& level, std::uint64_t seed, const KeepGoing& keepGoing) const;

  /// A new level with no problems, for `adjusted` to bring to a wanted difficulty. `hardness` is from 0 to 1.
  virtual LevelPtr draft(std::uint64_t seed, double hardness, bool symmetric) const = 0;
  /// The same level made easier (down to -1) or harder (up to 1), in fine steps, and unchanged at 0.
  virtual LevelPtr adjusted(const LevelPtr& level, double pressure) const = 0;
  /// What that did to the things in a level, such as "Recoloured 12 bubbles". Its properties are left out.
  virtual ChangeList adjustments(const Level& before, const Level& after) const = 0;
};

}  // namespace levelscope
