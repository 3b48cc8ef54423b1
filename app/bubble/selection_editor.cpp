#include "app/bubble/selection_editor.h"

#include "app/bubble/bubble_editor.h"
#include "app/bubble/patch_painter.h"

namespace levelscope::bubble {

bool SelectionEditor::require() {
  if (current().isEmpty())
    m_editor.say(tr("Select some bubbles first, with one of the selection tools or Select All."));
  return !current().isEmpty();
}

void SelectionEditor::keep(Selection selection) {
  const bool wasEmpty = m_kept.isEmpty();
  m_kept = std::move(selection);
  m_keptOn = m_kept.isEmpty() ? std::nullopt : std::optional(asBubble(*m_editor.level()).board);
  m_trial.reset();
  m_waitingAction.clear();
  if (wasEmpty != m_kept.isEmpty()) emit m_editor.choiceChanged();
  emit m_editor.changed();
}

void SelectionEditor::clear() {
  dropTrial();
  if (!m_kept.isEmpty()) keep({});
}

void SelectionEditor::selectAll() {
  if (!m_editor.isSelecting()) m_editor.choose(Tool::Rectangle);
  const Board& board = m_editor.saved().board;
  const Room used{board.grid(), board.usedRows()};
  keep(Selection(board, cellsBetween(used, {0, 1}, {used.rows, used.lastHalf()})));
}

void SelectionEditor::followLevel(bool sameLevel) {
  m_trial.reset();
  m_waitingAction.clear();
  const Board& board = m_editor.saved().board;
  if (m_kept.isEmpty() || (sameLevel && board == m_keptOn)) return;
  const bool inPlace = sameLevel && !m_kept.isLifted() && board.grid() == m_keptOn->grid();
  keep(inPlace ? Selection(board, cellsOf(m_editor.room(), m_kept.patch())) : Selection());
}

void SelectionEditor::show(Selection trial) {
  m_trial = std::move(trial);
  if (m_trial->isLifted()) m_editor.preview(m_trial->landed(m_editor.room()));
}

QString SelectionEditor::keepTrial() {
  QString action = m_waitingAction;
  if (!m_trial) return action;
  if (const int cut = countCut(m_editor.room(), m_trial->patch()); cut > 0)
    m_editor.say(tr("%Ln bubble(s) cut off. Undo, or move the selection back in, to lose none.", nullptr, cut));
  keep(*std::exchange(m_trial, std::nullopt));
  return action;
}

void SelectionEditor::dropTrial() {
  m_waitingAction.clear();
  if (std::exchange(m_trial, std::nullopt)) m_editor.dropPreview();
}

Selection SelectionEditor::lifted() const { return current().lifted(m_editor.saved().board, m_editor.room()); }

void SelectionEditor::propose(const QString& action, Selection moved) {
  show(std::move(moved));
  if (!isWaiting()) m_waitingAction = action;
  emit m_editor.revealWanted(worldOf(m_trial->patch().bounds()));
  if (countCut(m_editor.room(), m_trial->patch()) == 0) confirm();
}

void SelectionEditor::confirm() {
  const QString action = keepTrial();
  m_editor.commit(action, asBubble(*m_editor.level()));
}

void SelectionEditor::paste(const Patch& patch) {
  if (!m_editor.isSelecting()) m_editor.choose(Tool::Rectangle);
  propose(tr("Paste"), Selection::pasted(m_editor.saved().board, m_editor.room(), patch));
}

void SelectionEditor::twist(Twist twist) {
  if (require())
    propose(twist >= Twist::TurnLeft ? tr("Rotate") : tr("Flip"), lifted().twisted(m_editor.room(), twist));
}

void SelectionEditor::nudge(int rows, int columns) {
  const Room room = m_editor.room();
  const Patch& patch = current().patch();
  // Up and down zigzag, which keeps the column, unless a wall is in the way.
  Hex step{rows, rows == 0 ? 2 * columns : room.grid.isShifted(patch.middle().row) ? -1 : 1};
  const Hex other{rows, -step.half};
  if (rows != 0 && countCut(room, patch.movedBy(other)) < countCut(room, patch.movedBy(step))) step = other;
  propose(tr("Move"), lifted().movedBy(step));
}

void SelectionEditor::erase(const QString& action) {
  if (!require()) return;
  Board board = lifted().under();
  clear();
  m_editor.commit(action, std::move(board));
}

void SelectionEditor::recolour() {
  m_editor.settle();
  if (!require()) return;
  const Room room = m_editor.room();
  Board board = m_editor.saved().board;
  std::vector<Hex> hexes = cellsOf(room, m_kept.patch());
  keep(Selection(board, hexes));
  std::erase_if(hexes, [&](Hex hex) { return !board.holds(room.cellAt(hex)); });
  const bool allMarked = std::ranges::all_of(hexes, [&](Hex hex) { return isMarked(board.at(room.cellAt(hex))); });
  paintCells(board, room, hexes, m_editor.inkFrom(withMark(Kind::Red, allMarked)));
  m_editor.commit(tr("Recolour"), std::move(board));
}

bool SelectionEditor::wantsKey(QKeyCombination key) const {
  if (current().isEmpty() || (key.keyboardModifiers() & ~Qt::KeypadModifier) != 0) return false;
  return key.key() == Qt::Key_Escape || key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter ||
         (key.key() >= Qt::Key_Left && key.key() <= Qt::Key_Down);
}

void SelectionEditor::key(Qt::Key key) {
  if (key == Qt::Key_Left || key == Qt::Key_Right) {
    nudge(0, key == Qt::Key_Left ? -1 : 1);
  } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
    nudge(key == Qt::Key_Up ? -1 : 1, 0);
  } else if (!isWaiting()) {
    clear();
  } else if (key == Qt::Key_Escape) {
    dropTrial();
  } else {
    confirm();
  }
}

void SelectionEditor::paint(const Surface& surface, bool dragging) const {
  const Room room = m_editor.room();
  paintOutline(surface, room, current().patch(), ink::kSky);
  if (m_trial) paintCut(surface, room, m_trial->patch(), dragging ? tr("Esc cancels") : tr("Return cuts, Esc cancels"));
}

}  // namespace levelscope::bubble
