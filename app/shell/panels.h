#pragma once

#include <QDockWidget>
#include <QMainWindow>
#include <QTabWidget>

#include "app/debugger/debug_commands.h"
#include "app/shell/modes.h"
#include "app/shell/pack_panel.h"

namespace levelscope {

class RatingDesk;

/// Docks the panels around the canvas. Each mode shows just those it needs, and remembers how they were arranged.
class Panels : public QObject {
  Q_OBJECT

 public:
  Panels(QMainWindow& window, Workspace& workspace, Modes& modes, Canvas& canvas, Session& session,
         DebugCommands& debugCommands, PackCommands& packCommands, RatingDesk& ratings, Feedback& feedback);

  PackPanel& pack() const { return *m_pack; }
  /// Keeps each mode's arrangement for the next start.
  void storeLayout();
  void resetLayout();

 private:
  QDockWidget* dock(const char* name, const QString& title, Qt::DockWidgetArea area, QWidget* content);
  void addDetails(QWidget* panel, const QString& title, std::optional<Mode> onlyIn);
  void showMode();
  void arrange();
  void showGamePanel();

  QMainWindow& m_window;
  Modes& m_modes;
  PackPanel* m_pack;
  QTabWidget* m_details = new QTabWidget;
  std::vector<std::optional<Mode>> m_detailModes;
  QTabWidget* m_checks = new QTabWidget;
  QDockWidget* m_packDock;
  QDockWidget* m_stepsDock;
  QDockWidget* m_overlaysDock;
  QDockWidget* m_detailsDock;
  QDockWidget* m_checksDock;
  QDockWidget* m_timelineDock;
  std::vector<std::pair<QDockWidget*, Qt::DockWidgetArea>> m_homes;
  std::optional<Mode> m_shown;
  std::map<Mode, QByteArray> m_arrangements;
  std::map<const Editor*, std::vector<QWidget*>> m_gamePanels;
};

}  // namespace levelscope
