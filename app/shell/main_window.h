#pragma once

#include <QStackedWidget>

#include "app/rating/rating_desk.h"
#include "app/shell/disk_watch.h"
#include "app/shell/last_session.h"
#include "app/shell/menus.h"
#include "app/shell/recovery.h"
#include "app/shell/status_line.h"
#include "app/tour/tour.h"

namespace levelscope {

/// Owns the parts of the program and connects them.
class MainWindow : public QMainWindow {
  Q_OBJECT

 public:
  MainWindow();
  MainWindow(const MainWindow&) = delete;
  MainWindow& operator=(const MainWindow&) = delete;
  ~MainWindow() override;

  /// Reopens the last session's packs and then these files, offers any work that a crash left in this folder, and keeps
  /// new work there.
  void resume(const QString& recoveryFolder, const QStringList& files = {});

  FileCommands& files() { return m_files; }
  Workspace& workspace() { return m_workspace; }
  Modes& modes() { return m_modes; }
  Session& session() { return m_session; }
  Canvas& canvas() { return *m_canvas; }

  Shortcuts& shortcuts() { return m_shortcuts; }

  QMenu* createPopupMenu() override { return nullptr; }

 protected:
  bool focusNextPrevChild(bool next) override;
  void paintEvent(QPaintEvent* event) override;
  void closeEvent(QCloseEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;

 private:
  void buildCentre();

  void showPage();
  void showTitle();

  Feedback m_feedback;
  Workspace m_workspace;
  Session m_session{m_feedback};
  Canvas* m_canvas = new Canvas;
  FileCommands m_files{*this, m_workspace, m_feedback};
  Modes m_modes{m_workspace, m_session, *m_canvas, m_feedback};
  DebugCommands m_debugCommands{*this, m_session, *m_canvas, m_feedback};
  RatingDesk m_ratings{*this, m_workspace, m_modes, m_feedback};
  PackCommands m_packCommands{*this, m_workspace, m_feedback};
  Panels m_panels{
      {*this, m_workspace, m_modes, *m_canvas, m_session, m_debugCommands, m_packCommands, m_ratings, m_feedback}};
  EditorControls m_editorControls{m_modes};
  Shortcuts m_shortcuts{*this};
  KeyboardFocus m_focus{*this, *m_canvas};
  StatusLine* m_status = new StatusLine(m_modes, m_session, m_shortcuts, m_feedback);
  Menus m_menus{{*this, m_workspace, m_files, m_modes, *m_canvas, m_debugCommands, m_packCommands, m_ratings, m_panels,
                 m_editorControls, m_shortcuts, m_focus, m_status->cancelAction()}};
  DiskWatch m_diskWatch{m_workspace, m_feedback};
  std::optional<LastSession> m_lastSession;
  std::optional<Recovery> m_recovery;
  QStackedWidget* m_pages = new QStackedWidget;
  QTimer m_firstPaint;
  Tour m_tour{*this, m_workspace, m_modes, m_session, *m_canvas};
};

}  // namespace levelscope
