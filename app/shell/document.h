#pragma once

#include <QUndoStack>

#include "core/game/level.h"

namespace levelscope {

/// An open pack, with its undo history and the level being worked on.
class Document : public QObject {
  Q_OBJECT

 public:
  /// With no path it has yet to be saved, and goes by `untitledName`.
  Document(Pack pack, QString path, QString untitledName);

  const Pack& pack() const { return m_pack; }
  const QString& path() const { return m_path; }
  QString title() const;
  bool isModified() const { return !m_undoStack.isClean(); }
  QUndoStack& undoStack() { return m_undoStack; }

  int currentIndex() const { return m_current; }
  const LevelPtr& level() const { return m_pack.levels[m_current]; }
  void setCurrentIndex(int index);

  /// Replaces the current level, as one undo step.
  void editLevel(const QString& action, const LevelPtr& level);
  /// For a change to the list of levels or to the pack itself.
  void editPack(const QString& action, Pack pack, int current);
  void markSaved(const QString& path);

 signals:
  /// The current level has a new version.
  void levelEdited();
  /// Another level is current.
  void levelChosen();
  void packEdited();
  void titleChanged();

 private:
  Pack m_pack;
  QString m_path;
  QString m_untitledName;
  int m_current = 0;
  QUndoStack m_undoStack;
};

}  // namespace levelscope
