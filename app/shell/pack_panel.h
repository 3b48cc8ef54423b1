#pragma once

#include <QLineEdit>

#include "app/shell/pack_commands.h"
#include "app/shell/pack_delegate.h"
#include "app/shell/pack_model.h"
#include "app/shell/pack_view.h"

namespace levelscope {

/// The pack's name and levels, with a filter.
class PackPanel : public QWidget {
  Q_OBJECT

 public:
  PackPanel(Workspace& workspace, PackCommands& commands);

  /// Takes an Edit command other than Paste if the list has the focus.
  bool perform(EditCommand command);
  bool listHasFocus() const { return window()->focusWidget() == m_list; }
  void setBadge(PackDelegate::Badge badge) { m_delegate.setBadge(std::move(badge)); }
  void repaintRows() { m_list->viewport()->update(); }

 private:
  QToolBar* createBar();
  void connectCommands();
  void filter(const QString& text);
  void showPack();
  void showSelection();
  void takeSelection();
  void copyToTabAt(QPoint globalPlace);
  void renamePack();

  Workspace& m_workspace;
  PackCommands& m_commands;
  PackModel m_model;
  PackDelegate m_delegate;
  PackView* m_list = new PackView;
  QLineEdit* m_name = new QLineEdit;
  QLineEdit* m_filter;
  QLabel* m_count = narrowLabel("packCount");
  const Document* m_shown = nullptr;
  bool m_syncing = false;
};

}  // namespace levelscope
