#include "core/sound/tempo.h"

#include "core/sound/onsets.h"

namespace levelscope::sound {
namespace {

constexpr double kSlowestBpm = 80;
constexpr double kFastestBpm = 215;
/// An onset further than this from a beat is not on it.
constexpr double kClusterMs = 14;
/// Trying every tempo costs the square of the length, so it is done on the busiest stretch of this length.
constexpr double kSearchedMs = 75'000;

TempoGuess guessThrough(double beatMs, double anyBeatMs, double fit) {
  const double offsetMs = anyBeatMs - std::floor(anyBeatMs / beatMs) * beatMs;
  // A beat that is a hair before the start is the start.
  return {60'000 / beatMs, beatMs - offsetMs < 1 ? 0 : offsetMs, fit};
}

/// Weighted least squares of time against the number of the beat.
class BeatFit {
 public:
  void add(double beat, double ms, double weight) {
    m_weight += weight;
    m_sum = m_sum + Vec2{beat, ms} * weight;
    m_products = m_products + Vec2{beat, ms} * (beat * weight);
  }
  /// Nothing until it has two different beats.
  std::optional<double> beatMs() const {
    const Vec2 spread = m_products * m_weight - m_sum * m_sum.x;
    return spread.x > 1e-6 * m_weight * m_weight ? std::optional(spread.y / spread.x) : std::nullopt;
  }
  double beatZeroMs(double beatMs) const { return (m_sum.y - beatMs * m_sum.x) / m_weight; }

 private:
  double m_weight = 0;
  Vec2 m_sum;
  Vec2 m_products;
};

double closeness(double errorMs) { return std::max(0.0, 1 - errorMs * errorMs / (kClusterMs * kClusterMs)); }

std::span<const Onset> onsetsBetween(std::span<const Onset> onsets, double fromMs, double toMs) {
  return {std::ranges::lower_bound(onsets, fromMs, {}, &Onset::ms),
          std::ranges::upper_bound(onsets, toMs, {}, &Onset::ms)};
}

double strengthOf(std::span<const Onset> onsets) {
  double sum = 0;
  for (const Onset& onset : onsets) sum += onset.strength;
  return sum;
}

std::span<const Onset> busiestStretch(std::span<const Onset> onsets) {
  std::span<const Onset> best;
  for (std::size_t i = 0; i < onsets.size(); i += 16) {
    const auto stretch = onsetsBetween(onsets, onsets[i].ms, onsets[i].ms + kSearchedMs);
    if (strengthOf(stretch) > strengthOf(best)) best = stretch;
  }
  return best;
}

/// Folds the onsets onto one beat and finds where they gather. The fit is the strength there.
TempoGuess tightestCluster(std::span<const Onset> onsets, double beatMs) {
  const auto count = static_cast<std::size_t>(beatMs / (kClusterMs / 3));
  const double binMs = beatMs / static_cast<double>(count);
  std::vector<double> bins(count + 4);
  for (const Onset& onset : onsets)
    bins[static_cast<std::size_t>(std::max(0.0, onset.ms) / binMs) % count] += onset.strength;
  std::copy_n(bins.begin(), 4, bins.end() - 4);
  TempoGuess best{60'000 / beatMs};
  for (std::size_t i = 0; i < count; ++i) {
    const double gathered = bins[i + 2] + 0.9 * (bins[i + 1] + bins[i + 3]) + 0.55 * (bins[i] + bins[i + 4]);
    if (gathered > best.fit) best = {best.bpm, (static_cast<double>(i) + 2.5) * binMs, gathered};
  }
  return best;
}

/// Fits the beat to the onsets that are on it: first where it was found, then ever further out, as it grows exact.
TempoGuess refinedGuess(TempoGuess guess, std::span<const Onset> onsets, double middleMs) {
  const double spanMs = onsets.back().ms - onsets.front().ms;
  const double total = strengthOf(onsets);
  double reachMs = kSearchedMs / 2;
  for (int rounds = 0; rounds < 4; reachMs *= 1.5) {
    if (reachMs > spanMs) ++rounds;
    BeatFit fit;
    double gathered = 0;
    for (const Onset& onset : onsetsBetween(onsets, middleMs - reachMs, middleMs + reachMs)) {
      const double beat = std::round((onset.ms - guess.offsetMs) / guess.beatMs());
      const double weight = onset.strength * closeness(onset.ms - guess.offsetMs - beat * guess.beatMs());
      fit.add(beat, onset.ms, weight);
      gathered += weight;
    }
    std::optional<double> beatMs = fit.beatMs();
    if (!beatMs) return {guess.bpm, guess.offsetMs, 0};
    // Most music has a whole tempo, which is taken if it moves no beat by more than a millisecond.
    const double wholeMs = 60'000 / std::round(60'000 / *beatMs);
    const bool whole = std::abs(wholeMs / *beatMs - 1) * std::max(spanMs, 15'000.0) / 2 < 1;
    if (whole) beatMs = wholeMs;
    guess = guessThrough(*beatMs, fit.beatZeroMs(*beatMs), gathered / total);
    if (whole) guess.bpm = std::round(guess.bpm);
  }
  return guess;
}

/// Twice the tempo gathers all that the tempo does and more, so the faster must gather clearly more to win.
double meritOf(const TempoGuess& guess) { return guess.fit / std::pow(guess.bpm, 0.6); }

/// The best few, no two of which are nearly the same tempo.
std::vector<TempoGuess> bestDistinct(std::vector<TempoGuess> guesses, std::size_t count) {
  std::ranges::stable_sort(guesses, std::greater(), meritOf);
  std::vector<TempoGuess> kept;
  for (const TempoGuess& guess : guesses) {
    const auto isNear = [&](const TempoGuess& other) { return std::abs(other.bpm - guess.bpm) < 0.5; };
    if (guess.fit > 0 && kept.size() < count && std::ranges::none_of(kept, isNear)) kept.push_back(guess);
  }
  return kept;
}

}  // namespace

TempoGuess TempoGuess::shiftedByHalfABeat() const { return {bpm, std::fmod(offsetMs + beatMs() / 2, beatMs()), fit}; }

std::vector<TempoGuess> detectTempo(const Audio& audio, const KeepGoing& keepGoing) {
  const std::vector<Onset> onsets = findOnsets(audio, keepGoing);
  const std::span<const Onset> searched = busiestStretch(onsets);
  if (searched.size() < 6 || searched.back().ms - searched.front().ms < 3000) return {};

  // From one tempo to the next, the two ends of the stretch slip by half a cluster.
  const double step = 1 + kClusterMs / 2 / (searched.back().ms - searched.front().ms);
  std::vector<TempoGuess> guesses{tightestCluster(searched, 60'000 / kSlowestBpm)};
  while (guesses.back().bpm < kFastestBpm) guesses.push_back(tightestCluster(searched, guesses.back().beatMs() / step));

  guesses = bestDistinct(std::move(guesses), 10);
  for (TempoGuess& guess : guesses) guess = refinedGuess(guess, onsets, (searched.front().ms + searched.back().ms) / 2);
  return bestDistinct(std::move(guesses), 3);
}

void TapTempo::tap(double ms) {
  constexpr double kLongestPauseMs = 2500;
  constexpr double kBounceMs = 60;
  if (!m_taps.empty() && (ms < m_taps.back().y || ms - m_taps.back().y > kLongestPauseMs)) clear();
  if (m_taps.empty()) return m_taps.push_back({0, ms});
  const double gapMs = ms - m_taps.back().y;
  const std::optional<TempoGuess> sofar = guess();
  const double beats = sofar ? std::round(gapMs / sofar->beatMs()) : 1;
  if (gapMs >= kBounceMs) m_taps.push_back({m_taps.back().x + std::max(1.0, beats), ms});
}

std::optional<TempoGuess> TapTempo::guess() const {
  BeatFit fit;
  for (const Vec2 tap : m_taps) fit.add(tap.x, tap.y, 1);
  const std::optional<double> beatMs = fit.beatMs();
  if (!beatMs) return std::nullopt;
  const double zeroMs = fit.beatZeroMs(*beatMs);
  double gathered = 0;
  // A hand is some four times less exact than a drum machine.
  for (const Vec2 tap : m_taps) gathered += closeness((tap.y - zeroMs - tap.x * *beatMs) / 4);
  return guessThrough(*beatMs, zeroMs, gathered / count());
}

}  // namespace levelscope::sound
