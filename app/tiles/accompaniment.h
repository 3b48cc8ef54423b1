#pragma once

#include "app/sound/player.h"
#include "app/sound/song_source.h"
#include "app/widgets/feedback.h"
#include "core/tiles/tiles_run.h"

namespace levelscope::tiles {

/// The sound of a run, which is also its clock: the level's music, or else its notes on the piano.
class Accompaniment {
 public:
  Accompaniment();

  /// `fromMs` may be before the run's time, for a count-in.
  void start(const TilesRun& run, double fromMs, double rate, Feedback& feedback);
  void stop() { m_player.stop(); }
  /// Call it as the run goes on, since only its next notes are cued. Endless mode has `dealt` more from time to time.
  void follow(const TilesRun& run, bool dealt);

  bool isPlaying() const { return m_player.isPlaying(); }
  double msAt(Instant instant) const { return m_player.msAt(instant); }
  double msNow() const { return m_player.msNow(); }

 private:
  void playFrom(double ms);
  std::vector<sound::Cue> cues() const;

  sound::Player m_player;
  sound::SongSource m_source;
  Feedback* m_feedback = nullptr;
  std::unique_ptr<const TilesRun> m_run;  // As it was when its notes were last taken.
  double m_rate = 1;
};

}  // namespace levelscope::tiles
