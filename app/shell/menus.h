#pragma once

#include <QActionGroup>
#include <QMainWindow>

#include "app/shell/editor_controls.h"
#include "app/shell/file_commands.h"
#include "app/shell/keyboard_focus.h"
#include "app/shell/panels.h"
#include "app/shell/shortcuts.h"

namespace levelscope {

/// Builds the menus and the main tool bar, and keeps their commands in step with the mode.
class Menus : public QObject {
  Q_OBJECT

 public:
  /// What the commands act on.
  struct Parts {
    QMainWindow& window;
    Workspace& workspace;
    FileCommands& files;
    Modes& modes;
    Canvas& canvas;
    DebugCommands& debugCommands;
    PackCommands& packCommands;
    RatingDesk& ratings;
    Panels& panels;
    EditorControls& editorControls;
    Shortcuts& shortcuts;
    KeyboardFocus& focus;
    QAction& cancelWork;
  };

  explicit Menus(const Parts& parts);

 signals:
  void tourWanted();

 private:
  /// Makes an action that needs a document, and first takes in any half-typed property.
  QAction* onDocument(const ActionSpec& spec, const std::function<void(Document&)>& run);
  /// Lets the user find, and change the keys of, what the menu has gained since the last call.
  void publish(const QMenu& menu, Shortcuts::When when);
  void buildEditMenu(QMenu& menu);
  void buildViewMenu(QMenu& menu);
  void buildPanMenu(QMenu& menu);
  void buildPanelsMenu(QMenu& menu);
  void buildRunMenu(QMenu& menu);
  void buildDebugMenu(QMenu& menu);
  void buildHelpMenu(QMenu& menu);
  void refresh();

  Parts m_parts;
  QToolBar* m_bar = nullptr;
  QList<QAction*> m_documentActions;
  QList<QAction*> m_editingActions;
  QList<QAction*> m_zoomActions;
  QActionGroup m_modeActions{this};
  QAction* m_editInDebug = nullptr;
  QAction* m_undo = nullptr;
  QAction* m_redo = nullptr;
  QAction* m_palette = nullptr;
  QAction* m_shortcuts = nullptr;
};

}  // namespace levelscope
