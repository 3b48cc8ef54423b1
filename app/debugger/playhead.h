#pragma once

#include <QTimer>

#include "app/widgets/feedback.h"
#include "core/debug/timeline.h"

namespace levelscope {

/// A timeline and the state at one frame of it. What cannot be reached in a moment is worked out in the background.
class Playhead : public QObject {
  Q_OBJECT

 public:
  /// One frame of play.
  struct Turn {
    std::vector<Input> inputs{};
    bool byBot = false;  ///< The bot decides on the inputs of a new frame.
    bool isNew = false;
    bool isDecided = false;
    std::vector<Event> events{};
  };

  Playhead(Timeline timeline, Feedback& feedback);

  const Timeline& timeline() const { return m_timeline; }
  const Run& run() const { return *m_run; }
  /// Where it is going, which is where it is unless it is seeking.
  Frame target() const { return m_seeking.isRunning() ? m_target : m_run->frame(); }
  bool isSeeking() const { return m_seeking.isRunning(); }
  bool atEnd() const { return m_run->frame() >= m_timeline.length() || m_run->outcome() != Outcome::Playing; }
  /// The state a frame earlier, if that is at hand. If not, `previousFound` will follow.
  Snapshot previous();
  /// The state a frame later, which at the end is as the bot would play it. If it is not at hand, `nextFound` will
  /// follow.
  Snapshot next();

  void seek(Frame frame);
  /// The same for a frame just ahead during play, which is cheaper to reach in place.
  void keepUpWith(Frame frame);

  /// Plays the next recorded frame, or at the end adds this one. Nothing if it is slow; `played` then follows.
  std::optional<Turn> play(Turn turn);
  bool isPlayingFrame() const { return m_playing.isRunning(); }
  void dropFrame();
  /// Drops the frames that follow.
  void cutHere();

 signals:
  void moved();
  void surveyed();
  void previousFound();
  void nextFound();
  void played(const levelscope::Playhead::Turn& turn);
  void playCancelled();

 private:
  void survey();
  /// Whether so many frames are known to take too long for the window's thread.
  bool isFar(Frame frames) const;
  /// As far as it gets in a moment, which may be nowhere.
  Snapshot tryToReach(Frame frame);
  /// For someone who is stepping back: replays up to a frame that they will soon want, if that takes long.
  void lookFurtherBack(Frame from);
  void arrive(const Run& run);
  /// Fills in what the script says of the next frame.
  void prepare(Turn& turn) const;
  void keep(const Turn& turn);
  void forgetNext();

  Feedback& m_feedback;
  Timeline m_timeline;
  std::unique_ptr<Run> m_run;
  Snapshot m_previous;
  Snapshot m_next;
  Turn m_nextTurn;
  Frame m_target = 0;
  Frame m_lookingBackFor = 0;
  double m_frameMs = 0;  // What the last frame took.
  Job m_seeking;
  Job m_surveying;
  Job m_lookingAhead;
  Job m_lookingBack;
  Job m_lookingFurther{Job::Priority::Low};
  Job m_playing;
  QTimer m_patience;
};

}  // namespace levelscope
