#include "app/shell/pack_panel.h"

#include <QScopedValueRollback>
#include <QToolButton>

#include "app/look/icons.h"
#include "app/look/qt_text.h"
#include "app/shell/document_tabs.h"
#include "app/widgets/search_field.h"

namespace levelscope {

PackPanel::PackPanel(Workspace& workspace, PackCommands& commands)
    : m_workspace(workspace),
      m_commands(commands),
      m_model(workspace),
      m_filter(searchField("levelFilter", tr("Filter by name or #tag"))) {
  m_name->setObjectName("packName");
  m_name->setPlaceholderText(tr("Name this pack"));
  m_name->setAccessibleName(tr("Pack name"));
  m_name->setMaxLength(std::numeric_limits<int>::max());
  m_list->setObjectName("levels");
  m_list->setAccessibleName(tr("Levels"));
  m_list->setModel(&m_model);
  m_list->setItemDelegate(&m_delegate);
  m_list->setContextMenuPolicy(Qt::CustomContextMenu);

  QVBoxLayout* fields = column(nullptr, 0, 4);
  fields->setContentsMargins(8, 2, 8, 6);
  fields->addWidget(m_name);
  fields->addWidget(m_filter);
  QVBoxLayout* layout = column(this);
  layout->addLayout(fields);
  layout->addWidget(m_list);
  layout->addWidget(m_count);
  layout->addWidget(createBar());

  connect(m_name, &QLineEdit::editingFinished, this, &PackPanel::renamePack);
  connect(m_filter, &QLineEdit::textChanged, this, &PackPanel::filter);
  connect(m_filter, &QLineEdit::returnPressed, this, [this] {
    if (m_model.rowCount() == 0) return;
    m_workspace.current()->setCurrentIndex(m_model.packIndexAt(0));
    m_list->setFocus();
  });
  connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, &PackPanel::takeSelection);
  connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, &PackPanel::takeSelection);
  connect(&m_model, &PackModel::modelReset, this, &PackPanel::showSelection);
  connect(&workspace, &Workspace::packChanged, this, &PackPanel::showPack);
  connect(&workspace, &Workspace::levelChosen, this, &PackPanel::showSelection);
  connect(&workspace, &Workspace::selectionChanged, this, &PackPanel::showSelection);
  connect(&workspace, &Workspace::levelEdited, &m_delegate, &PackDelegate::noteEdit);
  connect(&m_delegate, &PackDelegate::thumbnailsWanted, this, &PackPanel::repaintRows);
  connectCommands();
}

QToolBar* PackPanel::createBar() {
  QToolBar* bar = smallToolBar(m_commands.barActions());
  auto* games = new QToolButton;
  games->setIcon(icon("chevron-down"));
  games->setIconSize({11, 18});
  games->setToolTip(tr("Add a level of any game"));
  games->setAccessibleName(games->toolTip());
  games->setMenu(&m_commands.gamesMenu());
  games->setPopupMode(QToolButton::InstantPopup);
  bar->insertWidget(m_commands.barActions()[1], games);
  return bar;
}

void PackPanel::connectCommands() {
  connect(m_list, &PackView::customContextMenuRequested, this,
          [this](QPoint place) { m_commands.menu().popup(m_list->viewport()->mapToGlobal(place)); });
  connect(m_list, &PackView::droppedInGap, this, [this](int gap) {
    m_commands.moveBefore(gap < m_model.rowCount() ? m_model.packIndexAt(gap) : m_model.packIndexAt(gap - 1) + 1);
  });
  connect(m_list, &PackView::droppedOutside, this, &PackPanel::copyToTabAt);
  const auto revealCurrent = [this] {
    if (!m_model.rowOf(m_workspace.current()->currentIndex()).isValid()) m_filter->clear();
  };
  connect(&m_commands, &PackCommands::levelsAdded, this, revealCurrent);
  connect(&m_commands, &PackCommands::renameWanted, this, [this, revealCurrent] {
    revealCurrent();
    m_list->edit(m_list->currentIndex());
  });
  connect(&m_commands, &PackCommands::filterWanted, this, [this] {
    m_filter->setFocus();
    m_filter->selectAll();
  });
}

