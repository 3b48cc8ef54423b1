#pragma once

#include <bit>

#include "core/base/random.h"
#include "core/bubble/board.h"
#include "core/game/level.h"

namespace levelscope::bubble {

struct Shape {
  int columns = 15;
  int height = 18;
  Stagger stagger = Stagger::Odd;
  ShiftedRows shiftedRows = ShiftedRows::Short;

  /// Reaches the launcher's row, and a row past the lowest bubble, so a shot always has somewhere to settle.
  Grid grid(int usedRows = 0) const { return {columns, std::max(height + 2, usedRows + 1), stagger, shiftedRows}; }

  static const Fields<Shape>& fields();
  auto operator<=>(const Shape&) const = default;
};

struct Supply {
  std::string queue;
  std::string palette;

  static const Fields<Supply>& fields();
};

/// Tenths of a degree, counter-clockwise from the right.
using Aim = int;
constexpr Aim kStraightUp = 900;

constexpr double degreesOf(Aim aim) { return aim / 10.0; }

constexpr int kMostCount = 1'000'000;
constexpr double kMostStarScore = 1e12;

/// What wins the level.
enum class Goal : std::uint8_t { Clear, Ceiling, Marked };

struct Rules {
  int match = 3;
  double contact = 0.95;
  double minAngle = 10;
  int shots = 0;
  int descendEvery = 0;
  double speed = 0.3;
  int popPoints = 10;
  int dropPoints = 20;
  int scrollGap = 0;
  bool swap = false;
  Goal goal = Goal::Clear;
  int goalCount = 0;
  std::array<double, 3> stars{};
  Extras extras;

  Aim lowestAim() const { return static_cast<Aim>(std::ceil(minAngle * 10 - 1e-6)); }
  Aim highestAim() const { return 2 * kStraightUp - lowestAim(); }
  /// The allowed aim nearest to an angle.
  Aim aimNear(double degrees) const {
    return std::clamp(static_cast<Aim>(std::lround(std::clamp(degrees, 0.0, 180.0) * 10)), lowestAim(), highestAim());
  }
  bool descendsAfter(int shotsFired) const { return descendEvery > 0 && shotsFired % descendEvery == 0; }
  /// The height that places the launcher, which on a scrolling board follows the lowest bubble.
  int launchHeight(int height, int usedRows) const {
    return scrollGap > 0 ? std::min(height, std::max(usedRows, 1) + scrollGap - 1) : height;
  }
  bool hasStars() const { return stars.back() > 0; }
  /// For a win with this score.
  int starsFor(std::int64_t score) const {
    return static_cast<int>(std::ranges::upper_bound(stars, static_cast<double>(score)) - stars.begin());
  }

  static const Fields<Rules>& fields();
};

/// One of these colours, of which there must be some.
inline Kind drawColour(unsigned colours, Random& random) {
  for (int skipped = random.below(std::popcount(colours)); skipped > 0; --skipped) colours &= colours - 1;
  return kindAt(std::countr_zero(colours));
}

/// Colours the random cells, in rising order. It is apart from the supply's stream.
inline Random cellRandom(std::uint64_t seed) { return Random(seed, 1); }

struct BubbleLevel final : Level {
  Shape shape;
  Supply supply;
  Rules rules;
  Board board{shape.grid()};

  /// Call after changing `shape`, or bubbles past the lose line.
  void fitBoardToShape() { board = board.movedTo(shape.grid(board.usedRows())); }

  /// The colours that random cells are drawn from: the palette, or else those painted, made up to at least four.
  ColourSet randomColours() const;
  /// Whether a bubble of this kind in this cell counts toward the goal when it pops or falls.
  bool isTarget(Cell cell, Kind kind) const;
  /// How many of those the goal asks for. With none, the level is won by clearing its colours.
  int targetsNeeded() const;
  /// The board as play begins: random cells have their colours, and just the goal's targets are marked.
  Board startingBoard(std::uint64_t seed) const;
  /// Its colours, without making it.
  ColourSet startingColours(std::uint64_t seed) const;

  const Game& game() const override;
  std::shared_ptr<Level> copy() const override { return std::make_shared<BubbleLevel>(*this); }
};

inline const BubbleLevel& asBubble(const Level& level) { return static_cast<const BubbleLevel&>(level); }

/// A copy that `change` has worked on.
LevelPtr edited(const Level& level, auto change) {
  const auto copy = std::make_shared<BubbleLevel>(asBubble(level));
  change(*copy);
  return copy;
}

}  // namespace levelscope::bubble
