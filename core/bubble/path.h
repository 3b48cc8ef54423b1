#pragma once

#include "core/bubble/bubble_level.h"

namespace levelscope::bubble {

/// Lengths this close count as equal.
constexpr double kTie = 1e-9;

inline Vec2 launcherAt(const Grid& grid, int height) { return {grid.width() / 2, rowY(height + 1)}; }

/// A straight stretch between bounces. Distances count from the launcher, along the whole path.
struct Leg {
  Vec2 origin;  ///< The launcher's mirror image, from which this stretch would come in a straight line.
  Vec2 heading;
  double from;
  double to;

  Vec2 at(double flown) const { return origin + heading * flown; }
  /// How near the leg's line passes to a point.
  double clearance(Vec2 centre) const { return std::abs(cross(heading, centre - origin)); }
  /// The distance at which a shot on this leg first comes within `contact` of a point.
  std::optional<double> contactAt(Vec2 centre, double contact) const;
};

/// A shot's whole way to the ceiling of an empty board. Nothing is accumulated, so no error grows with the bounces.
class Path {
 public:
  Path(const Grid& grid, int height, Aim aim);

  double length() const { return m_length; }
  /// As it leaves the launcher.
  Vec2 heading() const { return m_heading; }
  int legIndexAt(double flown) const;
  Leg leg(int index) const;
  Vec2 at(double flown) const { return leg(legIndexAt(flown)).at(flown); }
  /// The distance flown on rising to `y`.
  double distanceTo(double y) const { return (y - m_launcher.y) / m_heading.y; }
  /// The ends of a piece of the path, with each bounce between them.
  std::vector<Vec2> corners(double from, double to) const;

  /// Visits `(cell, centre, leg)` for every cell that a piece of the path could touch, and some more.
  void forEachCellNear(const Grid& grid, double from, double to, auto visit) const {
    constexpr double kReach = 1.25;
    for (int index = legIndexAt(from); index <= legIndexAt(to + kTie); ++index) {
      const Leg stretch = leg(index);
      const double start = std::max(from, stretch.from);
      const double stop = std::min(to, stretch.to);
      const int lowest = std::min(grid.rows() - 1, floorOf((stretch.at(start).y + kReach - 0.5) / kRowHeight));
      const int highest = std::max(0, -floorOf((0.5 + kReach - stretch.at(stop).y) / kRowHeight));
      for (int row = lowest; row >= highest; --row) {
        const double enterX = stretch.at(std::max(start, distanceTo(rowY(row) + kReach))).x;
        const double leaveX = stretch.at(std::min(stop, distanceTo(rowY(row) - kReach))).x;
        const double firstX = grid.centreOf(Place{row, 0}).x;
        const int first = std::max(0, -floorOf(firstX + kReach - std::min(enterX, leaveX)));
        const int last = std::min(grid.columnsIn(row) - 1, floorOf(std::max(enterX, leaveX) + kReach - firstX));
        for (int column = first; column <= last; ++column) {
          visit(grid.cellAt({row, column}), Vec2{firstX + column, rowY(row)}, stretch);
        }
      }
    }
  }

 private:
  static int floorOf(double value) { return static_cast<int>(std::floor(value)); }

  Vec2 m_launcher;
  Vec2 m_heading;
  double m_span;  // Between the two lines at which a shot's centre turns.
  double m_length;
};

}  // namespace levelscope::bubble
