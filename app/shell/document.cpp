#include "app/shell/document.h"

#include <QFileInfo>

namespace levelscope {
namespace {

/// An edit that is its own inverse: it trades what it holds for what the document holds.
class Swap final : public QUndoCommand {
 public:
  Swap(const QString& action, std::function<void()> trade) : QUndoCommand(action), m_trade(std::move(trade)) {}
  void undo() override { m_trade(); }
  void redo() override { m_trade(); }

 private:
  std::function<void()> m_trade;
};

}  // namespace

Document::Document(Pack pack, QString path, QString untitledName)
    : m_pack(std::move(pack)), m_path(std::move(path)), m_untitledName(std::move(untitledName)) {
  connect(&m_undoStack, &QUndoStack::cleanChanged, this, &Document::titleChanged);
}

QString Document::title() const { return m_path.isEmpty() ? m_untitledName : QFileInfo(m_path).fileName(); }

void Document::setCurrentIndex(int index) {
  if (index == m_current || index < 0 || index >= std::ssize(m_pack.levels)) return;
  m_current = index;
  emit levelChosen();
}

void Document::editLevel(const QString& action, const LevelPtr& level) {
  m_undoStack.push(new Swap(action, [this, index = m_current, other = level]() mutable {
    setCurrentIndex(index);
    std::swap(m_pack.levels[index], other);
    emit levelEdited();
  }));
}

void Document::editPack(const QString& action, Pack pack, int current) {
  m_undoStack.push(new Swap(action, [this, other = std::move(pack), otherCurrent = current]() mutable {
    const LevelPtr shown = level();
    std::swap(m_pack, other);
    std::swap(m_current, otherCurrent);
    emit packEdited();
    if (level() != shown) emit levelChosen();
  }));
}

void Document::markSaved(const QString& path) {
  m_path = path;
  m_undoStack.setClean();
  emit titleChanged();
}

}  // namespace levelscope
