#include "app/rating/series.h"

#include <chrono>

namespace levelscope {

Series Series::continued(const Trial& trial, std::size_t mostGames, double duration, Effort effort,
                         const KeepGoing& keepGoing) const {
  const auto began = std::chrono::steady_clock::now();
  Rating grown = *rating;
  double spent = 0;
  while (spent < duration && grown.games.size() < mostGames) {
    // At most a doubling, since the first games may tell little of how long the rest take.
    const auto played = static_cast<double>(grown.games.size());
    const double fitting = std::min(played, played * (duration - spent) / std::max(seconds + spent, 1e-6));
    const std::size_t count = std::max<std::size_t>(effort.threads, static_cast<std::size_t>(fitting));
    if (!extend(grown, trial, std::min(count, mostGames - grown.games.size()), effort, keepGoing)) break;
    spent = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
  }
  return {std::make_shared<Rating>(std::move(grown)), seconds + spent};
}

Summary rateForPack(const Trial& trial, std::size_t levelCount, const KeepGoing& keepGoing) {
  const std::size_t games = std::clamp<std::size_t>(200'000 / levelCount, 100, Series::kFullGames);
  return summarise(Series().continued(trial, games, 0.8, {backgroundThreads()}, keepGoing).games());
}

int backgroundThreads() { return std::max(1, availableThreads() - 1); }

}  // namespace levelscope
