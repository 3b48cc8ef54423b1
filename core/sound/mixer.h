#pragma once

#include "core/sound/synth.h"

namespace soundtouch {
class SoundTouch;
}

namespace levelscope::sound {

/// Turns programmes into one stream of stereo samples. Sample n of a programme is its time
/// `msAfter(n * 1000 / sampleRate)`, however the stream is cut into blocks.
class Mixer {
 public:
  explicit Mixer(int sampleRate);
  Mixer(const Mixer&) = delete;
  Mixer& operator=(const Mixer&) = delete;
  ~Mixer();

  int sampleRate() const { return m_sampleRate; }
  /// Begins with the next block. Its song must have the mixer's sample rate.
  void play(Programme programme);
  void stop();
  void setCues(std::vector<Cue> cues);
  /// There is a programme, or a note still rings.
  bool isSounding() const { return m_programme || m_synth.isSounding(); }

  /// The next block, as pairs of left and right.
  void render(std::span<std::int16_t> stereo);

 private:
  void readMusic(std::span<float> stereo);
  void readStretchedMusic(std::span<float> stereo);
  void startCues(std::int64_t count);

  int m_sampleRate;
  Synth m_synth;
  std::optional<Programme> m_programme;
  std::unique_ptr<soundtouch::SoundTouch> m_stretcher;
  std::int64_t m_rendered = 0;
  std::int64_t m_musicRead = 0;  ///< At the music's own speed, with loops laid end to end.
  std::vector<float> m_block;
};

}  // namespace levelscope::sound
