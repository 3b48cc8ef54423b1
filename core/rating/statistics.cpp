#include "core/rating/statistics.h"

#include <cmath>
#include <numeric>

namespace levelscope {
namespace {

bool isWin(const Playout& game) { return game.outcome == Outcome::Won; }

std::int64_t measureOf(const Playout& game, Measure measure) {
  return measure == Measure::Moves ? game.moves : game.score;
}

std::vector<std::size_t> inOrderOf(Games games, Measure measure) {
  std::vector<std::size_t> order(games.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t game) { return measureOf(games[game], measure); });
  return order;
}

template <class Value>
std::vector<Value> sortedOverWins(Games games, Value Playout::*member) {
  std::vector<Value> values;
  for (const Playout& game : games) {
    if (isWin(game)) values.push_back(game.*member);
  }
  std::ranges::sort(values);
  return values;
}

std::int64_t roundWidthFor(std::int64_t span, int mostBins) {
  for (std::int64_t power = 1;; power *= 10) {
    for (const int digit : {1, 2, 5}) {
      // Starting on a multiple of the width can add one bin.
      if (span / (digit * power) + 2 <= mostBins) return digit * power;
    }
  }
}

}  // namespace

Interval Summary::interval(double deviations) const {
  if (games == 0) return {};
  const auto count = static_cast<double>(games);
  const double rate = winRate();
  const double weight = deviations * deviations / count;
  const double centre = (rate + weight / 2) / (1 + weight);
  const double reach = deviations * std::sqrt((rate * (1 - rate) + weight / 4) / count) / (1 + weight);
  return {wins == 0 ? 0 : centre - reach, wins == games ? 1 : centre + reach};
}

Summary summarise(Games games) {
  Summary summary{.games = std::ssize(games)};
  if (games.empty()) return summary;
  for (const Playout& game : games) {
    summary.wins += isWin(game) ? 1 : 0;
    summary.capped += game.outcome == Outcome::Playing ? 1 : 0;
    summary.meanMoves += game.moves;
    summary.meanScore += static_cast<double>(game.score);
  }
  summary.meanMoves /= static_cast<double>(games.size());
  summary.meanScore /= static_cast<double>(games.size());
  return summary;
}

Change changeBetween(Games before, Games after) {
  const std::size_t shared = std::min(before.size(), after.size());
  double gained = 0;
  double lost = 0;
  for (std::size_t game = 0; game < shared; ++game) {
    if (isWin(before[game]) != isWin(after[game])) ++(isWin(after[game]) ? gained : lost);
  }
  if (gained == lost) return {};
  // McNemar's test, at 95%.
  return {(gained - lost) / static_cast<double>(shared), std::abs(gained - lost) - 1 > 1.96 * std::sqrt(gained + lost)};
}

std::vector<Bin> histogram(Games games, Measure measure, int mostBins) {
  if (games.empty()) return {};
  const std::vector<std::size_t> order = inOrderOf(games, measure);
  const std::int64_t least = measureOf(games[order.front()], measure);
  const std::int64_t most = measureOf(games[order.back()], measure);
  // Scores that all end in 0 would leave a finer histogram combed with empty bins.
  std::int64_t grain = 0;
  for (const Playout& game : games) grain = std::gcd(grain, measureOf(game, measure));
  grain = std::max<std::int64_t>(grain, 1);
  const std::int64_t width = grain * roundWidthFor((most - least) / grain, mostBins);
  const std::int64_t first = least - (least % width + width) % width;
  std::vector<Bin> bins;
  for (std::int64_t low = first; low <= most; low += width) bins.push_back({low, low + width - grain});
  for (const std::size_t game : order) {
    Bin& bin = bins[(measureOf(games[game], measure) - first) / width];
    (isWin(games[game]) ? bin.won : bin.notWon).push_back(game);
  }
  return bins;
}

std::optional<std::size_t> typicalGame(Games games, bool won) {
  std::vector<std::size_t> order = inOrderOf(games, Measure::Moves);
  std::erase_if(order, [&](std::size_t game) { return isWin(games[game]) != won; });
  return order.empty() ? std::nullopt : std::optional(order[order.size() / 2]);
}

double winRateWithin(Games games, std::int64_t allowance) {
  const auto wins =
      std::ranges::count_if(games, [&](const Playout& game) { return isWin(game) && game.needed <= allowance; });
  return games.empty() ? 0 : static_cast<double>(wins) / static_cast<double>(games.size());
}

std::optional<int> allowanceFor(Games games, double winRate) {
  const std::vector<std::int32_t> needed = sortedOverWins(games, &Playout::needed);
  std::optional<int> best;
  double bestMiss = 2;
  for (std::size_t wins = 1; wins <= needed.size(); ++wins) {
    if (wins < needed.size() && needed[wins] == needed[wins - 1]) continue;
    const double miss = std::abs(static_cast<double>(wins) / static_cast<double>(games.size()) - winRate);
    if (miss < bestMiss) best = std::max(1, needed[wins - 1]);
    bestMiss = std::min(bestMiss, miss);
  }
  return best;
}

std::optional<std::array<std::int64_t, 3>> starScores(Games games, double topShare) {
  const std::vector<std::int64_t> scores = sortedOverWins(games, &Playout::score);
  if (scores.empty()) return std::nullopt;
  const auto reachedBy = [&](double share) {
    const auto below = static_cast<std::size_t>(std::lround((1 - share) * static_cast<double>(scores.size())));
    return scores[std::min(below, scores.size() - 1)];
  };
  return std::array{scores.front(), reachedBy((1 + topShare) / 2), reachedBy(topShare)};
}

bool isSpike(std::span<const Summary> pack, std::size_t index) {
  constexpr double kDrop = 0.2;
  const auto isFarEasier = [&](const Summary& other) {
    return other.games > 0 && other.winRate() - pack[index].winRate() >= kDrop - 1e-9 &&
           other.interval().low > pack[index].interval().high;
  };
  return pack.size() > 1 && pack[index].games > 0 && (index == 0 || isFarEasier(pack[index - 1])) &&
         (index + 1 == pack.size() || isFarEasier(pack[index + 1]));
}

}  // namespace levelscope