bool PackPanel::perform(EditCommand command) {
  if (!listHasFocus()) return false;
  if (command == EditCommand::SelectAll) {
    m_list->selectAll();
  } else if (command == EditCommand::SelectNone) {
    m_workspace.current()->select({}, m_workspace.current()->currentIndex());
  } else {
    m_commands.perform(command);
  }
  return true;
}

void PackPanel::filter(const QString& text) {
  m_model.setFilter(text);
  Document* document = m_workspace.current();
  if (document == nullptr || text.isEmpty()) return;
  // No command should reach a level that is neither listed nor on the canvas.
  std::vector<int> listed = document->selection();
  std::erase_if(listed, [this](int index) { return !m_model.rowOf(index).isValid(); });
  document->select(std::move(listed), document->currentIndex());
}

void PackPanel::showPack() {
  const Document* document = m_workspace.current();
  if (std::exchange(m_shown, document) != document && !m_filter->text().isEmpty()) m_filter->clear();
  if (document != nullptr) m_name->setText(qt(document->pack().name));
}

void PackPanel::showSelection() {
  const Document* document = m_workspace.current();
  if (document == nullptr) return;
  m_delegate.setEditedRow(m_model.rowOf(document->currentIndex()).row());
  const std::size_t total = document->pack().levels.size();
  QString count = total == 1 ? tr("1 level") : tr("%L1 levels").arg(total);
  if (std::cmp_less(m_model.rowCount(), total)) count = tr("%L1 of %2").arg(m_model.rowCount()).arg(count);
  const std::size_t selected = document->selection().size();
  m_count->setText(selected > 1 ? tr("%1, %L2 selected").arg(count).arg(selected) : count);
  if (m_syncing) return;

  const QScopedValueRollback syncing(m_syncing, true);
  QItemSelection rows;
  for (const int index : document->selection()) {
    const QModelIndex row = m_model.rowOf(index);
    if (!row.isValid()) continue;
    if (!rows.isEmpty() && rows.back().bottom() + 1 == row.row()) {
      rows.back() = {rows.back().topLeft(), row};
    } else {
      rows << QItemSelectionRange(row);
    }
  }
  m_list->selectionModel()->setCurrentIndex(m_model.rowOf(document->currentIndex()), QItemSelectionModel::NoUpdate);
  m_list->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
}

void PackPanel::takeSelection() {
  Document* document = m_workspace.current();
  if (m_syncing || document == nullptr) return;
  std::vector<int> indexes;
  for (const QItemSelectionRange& range : m_list->selectionModel()->selection()) {
    for (int row = range.top(); row <= range.bottom(); ++row) indexes.push_back(m_model.packIndexAt(row));
  }
  if (indexes.empty()) return;
  int current = std::ranges::count(indexes, document->currentIndex()) > 0 ? document->currentIndex() : indexes.front();
  if (m_list->selectionModel()->isSelected(m_list->currentIndex()))
    current = m_model.packIndexAt(m_list->currentIndex().row());
  const QScopedValueRollback syncing(m_syncing, true);
  document->select(std::move(indexes), current);
}

void PackPanel::copyToTabAt(QPoint globalPlace) {
  const auto* tabs = window()->findChild<DocumentTabs*>();
  Document* other = tabs->documentAt(tabs->tabAt(tabs->mapFromGlobal(globalPlace)));
  if (other != nullptr && other != m_workspace.current()) m_commands.copyTo(*other);
}

void PackPanel::renamePack() {
  Document* document = m_workspace.current();
  if (document == nullptr || !m_name->isModified()) return;
  Pack pack = document->pack();
  pack.name = m_name->text().toStdString();
  document->editPack(tr("Rename Pack"), std::move(pack), document->currentIndex(), document->selection());
}

}  // namespace levelscope
