#include "app/debugger/playhead.h"

namespace levelscope {
namespace {

bool reaches(const Run& run, Frame frame) { return run.frame() >= frame || run.outcome() != Outcome::Playing; }

}  // namespace

Playhead::Playhead(Timeline timeline, Feedback& feedback)
    : m_feedback(feedback), m_timeline(std::move(timeline)), m_run(m_timeline.snapshotBefore(0)->clone()) {
  connect(&m_seeking, &Job::cancelled, this, &Playhead::moved);
  if (!m_timeline.isSurveyed() && !m_timeline.survey(forAMoment())) survey();
}

void Playhead::survey() {
  m_surveying.start(
      [timeline = m_timeline](const KeepGoing& keepGoing) mutable {
        timeline.survey(keepGoing);
        return std::move(timeline);
      },
      [this](Timeline timeline) {
        m_timeline = std::move(timeline);
        emit surveyed();
      });
  emit m_feedback.waiting(&m_surveying, tr("Replaying the run"), 0, m_timeline.length());
}

Snapshot Playhead::previous() {
  const Frame wanted = m_run->frame() - 1;
  if (wanted < 0) return nullptr;
  const std::vector<Snapshot> found = m_timeline.approach(wanted, forAMoment());
  m_timeline.remember(found);
  return found.back()->frame() == wanted ? found.back() : nullptr;
}

void Playhead::seek(Frame frame) {
  frame = std::clamp(frame, 0, m_timeline.length());
  if (frame == target()) return;
  const Frame here = m_run->frame();
  if (frame > here && m_timeline.snapshotBefore(frame)->frame() < here) m_timeline.remember({m_run->clone()});
  const std::vector<Snapshot> found = m_timeline.approach(frame, forAMoment());
  if (reaches(*found.back(), frame)) {
    const QSignalBlocker quiet(m_seeking);
    m_seeking.cancel();
    arrive(found);
    return;
  }
  m_timeline.remember(found);
  m_target = frame;
  m_seeking.start(
      [timeline = m_timeline, frame](const KeepGoing& keepGoing) { return timeline.approach(frame, keepGoing); },
      [this](const std::vector<Snapshot>& reached) { arrive(reached); });
  emit m_feedback.waiting(&m_seeking, tr("Seeking frame %1").arg(frame), found.back()->frame(), frame);
  emit moved();
}

void Playhead::arrive(const std::vector<Snapshot>& found) {
  m_timeline.remember(found);
  m_run = found.back()->clone();
  emit moved();
}

bool Playhead::advance(std::vector<Event>& events) { return m_timeline.script().advance(*m_run, events); }

void Playhead::record(std::span<const Input> inputs, std::vector<Event>& events, bool byBot) {
  if (!m_timeline.isSurveyed() || m_run->frame() != m_timeline.script().frames) cutHere();
  m_timeline.record(*m_run, inputs, events, byBot);
}

void Playhead::cutHere() {
  m_seeking.cancel();
  m_surveying.cancel();
  m_timeline.cutAt(m_run->frame());
}

}  // namespace levelscope
