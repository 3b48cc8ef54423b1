#include "core/sound/waveform.h"

#include <bit>

namespace levelscope::sound {

Waveform::Waveform(const Audio& audio) {
  constexpr std::size_t kFinestBin = 16;
  if (audio.samples.empty()) return;
  m_binsPerMs = audio.sampleRate / 1000.0 / kFinestBin;
  const std::size_t width = kFinestBin * audio.channels;
  std::vector<Bin> bins((audio.samples.size() + width - 1) / width);
  for (std::size_t i = 0; i < bins.size(); ++i) {
    const auto samples = std::span(audio.samples).subspan(i * width, std::min(width, audio.samples.size() - i * width));
    std::int16_t low = samples.front();
    std::int16_t high = low;
    std::int64_t squares = 0;
    for (const std::int16_t sample : samples) {
      low = std::min(low, sample);
      high = std::max(high, sample);
      squares += sample * sample;
    }
    bins[i] = {low, high, static_cast<float>(squares) / static_cast<float>(samples.size())};
  }
  m_levels.push_back(std::move(bins));

  while (m_levels.back().size() > 1) {
    const std::vector<Bin>& finer = m_levels.back();
    std::vector<Bin> coarser(finer.size() / 2);
    for (std::size_t i = 0; i < coarser.size(); ++i) {
      const Bin& a = finer[2 * i];
      const Bin& b = finer[2 * i + 1];
      coarser[i] = {std::min(a.low, b.low), std::max(a.high, b.high), (a.meanSquare + b.meanSquare) / 2};
    }
    m_levels.push_back(std::move(coarser));
  }
}

Peak Waveform::between(double fromMs, double toMs) const {
  if (m_levels.empty()) return {};
  const auto size = static_cast<double>(m_levels.front().size());
  const double from = std::min(fromMs, toMs) * m_binsPerMs;
  const double to = std::max(fromMs, toMs) * m_binsPerMs;
  const bool overlaps = from < size && to > 0;
  if (!overlaps) return {};
  auto first = static_cast<std::size_t>(std::max(from, 0.0));
  const auto end = std::max(first + 1, static_cast<std::size_t>(std::ceil(std::min(to, size))));

  const auto count = static_cast<float>(end - first);
  Bin all{INT16_MAX, INT16_MIN, 0};
  while (first < end) {
    // The widest bin that starts here and fits, so a peak never bleeds into the next row.
    const int level = std::countr_zero(first | std::bit_floor(end - first));
    const std::size_t width = std::size_t{1} << level;
    const Bin& bin = m_levels[level][first >> level];
    all = {std::min(all.low, bin.low), std::max(all.high, bin.high),
           all.meanSquare + bin.meanSquare * static_cast<float>(width) / count};
    first += width;
  }
  return {all.low / kFullScale, all.high / kFullScale, std::sqrt(all.meanSquare) / kFullScale};
}

float Waveform::loudest() const {
  const Peak whole = between(0, std::numeric_limits<double>::infinity());
  return std::max(-whole.low, whole.high);
}

}  // namespace levelscope::sound
