#pragma once

#include <QLabel>
#include <QListWidget>

#include "app/shell/modes.h"

namespace levelscope {

/// Checks the level as it is edited. A row highlights its things on the canvas when pointed at or chosen.
class ProblemsPanel : public QWidget {
  Q_OBJECT

 public:
  ProblemsPanel(Modes& modes, Canvas& canvas);

 signals:
  void counted(int problems);

 protected:
  void leaveEvent(QEvent* event) override;

 private:
  void check();
  void showProblems(std::vector<Problem> problems);
  void highlight(int row);
  int chosenRow() const;

  Modes& m_modes;
  QListWidget* m_list = new QListWidget;
  QLabel* m_allClear;
  LevelPtr m_checked;
  std::vector<Problem> m_problems;
  Job m_job;
};

}  // namespace levelscope
