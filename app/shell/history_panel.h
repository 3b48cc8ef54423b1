#pragma once

#include <QListView>

#include "app/shell/workspace.h"

namespace levelscope {

/// The current pack's undo history. Choosing a row goes back or forward to it.
class HistoryPanel : public QWidget {
  Q_OBJECT

 public:
  explicit HistoryPanel(Workspace& workspace);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  class Model;

  void refresh();

  Workspace& m_workspace;
  Model* m_model;
  QListView* m_list = new QListView;
  bool m_syncing = false;
};

}  // namespace levelscope
