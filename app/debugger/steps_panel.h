#pragma once

#include <QCheckBox>
#include <QLabel>
#include <QTableView>

#include "app/debugger/session_panel.h"
#include "app/debugger/steps_model.h"

namespace levelscope {

/// The frame's steps in plain words. The current row and the session's cursor move together.
class StepsPanel : public SessionPanel {
  Q_OBJECT

 public:
  StepsPanel(Session& session, const QList<QAction*>& stepActions);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void refresh() override;
  void showNoTrace();
  void wrapLongRows();
  void toggle(int row);

  StepsModel m_model;
  QTableView* m_view = new QTableView;
  QCheckBox* m_onlySelected = new QCheckBox;
  QLabel* m_position;
  QLabel* m_current;
  bool m_following = false;
};

}  // namespace levelscope
