#pragma once

#include <QMenu>

#include "app/shell/file_commands.h"
#include "app/shell/modes.h"
#include "app/widgets/small_widgets.h"

namespace levelscope {

/// The File menu, whose commands follow what is open.
class FileMenu : public QMenu {
  Q_OBJECT

 public:
  /// `runActions` save and export the run.
  FileMenu(QWidget& window, Workspace& workspace, FileCommands& files, Modes& modes, const QList<QAction*>& runActions);

 private:
  /// Makes an action that first takes in any half-typed property. A suffix tells it from others of its name.
  QAction* command(const ActionSpec& spec, const std::function<void()>& run, const QString& suffix = {});
  QAction* onDocument(const ActionSpec& spec, const std::function<void(Document&)>& run, const QString& suffix = {});
  void addOpening();
  void addFormats();
  void fillRecentMenu(QMenu& menu);
  void refresh();

  Workspace& m_workspace;
  FileCommands& m_files;
  Modes& m_modes;
  QList<QAction*> m_documentActions;
  std::vector<std::pair<QAction*, const FileFormat*>> m_exportActions;
};

}  // namespace levelscope
