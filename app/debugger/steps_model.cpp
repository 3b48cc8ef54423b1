#include "app/debugger/steps_model.h"

#include "app/look/qt_text.h"

namespace levelscope {

void StepsModel::setTrace(std::shared_ptr<const Trace> trace, const QString& title, std::optional<ThingId> thing) {
  constexpr std::size_t kMostOpened = 50;
  constexpr int kLongestOpenPhase = 24;
  m_trace = std::move(trace);
  m_title = title;
  m_open.assign(m_trace->size(), false);
  m_involved.clear();
  std::size_t phase = 0;
  int children = 0;
  for (std::uint32_t step = 0; step < m_trace->size(); ++step) {
    if (m_trace->depth(step) == 0) {
      phase = step;
      children = 0;
    } else if (m_trace->depth(step) == 1) {
      m_open[phase] = ++children <= kLongestOpenPhase;
    }
    if (thing && m_trace->involves(step, *thing)) m_involved.push_back(step);
  }
  for (std::size_t index = 0; index < std::min(kMostOpened, m_involved.size()); ++index)
    openAncestors(m_involved[index]);
  layOut();
}

void StepsModel::clear() {
  beginResetModel();
  m_trace.reset();
  m_rows.clear();
  m_involved.clear();
  endResetModel();
}

void StepsModel::showOnlyInvolved(bool only) {
  m_onlyInvolved = only;
  if (m_trace) layOut();
}

bool StepsModel::openAncestors(std::size_t step) {
  bool opened = false;
  for (int depth = m_trace->depth(step); depth > 0;) {
    if (m_trace->depth(--step) >= depth) continue;
    depth = m_trace->depth(step);
    opened = opened || !m_open[step];
    m_open[step] = true;
  }
  return opened;
}

void StepsModel::layOut() {
  beginResetModel();
  m_rows.clear();
  if (m_onlyInvolved && !m_involved.empty()) {
    m_rows = m_involved;
  } else {
    int deepestShown = 0;
    for (std::uint32_t step = 0; step < m_trace->size(); ++step) {
      if (m_trace->depth(step) > deepestShown) continue;
      m_rows.push_back(step);
      deepestShown = m_trace->depth(step) + (m_open[step] ? 1 : 0);
    }
  }
  endResetModel();
}

int StepsModel::reveal(std::size_t step) {
  if (openAncestors(step)) layOut();
  return static_cast<int>(std::ranges::upper_bound(m_rows, step) - m_rows.begin());
}

void StepsModel::toggle(int row) {
  const std::optional<std::size_t> step = stepAt(row);
  if (!step || !hasChildren(*step)) return;
  m_open[*step].flip();
  layOut();
}

int StepsModel::rowCount(const QModelIndex& parent) const {
  return parent.isValid() || !m_trace ? 0 : 1 + static_cast<int>(m_rows.size());
}

QVariant StepsModel::data(const QModelIndex& index, int role) const {
  if (!index.isValid()) return {};
  const std::optional<std::size_t> step = stepAt(index.row());
  if (!step) return role == Qt::DisplayRole ? m_title : QVariant();
  switch (role) {
    case Qt::DisplayRole:
      return qt(m_trace->describe(*step));
    case Qt::ToolTipRole:
      return plainToolTip(qt(m_trace->describe(*step)));
    case DepthRole:
      return m_trace->depth(*step);
    case FoldRole:
      return static_cast<int>(!hasChildren(*step) ? Fold::Leaf : m_open[*step] ? Fold::Open : Fold::Closed);
    case InvolvedRole:
      return std::ranges::binary_search(m_involved, *step);
    default:
      return {};
  }
}

}  // namespace levelscope
