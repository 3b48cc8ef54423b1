#pragma once

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

#include "core/game/level.h"

namespace levelscope {

/// A level's custom properties, with a row for adding one.
class CustomPropertyList : public QWidget {
  Q_OBJECT

 public:
  CustomPropertyList();

  void showLevel(const LevelPtr& level);
  void complain(const QString& reason);

 signals:
  /// No JSON means that it is to be removed.
  void entered(const levelscope::Extra& property);

 private:
  struct Row {
    QLabel* name;
    QLineEdit* value;
    QLabel* type;
    QToolButton* remove;
  };

  void addRow();
  void enterNew();

  LevelPtr m_level;
  QGridLayout* m_grid = new QGridLayout;
  std::vector<Row> m_rows;
  QLineEdit* m_newName = new QLineEdit;
  QLineEdit* m_newValue = new QLineEdit;
  QLabel* m_note;
  QLabel* m_complaint;
};

}  // namespace levelscope
