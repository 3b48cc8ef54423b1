#pragma once

#include "app/shell/modes.h"

namespace levelscope {

/// The guided tour, from painting a bubble to stepping through a search. It works in a practice level of its own, and
/// only watches: the user does each thing with the window's real controls.
class Tour : public QObject {
  Q_OBJECT

 public:
  Tour(QWidget& window, Workspace& workspace, Modes& modes, Session& session, Canvas& canvas);
  Tour(const Tour&) = delete;
  Tour& operator=(const Tour&) = delete;
  ~Tour() override;

  /// From the beginning, also if it is under way.
  void start();
  /// The practice level is closed, unless the user has finished in it or made it their own.
  void end();

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  struct Visit;

  void watch();
  void refresh();
  void returnToPractice();
  const Level* practiceLevelShown() const;
  QRect boardArea() const;

  QWidget& m_window;
  Workspace& m_workspace;
  Modes& m_modes;
  Session& m_session;
  Canvas& m_canvas;
  std::unique_ptr<Visit> m_visit;
};

}  // namespace levelscope
