#include "core/sound/synth.h"

#include <numbers>

namespace levelscope::sound {

void Synth::addPartial(Tone& tone, double hertz, double amplitude, double decayMs) const {
  if (hertz >= m_sampleRate * 0.48) return;
  const double angle = 2 * std::numbers::pi * hertz / m_sampleRate;
  const double shrink = std::exp(-1000 / (decayMs * m_sampleRate));
  tone.partials.push_back({amplitude, 0, shrink * std::cos(angle), shrink * std::sin(angle)});
}

void Synth::start(const Cue& cue, std::int64_t delay, double rate) {
  constexpr std::size_t kMostTones = 32;
  // The ticks of a chord are one tick, and no louder.
  const auto isSame = [&](const Tone& tone) {
    return tone.age == -delay && tone.voice == cue.voice && (cue.voice != Voice::Piano || tone.pitch == cue.pitch);
  };
  if (std::ranges::any_of(m_tones, isSame)) return;
  if (m_tones.size() == kMostTones) m_tones.erase(m_tones.begin());

  Tone tone{cue.voice, cue.pitch, -delay, samplesIn(40), samplesIn(20)};
  switch (cue.voice) {
    case Voice::Click:
      addPartial(tone, 1050, 0.4, 9);
      addPartial(tone, 2700, 0.1, 4);
      break;
    case Voice::Accent:
      addPartial(tone, 1570, 0.5, 11);
      addPartial(tone, 3600, 0.12, 5);
      break;
    case Voice::Tick:
      addPartial(tone, 2300, 0.25, 5);
      addPartial(tone, 3400, 0.2, 3);
      addPartial(tone, 5900, 0.12, 2);
      break;
    case Voice::Piano: {
      tone.held = samplesIn(std::clamp(cue.lengthMs / rate, 220.0, 8000.0));
      tone.fade = samplesIn(260);
      const double hertz = 440 * std::exp2((std::clamp(cue.pitch, 21, 108) - 69) / 12.0);
      const double ringMs = 1100 * std::sqrt(262 / hertz);
      for (int n = 1; n <= 7; ++n) {
        // A stiff string's overtones are a little sharp, and the higher die sooner.
        addPartial(tone, hertz * n * std::sqrt(1 + 0.0004 * (n * n - 1)), 0.085 / std::pow(n, 1.25), ringMs / n);
      }
      addPartial(tone, hertz * 1.0015, 0.04, ringMs / 3);
      break;
    }
  }
  m_tones.push_back(std::move(tone));
}

void Synth::addTo(std::span<float> stereo) {
  const std::int64_t count = std::ssize(stereo) / 2;
  for (Tone& tone : m_tones) {
    const std::int64_t left = tone.held + tone.fade - tone.age;
    for (std::int64_t i = std::max<std::int64_t>(0, -tone.age); i < std::min(count, left); ++i) {
      double sum = 0;
      for (Partial& each : tone.partials) {
        each = {each.x * each.turnX - each.y * each.turnY, each.x * each.turnY + each.y * each.turnX, each.turnX,
                each.turnY};
        sum += each.y;
      }
      const double gain = std::min(1.0, static_cast<double>(left - i) / static_cast<double>(tone.fade));
      const auto value = static_cast<float>(sum * gain * gain);
      stereo[2 * i] += value;
      stereo[2 * i + 1] += value;
    }
    tone.age += count;
  }
  std::erase_if(m_tones, [](const Tone& tone) { return tone.age >= tone.held + tone.fade; });
}

void Synth::release() {
  for (Tone& tone : m_tones) tone.held = std::min(tone.held, std::max<std::int64_t>(tone.age, 0));
}

}  // namespace levelscope::sound
