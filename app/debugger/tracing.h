#pragma once

#include <QTimer>

#include "app/widgets/feedback.h"
#include "app/widgets/work_clock.h"
#include "core/debug/timeline.h"

namespace levelscope {

/// The trace of the frame at the cursor. It is made in place while that is quick, and otherwise in the background.
class Tracing : public QObject {
  Q_OBJECT

 public:
  /// All but the state that a trace depends on.
  struct Terms {
    /// Nothing if the bot has yet to decide on them.
    std::optional<std::vector<Input>> inputs;
    TraceOptions options;
    std::size_t method;

    bool operator==(const Terms&) const = default;
  };

  struct Question {
    const Run& run;
    const Run* ghost;
    Terms terms;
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
  bool isSlow() const { return m_costMs > WorkClock::kSlowMs; }
  bool wasCancelled() const { return m_cancelled; }

  /// Does nothing while a trace is being made, or once the user has cancelled this one.
  void ask(const Question& question);
  /// Makes it in place, however long that takes.
  void insist(const Question& question);
  void retry() { m_cancelled = false; }
  /// Traces are slow, but not so slow that guessing wrong matters.
  bool isWorthForeseeing() const { return m_trace && isSlow() && m_costMs < WorkClock::kOverdueMs; }
  /// Begins on a trace that may be asked for next.
  void foresee(const Snapshot& run, const Terms& terms);

  /// The cursor has moved. A trace under way may still finish, as a stand-in, unless it is holding things up.
  void outdate(bool playing);
  /// Nothing that was traced so far may be shown again.
  void forget();

 signals:
  /// What the canvas should show has changed.
  void changed();

 private:
  /// A trace that is made before it is asked for. The hash tells whether the run really got to the same state.
  struct Guess {
    Frame frame;
    Terms terms;
    bool awaited = false;
    std::uint64_t hash = 0;
    std::shared_ptr<const Trace> trace{};
  };

  void drop();
  bool isGuessing() const { return m_guess && !m_guess->trace; }
  /// True if the guess answers the question, or is about to.
  bool useGuess(const Question& question);

  std::shared_ptr<const Trace> m_trace;
  std::optional<Guess> m_guess;
  TracedFrame m_last;
  std::uint64_t m_version = 0;
  double m_costMs = 0;
  bool m_cancelled = false;
  Job m_job;
  QTimer m_patience;
};

}  // namespace levelscope
