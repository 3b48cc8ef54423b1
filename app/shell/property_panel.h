#pragma once

#include <QGridLayout>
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
    int line;                        ///< In its grid. The next is for the complaint.
    QLabel* complaint = nullptr;     ///< Made when it is first needed.
    QToolButton* differs = nullptr;  ///< Only the level's rows have one.
  };
  /// The selection's fields and the level's are apart, so that selecting a thing builds only its own.
  struct Section {
    QGridLayout* grid = nullptr;
    std::vector<Row> rows;
    std::vector<QLabel*> headings;
    int labelWidth = 0;
  };

  void refresh();
  void showGroups(Section& section, const std::vector<PropertyGroup>& groups);
  void rebuild(Section& section, const std::vector<PropertyGroup>& groups);
  void addRow(Section& section, const Property& property);
  void markDifferences();
  void apply(Section& section, std::size_t row, Result<FieldValue> entered);
  void applyCustom(const Extra& property);
  void editField(const FieldInfo* field, const LevelEdit& edit);
  void editSelected(const QString& action, const LevelEdit& edit, const std::function<void(const QString&)>& refused);
  static void complain(Section& section, const FieldInfo* field, const QString& reason);

  Workspace& m_workspace;
  Modes& m_modes;
  Feedback& m_feedback;
  QVBoxLayout* m_layout;
  QLabel* m_manyNote;
  CustomPropertyList* m_custom = new CustomPropertyList;
  Section m_ofSelection;
  Section m_ofLevel;
  Job m_comparing;
  PackEditor m_editor{m_feedback};
};

}  // namespace levelscope
