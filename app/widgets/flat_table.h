#pragma once

#include <QTreeWidget>

namespace levelscope {

/// A flat table whose first column takes the spare width.
QTreeWidget* flatTable(const QStringList& headings);
/// The row, made if need be. Reusing rows keeps a table's scroll position through a refresh.
QTreeWidgetItem& rowOf(QTreeWidget& table, int row);
/// Drops the rows past these, and fits the columns to the rest.
void finishRows(QTreeWidget& table, int rows);

}  // namespace levelscope
