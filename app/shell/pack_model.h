#pragma once

#include <QAbstractListModel>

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

}  // namespace levelscope
