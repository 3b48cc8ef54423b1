#pragma once

#include <QLabel>
#include <QPushButton>

#include "app/shell/disk_watch.h"
#include "app/shell/file_commands.h"

namespace levelscope {

/// Asks what to do about the current pack's file having changed or gone.
class DiskBanner : public QFrame {
  Q_OBJECT

 public:
  DiskBanner(Workspace& workspace, DiskWatch& watch, FileCommands& files);

 private:
  QPushButton* addButton(const char* name, const QString& text, const QString& tip,
                         const std::function<void(Document&)>& run);
  void refresh();

  Workspace& m_workspace;
  DiskWatch& m_watch;
  QLabel* m_text;
  QPushButton* m_reload;
  QPushButton* m_keep;
  QPushButton* m_saveAgain;
};

}  // namespace levelscope
