#pragma once

#include <chrono>

#include <QCache>
#include <QStyledItemDelegate>
#include <QTimer>

#include "core/game/level.h"

namespace levelscope {

/// Draws a level's thumbnail, name, summary and tags. Thumbnails are made as their rows come into sight, a few at a
/// time.
class PackDelegate : public QStyledItemDelegate {
  Q_OBJECT

 public:
  /// Draws over the thumbnail of a level that is in sight.
  using Badge = std::function<void(QPainter& painter, const QRect& thumbnail, const LevelPtr& level)>;

  PackDelegate();

  void setBadge(Badge badge) { m_badge = std::move(badge); }
  /// The row of the level on the canvas.
  void setEditedRow(int row);
  void noteEdit();
  QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
  void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
  QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
  void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                            const QModelIndex& index) const override;

 signals:
  /// Some were put off, and can be made now.
  void thumbnailsWanted();

 private:
  struct Thumbnail {
    std::weak_ptr<const Level> level;  // Tells a level from a later one at the same address.
    QImage image;
    QString summary;
    std::chrono::nanoseconds cost{};
  };

  Thumbnail thumbnail(const LevelPtr& level, int row, double pixelRatio) const;

  mutable QCache<const Level*, Thumbnail> m_thumbnails{400};
  Badge m_badge;
  int m_editedRow = -1;
  mutable Thumbnail m_beforeEdit;
  mutable std::chrono::nanoseconds m_spent{};  // Since the last rest.
  mutable bool m_behind = false;
  bool m_rested = true;  // Since the last edit.
  mutable QTimer m_rest;
};

}  // namespace levelscope
