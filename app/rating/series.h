#pragma once

#include "core/rating/rating.h"
#include "core/rating/statistics.h"

namespace levelscope {

/// A rating that grows a slice of time at a go. Copies share their games.
struct Series {
  static constexpr std::size_t kFullGames = 1000;

  std::shared_ptr<const Rating> rating = std::make_shared<Rating>();
  double seconds = 0;

  Games games() const { return rating->games; }
  /// A level whose games are slow settles for fewer, so that the processor comes to rest.
  bool isFinished() const { return games().size() >= kFullGames || seconds >= 8; }
  /// With games added for about `duration` seconds, at least one and up to `mostGames` in all.
  Series continued(const Trial& trial, std::size_t mostGames, double duration, Effort effort,
                   const KeepGoing& keepGoing) const;
};

/// The rating of one level among `levelCount`: a long pack gets fewer games a level.
Summary rateForPack(const Trial& trial, std::size_t levelCount, const KeepGoing& keepGoing);

/// All but one, which is left to the window.
int backgroundThreads();

}  // namespace levelscope
