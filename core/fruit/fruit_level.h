#pragma once

#include "core/base/geometry.h"
#include "core/base/shared_list.h"
#include "core/game/run.h"

namespace levelscope::fruit {

constexpr double kScreenWidth = 800;
constexpr double kScreenHeight = 600;
constexpr double kLaunchY = 620;
constexpr double kFarthest = 10'000;
constexpr double kFastest = 1000;
constexpr double kSmallestRadius = 1;
constexpr double kLargestRadius = 1000;
constexpr std::uint32_t kMostThrows = 100'000;
constexpr int kMostInAWave = 100;
constexpr int kMostLives = 1'000'000;
constexpr int kHighestTarget = 1'000'000'000;
constexpr Frame kLastThrowFrame = kLastFrame;

enum class Kind : std::uint8_t { Apple, Banana, Watermelon, Bomb };
constexpr std::array<Kind, 4> kKinds{Kind::Apple, Kind::Banana, Kind::Watermelon, Kind::Bomb};

std::string_view nameOf(Kind kind);
constexpr int bonusOf(Kind kind) { return kind == Kind::Banana ? 1 : kind == Kind::Watermelon ? 2 : 0; }
constexpr std::int64_t pointsFor(std::int64_t fruit, std::int64_t bonus) { return fruit * (fruit + 1) / 2 + bonus; }

constexpr bool isOnScreen(Vec2 point) {
  return point.x >= 0 && point.x <= kScreenWidth && point.y >= 0 && point.y <= kScreenHeight;
}

/// How a fruit or a bomb sets out.
struct Launch {
  Frame frame = 0;
  Kind kind = Kind::Apple;
  double x = 400;
  double y = kLaunchY;
  double vx = 0;
  double vy = -15;
  double radius = 25;

  bool isBomb() const { return kind == Kind::Bomb; }
  bool operator==(const Launch&) const = default;
  static const Fields<Launch>& fields();
};

struct Throw : Launch {
  Extras extras{};

  bool operator==(const Throw&) const = default;
};

struct Waves {
  bool enabled = false;
  int every = 30;
  std::array<double, 2> count{1, 3};
  int mostInAir = 8;
  std::array<double, 2> x{100, 700};
  double y = kLaunchY;
  std::array<double, 2> vx{-4, 4};
  std::array<double, 2> vy{-18, -12};
  std::array<double, 2> radius{20, 35};
  std::array<double, 4> mix{35, 30, 20, 15};  ///< By `Kind`.
  Extras extras;

  /// What no single field can rule out.
  std::optional<std::string> flaw() const;
  bool operator==(const Waves&) const = default;
  static const Fields<Waves>& fields();
};

enum class BombRule : std::uint8_t { Life, End };

struct Rules {
  int lives = 3;
  int targetScore = 0;
  BombRule bomb = BombRule::Life;
  double gravity = 0.5;
  Extras extras;

  static const Fields<Rules>& fields();
};

struct FruitLevel final : Level {
  Rules rules;
  Waves waves;
  SharedList<Throw> throws;

  const Game& game() const override;
  std::shared_ptr<Level> copy() const override { return std::make_shared<FruitLevel>(*this); }
};

inline const FruitLevel& asFruit(const Level& level) { return static_cast<const FruitLevel&>(level); }

/// A copy that `change` has worked on.
LevelPtr edited(const Level& level, auto change) {
  const auto copy = std::make_shared<FruitLevel>(asFruit(level));
  change(*copy);
  return copy;
}

// Placed throws are numbered from 1 in file order. Those of wave n count up from kFirstWaveThing + n * kMostInAWave.
// From kFirstPatchThing on are squares of the screen, which stand for random fruit on a heat map.
constexpr ThingId kFirstWaveThing = 1'000'000;
constexpr ThingId kFirstPatchThing = 1U << 31U;
constexpr int kPatchSide = 50;

ThingId patchAt(Vec2 point);
Vec2 centreOfPatch(ThingId patch);

/// Such as "apple 3", or "bomb 2 of wave 7".
std::string nameOf(Kind kind, ThingId id);

}  // namespace levelscope::fruit
