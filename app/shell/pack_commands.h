#pragma once

#include <QMenu>

#include "app/game/editor.h"
#include "app/shell/pack_editor.h"
#include "app/shell/workspace.h"
#include "app/widgets/small_widgets.h"

namespace levelscope {

/// The commands that add, remove, reorder and copy the current pack's levels.
class PackCommands : public QObject {
  Q_OBJECT

 public:
  PackCommands(QWidget& window, Workspace& workspace, Feedback& feedback);

  QMenu& menu() { return m_menu; }
  /// The most used, for under the list.
  const QList<QAction*>& barActions() const { return m_barActions; }
  QMenu& gamesMenu() { return m_gamesMenu; }
  void setAvailable(bool available);

  /// Cuts, copies or deletes the selected levels.
  void perform(EditCommand command);
  /// `otherwise` runs if the clipboard turns out to hold no levels.
  void paste(const std::function<void()>& otherwise);
  void copyTo(Document& other);
  /// Puts the selection in front of the level that now has this index.
  void moveBefore(int index);

 signals:
  /// Sent before each command runs.
  void starting();
  void renameWanted();
  void filterWanted();
  void levelsAdded();

 private:
  using Allowed = std::function<bool(const Document&)>;

  QAction* command(QMenu& menu, const ActionSpec& spec, Allowed allowed, const std::function<void(Document&)>& run);
  void addOrderCommands();
  void fillCopyMenu();
  void insert(const QString& action, const std::vector<LevelPtr>& levels);
  void report(const Result<void>& result);
  void askToMove(Document& document);
  void refresh();

  QWidget& m_window;
  Workspace& m_workspace;
  Feedback& m_feedback;
  QMenu m_menu{tr("&Pack")};
  QMenu m_gamesMenu{tr("Add Level of &Game")};
  QMenu m_copyMenu{tr("&Copy to Pack")};
  QList<QAction*> m_barActions;
  std::vector<std::pair<QAction*, Allowed>> m_commands;
  bool m_available = false;
  PackEditor m_editor{m_feedback};
  Job m_reading;
};

}  // namespace levelscope
