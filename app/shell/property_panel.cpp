#include "app/shell/property_panel.h"

#include "app/look/qt_text.h"
#include "app/shell/custom_properties.h"
#include "app/shell/pack_edits.h"
#include "app/widgets/small_widgets.h"
#include "core/base/text.h"

namespace levelscope {

PropertyPanel::PropertyPanel(Workspace& workspace, Modes& modes, Feedback& feedback)
    : m_workspace(workspace),
      m_modes(modes),
      m_feedback(feedback),
      m_layout(column(new QWidget, 10, 4)),
      m_manyNote(plainLabel({}, "answer")) {
  setAccessibleName(tr("Properties"));
  setWidgetResizable(true);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setFocusPolicy(Qt::NoFocus);
  m_layout->setContentsMargins(10, 4, 10, 10);
  m_layout->addWidget(m_manyNote);
  m_layout->addWidget(m_custom);
  m_layout->addStretch();
  setWidget(m_layout->parentWidget());
  for (const auto change : {&Workspace::levelChosen, &Workspace::levelEdited, &Workspace::selectionChanged})
    connect(&workspace, change, this, &PropertyPanel::refresh);
  connect(&modes, &Modes::editorChanged, this, [this] {
    if (const Editor* editor = m_modes.editor())
      connect(editor, &Editor::selectionChanged, this, &PropertyPanel::refresh, Qt::UniqueConnection);
  });
  connect(m_custom, &CustomPropertyList::entered, this, &PropertyPanel::applyCustom);
}

void PropertyPanel::refresh() {
  const Document* document = m_workspace.current();
  if (document == nullptr || m_modes.editor() == nullptr) return;
  showGroups(m_ofSelection, m_modes.editor()->selectionProperties());
  showGroups(m_ofLevel, levelProperties(document->level()));
  const int labelWidth = std::max(m_ofSelection.labelWidth, m_ofLevel.labelWidth);
  for (QGridLayout* grid : {m_ofSelection.grid, m_ofLevel.grid}) {
    if (grid != nullptr && grid->columnMinimumWidth(0) != labelWidth) grid->setColumnMinimumWidth(0, labelWidth);
  }
  m_custom->showLevel(document->level());
  markDifferences();
}

void PropertyPanel::showGroups(Section& section, const std::vector<PropertyGroup>& groups) {
  std::vector<Property> properties;
  for (const PropertyGroup& group : groups)
    properties.insert(properties.end(), group.properties.begin(), group.properties.end());
  if (groups.size() != section.headings.size() || !std::ranges::equal(properties, section.rows, {}, &Property::info,
                                                                      [](const Row& row) { return row.property.info; }))
    rebuild(section, groups);
  for (std::size_t index = 0; index < groups.size(); ++index) section.headings[index]->setText(qt(groups[index].title));
  for (std::size_t index = 0; index < properties.size(); ++index) {
    Row& row = section.rows[index];
    row.property = properties[index];
    row.editor.show(row.property.value);
    if (row.complaint != nullptr) row.complaint->hide();
  }
}

void PropertyPanel::rebuild(Section& section, const std::vector<PropertyGroup>& groups) {
  // The old controls may be in the middle of reporting the very edit that replaces them.
  if (const QGridLayout* grid = std::exchange(section, {}).grid) {
    QWidget* old = grid->parentWidget();
    for (QWidget* control : old->findChildren<QWidget*>()) control->blockSignals(true);
    if (old->isAncestorOf(window()->focusWidget())) m_modes.focusCanvas();
    old->hide();
    m_layout->removeWidget(old);
    old->deleteLater();
  }
  if (groups.empty()) return;
  // With its parent from the start, since a widget is styled again each time that one of its ancestors gets one.
  auto* fields = new QWidget(widget());
  section.grid = new QGridLayout(fields);
  section.grid->setContentsMargins({});
  section.grid->setSpacing(4);
  section.grid->setColumnStretch(1, 1);
  for (const PropertyGroup& group : groups) {
    section.grid->addWidget(section.headings.emplace_back(narrowLabel("heading")), section.grid->rowCount(), 0, 1, 3);
    for (const Property& property : group.properties) addRow(section, property);
  }
  m_layout->insertWidget(&section == &m_ofSelection ? 1 : m_layout->indexOf(m_custom), fields);
  fields->show();
}

void PropertyPanel::addRow(Section& section, const Property& property) {
  const FieldInfo& info = *property.info;
  const std::size_t index = section.rows.size();
  const FieldEditor editor = makeFieldEditor(
      info, [this, &section, index](Result<FieldValue> entered) { apply(section, index, std::move(entered)); });
  QLabel* label = plainLabel(localised(info.label), "quiet");
  label->setWordWrap(false);
  for (QWidget* each : {static_cast<QWidget*>(label), editor.widget})
    each->setToolTip(plainToolTip(localised(info.help)));
  editor.widget->setObjectName(qt(info.key));
  editor.widget->setAccessibleName(localised(info.label));
  Row& row = section.rows.emplace_back(Row{property, editor, section.grid->rowCount()});
  section.grid->addWidget(label, row.line, 0);
  section.grid->addWidget(editor.widget, row.line, 1);
  section.grid->setRowStretch(row.line + 1, 0);  // Keeps that line free.
  section.labelWidth = std::max(section.labelWidth, label->sizeHint().width());
  if (&section != &m_ofLevel) return;
  row.differs = new QToolButton;
  row.differs->setObjectName("differs." + qt(info.key));
  row.differs->setText("≠");
  row.differs->setAccessibleName(tr("Give all selected levels this %1").arg(localised(info.label)));
  row.differs->setToolTip(
      plainToolTip(tr("The selected levels differ in this. Click to give them all the value shown.")));
  connect(row.differs, &QToolButton::clicked, this, [this, index] {
    const Property& shown = m_ofLevel.rows[index].property;
    editField(shown.info, settingField(*shown.info, shown.value));
  });
  section.grid->addWidget(row.differs, row.line, 2);
  row.differs->hide();
}

void PropertyPanel::markDifferences() {
  const auto mark = [this](const std::set<const FieldInfo*>& differing) {
    for (const Row& row : m_ofLevel.rows) row.differs->setHidden(!differing.contains(row.property.info));
  };
  const Document& document = *m_workspace.current();
  const std::size_t count = document.selection().size();
  m_manyNote->setHidden(count == 1);
  if (count == 1) {
    m_comparing.cancel();
    mark({});
    return;
  }
  m_manyNote->setText(tr("Changes apply to all %L1 selected levels. ≠ marks where they differ.").arg(count));
  m_comparing.start(
      [levels = selectedLevels(document)](const KeepGoing& keepGoing) { return differingFields(levels, keepGoing); },
      mark);
}

void PropertyPanel::complain(Section& section, const FieldInfo* field, const QString& reason) {
  const auto row = std::ranges::find(section.rows, field, [](const Row& each) { return each.property.info; });
  if (row == section.rows.end()) return;
  if (row->complaint == nullptr)
    section.grid->addWidget(row->complaint = plainLabel({}, "complaint"), row->line + 1, 0, 1, 3);
  // What was typed stays, to be mended rather than typed again.
  row->complaint->setText(tr("Not changed: %1 %2.").arg(localised(field->label), reason));
  row->complaint->show();
}

void PropertyPanel::apply(Section& section, std::size_t row, Result<FieldValue> entered) {
  if (m_workspace.current() == nullptr) return;
  const Property property = section.rows[row].property;
  const Result<FieldValue> value =
      entered.and_then([&](FieldValue typed) { return property.info->validated(std::move(typed)); });
  Document& document = *m_workspace.current();
  if (value && &section == &m_ofLevel && document.selection().size() > 1) {
    editField(property.info, changingField(*property.info, property.value, *value));
    return;
  }
  const Result<LevelPtr> level = value && *value == property.value ? document.level() : value.and_then(property.edited);
  if (!level) {
    complain(section, property.info, qt(level.error()));
    return;
  }
  // A tool's own settings are no part of the level.
  if (*level == document.level()) {
    refresh();
    return;
  }
  const Game& game = document.level()->game();
  const std::string before = game.summary(*document.level());
  document.editLevel(tr("Change %1").arg(localised(property.info->label)), *level);
  if (const std::string after = game.summary(**level); after != before) {
    emit m_feedback.remarked(tr("The level went from %1 to %2. Undo takes that back.").arg(qt(before), qt(after)));
  }
}

void PropertyPanel::editField(const FieldInfo* field, const LevelEdit& edit) {
  editSelected(tr("Change %1").arg(localised(field->label)), edit,
               [this, field](const QString& reason) { complain(m_ofLevel, field, reason); });
}

void PropertyPanel::applyCustom(const Extra& property) {
  if (m_workspace.current() == nullptr) return;
  const auto edit = [property, cleared = std::set<const Game*>()](const LevelPtr& level) mutable -> Result<LevelPtr> {
    // One level answers for the rest of its game, save those near the limit on keys.
    const bool doubtful = cleared.insert(&level->game()).second || level->extras.size() > JsonDocument::kMostKeys / 2;
    const Result<void> allowed =
        doubtful && !property.json.empty() ? checkCustomProperty(*level, property) : Result<void>();
    return allowed.map([&] { return withCustomProperty(level, property); });
  };
  editSelected((property.json.empty() ? tr("Remove “%1”") : tr("Set “%1”")).arg(qt(excerpt(property.key))), edit,
               [this](const QString& reason) { m_custom->complain(reason); });
}

void PropertyPanel::editSelected(const QString& action, const LevelEdit& edit,
                                 const std::function<void(const QString&)>& refused) {
  Document& document = *m_workspace.current();
  const std::vector<int> indexes = document.selection();
  const auto work = [pack = document.pack(), indexes,
                     edit](const KeepGoing& keepGoing) -> std::optional<Result<PackChange>> {
    std::optional<Result<Pack>> edited = editedAll(pack, indexes, LevelEdit(edit), keepGoing);
    if (!edited) return std::nullopt;
    return edited->map([](Pack& changed) { return PackChange{std::move(changed)}; });
  };
  const QString name =
      indexes.size() == 1 ? action : tr("%1 on %2 Levels").arg(action, QLocale().toString(qulonglong{indexes.size()}));
  m_editor.run(document, name, indexes.size(), work,
               [this, refused](const Result<void>& result) { result ? refresh() : refused(qt(result.error())); });
}

}  // namespace levelscope
