#include "app/rating/series.h"

#include <chrono>

#include <QDeadlineTimer>

#include "app/widgets/low_priority.h"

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

Series Series::continuedUnasked(const Trial& trial, std::size_t mostGames, double duration, Effort effort,
                                const KeepGoing& keepGoing) const {
  constexpr std::chrono::seconds kPatience(15);
  return atLowPriority([&] {
    if (games().empty() && isBlank(*trial.level)) return Series{rating, seconds, Obstacle::Blank};
    const QDeadlineTimer patience(kPatience, Qt::CoarseTimer);
    Series next = continued(trial, mostGames, duration, effort,
                            [&](Frame reached) { return keepGoing(reached) && !patience.hasExpired(); });
    if (patience.hasExpired()) next.obstacle = Obstacle::TooSlow;
    return next;
  });
}

std::size_t gamesInPackOf(std::size_t levelCount) {
  return std::clamp<std::size_t>(200'000 / levelCount, 100, Series::kFullGames);
}

double secondsInPackOf(std::size_t levelCount) { return std::clamp(400 / static_cast<double>(levelCount), 0.1, 0.8); }

int backgroundThreads() { return std::max(1, availableThreads() - 1); }

}  // namespace levelscope
