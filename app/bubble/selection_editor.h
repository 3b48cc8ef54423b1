#pragma once

#include <QCoreApplication>

#include "app/canvas/surface.h"
#include "core/bubble/selection.h"

namespace levelscope::bubble {

class BubbleEditor;

/// The editor's selection, and the edits made to it. A drag is a trial until it ends. So is a paste, turn or nudge that
/// would cut bubbles off, until it is confirmed or moved to where it fits.
class SelectionEditor {
  Q_DECLARE_TR_FUNCTIONS(SelectionEditor)

 public:
  explicit SelectionEditor(BubbleEditor& editor) : m_editor(editor) {}

  const Selection& current() const { return m_trial ? *m_trial : m_kept; }
  /// Tells the user what to do if it is empty.
  bool require();
  void clear();
  void selectAll();
  /// Keeps the selection through its own edits and those that leave its cells in place.
  void followLevel(bool sameLevel);

  void show(Selection trial);
  /// Returns the name of the step that was waiting, if one was.
  QString keepTrial();
  void dropTrial();

  void paste(const Patch& patch);
  void twist(Twist twist);
  void erase(const QString& action);
  /// With the current swatch or mix.
  void recolour();

  bool wantsKey(QKeyCombination key) const;
  void key(Qt::Key key);
  void paint(const Surface& surface, bool dragging) const;

 private:
  bool isWaiting() const { return !m_waitingAction.isEmpty(); }
  Selection lifted() const;
  void nudge(int rows, int columns);
  void propose(const QString& action, Selection moved);
  void confirm();
  void keep(Selection selection);

  BubbleEditor& m_editor;
  Selection m_kept;
  std::optional<Board> m_keptOn;
  std::optional<Selection> m_trial;
  QString m_waitingAction;
};

}  // namespace levelscope::bubble
