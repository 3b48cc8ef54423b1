#pragma once

#include <QTabBar>

#include "app/shell/file_commands.h"

namespace levelscope {

/// A tab for the start page, and one for each open document.
class DocumentTabs : public QTabBar {
  Q_OBJECT

 public:
  DocumentTabs(Workspace& workspace, FileCommands& files);

  /// Null for the start page, or for no tab at all.
  Document* documentAt(int tab) const { return tab < 1 ? nullptr : m_workspace.documents()[tab - 1].get(); }

 private:
  void refresh();
  void describe(int tab, const Document& document);

  Workspace& m_workspace;
};

}  // namespace levelscope
