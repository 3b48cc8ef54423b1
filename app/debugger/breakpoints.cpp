#include "app/debugger/breakpoints.h"

#include "app/look/qt_text.h"
#include "app/widgets/key_names.h"

namespace levelscope {

Breakpoints::Breakpoints(Session& session, Feedback& feedback) : m_session(session), m_feedback(feedback) {
  connect(&session, &Session::gameChanged, this, [this] {
    m_list.clear();
    emit changed();
  });
  connect(this, &Breakpoints::changed, this, &Breakpoints::rearm);
  connect(&session, &Session::stateChanged, this, &Breakpoints::rearm);
  connect(&session, &Session::stopped, &m_search, &Job::cancel);
  connect(&session, &Session::moved, &m_search, &Job::cancel);
  connect(&session, &Session::recorded, this, &Breakpoints::watchFrame);
}

void Breakpoints::add(Breakpoint breakpoint) {
  m_list.push_back(std::move(breakpoint));
  emit m_feedback.remarked(
      tr("Breakpoint set on “%1”. %2 continues to it, %3 goes back to it.")
          .arg(qt(m_list.back().title(m_session.run())), keyName("continue"), keyName("reverseContinue")));
  emit changed();
}

void Breakpoints::remove(std::size_t index) {
  m_list.erase(m_list.begin() + static_cast<std::ptrdiff_t>(index));
  emit changed();
}

void Breakpoints::setEnabled(std::size_t index, bool enabled) {
  m_list[index].enabled = enabled;
  emit changed();
}

void Breakpoints::rearm() {
  m_search.cancel();
  m_watcher.reset();
  if (!m_session.isActive() || !m_session.isDebugging() || m_session.direction() <= 0 || m_list.empty()) return;
  m_watcher.emplace(m_list, m_session.run());
  m_watchedFrom = m_continuedFrom.value_or(m_session.run().frame());
}

void Breakpoints::watchFrame(const Run& run, std::span<const Event> events) {
  if (!m_watcher) return;
  for (const BreakpointHit hit : m_watcher->afterStep(run, events)) {
    if (hit.frame <= m_watchedFrom) continue;
    stopAt(hit);
    return;
  }
}

void Breakpoints::stopAt(BreakpointHit hit) {
  emit m_feedback.remarked(
      tr("Stopped at frame %1: %2").arg(QString::number(hit.frame), qt(m_list[hit.breakpoint].title(m_session.run()))));
  m_session.seek(hit.frame);
}

void Breakpoints::resume(int direction) {
  const bool underWay = m_search.isRunning() || m_session.isRacing();
  m_search.cancel();
  m_session.pause();
  if (underWay) return;
  if (std::ranges::none_of(m_list, &Breakpoint::enabled)) {
    emit m_feedback.remarked(tr("No breakpoint is set. Add one in the Breakpoints tab, or select a thing and press %1.")
                                 .arg(keyName("breakOnSelection")));
    return;
  }
  const Frame from = m_session.frame();
  m_search.start([timeline = m_session.timeline(), list = m_list, from, direction](
                     const KeepGoing& keepGoing) { return findBreakpoint(timeline, list, from, direction, keepGoing); },
                 [this, direction](std::optional<BreakpointHit> hit) {
                   if (m_session.isActive()) hit ? stopAt(*hit) : runOut(direction);
                 });
  emit m_feedback.waiting(&m_search, tr("Looking for a breakpoint"), from,
                          direction > 0 ? m_session.timeline().length() : 0);
}

void Breakpoints::runOut(int direction) {
  const Frame from = m_session.frame();
  m_session.seek(direction > 0 ? m_session.timeline().length() : 0);
  if (direction > 0 && m_session.run().outcome() == Outcome::Playing) {
    m_continuedFrom = from;
    m_session.pilot() == Pilot::Bot ? m_session.playNewFrames([] { return true; }) : m_session.play();
    m_continuedFrom.reset();
  } else {
    emit m_feedback.remarked(direction > 0 ? tr("No breakpoint was hit before the end.")
                                           : tr("No breakpoint was hit back to the start."));
  }
}

}  // namespace levelscope
