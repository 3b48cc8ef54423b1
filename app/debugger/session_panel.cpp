#include "app/debugger/session_panel.h"

namespace levelscope {

SessionPanel::SessionPanel(Session& session, std::initializer_list<Signal> triggers) : m_session(session) {
  m_timer.setSingleShot(true);
  connect(&m_timer, &QTimer::timeout, this, [this] {
    if (isVisible() && m_session.isActive()) refresh();
  });
  for (const Signal signal : triggers) connect(&session, signal, this, &SessionPanel::refreshSoon);
}

void SessionPanel::refreshSoon() {
  if (!isVisible()) return;
  if (!m_session.isPlaying()) {
    m_timer.start(0);
  } else if (!m_timer.isActive()) {
    m_timer.start(160);
  }
}

void SessionPanel::showEvent(QShowEvent* /*event*/) { m_timer.start(0); }

}  // namespace levelscope
