#include "app/widgets/search_field.h"

#include <QAction>
#include <QCoreApplication>

#include "app/look/icons.h"

namespace levelscope {

QLineEdit* searchField(const char* objectName, const QString& prompt) {
  auto* field = new QLineEdit;
  field->setObjectName(objectName);
  field->setPlaceholderText(prompt);
  field->setAccessibleName(prompt);
  field->addAction(icon("search", &Theme::dimText), QLineEdit::LeadingPosition)->setText(prompt);
  // Qt's own clear button has no name, and searches the desktop's icon themes for its picture.
  QAction* clear = field->addAction(icon("close", &Theme::dimText), QLineEdit::TrailingPosition);
  clear->setText(QCoreApplication::translate("SearchField", "Clear"));
  clear->setVisible(false);
  QObject::connect(clear, &QAction::triggered, field, &QLineEdit::clear);
  QObject::connect(field, &QLineEdit::textChanged, clear,
                   [clear](const QString& text) { clear->setVisible(!text.isEmpty()); });
  return field;
}

}  // namespace levelscope
