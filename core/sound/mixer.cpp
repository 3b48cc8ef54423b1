#include "core/sound/mixer.h"

#include <soundtouch/SoundTouch.h>

namespace levelscope::sound {
namespace {

// SoundTouch repeats slices of the music, each played at full speed and shifted to fit the last. These are a third of
// its defaults, which sound smoother but put a drum up to 40 ms from its place.
constexpr int kSliceMs = 26;
constexpr int kSliceOverlapMs = 8;
constexpr int kSliceShiftMs = 10;

/// How far ahead of the clock SoundTouch's music is on average. It lines up the start of each slice and not its middle,
/// and at slow rates it cannot step back far enough to centre its shifts.
double stretchLeadMs(double rate) {
  return (1 - rate) * kSliceMs / 2 + std::max(0.0, kSliceShiftMs / 2.0 - rate * (kSliceMs - 2 * kSliceOverlapMs));
}

/// A run of samples with no jump in it: all before the loop's end, or one time round the loop.
struct Lap {
  std::int64_t begin;
  std::int64_t end;
  double fromMs;
  double toMs;
};

Lap lapAt(const Programme& programme, std::int64_t sample, double samplesPerMs) {
  const std::optional<Loop> loop = programme.activeLoop();
  if (!loop) return {0, INT64_MAX, programme.fromMs, std::numeric_limits<double>::infinity()};
  const double first = (loop->toMs - programme.fromMs) * samplesPerMs;
  if (sample < std::llround(first)) return {0, std::llround(first), programme.fromMs, loop->toMs};
  // Each lap is rounded by itself, so that the error never adds up.
  const double length = (loop->toMs - loop->fromMs) * samplesPerMs;
  const auto beginOf = [&](double lap) { return std::llround(first + lap * length); };
  double lap = std::floor((static_cast<double>(sample) - first) / length);
  if (sample >= beginOf(lap + 1)) ++lap;
  return {beginOf(lap), beginOf(lap + 1), loop->fromMs, loop->toMs};
}

}  // namespace

Mixer::Mixer(int sampleRate) : m_sampleRate(sampleRate), m_synth(sampleRate) {}

Mixer::~Mixer() = default;

void Mixer::play(Programme programme) {
  stop();
  const double rate = programme.rate;
  if (rate < Programme::kSlowest || rate > Programme::kFastest) programme.song = nullptr;
  m_rendered = 0;
  m_musicRead = 0;
  if (programme.song && rate != 1) {
    m_stretcher = std::make_unique<soundtouch::SoundTouch>();
    m_stretcher->setSampleRate(m_sampleRate);
    m_stretcher->setChannels(2);
    m_stretcher->setTempo(rate);
    m_stretcher->setSetting(SETTING_SEQUENCE_MS, kSliceMs);
    m_stretcher->setSetting(SETTING_OVERLAP_MS, kSliceOverlapMs);
    m_stretcher->setSetting(SETTING_SEEKWINDOW_MS, kSliceShiftMs);
    m_musicRead = -std::llround(stretchLeadMs(rate) * m_sampleRate / 1000);
  }
  m_programme = std::move(programme);
  setCues(std::move(m_programme->cues));
}

void Mixer::stop() {
  if (m_programme) m_synth.release();
  m_programme.reset();
  m_stretcher.reset();
}

void Mixer::setCues(std::vector<Cue> cues) {
  if (!m_programme) return;
  if (!std::ranges::is_sorted(cues, {}, &Cue::ms)) std::ranges::stable_sort(cues, {}, &Cue::ms);
  m_programme->cues = std::move(cues);
}

void Mixer::readMusic(std::span<float> stereo) {
  const Audio& audio = m_programme->song->audio;
  const double samplesPerMs = m_sampleRate / 1000.0;
  constexpr float kGain = 1 / kFullScale;
  const std::int64_t length = audio.length();
  for (std::size_t i = 0; i < stereo.size();) {
    const Lap lap = lapAt(*m_programme, m_musicRead, samplesPerMs);
    std::int64_t at = std::llround(lap.fromMs * samplesPerMs) + m_musicRead - lap.begin;
    for (; i < stereo.size() && m_musicRead < lap.end; i += 2, ++at, ++m_musicRead) {
      const bool inside = at >= 0 && at < length;
      stereo[i] = inside ? audio.samples[at * audio.channels] * kGain : 0;
      stereo[i + 1] = inside ? audio.samples[(at + 1) * audio.channels - 1] * kGain : 0;
    }
  }
}

void Mixer::readStretchedMusic(std::span<float> stereo) {
  const auto wanted = static_cast<unsigned>(stereo.size() / 2);
  std::array<float, 512> source{};
  while (m_stretcher->numSamples() < wanted) {
    readMusic(source);
    m_stretcher->putSamples(source.data(), source.size() / 2);
  }
  m_stretcher->receiveSamples(stereo.data(), wanted);
}

void Mixer::startCues(std::int64_t count) {
  const double samplesPerMs = m_sampleRate / 1000.0 / m_programme->rate;
  const std::vector<Cue>& cues = m_programme->cues;
  for (std::int64_t from = m_rendered; from < m_rendered + count;) {
    const Lap lap = lapAt(*m_programme, from, samplesPerMs);
    const std::int64_t to = std::min(lap.end, m_rendered + count);
    const auto sampleOf = [&](const Cue& cue) {
      return static_cast<double>(lap.begin) + std::round((cue.ms - lap.fromMs) * samplesPerMs);
    };
    auto cue = std::ranges::lower_bound(cues, static_cast<double>(from), {}, sampleOf);
    // A cue on the loop's very end belongs to what comes after it.
    for (; cue != cues.end() && sampleOf(*cue) < static_cast<double>(to) && cue->ms < lap.toMs - 0.001; ++cue) {
      m_synth.start(*cue, std::llround(sampleOf(*cue)) - m_rendered, m_programme->rate);
    }
    from = to;
  }
}

void Mixer::render(std::span<std::int16_t> stereo) {
  m_block.assign(stereo.size(), 0);
  if (m_programme) {
    if (m_stretcher) {
      readStretchedMusic(m_block);
    } else if (m_programme->song) {
      readMusic(m_block);
    }
    startCues(std::ssize(stereo) / 2);
    m_rendered += std::ssize(stereo) / 2;
  }
  m_synth.addTo(m_block);
  std::ranges::transform(m_block, stereo.begin(), toSample);
}

}  // namespace levelscope::sound
