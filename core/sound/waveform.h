#pragma once

#include "core/sound/audio.h"

namespace levelscope::sound {

/// The extremes of a stretch of sound over both channels, from -1 to 1, and its root mean square.
struct Peak {
  float low = 0;
  float high = 0;
  float rms = 0;
};

/// Peaks at every resolution from 16 samples up, so that a row of pixels costs the same at any zoom.
class Waveform {
 public:
  Waveform() = default;
  explicit Waveform(const Audio& audio);

  /// The times may come in either order. All is 0 outside the sound.
  Peak between(double fromMs, double toMs) const;
  /// The greatest magnitude anywhere, for scaling a quiet song up.
  float loudest() const;

 private:
  struct Bin {
    std::int16_t low;
    std::int16_t high;
    float meanSquare;
  };

  double m_binsPerMs = 0;
  std::vector<std::vector<Bin>> m_levels;  ///< Each has half as many bins as the one before.
};

}  // namespace levelscope::sound
