#pragma once

#include <numbers>

#include <QFile>

#include <sndfile.h>

#include "core/base/geometry.h"
#include "core/base/random.h"
#include "core/sound/song.h"

namespace levelscope::test {

struct Groove {
  double bpm = 120;
  double offsetMs = 0;
  double swing = 0.5;  ///< Where in the beat the second eighth falls.
  double noise = 0;    ///< The deviation of a hiss, as a share of full scale.
  double jitterMs = 0;
  double seconds = 30;
  int sampleRate = 44'100;
};

/// A tone that falls from one pitch to another, mixed with hiss, dying away.
inline std::vector<float> drumHit(int sampleRate, Vec2 hertz, double tone, double hiss, double decayMs) {
  Random random(1);
  std::vector<float> hit(static_cast<std::size_t>(decayMs * 5 * sampleRate / 1000));
  double phase = 0;
  for (std::size_t i = 0; i < hit.size(); ++i) {
    const double ms = static_cast<double>(i) * 1000 / sampleRate;
    phase += 2 * std::numbers::pi * (hertz.y + (hertz.x - hertz.y) * std::exp(-ms / 25)) / sampleRate;
    hit[i] = static_cast<float>((tone * std::sin(phase) + hiss * random.between(-1, 1)) * std::exp(-ms / decayMs));
  }
  return hit;
}

/// Bass drum, snare and hi-hat, with strokes left out, added and varied at random.
inline sound::Audio drumTrack(const Groove& groove, Random& random) {
  const std::vector<float> kick = drumHit(groove.sampleRate, {130, 50}, 0.55, 0, 50);
  const std::vector<float> snare = drumHit(groove.sampleRate, {220, 180}, 0.2, 0.3, 35);
  const std::vector<float> hat = drumHit(groove.sampleRate, {}, 0, 0.18, 12);
  std::vector<float> mix(static_cast<std::size_t>(groove.seconds * groove.sampleRate));
  const auto strike = [&](const std::vector<float>& hit, double beat, double chance) {
    if (random.unit() >= chance) return;
    const double ms = groove.offsetMs + beat * 60'000 / groove.bpm + groove.jitterMs * random.bell();
    const auto first = static_cast<std::size_t>(std::max(0.0, ms) * groove.sampleRate / 1000);
    const auto gain = static_cast<float>(random.between(0.7, 1));
    for (std::size_t i = 0; i < hit.size() && first + i < mix.size(); ++i) mix[first + i] += hit[i] * gain;
  };
  for (int beat = 0; beat < groove.seconds * groove.bpm / 60; ++beat) {
    strike(beat % 2 == 0 ? kick : snare, beat, 0.92);
    strike(hat, beat, 0.9);
    strike(hat, beat + groove.swing, 0.9);
    strike(kick, beat + groove.swing, 0.2);
  }
  sound::Audio audio{groove.sampleRate, 1};
  for (const float value : mix) {
    audio.samples.push_back(sound::toSample(value + static_cast<float>(groove.noise * random.bell())));
  }
  return audio;
}

inline sound::Audio sineWave(double hertz, double seconds, int channels = 1) {
  sound::Audio audio{.channels = channels};
  for (int i = 0; i < seconds * audio.sampleRate; ++i) {
    const auto value = static_cast<float>(std::sin(2 * std::numbers::pi * hertz * i / audio.sampleRate) / 2);
    audio.samples.insert(audio.samples.end(), channels, sound::toSample(value));
  }
  return audio;
}

/// Silence, but for a buzz of 2 ms at each of the times.
inline sound::SongPtr markedSong(const std::vector<double>& marksMs) {
  sound::Audio audio{.channels = 1};
  audio.samples.resize(static_cast<std::size_t>((marksMs.back() + 100) * 44.1));
  for (const double ms : marksMs) {
    for (int i = 0; i < 88; ++i) audio.samples[std::lround(ms * 44.1) + i] = i % 22 < 11 ? 20'000 : -20'000;
  }
  return std::make_shared<const sound::Song>(std::move(audio));
}

/// When each sound in a stereo stream at 44,100 Hz begins, if it follows so long a silence.
inline std::vector<double> soundsIn(std::span<const std::int16_t> stereo, double silenceMs = 5) {
  std::vector<double> starts;
  double lastMs = -1000;
  for (std::size_t i = 0; i < stereo.size(); i += 2) {
    if (std::abs(stereo[i]) < 300) continue;
    const double ms = static_cast<double>(i) / 2 / 44.1;
    if (ms - std::exchange(lastMs, ms) > silenceMs) starts.push_back(ms);
  }
  return starts;
}

/// `format` is libsndfile's.
inline Attachment writeSound(const sound::Audio& audio, const QString& folder, const QString& name, int format) {
  SF_INFO info{0, audio.sampleRate, audio.channels, format, 0, 0};
  SNDFILE* file = sf_open(QFile::encodeName(folder + '/' + name).constData(), SFM_WRITE, &info);
  if (!file) refuse("cannot write sound: {}", sf_strerror(nullptr));
  // The Vorbis encoder takes a whole block on the stack.
  for (std::int64_t at = 0; at < audio.length(); at += 4096) {
    sf_writef_short(file, &audio.samples[at * audio.channels], std::min<std::int64_t>(4096, audio.length() - at));
  }
  sf_close(file);
  return {name.toStdString(), folder.toStdString()};
}

constexpr int kWav = SF_FORMAT_WAV | SF_FORMAT_PCM_16;
constexpr int kFlac = SF_FORMAT_FLAC | SF_FORMAT_PCM_16;
constexpr int kOgg = SF_FORMAT_OGG | SF_FORMAT_VORBIS;
constexpr int kMp3 = SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III;

}  // namespace levelscope::test
