#pragma once

#include <QTimer>

#include "app/widgets/feedback.h"
#include "core/debug/timeline.h"

namespace levelscope {

/// The trace of the frame at the cursor. It is made in place while that is quick, and otherwise in the background.
class Tracing : public QObject {
  Q_OBJECT

 public:
  struct Question {
    const Run& run;
    const Run* ghost;
    /// Nothing if the bot has yet to decide on them.
    std::optional<std::vector<Input>> inputs;
    TraceOptions options;
    std::size_t method;
  };

  struct TracedFrame {
    Snapshot run;
    Snapshot ghost;
    std::shared_ptr<const Trace> trace;
  };

  explicit Tracing(Feedback& feedback);

  /// Null until it has been asked for and is ready.
  const std::shared_ptr<const Trace>& trace() const { return m_trace; }
  /// The frame last traced, to show for a moment until this one is, so that overlays do not blink.
  const TracedFrame* standIn() const { return !m_trace && m_job.isRunning() && m_last.trace ? &m_last : nullptr; }
  bool isSlow() const { return m_slow; }
  bool wasCancelled() const { return m_cancelled; }

  /// Does nothing while a trace is being made, or once the user has cancelled this one.
  void ask(const Question& question);
  /// Makes it in place, however long that takes.
  void insist(const Question& question);
  void retry() { m_cancelled = false; }

  /// The cursor has moved. A trace under way may still finish, as a stand-in, unless it is holding things up.
  void outdate(bool playing);
  /// Nothing that was traced so far may be shown again.
  void forget();

 signals:
  /// What the canvas should show has changed.
  void changed();

 private:
  void drop();

  std::shared_ptr<const Trace> m_trace;
  TracedFrame m_last;
  std::uint64_t m_version = 0;
  bool m_slow = false;
  bool m_cancelled = false;
  Job m_job;
  QTimer m_patience;
};

}  // namespace levelscope
