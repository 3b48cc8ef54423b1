#pragma once

#include "app/widgets/feedback.h"
#include "core/debug/timeline.h"

namespace levelscope {

/// A timeline and the state at one frame of it. What cannot be reached in a moment is worked out in the background.
class Playhead : public QObject {
  Q_OBJECT

 public:
  Playhead(Timeline timeline, Feedback& feedback);

  const Timeline& timeline() const { return m_timeline; }
  Run& run() const { return *m_run; }
  /// Where it is going, which is where it is unless it is seeking.
  Frame target() const { return m_seeking.isRunning() ? m_target : m_run->frame(); }
  bool isSeeking() const { return m_seeking.isRunning(); }
  bool atEnd() const { return m_run->frame() >= m_timeline.length() || m_run->outcome() != Outcome::Playing; }
  /// The state a frame earlier, if that is at hand.
  Snapshot previous();

  void seek(Frame frame);
  /// Plays the next recorded frame in place, which is cheaper than seeking it. Signals nothing.
  bool advance(std::vector<Event>& events);
  /// Adds a frame here, dropping any that followed. Signals nothing.
  void record(std::span<const Input> inputs, std::vector<Event>& events, bool byBot);
  void cutHere();

 signals:
  void moved();
  void surveyed();

 private:
  void survey();
  void arrive(const std::vector<Snapshot>& found);

  Feedback& m_feedback;
  Timeline m_timeline;
  std::unique_ptr<Run> m_run;
  Frame m_target = 0;
  Job m_seeking;
  Job m_surveying;
};

}  // namespace levelscope
