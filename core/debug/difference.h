#pragma once

#include "core/debug/timeline.h"

namespace levelscope {

struct Divergence {
  /// The two began from different states, as after painting a cell. `frame` then tells when their events part.
  bool startsDiffer = false;
  /// The first frame that shows a difference.
  std::optional<Frame> frame;
};

/// Compares the frames that both have, from `first` on.
Divergence findDivergence(const Timeline& now, const Timeline& earlier, Frame first, const KeepGoing& keepGoing);

struct Difference {
  std::optional<ThingId> thing;
  std::string field;
  std::string now;
  std::string earlier;
};

/// The readings in which two states differ, the run's own first, up to about `most`.
std::vector<Difference> differencesBetween(const Run& now, const Run& earlier, std::size_t most);

}  // namespace levelscope
