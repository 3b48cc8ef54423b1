#pragma once

#include "core/sound/audio.h"

namespace levelscope::sound {

/// The moment at which a drum or a note begins.
struct Onset {
  double ms;
  double strength;
};

/// In time order, and none if it gave up. `keepGoing` is told the percentage done.
std::vector<Onset> findOnsets(const Audio& audio, const KeepGoing& keepGoing);

}  // namespace levelscope::sound
