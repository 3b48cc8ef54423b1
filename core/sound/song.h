#pragma once

#include "core/sound/waveform.h"

namespace levelscope::sound {

/// Never changes once loaded, so any thread may read it.
struct Song {
  explicit Song(Audio decoded) : audio(std::move(decoded)), waveform(audio) {}

  Audio audio;
  Waveform waveform;
};

using SongPtr = std::shared_ptr<const Song>;

}  // namespace levelscope::sound
