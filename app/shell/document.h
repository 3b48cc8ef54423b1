#pragma once

#include <optional>

#include <QUndoStack>

#include "app/canvas/viewport.h"
#include "core/game/level.h"

namespace levelscope {

/// An open pack, with its undo history and the levels being worked on.
class Document : public QObject {
  Q_OBJECT

 public:
  /// How its file compares with what was last read from it or written to it here.
  enum class OnDisk : std::uint8_t { Same, Changed, Missing };

  /// With no path it has yet to be saved, and goes by `untitledName`.
  Document(Pack pack, QString path, QString untitledName);
  Document(const Document&) = delete;
  Document& operator=(const Document&) = delete;
  ~Document() override;

  const Pack& pack() const { return m_pack; }
  const QString& path() const { return m_path; }
  QString title() const;
  /// The sample or the imported file that an untitled pack came from, if any.
  const QString& origin() const { return m_origin; }
  bool isFromSample() const { return m_origin.startsWith(":/"); }
  void setOrigin(const QString& origin) { m_origin = origin; }

  bool hasEdits() const { return !m_undoStack.isClean(); }
  /// Closing it would lose something.
  bool isModified() const { return hasEdits() || m_onDisk != OnDisk::Same; }
  QUndoStack& undoStack() { return m_undoStack; }
  /// Undoes or redoes to this many steps, and tells only of the end result.
  void goToStep(int step);

  int currentIndex() const { return m_current; }
  const LevelPtr& level() const { return m_pack.levels[m_current]; }
  /// In rising order, and always with the current level.
  const std::vector<int>& selection() const { return m_selection; }
  void setCurrentIndex(int index);
  void select(std::vector<int> selection, int current);

  /// Replaces the current level, as one undo step.
  void editLevel(const QString& action, const LevelPtr& level);
  /// For a change to several levels, to their list or to the pack itself. One that changes nothing is no step.
  void editPack(const QString& action, Pack pack, int current, std::vector<int> selection = {});

  /// Of the file's bytes as they were last read or written here.
  const QByteArray& fingerprint() const { return m_fingerprint; }
  OnDisk onDisk() const { return m_onDisk; }
  void setOnDisk(OnDisk state);
  /// The file is now known to have this fingerprint, and either holds the pack as it stands or does not.
  void settleWith(const QString& path, const QByteArray& fingerprint, bool holdsThisVersion);
  bool isBeingSaved() const { return m_beingSaved; }
  void setBeingSaved(bool saving) { m_beingSaved = saving; }

  /// The zoom that it had when it was last on the canvas. Nothing means fitted.
  const std::optional<Viewport>& view() const { return m_view; }
  void setView(const std::optional<Viewport>& view) { m_view = view; }

 signals:
  /// The current level has a new version.
  void levelEdited();
  /// Another level is current.
  void levelChosen();
  void selectionChanged();
  void packEdited();
  /// Its name, its file or whether it is modified has changed.
  void titleChanged();
  /// About the pack or its file. Stays over this document until it is dismissed.
  void warned(const QString& text, const QStringList& details);

 private:
  void announceChangeFrom(const LevelPtr& shown, int shownIndex, std::size_t levelCount);

  Pack m_pack;
  QString m_path;
  QString m_untitledName;
  QString m_origin;
  QByteArray m_fingerprint;
  OnDisk m_onDisk = OnDisk::Same;
  bool m_beingSaved = false;
  int m_current = 0;
  std::vector<int> m_selection{0};
  std::optional<Viewport> m_view;
  QUndoStack m_undoStack;
};

}  // namespace levelscope
