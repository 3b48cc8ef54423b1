#pragma once

#include <QMenu>
#include <QToolBar>

#include "app/shell/modes.h"

namespace levelscope {

/// Lays out what the editor in use brings: its tools, palette, options and commands.
class EditorControls : public QObject {
  Q_OBJECT

 public:
  explicit EditorControls(Modes& modes);

  // Each is for the window to place and own.
  QToolBar* toolColumn() const { return m_toolColumn; }
  QToolBar* palette() const { return m_palette; }
  QWidget* optionsRow() const { return m_optionsRow; }
  QMenu& toolsMenu() { return m_toolsMenu; }
  QMenu& levelMenu() { return m_levelMenu; }

 signals:
  /// Once for each game, when its editor is first needed.
  void actionsCreated(const levelscope::Game& game, const QList<QAction*>& actions);

 private:
  struct Controls {
    QList<QAction*> tools;
    QList<QAction*> swatches;
    QList<QAction*> commands;
    QWidget* options = nullptr;
  };

  void create(const Game& game, Editor& editor);
  QList<QAction*> actionsFor(Editor& editor, const std::vector<Choice>& choices, void (Editor::*choose)(int));
  void refresh();
  void show(const Editor* editor);

  Modes& m_modes;
  QToolBar* m_toolColumn = new QToolBar;
  QToolBar* m_palette = new QToolBar;
  QWidget* m_optionsRow = new QWidget;
  QMenu m_toolsMenu{tr("&Tools")};
  QMenu m_levelMenu{tr("&Level")};
  std::map<const Editor*, Controls> m_controls;
  const Editor* m_shown = nullptr;
};

}  // namespace levelscope
