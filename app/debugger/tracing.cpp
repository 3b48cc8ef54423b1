#include "app/debugger/tracing.h"

namespace levelscope {
namespace {

std::shared_ptr<const Trace> traceOf(const Run& start, const Tracing::Terms& terms) {
  const std::unique_ptr<Run> run = start.clone();
  std::vector<Input> inputs = terms.inputs.value_or(std::vector<Input>());
  if (!terms.inputs) run->decide(inputs);
  run->useMethod(terms.method);
  std::vector<Event> events;
  return run->stepTraced(inputs, events, terms.options);
}

Tracing::TracedFrame copiesFor(const Tracing::Question& question, std::shared_ptr<const Trace> trace) {
  return {question.run.clone(), question.ghost != nullptr ? question.ghost->clone() : nullptr, std::move(trace)};
}

}  // namespace

Tracing::Tracing(Feedback& feedback) {
  m_patience.setSingleShot(true);
  m_patience.setInterval(WorkClock::kOverdueMs);
  connect(&m_patience, &QTimer::timeout, this, [this, &feedback] {
    m_last = {};
    emit feedback.waiting(&m_job, tr("Tracing the frame"));
    emit changed();
  });
  connect(&m_job, &Job::cancelled, this, [this] {
    drop();
    m_cancelled = true;
    emit changed();
  });
}

void Tracing::ask(const Question& question) {
  if (m_trace || m_cancelled || useGuess(question) || m_job.isRunning()) return;
  if (!isSlow() && withinAMoment([&](const KeepGoing&) { insist(question); })) return;
  m_costMs = std::max(m_costMs, WorkClock::kMomentMs);
  m_patience.start();
  m_job.start(
      [frame = copiesFor(question, nullptr), terms = question.terms](const KeepGoing& /*keepGoing*/) mutable {
        const WorkClock spent;
        frame.trace = traceOf(*frame.run, terms);
        return std::pair(std::move(frame), spent.ms());
      },
      [this, version = m_version](std::pair<TracedFrame, double> answer) {
        m_costMs = answer.second;
        if (version == m_version) m_trace = answer.first.trace;
        // The canvas has already gone past a frame that was overdue.
        if (m_trace || m_patience.isActive()) m_last = std::move(answer.first);
        m_patience.stop();
        emit changed();
      });
}

void Tracing::insist(const Question& question) {
  if (m_trace) return;
  drop();
  const WorkClock spent;
  m_trace = traceOf(question.run, question.terms);
  m_costMs = spent.ms();
  m_last = isSlow() ? copiesFor(question, m_trace) : TracedFrame();
}

void Tracing::foresee(const Snapshot& run, const Terms& terms) {
  if (m_guess && m_guess->frame == run->frame() && m_guess->terms == terms) return;
  m_guess = {run->frame(), terms};
  m_job.start(
      [run, guess = *m_guess](const KeepGoing& /*keepGoing*/) mutable {
        guess.hash = run->hash();
        const WorkClock spent;
        guess.trace = traceOf(*run, guess.terms);
        return std::pair(std::move(guess), spent.ms());
      },
      [this](std::pair<Guess, double> answer) {
        std::tie(m_guess, m_costMs) = std::move(answer);
        m_patience.stop();
        if (!m_trace) emit changed();
      });
}

bool Tracing::useGuess(const Question& question) {
  if (!m_guess) return false;
  const bool fits = m_guess->frame == question.run.frame() && m_guess->terms == question.terms;
  if (fits && isGuessing()) {
    if (!std::exchange(m_guess->awaited, true)) m_patience.start();
    return true;
  }
  if (fits && m_guess->hash == question.run.hash()) {
    m_trace = m_guess->trace;
    m_last = copiesFor(question, m_trace);
  }
  drop();
  return m_trace != nullptr;
}

void Tracing::outdate(bool playing) {
  ++m_version;
  m_trace.reset();
  m_cancelled = m_cancelled && playing;
  if (!playing && !m_patience.isActive() && (!m_guess || m_guess->awaited)) drop();
}

void Tracing::forget() {
  drop();
  outdate(false);
  m_last = {};
}

void Tracing::drop() {
  m_job.drop();
  m_guess.reset();
  m_patience.stop();
}

}  // namespace levelscope
