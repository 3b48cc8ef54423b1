#pragma once

#include "core/sound/programme.h"

namespace levelscope::sound {

/// Sounds cues. Every voice is a few decaying sine waves.
class Synth {
 public:
  explicit Synth(int sampleRate) : m_sampleRate(sampleRate) {}

  /// The cue begins `delay` samples into the next block. A piano key is held for its length over `rate`.
  void start(const Cue& cue, std::int64_t delay = 0, double rate = 1);
  /// Adds the next block to these pairs of left and right.
  void addTo(std::span<float> stereo);
  /// Lets go of every key.
  void release();
  bool isSounding() const { return !m_tones.empty(); }

 private:
  /// A point that spirals inward by a fixed turn each sample. Its height is the wave.
  struct Partial {
    double x;
    double y;
    double turnX;
    double turnY;
  };
  struct Tone {
    Voice voice;
    int pitch;
    std::int64_t age;  ///< In samples, and negative until it begins.
    std::int64_t held;
    std::int64_t fade;
    std::vector<Partial> partials{};
  };

  void addPartial(Tone& tone, double hertz, double amplitude, double decayMs) const;
  std::int64_t samplesIn(double ms) const { return std::llround(ms * m_sampleRate / 1000); }

  int m_sampleRate;
  std::vector<Tone> m_tones;  ///< The oldest first.
};

}  // namespace levelscope::sound
