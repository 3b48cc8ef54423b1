#pragma once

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

struct Rules {
  int match = 3;
  double contact = 0.95;
  double minAngle = 10;
  int shots = 0;
  int descendEvery = 0;
  double speed = 0.3;
  int popPoints = 10;
  int dropPoints = 20;
  Extras extras;

  Aim lowestAim() const { return static_cast<Aim>(std::ceil(minAngle * 10 - 1e-6)); }
  Aim highestAim() const { return 2 * kStraightUp - lowestAim(); }
  /// The allowed aim nearest to an angle.
  Aim aimNear(double degrees) const {
    return std::clamp(static_cast<Aim>(std::lround(std::clamp(degrees, 0.0, 180.0) * 10)), lowestAim(), highestAim());
  }
  bool descendsAfter(int shotsFired) const { return descendEvery > 0 && shotsFired % descendEvery == 0; }

  static const Fields<Rules>& fields();
};

struct BubbleLevel final : Level {
  Shape shape;
  Supply supply;
  Rules rules;
  Board board{shape.grid()};

  /// Call after changing `shape`, or bubbles past the lose line.
  void fitBoardToShape() { board = board.movedTo(shape.grid(board.usedRows())); }

  const Game& game() const override;
  std::shared_ptr<Level> copy() const override { return std::make_shared<BubbleLevel>(*this); }
};

inline const BubbleLevel& asBubble(const Level& level) { return static_cast<const BubbleLevel&>(level); }

}  // namespace levelscope::bubble
