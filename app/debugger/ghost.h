#pragma once

#include "app/debugger/playhead.h"
#include "core/debug/difference.h"
#include "core/debug/recording.h"

namespace levelscope {

/// The run as it was before an edit or a take-over, kept on the same cursor as the present one.
class Ghost : public QObject {
  Q_OBJECT

 public:
  enum class Cause : std::uint8_t { Edit, Branch };

  /// The two runs are known to be the same before frame `parting`.
  Ghost(Timeline earlier, Cause cause, Frame parting, Feedback& feedback);

  Cause cause() const { return m_cause; }
  Frame parting() const { return m_parting; }
  const Timeline& timeline() const { return m_playhead.timeline(); }
  /// Null while it is still being sought.
  const Run* run() const { return m_playhead.isSeeking() ? nullptr : &m_playhead.run(); }
  /// Nothing while the runs are being compared.
  const std::optional<Divergence>& divergence() const { return m_divergence; }

  void follow(Frame frame, bool playing);
  void compareWith(const Timeline& now);
  /// For a present run that has only grown since the last comparison.
  void compareFurther(const Timeline& now);

 signals:
  void changed();

 private:
  Playhead m_playhead;
  Cause m_cause;
  Frame m_parting;
  std::optional<Divergence> m_divergence;
  Job m_comparing;
};

}  // namespace levelscope
