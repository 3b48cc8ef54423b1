#pragma once

#include <QWidget>

#include "core/base/field.h"

namespace levelscope {

/// The control that suits a field's type.
struct FieldEditor {
  QWidget* widget;
  /// Shows a value without reporting it as an edit.
  std::function<void(const FieldValue&)> show;
};

/// `edited` hears what the user entered, not yet validated, or why it could not be understood.
FieldEditor makeFieldEditor(const FieldInfo& info, const std::function<void(Result<FieldValue>)>& edited);

}  // namespace levelscope
