#pragma once

#include <QTabBar>

#include "app/shell/file_commands.h"

namespace levelscope {

/// A tab for each open document.
class DocumentTabs : public QTabBar {
  Q_OBJECT

 public:
  DocumentTabs(Workspace& workspace, FileCommands& files);

 private:
  void refresh();

  Workspace& m_workspace;
};

}  // namespace levelscope
