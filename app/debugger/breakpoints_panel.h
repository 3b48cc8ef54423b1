#pragma once

#include <QComboBox>
#include <QListWidget>

#include "app/debugger/breakpoints.h"
#include "app/debugger/session_panel.h"
#include "app/widgets/small_widgets.h"

namespace levelscope {

/// Lists the breakpoints, and builds new ones from the game's events and fields.
class BreakpointsPanel : public SessionPanel {
  Q_OBJECT

 public:
  BreakpointsPanel(Session& session, Breakpoints& breakpoints);

 private:
  static QLabel* keyAdvice();
  void refresh() override;
  void listTriggers();
  void showComparison();
  void add();

  Breakpoints& m_breakpoints;
  std::vector<Breakpoint> m_triggers;
  QComboBox* m_trigger = new QComboBox;
  QComboBox* m_operator = new QComboBox;
  NumberBox* m_value = new NumberBox(-1e12, 1e12, 1);
  QListWidget* m_list = new QListWidget;
  QAction* m_remove;
};

}  // namespace levelscope
