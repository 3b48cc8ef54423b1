#pragma once

#include "core/base/geometry.h"
#include "core/sound/audio.h"

namespace levelscope::sound {

/// A steady beat.
struct TempoGuess {
  double bpm = 120;
  double offsetMs = 0;  ///< The first beat at or after the start of the music.
  double fit = 0;       ///< How tightly the onsets or taps gather on its beats, from 0 to 1.

  double beatMs() const { return 60'000 / bpm; }

  TempoGuess shiftedByHalfABeat() const;
};

/// Up to three candidates, the best first; none for silence or under a few seconds of sound, or if it gave up. Run it
/// in a `Job`. `keepGoing` is told the percentage done.
std::vector<TempoGuess> detectTempo(const Audio& audio, const KeepGoing& keepGoing = toTheEnd);

/// Fits a beat to a person's taps. A skipped beat does no harm, and a long pause or a jump back starts again.
class TapTempo {
 public:
  /// The offset means something only if this is a time in the music.
  void tap(double ms);
  void clear() { m_taps.clear(); }
  int count() const { return static_cast<int>(m_taps.size()); }
  /// From the second tap on.
  std::optional<TempoGuess> guess() const;

 private:
  std::vector<Vec2> m_taps;  ///< The number of the beat, and its time.
};

}  // namespace levelscope::sound
