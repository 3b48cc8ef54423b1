#pragma once

#include "core/base/shared_list.h"
#include "core/fish/reefs.h"
#include "core/game/level.h"

namespace levelscope::fish {

constexpr std::uint32_t kMostFish = 1'000'000;
constexpr std::uint32_t kMostPopulations = 1000;
constexpr std::uint32_t kMostWaypoints = 1000;
constexpr double kFarthest = 1e6;
constexpr double kSmallestSize = 0.1;
constexpr double kFastest = 10'000;
constexpr double kDaySeconds = 86'400;

enum class Behaviour : std::uint8_t { Drift, Wander, School, Patrol, Flee, Hunt };
enum class Colour : std::uint8_t { Silver, Blue, Teal, Green, Yellow, Orange, Pink, Purple };
constexpr int kColourCount = 8;

std::string_view nameOf(Behaviour behaviour);
std::string_view nameOf(Colour colour);

struct World {
  std::array<double, 2> size{1600, 1200};

  double width() const { return size[0]; }
  double height() const { return size[1]; }
  bool contains(Vec2 point) const { return point.x >= 0 && point.y >= 0 && point.x <= width() && point.y <= height(); }
  Vec2 clamped(Vec2 point) const { return {std::clamp(point.x, 0.0, width()), std::clamp(point.y, 0.0, height())}; }

  static const Fields<World>& fields();
  bool operator==(const World&) const = default;
};

struct Player {
  double x = 800;
  double y = 600;
  double size = 20;
  double speed = 3;
  double sight = 400;
  Extras extras;

  static const Fields<Player>& fields();
};

/// How a placed fish, or every fish of a population, looks and acts.
struct Habits {
  Behaviour behaviour = Behaviour::Drift;
  Colour colour = Colour::Silver;
  double sight = 400;
  std::vector<Vec2> path;

  static const Fields<Habits>& fields();
  bool operator==(const Habits&) const = default;
};

struct PlacedFish {
  double x = 0;
  double y = 0;
  double size = 20;
  double speed = 0;
  double heading = 0;
  Habits habits;
  Extras extras;

  static const Fields<PlacedFish>& fields();
};

struct Population {
  std::string name;
  int count = 20;
  std::array<double, 2> size{8, 14};
  std::array<double, 2> speed{1, 3};
  std::array<double, 4> region{};  ///< x, y, width, height.
  double arrival = 0;
  double respawn = 0;
  bool cannibal = false;
  Habits habits;
  Extras extras;

  static const Fields<Population>& fields();
  bool operator==(const Population&) const = default;
};

enum class Goal : std::uint8_t { Size, Survive };

struct Rules {
  Goal goal = Goal::Size;
  double goalSize = 0;
  double surviveSeconds = 60;
  double timeLimit = 0;
  double eatRatio = 0.9;
  double growth = 0.2;
  Extras extras;

  /// The size that prey must be under. A hair less than the ratio, so that rounding never makes an exact tie edible.
  double edibleBelow(double eaterSize) const { return eaterSize * eatRatio * (1 - 1e-6); }

  static const Fields<Rules>& fields();
};

struct FishLevel final : Level {
  World world;
  Player player;
  Rules rules;
  SharedList<PlacedFish> fish;
  std::vector<Population> populations;
  Reefs reefs;

  double goalSize() const { return rules.goalSize > 0 ? rules.goalSize : 2 * player.size; }
  /// Sizes grow as floats, whose rounding must not cost an exact win.
  bool isGoalSize(double size) const { return size >= goalSize() * (1 - 1e-6); }
  /// Without the player.
  std::int64_t fishCount() const;
  bool hasRoomForPopulation(int count) const {
    return populations.size() < kMostPopulations && fishCount() + count <= kMostFish;
  }
  std::string populationName(std::size_t index) const;
  /// What no single field can rule out, to follow a field's name. `moreFish` are about to be placed.
  std::optional<std::string> flaw(std::int64_t moreFish = 0) const;

  const Game& game() const override;
  std::shared_ptr<Level> copy() const override { return std::make_shared<FishLevel>(*this); }
};

inline const FishLevel& asFish(const Level& level) { return static_cast<const FishLevel&>(level); }

/// A copy that `change` has worked on.
LevelPtr edited(const Level& level, auto change) {
  const auto copy = std::make_shared<FishLevel>(asFish(level));
  change(*copy);
  return copy;
}

/// In a level, the player and placed fish go by their ids, and populations count up from here.
constexpr std::uint32_t kFirstPopulationThing = 1U << 31U;

}  // namespace levelscope::fish
