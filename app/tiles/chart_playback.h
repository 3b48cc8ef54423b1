#pragma once

#include <QTimer>

#include "app/sound/player.h"
#include "app/sound/song_source.h"
#include "core/tiles/schedule.h"

namespace levelscope::tiles {

/// Plays the chart that is being edited, and follows the edits as it does.
class ChartPlayback : public QObject {
  Q_OBJECT

 public:
  struct Options {
    double rate = 1;
    bool metronome = false;
    bool ticks = false;
    std::optional<sound::Loop> loop{};
  };

  ChartPlayback();

  void setChart(const LevelPtr& level, std::shared_ptr<const Schedule> schedule);
  const sound::SongSource& music() const { return m_music; }
  /// When the notes and the music are both over.
  double endMs() const;

  const Options& options() const { return m_options; }
  void setOptions(const Options& options);

  /// Also seeks. From past a loop's end it starts at the loop's beginning.
  void play(double fromMs);
  void stop();
  bool isPlaying() const { return m_frames.isActive(); }
  double msAt(Instant instant) const { return m_player.msAt(instant); }

  /// The sounds of the chart from one time up to another.
  std::vector<sound::Cue> cuesBetween(double fromMs, double toMs) const;

 signals:
  void reached(double ms);
  /// It has started or stopped, or its options or its music have changed.
  void changed();
  void troubled(const QString& notice);
  void silenced(const QString& notice);

 private:
  void advance();
  std::vector<sound::Cue> cuesFrom(double ms);

  sound::SongSource m_music;
  sound::Player m_player;
  QTimer m_frames;
  LevelPtr m_level;
  std::shared_ptr<const Schedule> m_schedule;
  Options m_options;
  double m_cuedAtMs = 0;
  bool m_stopsAtEnd = false;
};

}  // namespace levelscope::tiles
