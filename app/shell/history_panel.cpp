#include "app/shell/history_panel.h"

#include <QScopedValueRollback>

#include "app/look/theme.h"
#include "app/widgets/small_widgets.h"

namespace levelscope {

/// Row N is the pack after N steps. Unlike `QUndoView`, it lets a long jump be shown once rather than step by step.
class HistoryPanel::Model final : public QAbstractListModel {
 public:
  Model(QObject* owner, const QUndoGroup& group) : QAbstractListModel(owner), m_group(group) {}

  void reset() {
    beginResetModel();
    endResetModel();
  }

  int rowCount(const QModelIndex& parent) const override {
    return parent.isValid() || m_group.activeStack() == nullptr ? 0 : m_group.activeStack()->count() + 1;
  }

  QVariant data(const QModelIndex& index, int role) const override {
    const QUndoStack* stack = m_group.activeStack();
    if (stack == nullptr || !index.isValid()) return {};
    const bool undone = index.row() > stack->index();
    if (role == Qt::ForegroundRole && undone) return Theme::current().dimText;
    if (role == Qt::FontRole && undone) {
      QFont font = interfaceFont();
      font.setItalic(true);
      return font;
    }
    if (role != Qt::DisplayRole) return {};
    if (index.row() == 0) return HistoryPanel::tr("As opened");
    const QString text = stack->text(index.row() - 1);
    return index.row() == stack->cleanIndex() ? HistoryPanel::tr("%1  ·  saved").arg(text) : text;
  }

 private:
  const QUndoGroup& m_group;
};

HistoryPanel::HistoryPanel(Workspace& workspace)
    : m_workspace(workspace), m_model(new Model(this, workspace.undoGroup())) {
  m_list->setObjectName("history");
  m_list->setAccessibleName(tr("Undo history"));
  m_list->setModel(m_model);
  m_list->setUniformItemSizes(true);
  m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  QVBoxLayout* layout = column(this, 8, 6);
  layout->addWidget(m_list);
  layout->addWidget(
      plainLabel(tr("Each edit to this pack is listed here. Click one to go back or forward to it."), "quiet"));
  connect(&workspace.undoGroup(), &QUndoGroup::indexChanged, this, &HistoryPanel::refresh);
  connect(&workspace.undoGroup(), &QUndoGroup::cleanChanged, this, &HistoryPanel::refresh);
  connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& row) {
    if (m_syncing || !row.isValid()) return;
    const QScopedValueRollback syncing(m_syncing, true);
    m_workspace.current()->goToStep(row.row());
    m_list->viewport()->update();
  });
}

void HistoryPanel::showEvent(QShowEvent* /*event*/) { refresh(); }

void HistoryPanel::refresh() {
  if (m_syncing || !isVisible()) return;
  const QScopedValueRollback syncing(m_syncing, true);
  m_model->reset();
  if (const QUndoStack* stack = m_workspace.undoGroup().activeStack())
    m_list->setCurrentIndex(m_model->index(stack->index()));
}

}  // namespace levelscope
