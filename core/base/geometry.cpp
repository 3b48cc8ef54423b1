#include "core/base/geometry.h"

#include <numbers>

namespace levelscope {
namespace {

// Taylor series in nested form. Up to 45 degrees, ten terms leave less than a rounding error.
double series(double squared, int firstFactor) {
  double sum = 1;
  for (int factor = firstFactor + 18; factor >= firstFactor; factor -= 2) {
    sum = 1 - sum * squared / (factor * (factor + 1));
  }
  return sum;
}

Vec2 cosineAndSine(double degrees) {
  const double radians = degrees * (std::numbers::pi / 180);
  return {series(radians * radians, 1), radians * series(radians * radians, 2)};
}

}  // namespace

Vec2 headingOf(double degrees) {
  degrees -= 360 * std::floor(degrees / 360);
  const bool down = degrees > 180;
  if (down) degrees = 360 - degrees;
  const bool left = degrees > 90;
  if (left) degrees = 180 - degrees;
  const bool steep = degrees > 45;
  Vec2 unit = cosineAndSine(steep ? 90 - degrees : degrees);
  if (steep) std::swap(unit.x, unit.y);
  return {left ? -unit.x : unit.x, down ? unit.y : -unit.y};
}

}  // namespace levelscope
