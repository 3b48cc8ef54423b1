#pragma once

#include <cmath>

#include "core/debug/script.h"

namespace levelscope::sound {

constexpr float kFullScale = 32768;

/// From -1 to 1. What is louder is clipped, and what is no number is silent.
inline std::int16_t toSample(float value) {
  if (std::isnan(value)) return 0;
  return static_cast<std::int16_t>(std::clamp(value * kFullScale, -kFullScale, kFullScale - 1));
}

/// Decoded sound, in one channel or two.
struct Audio {
  static constexpr int kMostMinutes = 30;

  int sampleRate = 44'100;
  int channels = 2;
  std::vector<std::int16_t> samples{};  ///< The channels take turns.

  /// In samples of one channel.
  std::int64_t length() const { return std::ssize(samples) / channels; }
  double lengthMs() const { return static_cast<double>(length()) * 1000 / sampleRate; }
};

}  // namespace levelscope::sound
