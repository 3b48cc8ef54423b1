#pragma once

#include "app/debugger/session.h"
#include "core/debug/breakpoint.h"

namespace levelscope {

/// The session's breakpoints. They stop new play in the debugger, and are searched for in frames already recorded.
class Breakpoints : public QObject {
  Q_OBJECT

 public:
  Breakpoints(Session& session, Feedback& feedback);

  const std::vector<Breakpoint>& list() const { return m_list; }
  void add(Breakpoint breakpoint);
  void remove(std::size_t index);
  void setEnabled(std::size_t index, bool enabled);

  /// Continues (`direction` 1) or reverse-continues (-1) to the nearest hit. Asked again on the way, it gives up.
  void resume(int direction);

 signals:
  void changed();

 private:
  void rearm();
  void watchFrame(const Run& run, std::span<const Event> events);
  void stopAt(BreakpointHit hit);
  void runOut(int direction);

  Session& m_session;
  Feedback& m_feedback;
  std::vector<Breakpoint> m_list;
  std::optional<BreakpointWatcher> m_watcher;
  Frame m_watchedFrom = 0;  // Play does not stop again at the frame that it set out from.
  std::optional<Frame> m_continuedFrom;
  Job m_search;
};

}  // namespace levelscope
