#pragma once

#include "core/debug/timeline.h"

namespace levelscope {

/// One reading of the run, or of a thing in it, followed through time.
struct Watch {
  std::string reading;
  std::optional<ThingId> thing{};

  /// Nothing while the thing is not there.
  std::optional<double> valueIn(const Run& run) const;
  std::string title(const Run& run) const;
  bool operator==(const Watch&) const = default;
};

/// For each watch, its value at every frame from `first` to the end, with NaN where it has none.
std::vector<std::vector<float>> sample(const Timeline& timeline, std::span<const Watch> watches, Frame first,
                                       const KeepGoing& keepGoing);

}  // namespace levelscope
