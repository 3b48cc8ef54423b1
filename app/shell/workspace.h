#pragma once

#include <QUndoGroup>

#include "app/shell/document.h"

namespace levelscope {

/// The open documents. It passes on the current one's signals, so that panels connect once.
class Workspace : public QObject {
  Q_OBJECT

 public:
  Workspace() = default;
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;
  ~Workspace() override;

  const std::vector<std::unique_ptr<Document>>& documents() const { return m_documents; }
  /// Null while the start page shows.
  Document* current() const { return m_current; }
  QUndoGroup& undoGroup() { return m_undoGroup; }

  Document& add(std::unique_ptr<Document> document);
  void remove(Document* document);
  void setCurrent(Document* document);
  /// Makes the next or the previous one current, going round.
  void cycleCurrent(int by);
  Document* findByPath(const QString& path) const;
  /// "Untitled", numbered if an open pack has that name.
  QString untitledName() const;

  static QStringList recentFiles();
  void noteRecentFile(const QString& path);
  void clearRecentFiles();

 signals:
  /// One was added, removed, renamed, changed for the first time, or made current.
  void documentsChanged();
  void added(levelscope::Document& document);
  void removed(levelscope::Document& document);
  void packChanged();
  void selectionChanged();
  void levelChosen();
  void levelEdited();
  void recentFilesChanged();

 private:
  QUndoGroup m_undoGroup;
  std::vector<std::unique_ptr<Document>> m_documents;
  Document* m_current = nullptr;
};

}  // namespace levelscope
