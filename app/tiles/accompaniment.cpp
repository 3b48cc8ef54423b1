#include "app/tiles/accompaniment.h"

#include "app/tiles/note_cues.h"

namespace levelscope::tiles {

Accompaniment::Accompaniment() {
  const auto warn = [this](const QString& notice) { emit m_feedback->warned(notice); };
  QObject::connect(&m_player, &sound::Player::silenced, &m_player, warn);
  QObject::connect(&m_source, &sound::SongSource::failed, &m_player, warn);
  QObject::connect(&m_source, &sound::SongSource::changed, &m_player, [this] {
    if (isPlaying()) playFrom(msNow());
  });
}

void Accompaniment::start(const TilesRun& run, double fromMs, double rate, Feedback& feedback) {
  stop();
  m_feedback = &feedback;
  m_run = std::make_unique<TilesRun>(run);
  m_rate = rate;
  // Endless mode keeps a tempo of its own, which no music could follow.
  m_source.setAttachment(run.level().rules.endless ? Attachment() : run.level().attachment);
  playFrom(fromMs);
}

void Accompaniment::updateNotes(const TilesRun& run) {
  m_run = std::make_unique<TilesRun>(run);
  m_player.setCues(cues());
}

void Accompaniment::playFrom(double ms) {
  m_player.play({.song = m_source.song(), .cues = cues(), .fromMs = ms, .rate = m_rate});
}

std::vector<sound::Cue> Accompaniment::cues() const {
  if (m_source.song() || m_source.isLoading()) return {};
  const std::span<const TimedNote> notes = m_run->performance().track().notes();
  return pianoCues({std::ranges::lower_bound(notes, m_run->nowMs(), {}, &TimedNote::ms), notes.end()});
}

}  // namespace levelscope::tiles
