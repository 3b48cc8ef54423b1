#include "app/shell/pack_panel.h"

#include "app/look/qt_text.h"
#include "app/widgets/small_widgets.h"
#include "core/game/game.h"

namespace levelscope {

PackPanel::PackPanel(Workspace& workspace) : m_workspace(workspace), m_model(workspace) {
  const auto command = [this](const ActionSpec& spec, std::function<bool(int, int)> allowed,
                              const std::function<void(Document&)>& run) {
    m_allowed.push_back(std::move(allowed));
    m_commands << makeAction(this, spec, [this, run] { run(*m_workspace.current()); });
  };
  const auto hasRoom = [](int /*index*/, int count) { return count < static_cast<int>(Pack::kMostLevels); };
  const auto notFirst = [](int index, int /*count*/) { return index > 0; };
  const auto notLast = [](int index, int count) { return index + 1 < count; };
  command({"addLevel", tr("&Add Level"), "add", {QKeySequence("Ctrl+Shift+N")}}, hasRoom,
          [this](Document& document) { insert(tr("Add Level"), document.level()->game().newLevel()); });
  command({"duplicateLevel", tr("D&uplicate Level"), "duplicate", {QKeySequence("Ctrl+Shift+D")}}, hasRoom,
          [this](Document& document) { insert(tr("Duplicate Level"), withFreshId(*document.level())); });
  command(
      {"deleteLevel", tr("&Delete Level"), "delete"}, [](int /*index*/, int count) { return count > 1; },
      [this](Document&) { removeCurrent(); });
  command({"moveLevelUp", tr("Move Level &Earlier"), "up", {QKeySequence("Alt+Up")}}, notFirst,
          [this](Document&) { moveCurrent(-1); });
  command({"moveLevelDown", tr("Move Level &Later"), "down", {QKeySequence("Alt+Down")}}, notLast,
          [this](Document&) { moveCurrent(1); });
  QToolBar* bar = smallToolBar(m_commands);
  command({"previousLevel", tr("&Previous Level"), {}, {Qt::Key_PageUp}}, notFirst,
          [](Document& document) { document.setCurrentIndex(document.currentIndex() - 1); });
  command({"nextLevel", tr("&Next Level"), {}, {Qt::Key_PageDown}}, notLast,
          [](Document& document) { document.setCurrentIndex(document.currentIndex() + 1); });

  m_name->setPlaceholderText(tr("Name this pack"));
  m_name->setAccessibleName(tr("Pack name"));
  m_name->setFocusPolicy(Qt::ClickFocus);
  m_list->setObjectName("levels");
  m_list->setAccessibleName(tr("Levels"));
  m_list->setModel(&m_model);
  m_list->setItemDelegate(&m_delegate);
  m_list->setUniformItemSizes(true);
  m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
  m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
  m_list->addActions(bar->actions());

  auto* nameRow = new QHBoxLayout;
  nameRow->setContentsMargins(8, 2, 8, 6);
  nameRow->addWidget(m_name);
  QVBoxLayout* layout = column(this);
  layout->addLayout(nameRow);
  layout->addWidget(m_list);
  layout->addWidget(bar);

  connect(m_name, &QLineEdit::editingFinished, this, &PackPanel::rename);
  connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& index) {
    if (Document* document = m_workspace.current()) document->setCurrentIndex(index.row());
  });
  connect(&workspace, &Workspace::packChanged, this, &PackPanel::refresh);
  connect(&workspace, &Workspace::levelChosen, this, &PackPanel::refresh);
}

void PackPanel::setCommandsEnabled(bool enabled) {
  m_commandsEnabled = enabled;
  const Document* document = m_workspace.current();
  for (int index = 0; index < m_commands.size(); ++index) {
    m_commands[index]->setEnabled(enabled && document != nullptr &&
                                  m_allowed[index](document->currentIndex(), m_model.rowCount({})));
  }
}

void PackPanel::refresh() {
  setCommandsEnabled(m_commandsEnabled);
  if (const Document* document = m_workspace.current()) {
    m_name->setText(qt(document->pack().name));
    m_list->selectionModel()->setCurrentIndex(m_model.index(document->currentIndex()),
                                              QItemSelectionModel::ClearAndSelect);
  }
}

void PackPanel::insert(const QString& action, const LevelPtr& level) {
  Document& document = *m_workspace.current();
  Pack pack = document.pack();
  const int index = document.currentIndex() + 1;
  pack.levels.insert(pack.levels.begin() + index, level);
  document.editPack(action, std::move(pack), index);
}

void PackPanel::removeCurrent() {
  Document& document = *m_workspace.current();
  Pack pack = document.pack();
  pack.levels.erase(pack.levels.begin() + document.currentIndex());
  const int index = std::min(document.currentIndex(), static_cast<int>(pack.levels.size()) - 1);
  document.editPack(tr("Delete Level"), std::move(pack), index);
}

void PackPanel::moveCurrent(int by) {
  Document& document = *m_workspace.current();
  Pack pack = document.pack();
  std::swap(pack.levels[document.currentIndex()], pack.levels[document.currentIndex() + by]);
  document.editPack(tr("Move Level"), std::move(pack), document.currentIndex() + by);
}

void PackPanel::rename() {
  Document* document = m_workspace.current();
  if (document == nullptr || !m_name->isModified() || m_name->text() == qt(document->pack().name)) return;
  Pack pack = document->pack();
  pack.name = m_name->text().toStdString();
  document->editPack(tr("Rename Pack"), std::move(pack), document->currentIndex());
}

}  // namespace levelscope
