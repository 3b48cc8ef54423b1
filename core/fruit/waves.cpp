#include "core/fruit/waves.h"

#include <numeric>

#include "core/base/hasher.h"
#include "core/base/random.h"

namespace levelscope::fruit {
namespace {

Kind drawKind(Random& random, const std::array<double, 4>& mix) {
  double draw = random.unit() * std::accumulate(mix.begin(), mix.end(), 0.0);
  for (const Kind kind : kKinds) {
    draw -= mix[static_cast<std::size_t>(kind)];
    if (draw < 0) return kind;
  }
  return Kind::Apple;
}

}  // namespace

std::vector<Launch> drawWave(const Waves& waves, std::uint64_t seed, int wave) {
  Random random(Hasher().add(seed, wave).value());
  // Two decimals keep a file tidy when waves are turned into throws.
  const auto within = [&random](const std::array<double, 2>& range) {
    return std::clamp(std::round(random.between(range[0], range[1]) * 100) / 100, range[0], range[1]);
  };
  const auto fewest = static_cast<int>(waves.count[0]);
  std::vector<Launch> launches(fewest + random.below(static_cast<int>(waves.count[1]) - fewest + 1));
  for (Launch& launch : launches) {
    launch = {wave * waves.every, drawKind(random, waves.mix), within(waves.x), waves.y, within(waves.vx),
              within(waves.vy),   within(waves.radius)};
  }
  return launches;
}

}  // namespace levelscope::fruit
