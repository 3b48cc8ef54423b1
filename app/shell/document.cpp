#include "app/shell/document.h"

#include <QFileInfo>
#include <QThreadPool>

#include "app/shell/level_list_diff.h"

namespace levelscope {
namespace {

/// Freeing a long history of large levels would hold up the window.
void freeInBackground(auto large) {
  QThreadPool::globalInstance()->start([held = std::move(large)] {});
}

/// An edit that is its own inverse: it trades what it holds for what the document holds.
class Swap final : public QUndoCommand {
 public:
  Swap(const QString& action, std::function<void()> trade)
      : QUndoCommand(action.simplified()), m_trade(std::move(trade)) {}
  Swap(const Swap&) = delete;
  Swap& operator=(const Swap&) = delete;
  ~Swap() override { freeInBackground(std::move(m_trade)); }
  void undo() override { m_trade(); }
  void redo() override { m_trade(); }

 private:
  std::function<void()> m_trade;
};

std::vector<int> sortedWith(std::vector<int> indexes, int index) {
  indexes.push_back(index);
  std::ranges::sort(indexes);
  indexes.erase(std::unique(indexes.begin(), indexes.end()), indexes.end());
  return indexes;
}

}  // namespace

Document::Document(Pack pack, QString path, QString untitledName)
    : m_pack(std::move(pack)), m_path(std::move(path)), m_untitledName(std::move(untitledName)) {
  connect(&m_undoStack, &QUndoStack::cleanChanged, this, &Document::titleChanged);
}

Document::~Document() { freeInBackground(std::move(m_pack)); }

QString Document::title() const { return m_path.isEmpty() ? m_untitledName : QFileInfo(m_path).fileName(); }

void Document::setCurrentIndex(int index) {
  if (index != m_current && index >= 0 && index < std::ssize(m_pack.levels)) select({}, index);
}

void Document::select(std::vector<int> selection, int current) {
  selection = sortedWith(std::move(selection), current);
  if (selection == m_selection && current == m_current) return;
  m_selection = std::move(selection);
  if (std::exchange(m_current, current) != current) {
    m_view.reset();
    emit levelChosen();
  } else {
    emit selectionChanged();
  }
}

void Document::editLevel(const QString& action, const LevelPtr& level) {
  m_undoStack.push(new Swap(action, [this, index = m_current, other = level]() mutable {
    setCurrentIndex(index);
    std::swap(m_pack.levels[index], other);
    emit levelEdited();
  }));
}

void Document::editPack(const QString& action, Pack pack, int current, std::vector<int> selection) {
  if (isSameVersion(pack, m_pack)) return;
  // The step keeps a difference in place of the other list, so that the history does not grow with the pack.
  ListDiff difference = diffOf(m_pack.levels, std::exchange(pack.levels, {}));
  m_undoStack.push(
      new Swap(action, [this, other = std::move(pack), diff = std::move(difference), otherCurrent = current,
                        otherSelection = sortedWith(std::move(selection), current)]() mutable {
        other.levels = patched(m_pack.levels, diff);
        std::swap(m_pack, other);
        std::swap(m_current, otherCurrent);
        std::swap(m_selection, otherSelection);
        const std::vector<LevelPtr> before = std::move(other.levels);
        diff = diffOf(m_pack.levels, before);
        announceChangeFrom(before[otherCurrent], otherCurrent, before.size());
      }));
}

void Document::goToStep(int step) {
  const LevelPtr shown = level();
  const int shownIndex = m_current;
  const std::size_t levelCount = m_pack.levels.size();
  {
    const QSignalBlocker quiet(this);
    m_undoStack.setIndex(step);
  }
  announceChangeFrom(shown, shownIndex, levelCount);
  emit titleChanged();
}

void Document::announceChangeFrom(const LevelPtr& shown, int shownIndex, std::size_t levelCount) {
  emit packEdited();
  if (level() == shown) {
    emit selectionChanged();
  } else if (m_current == shownIndex && m_pack.levels.size() == levelCount && &level()->game() == &shown->game() &&
             level()->idJson == shown->idJson) {
    emit levelEdited();
  } else {
    m_view.reset();
    emit levelChosen();
  }
}

void Document::setOnDisk(OnDisk state) {
  if (std::exchange(m_onDisk, state) != state) emit titleChanged();
}

void Document::settleWith(const QString& path, const QByteArray& fingerprint, bool holdsThisVersion) {
  m_path = path;
  m_fingerprint = fingerprint;
  m_onDisk = OnDisk::Same;
  holdsThisVersion ? m_undoStack.setClean() : m_undoStack.resetClean();
  emit titleChanged();
}

}  // namespace levelscope
