#pragma once

#include <QMainWindow>

#include "app/shell/editor_controls.h"
#include "app/shell/file_commands.h"
#include "app/shell/panels.h"
#include "app/shell/shortcuts.h"

namespace levelscope {

/// Builds the menus and the main tool bar, and keeps their commands in step with the mode.
class Menus : public QObject {
  Q_OBJECT

 public:
  Menus(QMainWindow& window, Workspace& workspace, FileCommands& files, Modes& modes, Canvas& canvas,
        DebugCommands& debugCommands, Panels& panels, EditorControls& editorControls, Shortcuts& shortcuts);

 private:
  /// Makes an action that needs a document, and first takes in any half-typed property.
  QAction* onDocument(const ActionSpec& spec, const std::function<void(Document&)>& run);
  void buildFileMenu(QMenu& menu);
  void fillRecentMenu(QMenu& menu);
  QList<QAction*> buildEditMenu(QMenu& menu, Panels& panels);
  QList<QAction*> buildViewMenu(QMenu& menu);
  QWidget* buildModeSwitch(QMenu& menu);
  void refresh();

  QMainWindow& m_window;
  Workspace& m_workspace;
  FileCommands& m_files;
  Modes& m_modes;
  Canvas& m_canvas;
  DebugCommands& m_debugCommands;
  QToolBar* m_bar;
  QList<QAction*> m_documentActions;
  QList<QAction*> m_editingActions;
  std::map<Mode, QAction*> m_modeActions;
  QAction* m_editInDebug = nullptr;
  QAction* m_undo = nullptr;
  QAction* m_redo = nullptr;
};

}  // namespace levelscope
