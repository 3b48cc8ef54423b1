#include "core/fruit/forecast.h"

#include "core/fruit/planners.h"
#include "core/fruit/round.h"

namespace levelscope::fruit {
namespace {

Round idleRound(const LevelPtr& level) {
  const auto unending = std::make_shared<FruitLevel>(asFruit(*level));
  unending->rules.lives = 0;
  return {unending, level->info.seed};
}

}  // namespace

Frame lengthOf(const FruitLevel& level) {
  constexpr Frame kLongestFlight = 10 * kFramesPerSecond;
  Frame length = level.waves.enabled ? 60 * kFramesPerSecond : 0;
  // Files are mostly in time order, so going backward skips nearly every flight.
  for (auto each = level.throws.rbegin(); each != level.throws.rend(); ++each) {
    const Frame latest = each->frame + kLongestFlight;
    if (latest > length) length = std::max(length, std::min(latest, Flight(*each, level.rules.gravity).goneFrame()));
  }
  return length;
}

std::vector<Throw> wavesBefore(const LevelPtr& level, Frame end, std::size_t most) {
  std::vector<Throw> throws;
  if (!asFruit(*level).waves.enabled) return throws;
  std::vector<Event> events;
  for (Round round = idleRound(level); round.frame() < end; round.step({}, events), events.clear()) {
    // The newest are last.
    auto fresh = round.air().end();
    while (fresh != round.air().begin() && (fresh - 1)->id >= kFirstWaveThing &&
           (fresh - 1)->launch().frame == round.frame())
      --fresh;
    for (; fresh != round.air().end(); ++fresh) {
      if (throws.size() == most) return throws;
      throws.push_back({fresh->launch()});
    }
  }
  return throws;
}

LevelPtr withWavesPlaced(const LevelPtr& level, Frame end) {
  auto edited = std::make_shared<FruitLevel>(asFruit(*level));
  std::ranges::move(wavesBefore(level, end, kMostThrows - edited->throws.size()), std::back_inserter(edited->throws));
  edited->waves.enabled = false;
  return edited;
}

Frame showcaseFrame(const LevelPtr& level) {
  constexpr std::size_t kMostConsidered = 100;
  constexpr Frame kTogether = 12;
  const FruitLevel& shown = asFruit(*level);
  const std::vector<Throw> random = wavesBefore(level, 5 * kFramesPerSecond, kMostConsidered);
  std::vector<Frame> peaks;
  for (const std::span<const Throw> throws : {std::span(shown.throws), std::span(random)}) {
    for (const Throw& each : throws.first(std::min(throws.size(), kMostConsidered))) {
      if (!each.isBomb()) peaks.push_back(Flight(each, shown.rules.gravity).peakFrame());
    }
  }
  if (peaks.empty()) return kFramesPerSecond;
  return std::ranges::max(peaks, {}, [&](Frame peak) {
    return std::ranges::count_if(peaks, [peak](Frame other) { return std::abs(other - peak) <= kTogether; });
  });
}

std::vector<float> bestPointsByFrame(const LevelPtr& level, const KeepGoing& keepGoing) {
  std::vector<float> points(lengthOf(asFruit(*level)));
  Round round = idleRound(level);
  for (std::vector<Event> events; round.frame() < std::ssize(points) && round.ending() == Ending::None;
       events.clear()) {
    if (!round.air().empty()) {
      if (!keepGoing(round.frame())) return {};
      points[round.frame()] = static_cast<float>(planExact(round.discs(), kOneFrame).points);
    }
    round.step({}, events);
  }
  return points;
}

LevelPtr startingAt(const FruitLevel& level, Frame frame) {
  auto later = std::make_shared<FruitLevel>(level);
  std::erase_if(later->throws, [&](const Throw& each) {
    return each.frame < frame && !Flight(each, level.rules.gravity).isInAir(frame);
  });
  for (const Throw& each : later->throws) frame = std::min(frame, each.frame);
  for (Throw& each : later->throws) each.frame -= frame;
  // The points that were skipped may have been needed.
  if (!level.waves.enabled && later->throws.size() < level.throws.size()) later->rules.targetScore = 0;
  return later;
}

}  // namespace levelscope::fruit
