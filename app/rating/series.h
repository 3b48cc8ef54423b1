#pragma once

#include "core/rating/rating.h"
#include "core/rating/statistics.h"

namespace levelscope {

/// A rating that grows a slice of time at a go. Copies share their games.
struct Series {
  static constexpr std::size_t kFullGames = 1000;
  /// Why it gets no more games.
  enum class Obstacle : std::uint8_t { None, Blank, TooSlow };

  std::shared_ptr<const Rating> rating = std::make_shared<Rating>();
  double seconds = 0;
  Obstacle obstacle = Obstacle::None;

  Games games() const { return rating->games; }
  /// A level whose games are slow settles for fewer, so that the processor comes to rest.
  bool isFinished() const { return games().size() >= kFullGames || seconds >= 8 || obstacle != Obstacle::None; }
  /// With games added for about `duration` seconds, at least one and up to `mostGames` in all.
  Series continued(const Trial& trial, std::size_t mostGames, double duration, Effort effort,
                   const KeepGoing& keepGoing) const;
  /// The same, for ratings that nobody asked for: at a low priority, not of a blank level, and giving up on a game
  /// that takes many seconds.
  Series continuedUnasked(const Trial& trial, std::size_t mostGames, double duration, Effort effort,
                          const KeepGoing& keepGoing) const;
};

// What one level among `levelCount` gets: less in a long pack.
std::size_t gamesInPackOf(std::size_t levelCount);
double secondsInPackOf(std::size_t levelCount);

/// All but one, which is left to the window.
int backgroundThreads();

}  // namespace levelscope
