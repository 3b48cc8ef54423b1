#pragma once

#include <QLabel>
#include <QScrollArea>

#include "app/shell/bulk_edit.h"
#include "app/shell/custom_property_list.h"
#include "app/shell/field_editor.h"
#include "app/shell/modes.h"
#include "app/shell/pack_editor.h"

namespace levelscope {

/// The fields of the selection and of the level, built from their declarations. A level's field is edited on every
/// level that is selected in the pack.
class PropertyPanel : public QScrollArea {
  Q_OBJECT

 public:
  PropertyPanel(Workspace& workspace, Modes& modes, Feedback& feedback);

 private:
  struct Row {
    Property property;
    FieldEditor editor;
    QLabel* complaint;
    QToolButton* differs;
  };

  void refresh();
  void rebuild(const std::vector<PropertyGroup>& groups);
  void addRow(QGridLayout& grid, const Property& property);
  void markDifferences();
  void apply(std::size_t row, Result<FieldValue> entered);
  void applyCustom(const Extra& property);
  void editField(std::size_t row, const LevelEdit& edit);
  void editSelected(const QString& action, const LevelEdit& edit, const std::function<void(const QString&)>& refused);
  void complain(const FieldInfo* field, const QString& reason);

  Workspace& m_workspace;
  Modes& m_modes;
  Feedback& m_feedback;
  QVBoxLayout* m_layout;
  QLabel* m_manyNote;
  QWidget* m_fields = nullptr;
  CustomPropertyList* m_custom = new CustomPropertyList;
  std::vector<Row> m_rows;
  std::size_t m_firstLevelRow = 0;
  std::vector<QLabel*> m_headings;
  Job m_comparing;
  PackEditor m_editor{m_feedback};
};

}  // namespace levelscope
