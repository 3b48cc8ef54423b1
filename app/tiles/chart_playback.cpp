#include "app/tiles/chart_playback.h"

#include "app/tiles/note_cues.h"
#include "core/tiles/chart_grid.h"

namespace levelscope::tiles {

ChartPlayback::ChartPlayback() {
  m_frames.setTimerType(Qt::PreciseTimer);
  m_frames.setInterval(16);
  connect(&m_frames, &QTimer::timeout, this, &ChartPlayback::advance);
  connect(&m_player, &sound::Player::silenced, this, &ChartPlayback::silenced);
  connect(&m_music, &sound::SongSource::failed, this, &ChartPlayback::troubled);
  connect(&m_music, &sound::SongSource::changed, this, [this] {
    if (isPlaying()) play(m_player.msNow());
    emit changed();
  });
}

void ChartPlayback::setChart(const LevelPtr& level, std::shared_ptr<const Schedule> schedule) {
  m_level = level;
  m_schedule = std::move(schedule);
  m_music.setAttachment(level->attachment);
  if (isPlaying()) m_player.setCues(cuesFrom(m_player.msNow()));
}

double ChartPlayback::endMs() const {
  return std::max(m_schedule->endMs(), m_music.song() ? m_music.song()->audio.lengthMs() : 0);
}

void ChartPlayback::setOptions(const Options& options) {
  const auto pace = [](const Options& each) {
    const sound::Loop loop = each.loop.value_or(sound::Loop());
    return std::tuple(each.rate, loop.fromMs, loop.toMs);
  };
  const bool restarts = pace(options) != pace(m_options);
  if (!restarts && options.metronome == m_options.metronome && options.ticks == m_options.ticks) return;
  m_options = options;
  if (isPlaying() && restarts) {
    play(m_player.msNow());
  } else if (isPlaying()) {
    m_player.setCues(cuesFrom(m_player.msNow()));
  }
  emit changed();
}

void ChartPlayback::play(double fromMs) {
  const bool wasPlaying = isPlaying();
  // The file may have been put right since it was last looked for.
  if (!wasPlaying) m_music.setAttachment(m_level->attachment);
  if (m_options.loop && fromMs >= m_options.loop->toMs) fromMs = m_options.loop->fromMs;
  // Playing on from the end is for tapping in more notes.
  m_stopsAtEnd = !m_options.loop && fromMs < endMs();
  m_player.play({.song = m_music.song(),
                 .cues = cuesFrom(fromMs),
                 .fromMs = fromMs,
                 .rate = m_options.rate,
                 .loop = m_options.loop});
  if (wasPlaying) return;
  m_frames.start();
  emit changed();
}

void ChartPlayback::stop() {
  if (!isPlaying()) return;
  m_player.stop();
  m_frames.stop();
  emit changed();
}

void ChartPlayback::advance() {
  constexpr double kRunOutMs = 1500;
  const double ms = m_player.msNow();
  emit reached(ms);
  if (m_stopsAtEnd && ms > endMs() + kRunOutMs) {
    stop();
  } else if (ms < m_cuedAtMs || ms > m_cuedAtMs + kCuedAheadMs / 2) {
    m_player.setCues(cuesFrom(ms));
  }
}

std::vector<sound::Cue> ChartPlayback::cuesFrom(double ms) {
  m_cuedAtMs = ms;
  // A note just under the cursor may have been rounded to a moment before it.
  const double fromMs = ms - 1;
  std::vector<sound::Cue> cues = cuesBetween(fromMs, ms + kCuedAheadMs);
  if (m_options.loop && m_options.loop->fromMs < fromMs) {
    const double startMs = m_options.loop->fromMs;
    std::ranges::copy(cuesBetween(startMs - 1, std::min(startMs + kCuedAheadMs, fromMs)), std::back_inserter(cues));
  }
  return cues;
}

std::vector<sound::Cue> ChartPlayback::cuesBetween(double fromMs, double toMs) const {
  constexpr double kLeastClickGapMs = 40;
  const TilesLevel& chart = asTiles(*m_level);
  std::vector<TimedNote> notes;
  m_schedule->forEach(fromMs, toMs, kLeastCueGapMs, [&](const TimedNote& note) {
    if (note.ms >= fromMs && note.ms < toMs) notes.push_back(note);
  });
  std::vector<sound::Cue> cues;
  if (!m_music.song() && !m_music.isLoading()) cues = pianoCues(notes);
  if (m_options.ticks) std::ranges::copy(tickCues(notes), std::back_inserter(cues));
  if (!m_options.metronome) return cues;
  for (const auto& [beat, ms] : gridLines(chart.tempo, fromMs, toMs, 1, kLeastClickGapMs)) {
    if (ms < toMs) cues.push_back({ms, floorTo(beat, kBar) == beat ? sound::Voice::Accent : sound::Voice::Click});
  }
  return cues;
}

}  // namespace levelscope::tiles
