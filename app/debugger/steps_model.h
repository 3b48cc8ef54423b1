#pragma once

#include <QAbstractListModel>

#include "core/game/trace.h"

namespace levelscope {

/// A trace as the rows of a tree that are open. It is a flat list, because a QTreeView lays out every child of an open
/// row, and a search can have a hundred thousand. Row 0 stands for the whole frame.
class StepsModel : public QAbstractListModel {
  Q_OBJECT

 public:
  enum Role : std::uint16_t { DepthRole = Qt::UserRole, FoldRole, InvolvedRole };
  enum class Fold : std::uint8_t { Leaf, Closed, Open };

  /// Opens the way to the steps that involve `thing`.
  void setTrace(std::shared_ptr<const Trace> trace, const QString& title, std::optional<ThingId> thing);
  void clear();
  const Trace* trace() const { return m_trace.get(); }
  const std::vector<std::uint32_t>& involvedSteps() const { return m_involved; }
  void showOnlyInvolved(bool only);

  std::optional<std::size_t> stepAt(int row) const {
    return row > 0 ? std::optional<std::size_t>(m_rows[row - 1]) : std::nullopt;
  }
  /// The step's row, after opening whatever hid it.
  int reveal(std::size_t step);
  void toggle(int row);

  int rowCount(const QModelIndex& parent) const override;
  QVariant data(const QModelIndex& index, int role) const override;

 private:
  bool hasChildren(std::size_t step) const {
    return step + 1 < m_trace->size() && m_trace->depth(step + 1) > m_trace->depth(step);
  }
  bool openAncestors(std::size_t step);
  void layOut();

  std::shared_ptr<const Trace> m_trace;
  QString m_title;
  std::vector<bool> m_open;
  std::vector<std::uint32_t> m_involved;
  std::vector<std::uint32_t> m_rows;
  bool m_onlyInvolved = false;
};

}  // namespace levelscope
