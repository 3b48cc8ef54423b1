#pragma once

#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

#include "app/debugger/session_panel.h"

namespace levelscope {

/// How the present run differs from its ghost: the first frame that does, and the fields that do at the cursor.
class WhatIfPanel : public SessionPanel {
  Q_OBJECT

 public:
  explicit WhatIfPanel(Session& session);

 private:
  void refresh() override;
  void showDifferences(const std::vector<Difference>& differences, Frame frame);
  std::optional<Frame> firstDifference() const;
  QString summary() const;

  QLabel* m_summary;
  QLabel* m_caption;
  QPushButton* m_goTo = new QPushButton(tr("Go There"));
  QPushButton* m_return = new QPushButton(tr("Undo Branch"));
  QPushButton* m_drop = new QPushButton(tr("Drop Ghost"));
  QTreeWidget* m_table;
  Job m_job;
};

}  // namespace levelscope
