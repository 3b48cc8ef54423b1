#pragma once

#include <QTimer>
#include <QVariantList>

#include "app/shell/file_commands.h"
#include "app/shell/modes.h"

namespace levelscope {

/// Keeps the open packs, with the level and zoom of each, in the settings for the next start.
class LastSession : public QObject {
  Q_OBJECT

 public:
  LastSession(Workspace& workspace, FileCommands& files, Modes& modes);

  void restore();
  void store();

 private:
  Workspace& m_workspace;
  FileCommands& m_files;
  Modes& m_modes;
  QVariantList m_unopened;  // Kept, for a user who quits before they have opened.
  QTimer m_delay;
};

}  // namespace levelscope
