#pragma once

#include <QMenu>

#include "app/debugger/breakpoints.h"
#include "app/debugger/plots.h"
#include "app/debugger/run_exports.h"
#include "app/widgets/small_widgets.h"

namespace levelscope {

/// The actions that play, step and save the session, for menus and panels to lay out.
class DebugCommands : public QObject {
  Q_OBJECT

 public:
  DebugCommands(QWidget& window, Session& session, Canvas& canvas, Feedback& feedback);

  Breakpoints& breakpoints() { return m_breakpoints; }
  Plots& plots() { return m_plots; }

  const QList<QAction*>& playActions() const { return m_playActions; }
  const QList<QAction*>& transportActions() const { return m_transportActions; }
  const QList<QAction*>& stepActions() const { return m_stepActions; }
  const QList<QAction*>& fileActions() const { return m_fileActions; }
  void fillMenu(QMenu& menu) const;

  /// While the editor's tools are out, the letter keys are theirs.
  void setAvailable(bool running, bool editing);
  void askForBookmark(Frame frame);

 signals:
  /// The next command needs the run on the canvas, in Debug mode.
  void debuggerWanted();

 private:
  QAction* debugAction(const ActionSpec& spec, const std::function<void()>& run);
  void buildPlayActions();
  void buildMotionActions();
  void refresh();

  QWidget& m_window;
  Session& m_session;
  Breakpoints m_breakpoints;
  Plots m_plots;
  RunExports m_exports;
  QList<QAction*> m_playActions;
  QList<QAction*> m_transportActions;
  QList<QAction*> m_stepActions;
  QList<QAction*> m_menuOnlyActions;
  QList<QAction*> m_fileActions;
  QAction* m_playPause = nullptr;
  QAction* m_bot = nullptr;
  QAction* m_takeOver = nullptr;
  bool m_running = false;
  bool m_editing = false;
};

}  // namespace levelscope
