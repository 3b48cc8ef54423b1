#include "app/tiles/accompaniment.h"

#include "app/tiles/note_cues.h"

namespace levelscope::tiles {

Accompaniment::Accompaniment() {
  QObject::connect(&m_player, &sound::Player::silenced, &m_player,
                   [this](const QString& notice) { emit m_feedback->remarked(notice); });
  QObject::connect(&m_source, &sound::SongSource::failed, &m_player,
                   [this](const QString& notice) { emit m_feedback->warned(notice); });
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

void Accompaniment::follow(const TilesRun& run, bool dealt) {
  if (!dealt && run.nowMs() < m_run->nowMs() + kCuedAheadMs / 2) return;
  m_run = std::make_unique<TilesRun>(run);
  m_player.setCues(cues());
}

void Accompaniment::playFrom(double ms) {
  m_player.play({.song = m_source.song(), .cues = cues(), .fromMs = ms, .rate = m_rate});
}

std::vector<sound::Cue> Accompaniment::cues() const {
  if (m_source.song() || m_source.isLoading()) return {};
  const std::span<const TimedNote> notes = m_run->performance().track().notes();
  const auto firstFrom = [&](double ms) { return std::ranges::lower_bound(notes, ms, {}, &TimedNote::ms); };
  return pianoCues({firstFrom(m_run->nowMs()), firstFrom(m_run->nowMs() + kCuedAheadMs)});
}

}  // namespace levelscope::tiles
