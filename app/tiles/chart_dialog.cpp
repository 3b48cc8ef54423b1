#include "app/tiles/chart_dialog.h"

#include <QPushButton>

#include "app/tiles/tiles_editor.h"
#include "app/widgets/small_widgets.h"

namespace levelscope::tiles {

ChartDialog::ChartDialog(TilesEditor& editor, QWidget* parent, const QString& title, const QString& acceptText)
    : QDialog(parent), m_editor(editor) {
  editor.loseFocus();
  editor.finishTyping();
  setWindowTitle(title);
  setMinimumWidth(340);
  m_form->setSpacing(8);
  m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
  QDialogButtonBox* buttons = dialogButtons(*this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
  buttons->button(QDialogButtonBox::Ok)->setText(acceptText);
  QVBoxLayout* layout = column(this, 14, 12);
  layout->addLayout(m_form);
  layout->addStretch();
  layout->addWidget(buttons);
}

ChartEdit ChartDialog::showPreview() {
  ChartEdit shown = edit();
  m_editor.preview(shown, TilesEditor::Then::SelectNone);
  return shown;
}

void ChartDialog::showEvent(QShowEvent* event) {
  if (parentWidget() != nullptr && !event->spontaneous())
    move(parentWidget()->mapToGlobal(QPoint(std::max(0, parentWidget()->width() - width() - 12), 100)));
  QDialog::showEvent(event);
}

void ChartDialog::done(int result) {
  m_editor.preview({});
  if (result == Accepted) m_editor.apply(windowTitle(), edit());
  QDialog::done(result);
}

}  // namespace levelscope::tiles
