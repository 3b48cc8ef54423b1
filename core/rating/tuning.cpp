#include "core/rating/tuning.h"

#include <map>

#include "core/base/hasher.h"
#include "core/store/pack_json.h"

namespace levelscope {
namespace {

// With this many games a rate is good to 2.5 points, so stopping within 2 keeps a fresh rating within 7.
constexpr std::size_t kTuningGames = 1600;
constexpr double kNearEnough = 0.02;

// A rate from few games is less to be trusted than one as near from many.
double doubtOf(const Tuned& tuned, const Target& target) {
  const Interval interval = tuned.summary.interval(1);
  return tuned.missOf(target) + (interval.high - interval.low) / 2;
}

bool isSettled(const Tuned& tuned, const Target& target, double tolerance) {
  return tuned.summary.games == kTuningGames && tuned.missOf(target) <= tolerance;
}

std::string contentOf(const LevelPtr& level) { return writePack({{}, {level}, {}}); }

std::uint64_t hashOf(const LevelPtr& level) {
  const std::string content = contentOf(level);
  return Hasher().add(std::vector(content.begin(), content.end())).value();
}

/// Weighs versions of a level against a target, and keeps the nearest. Once it has given up it weighs nothing more.
class Tuner {
 public:
  Tuner(const Target& target, int threads, const KeepGoing& keepGoing)
      : m_target(target), m_threads(threads), m_keepGoing(keepGoing) {}

  std::optional<Tuned> best() const { return m_gaveUp ? std::nullopt : m_best; }
  bool isDone(double tolerance) const { return m_gaveUp || (m_best && isSettled(*m_best, m_target, tolerance)); }

  /// Stops playing as soon as it is plain on which side of the target the level lies.
  bool isTooEasy(const LevelPtr& level) {
    // Neighbouring pressures often give the same level.
    const auto [known, fresh] = m_tooEasy.try_emplace(hashOf(level), false);
    Rating rating;
    for (std::size_t games = 25; fresh && play(rating, level, games); games = std::min(2 * games, kTuningGames)) {
      const Tuned weighed{level, summarise(rating.games)};
      const Interval likely = weighed.summary.interval(2.3);
      const Interval near{likely.low - kNearEnough, likely.high + kNearEnough};
      if (games < kTuningGames && near.holds(m_target.winRate)) continue;
      if (!m_best || doubtOf(weighed, m_target) < doubtOf(*m_best, m_target)) m_best = weighed;
      known->second = weighed.summary.winRate() > m_target.winRate;
      break;
    }
    return known->second;
  }

  /// Over the pressure. Returns where to go on from: the hardest that was too easy, or else the easiest of all.
  LevelPtr bisect(const LevelPtr& level) {
    constexpr int kMostSteps = 11;
    double easy = isTooEasy(level) ? 0 : -1;
    double hard = easy + 1;
    for (int step = 0; step < kMostSteps && !isDone(kNearEnough); ++step) {
      const double pressure = (easy + hard) / 2;
      (isTooEasy(level->game().bots().adjusted(level, pressure)) ? easy : hard) = pressure;
    }
    return level->game().bots().adjusted(level, easy);
  }

  /// With the shots, seconds or lives that come nearest to the target.
  LevelPtr rationed(const LevelPtr& level) {
    const Allowance allowance = level->game().bots().allowance();
    const LevelPtr unlimited = allowance.with(*level, 0);
    Rating rating;
    if (!play(rating, unlimited, 50) || summarise(rating.games).wins == 0 || !play(rating, unlimited, 400))
      return level;
    if (allowance.of(*level) == 0 && summarise(rating.games).winRate() <= m_target.winRate) return level;
    return allowance.with(*level, allowanceFor(rating.games, m_target.winRate).value_or(0));
  }

