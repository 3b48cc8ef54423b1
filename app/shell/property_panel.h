#pragma once

#include <QLabel>
#include <QScrollArea>

#include "app/shell/field_editor.h"
#include "app/shell/modes.h"

namespace levelscope {

/// The fields of the selection and of the level, built from their declarations.
class PropertyPanel : public QScrollArea {
  Q_OBJECT

 public:
  PropertyPanel(Workspace& workspace, Modes& modes, Feedback& feedback);

 private:
  struct Row {
    Property property;
    FieldEditor editor;
    QLabel* complaint;
  };

  void refresh();
  void rebuild(const std::vector<PropertyGroup>& groups);
  void apply(std::size_t row, Result<FieldValue> entered);

  Workspace& m_workspace;
  Modes& m_modes;
  Feedback& m_feedback;
  std::vector<Row> m_rows;
  std::vector<QLabel*> m_headings;
};

}  // namespace levelscope
