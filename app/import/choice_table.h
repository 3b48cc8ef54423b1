#pragma once

#include <QAbstractTableModel>
#include <QTreeView>

namespace levelscope {

/// A table that asks for each cell as it is shown, since a file may bring any number of rows.
class ChoiceTable : public QAbstractTableModel {
  Q_OBJECT

 public:
  using Cell = std::function<QVariant(int row, int column, int role)>;

  ChoiceTable(QStringList headings, int rows, Cell cell)
      : m_headings(std::move(headings)), m_rows(rows), m_cell(std::move(cell)) {}

  /// The first column takes the spare width, and the others have these.
  QTreeView* createView(const char* name, std::initializer_list<int> widths);
  void refresh();

  int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_rows; }
  int columnCount(const QModelIndex& parent) const override {
    return parent.isValid() ? 0 : static_cast<int>(m_headings.size());
  }
  QVariant data(const QModelIndex& index, int role) const override;
  QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
  Qt::ItemFlags flags(const QModelIndex& index) const override;
  bool setData(const QModelIndex& index, const QVariant& value, int role) override;

 signals:
  /// For a cell that has a check state.
  void ticked(int row, bool on);

 private:
  QStringList m_headings;
  int m_rows;
  Cell m_cell;
};

}  // namespace levelscope
