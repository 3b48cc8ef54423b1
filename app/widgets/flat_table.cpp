#include "app/widgets/flat_table.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

#include "app/look/theme.h"

namespace levelscope {
namespace {

/// Draws a cell directly, which is several times quicker than through the style sheet.
class CellDelegate final : public QStyledItemDelegate {
 public:
  using QStyledItemDelegate::QStyledItemDelegate;

  QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
    const int iconWidth = index.data(Qt::DecorationRole).isValid() ? kIconSide + 4 : 0;
    return {2 * kInset + iconWidth + option.fontMetrics.horizontalAdvance(displayText(index.data(), option.locale)) + 1,
            22};
  }

  void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
    if (option.state.testFlag(QStyle::State_Selected)) painter->fillRect(option.rect, Theme::current().selection);
    QRect room = option.rect.adjusted(kInset, 0, -kInset, 0);
    if (const QVariant picture = index.data(Qt::DecorationRole); picture.isValid()) {
      picture.value<QIcon>().paint(painter, room.left(), room.center().y() - kIconSide / 2 + 1, kIconSide, kIconSide);
      room.setLeft(room.left() + kIconSide + 4);
    }
    const QVariant colour = index.data(Qt::ForegroundRole);
    painter->setPen(colour.isValid() ? colour.value<QBrush>().color() : Theme::current().text);
    painter->drawText(
        room, Qt::AlignVCenter | Qt::TextSingleLine,
        option.fontMetrics.elidedText(displayText(index.data(), option.locale), Qt::ElideRight, room.width()));
  }

 private:
  static constexpr int kInset = 7;
  static constexpr int kIconSide = 16;
};

}  // namespace

QTreeWidget* flatTable(const QStringList& headings) {
  auto* table = new QTreeWidget;
  table->setHeaderLabels(headings);
  table->setAccessibleName(headings.value(0));
  table->setItemDelegate(new CellDelegate(table));
  table->setRootIsDecorated(false);
  table->setUniformRowHeights(true);
  table->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  table->header()->setStretchLastSection(false);
  table->header()->setMinimumSectionSize(24);
  table->header()->setResizeContentsPrecision(0);
  table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
  return table;
}

QTreeWidgetItem& rowOf(QTreeWidget& table, int row) {
  return row < table.topLevelItemCount() ? *table.topLevelItem(row) : *new QTreeWidgetItem(&table);
}

void finishRows(QTreeWidget& table, int rows) {
  while (table.topLevelItemCount() > rows) delete table.topLevelItem(table.topLevelItemCount() - 1);
  // Done once here, because QHeaderView::ResizeToContents measures every row again for each cell that is set.
  for (int column = 1; column < table.columnCount(); ++column) {
    if (table.header()->sectionResizeMode(column) != QHeaderView::Stretch) table.resizeColumnToContents(column);
  }
}

}  // namespace levelscope
