#include "app/shell/property_panel.h"

#include <QGridLayout>

#include "app/look/qt_text.h"
#include "app/widgets/small_widgets.h"

namespace levelscope {

PropertyPanel::PropertyPanel(Workspace& workspace, Modes& modes, Feedback& feedback)
    : m_workspace(workspace), m_modes(modes), m_feedback(feedback) {
  setWidgetResizable(true);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setFocusPolicy(Qt::NoFocus);
  connect(&workspace, &Workspace::levelChosen, this, &PropertyPanel::refresh);
  connect(&workspace, &Workspace::levelEdited, this, &PropertyPanel::refresh);
  connect(&modes, &Modes::editorChanged, this, [this] {
    if (const Editor* editor = m_modes.editor())
      connect(editor, &Editor::selectionChanged, this, &PropertyPanel::refresh, Qt::UniqueConnection);
  });
}

void PropertyPanel::refresh() {
  const Document* document = m_workspace.current();
  if (document == nullptr) return;
  const LevelPtr& level = document->level();
  std::vector<PropertyGroup> groups = m_modes.editor()->selectionProperties();
  groups.push_back(memberGroup(tr("Level").toStdString(), level, &Level::info));
  std::ranges::move(level->game().properties(level), std::back_inserter(groups));

  std::vector<Property> properties;
  for (const PropertyGroup& group : groups)
    properties.insert(properties.end(), group.properties.begin(), group.properties.end());
  if (!std::ranges::equal(properties, m_rows, {}, &Property::info, [](const Row& row) { return row.property.info; }))
    rebuild(groups);
  for (std::size_t index = 0; index < groups.size(); ++index) m_headings[index]->setText(qt(groups[index].title));
  for (std::size_t index = 0; index < m_rows.size(); ++index) {
    m_rows[index].property = properties[index];
    m_rows[index].editor.show(properties[index].value);
    m_rows[index].complaint->hide();
  }
}

void PropertyPanel::rebuild(const std::vector<PropertyGroup>& groups) {
  // The old controls may be in the middle of reporting the very edit that replaces them.
  if (QWidget* old = takeWidget()) {
    for (QWidget* control : old->findChildren<QWidget*>()) control->blockSignals(true);
    old->deleteLater();
  }
  m_rows.clear();
  m_headings.clear();
  auto* page = new QWidget;
  auto* grid = new QGridLayout(page);
  grid->setContentsMargins(10, 2, 10, 10);
  grid->setVerticalSpacing(4);
  grid->setColumnStretch(1, 1);
  for (const PropertyGroup& group : groups) {
    grid->addWidget(m_headings.emplace_back(narrowLabel("heading")), grid->rowCount(), 0, 1, 2);
    for (const Property& property : group.properties) {
      const FieldInfo& info = *property.info;
      const FieldEditor editor = makeFieldEditor(
          info, [this, row = m_rows.size()](Result<FieldValue> entered) { apply(row, std::move(entered)); });
      QLabel* label = plainLabel(qt(info.label), "quiet");
      label->setWordWrap(false);
      for (QWidget* each : {static_cast<QWidget*>(label), editor.widget}) each->setToolTip(plainToolTip(qt(info.help)));
      editor.widget->setObjectName(qt(info.key));
      editor.widget->setAccessibleName(qt(info.label));
      m_rows.push_back({property, editor, plainLabel({}, "complaint")});
      const int row = grid->rowCount();
      grid->addWidget(label, row, 0);
      grid->addWidget(editor.widget, row, 1);
      grid->addWidget(m_rows.back().complaint, row + 1, 0, 1, 2);
      m_rows.back().complaint->hide();
    }
  }
  grid->setRowStretch(grid->rowCount(), 1);
  setWidget(page);
}

void PropertyPanel::apply(std::size_t row, Result<FieldValue> entered) {
  const Property property = m_rows[row].property;
  const QString label = qt(property.info->label);
  const Result<FieldValue> value =
      entered.and_then([&](FieldValue typed) { return property.info->validated(std::move(typed)); });
  if (value && *value == property.value) {
    refresh();
    return;
  }
  const Result<LevelPtr> level = value.and_then(property.edited);
  if (!level) {
    // What was typed stays, to be mended rather than typed again.
    m_rows[row].complaint->setText(tr("Not changed: %1 %2.").arg(label, qt(level.error())));
    m_rows[row].complaint->show();
    return;
  }
  Document& document = *m_workspace.current();
  // A tool's own settings are no part of the level.
  if (*level == document.level()) {
    refresh();
    return;
  }
  const Game& game = document.level()->game();
  const std::string before = game.summary(*document.level());
  document.editLevel(tr("Change %1").arg(label), *level);
  if (const std::string after = game.summary(**level); after != before) {
    emit m_feedback.remarked(tr("The level went from %1 to %2. Undo takes that back.").arg(qt(before), qt(after)));
  }
}

}  // namespace levelscope
