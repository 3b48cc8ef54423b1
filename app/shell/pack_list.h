#pragma once

#include <QAbstractListModel>
#include <QCache>
#include <QStyledItemDelegate>

#include "app/shell/workspace.h"

namespace levelscope {

/// Its name on one line, or else its number.
QString levelTitle(const Level& level, int index);
/// Whether each word is part of its name or of a tag. A word that starts with # must be a whole tag.
bool matchesFilter(const Level& level, int index, const QStringList& words);

/// The levels of the current document that pass the filter.
class PackModel : public QAbstractListModel {
  Q_OBJECT

 public:
  explicit PackModel(Workspace& workspace);

  void setFilter(const QString& text);
  int packIndexAt(int row) const { return m_rows[row]; }
  /// Not valid if the level is filtered out.
  QModelIndex rowOf(int packIndex) const;
  const LevelPtr& levelAt(int row) const { return m_workspace.current()->pack().levels[m_rows[row]]; }

  int rowCount(const QModelIndex& parent = {}) const override;
  Qt::ItemFlags flags(const QModelIndex& index) const override;
  QVariant data(const QModelIndex& index, int role) const override;
  /// Renames a level.
  bool setData(const QModelIndex& index, const QVariant& value, int role) override;

 private:
  void refill();

  Workspace& m_workspace;
  QStringList m_words;
  std::vector<int> m_rows;
};

/// Draws a level's thumbnail, name, summary and tags. A thumbnail is made when its row first comes into sight.
class PackDelegate : public QStyledItemDelegate {
  Q_OBJECT

 public:
  /// Draws over the thumbnail of a level that is in sight.
  using Badge = std::function<void(QPainter& painter, const QRect& thumbnail, const LevelPtr& level)>;

  void setBadge(Badge badge) { m_badge = std::move(badge); }
  QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
  void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
  QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
  void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                            const QModelIndex& index) const override;

 private:
  struct Thumbnail {
    std::weak_ptr<const Level> level;  // Tells a level from a later one at the same address.
    QImage image;
  };

  QImage thumbnail(const LevelPtr& level, double pixelRatio) const;

  mutable QCache<const Level*, Thumbnail> m_thumbnails{400};
  Badge m_badge;
};

}  // namespace levelscope