 private:
  bool play(Rating& rating, const LevelPtr& level, std::size_t games) {
    constexpr std::uint64_t kOtherSeeds = std::uint64_t{1} << 40U;
    const Frame nearest = m_best ? 1 + static_cast<Frame>(std::lround(100 * m_best->summary.winRate())) : 0;
    m_gaveUp = m_gaveUp ||
               !extend(rating, {level, m_target.skill, level->info.seed + kOtherSeeds}, games - rating.games.size(),
                       {m_threads}, [&](Frame /*done*/) { return m_keepGoing(nearest); });
    return !m_gaveUp;
  }

  const Target& m_target;
  int m_threads;
  const KeepGoing& m_keepGoing;
  std::map<std::uint64_t, bool> m_tooEasy;
  std::optional<Tuned> m_best;
  bool m_gaveUp = false;
};

std::optional<Tuned> generateOne(const Order& order, std::uint64_t seed, int threads, const KeepGoing& keepGoing) {
  constexpr int kMostDrafts = 16;
  std::optional<Tuned> best;
  double hardness = 1 - order.target.winRate;
  for (int attempt = 0; attempt < kMostDrafts; ++attempt) {
    // Small enough to be read exactly by games that hold JSON numbers as doubles.
    const std::uint64_t draftSeed = Hasher().add(seed, attempt).value() >> 33U;
    const LevelPtr draft = order.game->bots().draft(draftSeed, hardness, order.symmetric);
    Tuner tuner(order.target, threads, keepGoing);
    tuner.bisect(draft);
    std::optional<Tuned> tuned = tuner.best();
    if (!tuned) return std::nullopt;
    if (isSettled(*tuned, order.target, kNearEnough)) return tuned;
    if (!best || doubtOf(*tuned, order.target) < doubtOf(*best, order.target)) best = tuned;
    hardness = std::clamp(hardness + (tuned->summary.winRate() - order.target.winRate) / 2, 0.0, 1.0);
  }
  return best;
}

}  // namespace

std::optional<Tuned> tune(const LevelPtr& level, const Target& target, int threads, const KeepGoing& keepGoing) {
  constexpr int kMostRounds = 3;
  constexpr double kModerate = 0.5;
  constexpr double kLeastGain = 0.05;
  Tuner tuner(target, threads, keepGoing);
  const bool tooEasy = tuner.isTooEasy(level);
  const std::optional<Tuned> untouched = tuner.best();
  LevelPtr base = level;
  // A level that is far too easy, as a first sketch is, gets a tighter limit before its content is distorted.
  if (tooEasy && !tuner.isDone(kNearEnough) && tuner.isTooEasy(level->game().bots().adjusted(level, kModerate)) &&
      !tuner.isDone(kNearEnough))
    base = tuner.rationed(level);
  for (int round = 1; !tuner.isDone(kNearEnough); ++round) {
    const LevelPtr furthest = tuner.bisect(base);
    if (round == kMostRounds || tuner.isDone(Tuned::kTolerance)) break;
    base = tuner.rationed(furthest);
  }
  const std::optional<Tuned> best = tuner.best();
  // A miss that gains next to nothing is not worth what it did to the level.
  const bool futile =
      best && best->missOf(target) > std::max(Tuned::kTolerance, untouched->missOf(target) - kLeastGain);
  return futile ? untouched : best;
}

std::optional<std::vector<Tuned>> generate(const Order& order, int threads, const KeepGoing& keepGoing) {
  std::vector<Tuned> levels;
  for (int index = 0; index < order.count; ++index) {
    const std::uint64_t seed = Hasher().add(order.seed, index).value();
    std::optional<Tuned> tuned = generateOne(order, seed, threads, [&](Frame /*reached*/) { return keepGoing(index); });
    if (!tuned) return std::nullopt;
    const std::shared_ptr<Level> level = tuned->level->copy();
    level->info.name =
        level->info.name.empty() ? say("Generated {}", index + 1) : fmt::format("{} {}", level->info.name, index + 1);
    level->idJson.clear();
    level->idJson = fmt::format("\"{:016x}\"", hashOf(level));
    levels.push_back({level, tuned->summary});
  }
  return levels;
}

}  // namespace levelscope
