#include "app/shell/custom_property_list.h"

#include "app/look/qt_text.h"
#include "app/shell/custom_properties.h"
#include "app/widgets/small_widgets.h"
#include "core/base/text.h"

namespace levelscope {
namespace {

constexpr std::size_t kMostPropertyRows = 40;
constexpr std::size_t kLongestEditedValue = 4000;

QToolButton* buttonFor(QAction* action) {
  auto* button = new QToolButton;
  button->setDefaultAction(action);
  button->setIconSize({14, 14});
  return button;
}

}  // namespace

CustomPropertyList::CustomPropertyList() : m_note(plainLabel({}, "quiet")), m_complaint(plainLabel({}, "complaint")) {
  m_newName->setObjectName("newPropertyName");
  m_newName->setPlaceholderText(tr("Name"));
  m_newName->setAccessibleName(tr("Name of a new custom property"));
  m_newValue->setObjectName("newPropertyValue");
  m_newValue->setPlaceholderText(tr("Value"));
  m_newValue->setAccessibleName(tr("Value of a new custom property"));
  m_newValue->setToolTip(
      plainToolTip(tr("Text, a number, true or false, or any JSON. Put quotes around a number to make it text.")));
  auto* adding = new QHBoxLayout;
  adding->addWidget(m_newName, 2);
  adding->addWidget(m_newValue, 3);
  adding->addWidget(
      buttonFor(makeAction(this, {"addProperty", tr("Add the Property"), "add"}, [this] { enterNew(); })));
  m_grid->setColumnStretch(0, 2);
  m_grid->setColumnStretch(1, 3);
  QVBoxLayout* layout = column(this, 0, 4);
  layout->addWidget(plainLabel(tr("Custom properties"), "heading"));
  layout->addLayout(m_grid);
  layout->addLayout(adding);
  layout->addWidget(m_complaint);
  layout->addWidget(m_note);
  connect(m_newName, &QLineEdit::returnPressed, m_newValue, qOverload<>(&QWidget::setFocus));
  connect(m_newValue, &QLineEdit::returnPressed, this, &CustomPropertyList::enterNew);
}

void CustomPropertyList::addRow() {
  const int index = static_cast<int>(m_rows.size());
  const Row row = m_rows.emplace_back(
      Row{narrowLabel("quiet"), new QLineEdit, plainLabel({}, "fine"),
          buttonFor(makeAction(this, {"removeProperty", tr("Remove the Property"), "close"}, [this, index] {
            emit entered({m_level->extras[index].key, {}});
          }))});
  row.value->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  for (int place = 0; QWidget * each : std::initializer_list<QWidget*>{row.name, row.value, row.type, row.remove})
    m_grid->addWidget(each, index, place++);
  connect(row.value, &QLineEdit::editingFinished, this, [this, index, line = row.value] {
    if (!line->isModified()) return;
    line->setModified(false);
    emit entered({m_level->extras[index].key, jsonOfTyped(line->text().toStdString())});
  });
}

void CustomPropertyList::showLevel(const LevelPtr& level) {
  m_level = level;
  const Extras& extras = level->extras;
  while (m_rows.size() < std::min(extras.size(), kMostPropertyRows)) addRow();
  for (std::size_t index = 0; index < m_rows.size(); ++index) {
    const Row& row = m_rows[index];
    row.value->setModified(false);
    for (QWidget* each : std::initializer_list<QWidget*>{row.name, row.value, row.type, row.remove})
      each->setHidden(index >= extras.size());
    if (index >= extras.size()) continue;
    const auto& [key, json] = extras[index];
    row.name->setText(qt(excerpt(key)));
    row.name->setToolTip(plainToolTip(row.name->text()));
    row.type->setText(localised(typeNameOf(json)));
    row.value->setObjectName("custom." + row.name->text());
    row.value->setAccessibleName(row.name->text());
    row.remove->setAccessibleName(tr("Remove “%1”").arg(row.name->text()));
    row.value->setReadOnly(json.size() > kLongestEditedValue);
    row.value->setText(qt(row.value->isReadOnly() ? excerpt(json) : typedFormOf(json)));
    row.value->setCursorPosition(0);
  }
  m_note->setText(extras.empty() ? tr("Data for your own game, saved with the level.")
                                 : tr("%L1 more are kept in the file.").arg(extras.size() - m_rows.size()));
  m_note->setHidden(!extras.empty() && extras.size() <= kMostPropertyRows);
  m_complaint->hide();
}

void CustomPropertyList::complain(const QString& reason) {
  m_complaint->setText(tr("Not changed: %1.").arg(reason));
  m_complaint->show();
}

void CustomPropertyList::enterNew() {
  const QString name = m_newName->text().trimmed();
  if (name.isEmpty()) {
    complain(tr("a property needs a name"));
    return;
  }
  m_complaint->hide();
  emit entered({name.toStdString(), jsonOfTyped(m_newValue->text().toStdString())});
  if (!m_complaint->isHidden()) return;
  m_newName->clear();
  m_newValue->clear();
}

}  // namespace levelscope
