#include "core/rating/tuning.h"

#include "core/base/hasher.h"
#include "core/store/pack_json.h"

namespace levelscope {
namespace {

// With this many games a rate is good to 2.5 points, so stopping within 2 keeps a fresh rating within 7.
constexpr std::size_t kTuningGames = 1600;
constexpr double kNearEnough = 0.02;

/// Stops as soon as it is plain on which side of the target the level lies.
std::optional<Tuned> weigh(const LevelPtr& level, const Target& target, int threads, const KeepGoing& keepGoing) {
  constexpr std::uint64_t kOtherSeeds = std::uint64_t{1} << 40U;
  const Trial trial{level, target.skill, level->info.seed + kOtherSeeds};
  Rating rating;
  for (std::size_t games = 25;; games = std::min(2 * games, kTuningGames)) {
    if (!extend(rating, trial, games - rating.games.size(), {threads}, keepGoing)) return std::nullopt;
    const Summary summary = summarise(rating.games);
    const Interval likely = summary.interval(2.3);
    const Interval near{likely.low - kNearEnough, likely.high + kNearEnough};
    if (games == kTuningGames || !near.holds(target.winRate)) return Tuned{level, summary};
  }
}

// A rate from few games is less to be trusted than one as near from many.
double doubtOf(const Tuned& tuned, const Target& target) {
  const Interval interval = tuned.summary.interval(1);
  return tuned.missOf(target) + (interval.high - interval.low) / 2;
}

bool isSettled(const Tuned& tuned, const Target& target, double tolerance) {
  return tuned.summary.games == kTuningGames && tuned.missOf(target) <= tolerance;
}

std::string contentOf(const LevelPtr& level) { return writePack({{}, {level}, {}}); }

std::optional<Tuned> generateOne(const Order& order, std::uint64_t seed, int threads, const KeepGoing& keepGoing) {
  constexpr int kMostDrafts = 16;
  std::optional<Tuned> best;
  double hardness = 1 - order.target.winRate;
  for (int attempt = 0; attempt < kMostDrafts; ++attempt) {
    // Small enough to be read exactly by games that hold JSON numbers as doubles.
    const std::uint64_t draftSeed = Hasher().add(seed, attempt).value() >> 33U;
    const LevelPtr draft = order.game->bots().draft(draftSeed, hardness, order.symmetric);
    std::optional<Tuned> tuned = tune(draft, order.target, threads, keepGoing);
    if (!tuned) return std::nullopt;
    if (isSettled(*tuned, order.target, kNearEnough)) return tuned;
    if (!best || doubtOf(*tuned, order.target) < doubtOf(*best, order.target)) best = tuned;
    hardness = std::clamp(hardness + (tuned->summary.winRate() - order.target.winRate) / 2, 0.0, 1.0);
  }
  return best;
}

}  // namespace

std::optional<Tuned> tune(const LevelPtr& level, const Target& target, int threads, const KeepGoing& keepGoing) {
  constexpr int kMostSteps = 11;
  std::optional<Tuned> best = weigh(level, target, threads, keepGoing);
  if (!best) return std::nullopt;
  // The ends of a bisection over the pressure. Neighbouring pressures often give the same level, weighed only once.
  struct End {
    double pressure;
    std::string content;
  };
  const bool tooEasy = best->summary.winRate() > target.winRate;
  End easy = tooEasy ? End{0, contentOf(level)} : End{-1, {}};
  End hard = tooEasy ? End{1, {}} : End{0, contentOf(level)};
  for (int step = 0; step < kMostSteps && !isSettled(*best, target, kNearEnough); ++step) {
    const double pressure = (easy.pressure + hard.pressure) / 2;
    const LevelPtr adjusted = level->game().bots().adjusted(level, pressure);
    End tried{pressure, contentOf(adjusted)};
    bool easier = tried.content == easy.content;
    if (!easier && tried.content != hard.content) {
      const std::optional<Tuned> weighed = weigh(adjusted, target, threads, keepGoing);
      if (!weighed) return std::nullopt;
      if (doubtOf(*weighed, target) < doubtOf(*best, target)) best = weighed;
      easier = weighed->summary.winRate() > target.winRate;
    }
    (easier ? easy : hard) = std::move(tried);
  }
  return best;
}

std::optional<std::vector<Tuned>> generate(const Order& order, int threads, const KeepGoing& keepGoing) {
  std::vector<Tuned> levels;
  for (int index = 0; index < order.count; ++index) {
    const std::uint64_t seed = Hasher().add(order.seed, index).value();
    std::optional<Tuned> tuned = generateOne(order, seed, threads, [&](Frame /*reached*/) { return keepGoing(index); });
    if (!tuned) return std::nullopt;
    const std::shared_ptr<Level> level = tuned->level->copy();
    level->info.name = fmt::format("{} {}", level->info.name.empty() ? "Generated" : level->info.name, index + 1);
    level->idJson.clear();
    const std::string content = contentOf(level);
    level->idJson = fmt::format("\"{:016x}\"", Hasher().add(std::vector(content.begin(), content.end())).value());
    levels.push_back({level, tuned->summary});
  }
  return levels;
}

}  // namespace levelscope
