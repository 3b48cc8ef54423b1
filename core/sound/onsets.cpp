#include "core/sound/onsets.h"

#include <bit>
#include <numbers>
#include <numeric>

#include <kiss_fftr.h>

namespace levelscope::sound {
namespace {

/// Both channels as one, from sample `first` on, with silence outside the sound.
void readMono(const Audio& audio, std::int64_t first, std::span<float> mono) {
  const std::int64_t length = audio.length();
  for (std::int64_t i = 0; i < std::ssize(mono); ++i) {
    const std::int64_t at = first + i;
    const bool inside = at >= 0 && at < length;
    const int sum = inside ? audio.samples[at * audio.channels] + audio.samples[(at + 1) * audio.channels - 1] : 0;
    mono[i] = static_cast<float>(sum) / (2 * kFullScale);
  }
}

/// For each hop, how much louder the bands of the spectrum have grown. Bands are a third of an octave wide, so that a
/// bass drum counts for as much as a cymbal.
std::vector<float> spectralFlux(const Audio& audio, int window, int hop, const KeepGoing& keepGoing) {
  std::vector<int> edges{1};
  const int top = std::min(window / 2, 16'000 * window / audio.sampleRate);
  while (edges.back() < top) edges.push_back(std::min(top, std::max(edges.back() + 1, edges.back() * 5 / 4)));
  std::vector<float> taper(window);
  for (int i = 0; i < window; ++i) taper[i] = static_cast<float>(std::pow(std::sin(std::numbers::pi * i / window), 2));

  const std::unique_ptr<kiss_fftr_state, void (*)(void*)> fft(kiss_fftr_alloc(window, 0, nullptr, nullptr), std::free);
  std::vector<float> mono(window);
  std::vector<kiss_fft_cpx> spectrum(window / 2 + 1);
  std::vector<std::array<float, 2>> before(edges.size());
  std::vector<float> flux(audio.length() / hop);
  for (std::int64_t i = 0; i < std::ssize(flux); ++i) {
    if (i % 256 == 0 && !keepGoing(static_cast<Frame>(i * 100 / std::ssize(flux)))) return {};
    readMono(audio, i * hop - window / 2, mono);
    std::ranges::transform(mono, taper, mono.begin(), std::multiplies());
    kiss_fftr(fft.get(), mono.data(), spectrum.data());
    for (std::size_t band = 0; band + 1 < edges.size(); ++band) {
      float power = 0;
      for (int bin = edges[band]; bin < edges[band + 1]; ++bin) {
        power += spectrum[bin].r * spectrum[bin].r + spectrum[bin].i * spectrum[bin].i;
      }
      const float loudness = std::sqrt(std::sqrt(power));
      flux[i] += std::max(0.0F, loudness - std::exchange(before[band][i % 2], loudness));
    }
  }
  return flux;
}

/// The spectrum places an onset only to within a window. This finds the sample near it with the most energy after it
/// for the energy before, in the sound itself and in its treble.
std::int64_t sharpenOnset(const Audio& audio, std::int64_t near) {
  const int reach = audio.sampleRate * 14 / 1000;
  const int behind = audio.sampleRate * 12 / 1000;
  const int ahead = audio.sampleRate * 6 / 1000;
  std::vector<float> mono(behind + 2 * reach + ahead + 1);
  const std::int64_t first = near - reach - behind;
  readMono(audio, first, mono);
  std::vector<std::array<double, 2>> energy(mono.size());
  for (std::size_t i = 1; i < mono.size(); ++i) {
    const float change = mono[i] - mono[i - 1];
    energy[i] = {energy[i - 1][0] + mono[i] * mono[i], energy[i - 1][1] + change * change};
  }
  int best = 0;
  double steepest = 0;
  for (int at = behind; at <= behind + 2 * reach; ++at) {
    double rise = 1;
    for (const int band : {0, 1}) {
      const double floor = energy.back()[band] * 0.01 + 1e-12;
      rise *= (energy[at + ahead][band] - energy[at][band] + floor) /
              (energy[at][band] - energy[at - behind][band] + floor);
    }
    if (rise > steepest) std::tie(steepest, best) = std::pair(rise, at);
  }
  return first + best;
}

}  // namespace

std::vector<Onset> findOnsets(const Audio& audio, const KeepGoing& keepGoing) {
  const auto window = static_cast<int>(std::bit_ceil(static_cast<unsigned>(audio.sampleRate) / 64));
  const int hop = window / 4;
  const std::vector<float> flux = spectralFlux(audio, window, hop, keepGoing);
  const auto around = [&](std::int64_t i, int ms) {
    const std::int64_t hops = std::int64_t{ms} * audio.sampleRate / 1000 / hop;
    return std::span(flux.begin() + std::max<std::int64_t>(0, i - hops),
                     flux.begin() + std::min(std::ssize(flux), i + hops + 1));
  };

  std::vector<Onset> onsets;
  for (std::int64_t i = 0; i < std::ssize(flux); ++i) {
    if (&*std::ranges::max_element(around(i, 30)) != &flux[i]) continue;
    const std::span<const float> setting = around(i, 200);
    const double usual = std::accumulate(setting.begin(), setting.end(), 0.0) / static_cast<double>(setting.size());
    const double strength = flux[i] - 1.5 * usual;
    if (strength <= 0) continue;
    onsets.push_back({static_cast<double>(sharpenOnset(audio, i * hop)) * 1000 / audio.sampleRate, strength});
  }
  std::ranges::sort(onsets, {}, &Onset::ms);
  return onsets;
}

}  // namespace levelscope::sound
