#pragma once

#include <algorithm>
#include <cmath>

namespace levelscope {

struct Vec2 {
  double x = 0;
  double y = 0;

  friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Vec2 operator*(Vec2 a, double factor) { return {a.x * factor, a.y * factor}; }
  bool operator==(const Vec2&) const = default;
};

constexpr double dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
constexpr double cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }

// IEEE 754 fixes the result of sqrt but not of hypot.
inline double length(Vec2 v) { return std::sqrt(dot(v, v)); }
inline double distance(Vec2 a, Vec2 b) { return length(a - b); }

inline Vec2 closestOnSegment(Vec2 from, Vec2 to, Vec2 point) {
  const Vec2 way = to - from;
  const double squared = dot(way, way);
  return squared == 0 ? from : from + way * std::clamp(dot(point - from, way) / squared, 0.0, 1.0);
}

/// The unit vector at an angle counter-clockwise from the right, with y growing downward.
/// Gives the same bits on every machine, is exact at multiples of 90, and mirrors exactly.
Vec2 headingOf(double degrees);

}  // namespace levelscope
