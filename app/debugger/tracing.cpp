#include "app/debugger/tracing.h"

#include "app/widgets/work_clock.h"

namespace levelscope {
namespace {

std::shared_ptr<const Trace> answerTo(const Tracing::Question& question) {
  const std::unique_ptr<Run> run = question.run.clone();
  std::vector<Input> inputs = question.inputs.value_or(std::vector<Input>());
  if (!question.inputs) run->decide(inputs);
  run->useMethod(question.method);
  std::vector<Event> events;
  return run->stepTraced(inputs, events, question.options);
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
    m_patience.stop();
    m_cancelled = true;
    emit changed();
  });
}

void Tracing::ask(const Question& question) {
  if (m_trace || m_job.isRunning() || m_cancelled) return;
  if (!m_slow && withinAMoment([&](const KeepGoing&) { insist(question); })) return;
  m_slow = true;
  m_patience.start();
  m_job.start(
      [frame = copiesFor(question, nullptr), inputs = question.inputs, options = question.options,
       method = question.method](const KeepGoing& /*keepGoing*/) mutable {
        const WorkClock spent;
        frame.trace = answerTo({*frame.run, nullptr, std::move(inputs), options, method});
        return std::pair(std::move(frame), spent.isPast(WorkClock::kSlowMs));
      },
      [this, version = m_version](std::pair<TracedFrame, bool> answer) {
        m_slow = answer.second;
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
  m_trace = answerTo(question);
  m_slow = spent.isPast(WorkClock::kSlowMs);
  m_last = m_slow ? copiesFor(question, m_trace) : TracedFrame();
}

void Tracing::outdate(bool playing) {
  ++m_version;
  m_trace.reset();
  m_cancelled = m_cancelled && playing;
  if (!playing && !m_patience.isActive()) drop();
}

void Tracing::forget() {
  drop();
  outdate(false);
  m_last = {};
}

void Tracing::drop() {
  m_job.drop();
  m_patience.stop();
}

}  // namespace levelscope
