#pragma once

#include <QDialog>
#include <QLineEdit>
#include <QTreeWidget>

#include "app/shell/shortcuts.h"
#include "app/shell/workspace.h"

namespace levelscope {

/// Finds a command, an open pack or a level by a few letters of its name.
class CommandPalette : public QDialog {
  Q_OBJECT

 public:
  /// Shows it, and then does what was chosen.
  static void ask(QWidget& window, const Shortcuts& shortcuts, Workspace& workspace);

 protected:
  void keyPressEvent(QKeyEvent* event) override;

 private:
  struct Entry {
    QString name;
    QString group;
    QString keys;
    QIcon icon;
    std::function<void()> run;  // Null while the command is not available.
    int rank = 0;
  };

  CommandPalette(QWidget& window, const Shortcuts& shortcuts, Workspace& workspace);
  void search(const QString& text);
  void addPlaces(const QStringList& words);
  void choose();

  const Shortcuts& m_shortcuts;
  Workspace& m_workspace;
  QLineEdit* m_query;
  QTreeWidget* m_table;
  std::vector<Entry> m_entries;
};

}  // namespace levelscope
