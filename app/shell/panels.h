#pragma once

#include <QDockWidget>
#include <QMainWindow>
#include <QTabWidget>

#include "app/debugger/debug_commands.h"
#include "app/shell/modes.h"
#include "app/shell/pack_panel.h"

namespace levelscope {

class RatingDesk;

/// Docks the panels around the canvas. Each mode shows just those it needs, and remembers how they were arranged. None
/// is made until a pack is opened, and most not until they are first shown.
class Panels : public QObject {
  Q_OBJECT

 public:
  /// What the panels show.
  struct Parts {
    QMainWindow& window;
    Workspace& workspace;
    Modes& modes;
    Canvas& canvas;
    Session& session;
    DebugCommands& debugCommands;
    PackCommands& packCommands;
    RatingDesk& ratings;
    Feedback& feedback;
  };

  explicit Panels(const Parts& parts);

  /// Only while a pack is open.
  PackPanel& pack() const { return *m_pack; }
  /// Raises the tab whose page has this object name, and gives it the focus.
  void raise(const char* name);
  /// Keeps each mode's arrangement for the next start.
  void storeLayout();
  void resetLayout();

 private:
  void build();
  void buildTabs();
  QDockWidget* dock(const char* name, const QString& title, Qt::DockWidgetArea area, QWidget* content);
  void addDetails(const char* name, QWidget* panel, const QString& title, std::optional<Mode> onlyIn);
  void showMode();
  void arrange();
  void showGamePanel();

  Parts m_parts;
  PackPanel* m_pack = nullptr;
  QTabWidget* m_details = nullptr;
  std::vector<std::optional<Mode>> m_detailModes;
  QTabWidget* m_checks = nullptr;
  QDockWidget* m_packDock = nullptr;
  QDockWidget* m_stepsDock = nullptr;
  QDockWidget* m_overlaysDock = nullptr;
  QDockWidget* m_detailsDock = nullptr;
  QDockWidget* m_checksDock = nullptr;
  QDockWidget* m_timelineDock = nullptr;
  std::vector<std::pair<QDockWidget*, Qt::DockWidgetArea>> m_homes;
  std::optional<Mode> m_shown;
  std::map<Mode, QByteArray> m_arrangements;
  std::map<Mode, int> m_raisedDetails;
  std::map<const Editor*, std::vector<QWidget*>> m_gamePanels;
};

}  // namespace levelscope
