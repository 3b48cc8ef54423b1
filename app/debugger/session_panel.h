#pragma once

#include <QWidget>

#include "app/debugger/session.h"

namespace levelscope {

/// A panel that shows the session. It refreshes once for any burst of changes, only while it can be seen, and only a
/// few times a second during play.
class SessionPanel : public QWidget {
  Q_OBJECT

 protected:
  using Signal = void (Session::*)();

  SessionPanel(Session& session, std::initializer_list<Signal> triggers);

  Session& session() const { return m_session; }
  void refreshSoon();
  /// The cursor's frame or its trace is a moment away, so a refresh now would only be done again.
  bool waitsForTheCursor() const { return m_session.isCatchingUp() && !m_session.isPlaying(); }
  virtual void refresh() = 0;
  void showEvent(QShowEvent* event) override;

 private:
  Session& m_session;
  QTimer m_timer;
};

}  // namespace levelscope
