#pragma once

#include <QActionGroup>
#include <QToolBar>

#include "app/shell/modes.h"

namespace levelscope {

/// Keeps the current editor's tools and palette on a tool bar and in a menu.
class ToolStrip : public QObject {
  Q_OBJECT

 public:
  /// They go before `before` on the bar.
  ToolStrip(Modes& modes, QToolBar& bar, QAction* before, QMenu& menu);

 private:
  void rebuild();
  void fill(QActionGroup& group, const std::vector<Choice>& choices, void (Editor::*choose)(int), bool showKeys);
  void refresh();

  Modes& m_modes;
  QToolBar& m_bar;
  QAction* m_before;
  QMenu& m_menu;
  QActionGroup m_tools{nullptr};
  QActionGroup m_swatches{nullptr};
};

}  // namespace levelscope
