#pragma once

#include <QLabel>
#include <QListWidget>
#include <QTimer>

#include "app/shell/modes.h"
#include "app/shell/pack_editor.h"

namespace levelscope {

/// Checks the level as it is edited. A row highlights its things on the canvas when pointed at or chosen.
class ProblemsPanel : public QWidget {
  Q_OBJECT

 public:
  ProblemsPanel(Workspace& workspace, Modes& modes, Canvas& canvas, Feedback& feedback);

  bool isChecking() const { return m_job.isRunning(); }

 signals:
  void counted(int problems);

 protected:
  void leaveEvent(QEvent* event) override;

 private:
  void check();
  void checkAfresh();
  void applyFix(const Fix& fix);
  void showProblems(std::vector<Problem> problems, const LevelPtr& level);
  void offerFix(QListWidgetItem* item, const Problem& problem, const LevelPtr& level);
  void highlight(int row);
  int chosenRow() const;

  Workspace& m_workspace;
  Modes& m_modes;
  QListWidget* m_list = new QListWidget;
  QLabel* m_allClear;
  LevelPtr m_checked;
  std::vector<Problem> m_problems;
  Job m_job{Job::Priority::Low};
  QTimer m_patience;
  Feedback& m_feedback;
  PackEditor m_editor{m_feedback};
};

}  // namespace levelscope
