#pragma once

#include <QLineEdit>
#include <QListView>

#include "app/shell/pack_list.h"

namespace levelscope {

/// The pack's name and levels, and the commands that add, remove and reorder them.
class PackPanel : public QWidget {
  Q_OBJECT

 public:
  explicit PackPanel(Workspace& workspace);

  const QList<QAction*>& commands() const { return m_commands; }
  void setCommandsEnabled(bool enabled);

 private:
  void refresh();
  void insert(const QString& action, const LevelPtr& level);
  void removeCurrent();
  void moveCurrent(int by);
  void rename();

  Workspace& m_workspace;
  PackModel m_model;
  PackDelegate m_delegate;
  QListView* m_list = new QListView;
  QLineEdit* m_name = new QLineEdit;
  QList<QAction*> m_commands;
  std::vector<std::function<bool(int index, int count)>> m_allowed;
  bool m_commandsEnabled = false;
};

}  // namespace levelscope
