#pragma once

#include <QScrollArea>

#include "app/shell/file_commands.h"

namespace levelscope {

/// What shows while no document is open: new level, recent files and samples.
class StartPage : public QScrollArea {
  Q_OBJECT

 public:
  StartPage(Workspace& workspace, FileCommands& files);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  void rebuild();
  QLayout* createActions();
  QLayout* createSamples();

  FileCommands& m_files;
};

/// The sample packs built into the program.
QStringList samplePaths();

}  // namespace levelscope
