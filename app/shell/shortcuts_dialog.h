#pragma once

#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

#include "app/shell/shortcuts.h"

namespace levelscope {

/// Lists every command and lets the user change its key. Changes take effect at once.
class ShortcutsDialog : public QDialog {
  Q_OBJECT

 public:
  ShortcutsDialog(QWidget& window, Shortcuts& shortcuts);

 private:
  const Shortcuts::Command* chosen() const;
  void fill();
  void showChosen();
  void propose(const QList<QKeySequence>& keys);

  Shortcuts& m_shortcuts;
  QLineEdit* m_filter;
  QTreeWidget* m_table;
  QWidget* m_keyRow = new QWidget;
  QLineEdit* m_key;
  QLabel* m_conflict;
  QPushButton* m_reassign;
  QList<QKeySequence> m_proposed;
};

}  // namespace levelscope
