#include "app/import/choice_table.h"

#include <QHeaderView>

namespace levelscope {

QTreeView* ChoiceTable::createView(const char* name, std::initializer_list<int> widths) {
  auto* view = new QTreeView;
  view->setObjectName(name);
  view->setModel(this);
  view->setRootIsDecorated(false);
  view->setUniformRowHeights(true);
  view->setAllColumnsShowFocus(true);
  view->header()->setStretchLastSection(false);
  view->header()->setSectionsMovable(false);
  view->header()->setSectionResizeMode(0, QHeaderView::Stretch);
  for (int column = 1; const int width : widths) view->setColumnWidth(column++, width);
  view->setCurrentIndex(index(0, 0));
  return view;
}

void ChoiceTable::refresh() { emit dataChanged(index(0, 0), index(m_rows - 1, columnCount({}) - 1)); }

QVariant ChoiceTable::data(const QModelIndex& index, int role) const {
  return role == Qt::SizeHintRole ? QSize(0, 30) : m_cell(index.row(), index.column(), role);
}

QVariant ChoiceTable::headerData(int section, Qt::Orientation orientation, int role) const {
  return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_headings[section] : QVariant();
}

Qt::ItemFlags ChoiceTable::flags(const QModelIndex& index) const {
  const bool checkable = index.isValid() && data(index, Qt::CheckStateRole).isValid();
  return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsUserCheckable, checkable);
}

bool ChoiceTable::setData(const QModelIndex& index, const QVariant& value, int role) {
  if (role != Qt::CheckStateRole) return false;
  emit ticked(index.row(), value.toInt() == Qt::Checked);
  emit dataChanged(index, index);
  return true;
}

}  // namespace levelscope
