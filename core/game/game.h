#pragma once

#include "core/game/property.h"
#include "core/game/run.h"
#include "core/json/json_schema.h"

namespace levelscope {

enum class Severity : std::uint8_t { Warning, Error };

class Bots;

/// The obvious way to mend a problem.
struct Fix {
  std::string label;  ///< For a button and the undo history, such as "Remove Them".
  /// Given the level that was checked.
  std::function<LevelPtr(const Level&)> apply;
};

/// All that one check has found in a level.
struct Problem {
  Severity severity;
  std::string_view rule;
  std::string message;
  std::vector<ThingId> things{};
  std::optional<Fix> fix{};
};

template <class GameLevel>
std::vector<Problem> runChecks(const GameLevel& level,
                               std::initializer_list<std::optional<Problem> (*)(const GameLevel&)> checks) {
  std::vector<Problem> problems;
  for (const auto check : checks) {
    if (auto problem = check(level)) problems.push_back(std::move(*problem));
  }
  return problems;
}

/// A key and how many numbers it holds: 1 is written bare, more as a list.
struct NumbersKey {
  std::string_view key;
  std::size_t count = 1;
};

struct EventKind {
  enum class Use : std::uint8_t {
    Reported,  ///< Printed by `run`, and marked on the timeline.
    Marked,    ///< Marked on the timeline.
    Detail,    ///< Only for histories, breakpoints and `run --trace`.
  };

  std::string_view key;
  std::string_view label;
  Use use;
  std::vector<NumbersKey> fields{};
};

struct GameInfo {
  std::string_view key;
  std::string_view title;
  std::string_view pitch;
  std::vector<NumbersKey> actions;
  std::vector<EventKind> events;
  std::vector<ListLimit> limits;
  std::string_view methodTitle{};
  std::vector<std::string_view> methods{};  ///< Interchangeable algorithms to compare. The first is the default.
  bool timedInputs = false;                 ///< Inputs are placed by `Input::ms`, and their frames follow from it.
};

/// Everything that the store, the debugger, the window and the command line know of a game.
class Game {
 public:
  Game() = default;
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;
  virtual ~Game() = default;

  virtual const GameInfo& info() const = 0;

  virtual LevelPtr newLevel() const = 0;
  /// Reads the game's own keys. Throws Refusal.
  virtual std::shared_ptr<Level> read(ObjectReader& reader) const = 0;
  virtual void write(JsonWriter& writer, const Level& level) const = 0;
  /// Of the keys that `read` takes.
  virtual ObjectSchema schema() const = 0;
  virtual std::vector<PropertyGroup> properties(const LevelPtr& level) const = 0;
  /// A few words for the pack panel, such as "42 bubbles".
  virtual std::string summary(const Level& level) const = 0;

  virtual std::vector<Problem> check(const Level& level) const = 0;
  /// Writes a problem's things as a member of an open object.
  virtual void writeThings(JsonWriter& writer, const Level& level, std::span<const ThingId> things) const = 0;

  virtual std::unique_ptr<Run> start(const LevelPtr& level, std::uint64_t seed) const = 0;
  /// What was expected instead, if the level does not allow this input.
  virtual std::optional<std::string> objectionTo(const Input& input, const Level& level) const = 0;
  /// For a game with timed inputs, the frame that takes an input of this time.
  virtual Frame frameAt(double /*ms*/, const Level& /*level*/) const { return 0; }

  virtual const Bots& bots() const = 0;
};

std::span<const Game* const> allGames();

}  // namespace levelscope
