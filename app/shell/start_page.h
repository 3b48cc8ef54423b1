#pragma once

#include <QGridLayout>
#include <QScrollArea>

#include "app/shell/file_commands.h"

namespace levelscope {

/// What shows while no document does: the way to the tour, a card for each game with its samples, and the recent files.
class StartPage : public QScrollArea {
  Q_OBJECT

 public:
  StartPage(Workspace& workspace, FileCommands& files);

 signals:
  void generatorWanted();
  void tourWanted();

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  void build();
  QLayout* createHeader();
  QWidget* createCard(const Game& game);
  void listRecentFiles();

  FileCommands& m_files;
  QGridLayout* m_recent = nullptr;
};

/// The sample packs built into the program. Each is named after its game.
QStringList samplePaths(const Game& game);

}  // namespace levelscope
