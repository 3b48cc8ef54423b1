#include "core/fruit/forecast.h"

#include "core/fruit/waves.h"

namespace levelscope::fruit {

Frame lengthOf(const FruitLevel& level) {
  constexpr Frame kLongestFlight = 10 * kFramesPerSecond;
  Frame length = level.waves.enabled ? 60 * kFramesPerSecond : 0;
  // Files are mostly in time order, so going backward skips nearly every flight.
  for (auto each = level.throws.end(); each != level.throws.begin();) {
    const Frame latest = (--each)->frame + kLongestFlight;
    if (latest > length) length = std::max(length, std::min(latest, Flight(*each, level.rules.gravity).goneFrame()));
  }
  return length;
}

// All that a wave asks of the round is how many are in the air, so this counts them and steps nothing.
std::vector<Throw> wavesBefore(const FruitLevel& level, Frame end, std::size_t most) {
  const Waves& waves = level.waves;
  if (!waves.enabled) return {};
  const auto firstWaveFrom = [&](Frame frame) { return (std::min(frame, end) + waves.every - 1) / waves.every; };
  // How many more each wave finds in the air than the one before it did.
  std::vector<int> gains(firstWaveFrom(end) + 1);
  const auto goneBy = [&](const Launch& launch) {
    return firstWaveFrom(Flight(launch, level.rules.gravity).goneFrame());
  };
  for (const Throw& each : level.throws) {
    if (each.frame >= end) continue;
    ++gains[firstWaveFrom(each.frame)];
    --gains[goneBy(each)];
  }
  std::vector<Throw> throws;
  for (int wave = 0, inAir = 0; wave < firstWaveFrom(end) && throws.size() < most; ++wave) {
    inAir += gains[wave];
    if (inAir >= waves.mostInAir) continue;
    for (const Launch& launch : drawWave(waves, level.info.seed, wave)) {
      if (inAir == waves.mostInAir || throws.size() == most) break;
      throws.push_back({launch});
      ++inAir;
      --gains[goneBy(launch)];
    }
  }
  return throws;
}

std::vector<Throw> shownWavesOf(const FruitLevel& level) {
  constexpr Frame kLongest = 5 * 60 * kFramesPerSecond;
  return level.waves.enabled ? wavesBefore(level, std::min(lengthOf(level), kLongest), 10'000) : std::vector<Throw>();
}

void placeWaves(FruitLevel& level) {
  const Frame end = std::min(lengthOf(level), kLastThrowFrame);
  for (const Throw& each : wavesBefore(level, end, kMostThrows - level.throws.size())) level.throws.push_back(each);
  level.waves.enabled = false;
}

Frame showcaseFrame(const FruitLevel& level) {
  constexpr std::size_t kMostConsidered = 100;
  constexpr Frame kTogether = 12;
  std::vector<Frame> peaks;
  const auto consider = [&](const Throw& each) {
    if (!each.isBomb()) peaks.push_back(Flight(each, level.rules.gravity).peakFrame());
  };
  std::for_each_n(level.throws.begin(), std::min(level.throws.size(), kMostConsidered), consider);
  std::ranges::for_each(wavesBefore(level, 5 * kFramesPerSecond, kMostConsidered), consider);
  if (peaks.empty()) return kFramesPerSecond;
  return std::ranges::max(peaks, {}, [&](Frame peak) {
    return std::ranges::count_if(peaks, [peak](Frame other) { return std::abs(other - peak) <= kTogether; });
  });
}

LevelPtr startingAt(const FruitLevel& level, Frame frame) {
  std::vector<Throw> throws = level.throws.toVector();
  std::erase_if(throws, [&](const Throw& each) {
    return each.frame < frame && !Flight(each, level.rules.gravity).isInAir(frame);
  });
  for (const Throw& each : throws) frame = std::min(frame, each.frame);
  for (Throw& each : throws) each.frame -= frame;
  auto later = std::make_shared<FruitLevel>(level);
  later->throws = throws;
  // The points that were skipped may have been needed.
  if (!level.waves.enabled && later->throws.size() < level.throws.size()) later->rules.targetScore = 0;
  return later;
}

}  // namespace levelscope::fruit
