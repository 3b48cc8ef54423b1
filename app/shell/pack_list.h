#pragma once

#include <QAbstractListModel>
#include <QCache>
#include <QStyledItemDelegate>

#include "app/shell/workspace.h"

namespace levelscope {

/// The levels of the current document.
class PackModel : public QAbstractListModel {
  Q_OBJECT

 public:
  explicit PackModel(Workspace& workspace);

  const LevelPtr& levelAt(int row) const { return m_workspace.current()->pack().levels[row]; }
  int rowCount(const QModelIndex& parent) const override;
  QVariant data(const QModelIndex& index, int role) const override;

 private:
  Workspace& m_workspace;
};

/// Draws a level's thumbnail, name and summary. A thumbnail is made when its row first comes into sight.
class PackDelegate : public QStyledItemDelegate {
  Q_OBJECT

 public:
  QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
  void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

 private:
  struct Thumbnail {
    std::weak_ptr<const Level> level;  // Tells a level from a later one at the same address.
    QImage image;
  };

  QImage thumbnail(const LevelPtr& level, double pixelRatio) const;

  mutable QCache<const Level*, Thumbnail> m_thumbnails{400};
};

}  // namespace levelscope
