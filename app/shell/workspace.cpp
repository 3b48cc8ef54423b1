#include "app/shell/workspace.h"

#include <QFileInfo>
#include <QSettings>

namespace levelscope {
namespace {

constexpr auto kRecentSetting = "recentFiles";
constexpr int kMostRecent = 8;

}  // namespace

// An undo stack reports itself clean as it dies, which nothing should hear by then.
Workspace::~Workspace() { blockSignals(true); }

Document& Workspace::add(std::unique_ptr<Document> document) {
  Document* added = m_documents.emplace_back(std::move(document)).get();
  m_undoGroup.addStack(&added->undoStack());
  connect(added, &Document::titleChanged, this, &Workspace::documentsChanged);
  connect(added, &Document::packEdited, this, &Workspace::packChanged);
  connect(added, &Document::levelChosen, this, &Workspace::levelChosen);
  connect(added, &Document::levelEdited, this, &Workspace::levelEdited);
  setCurrent(added);
  return *added;
}

void Workspace::remove(Document* document) {
  const auto found = std::ranges::find(m_documents, document, &std::unique_ptr<Document>::get);
  const auto index = static_cast<std::size_t>(found - m_documents.begin());
  const std::unique_ptr<Document> leaving = std::move(*found);
  leaving->disconnect(this);
  m_documents.erase(found);
  if (m_current == document)
    setCurrent(m_documents.empty() ? nullptr : m_documents[std::min(index, m_documents.size() - 1)].get());
  emit documentsChanged();
}

void Workspace::setCurrent(Document* document) {
  if (std::exchange(m_current, document) == document) return;
  m_undoGroup.setActiveStack(document != nullptr ? &document->undoStack() : nullptr);
  emit packChanged();
  emit levelChosen();
  emit documentsChanged();
}

Document* Workspace::findByPath(const QString& path) const {
  const QFileInfo wanted(path);
  for (const auto& document : m_documents) {
    if (!document->path().isEmpty() && wanted.exists() && QFileInfo(document->path()) == wanted) return document.get();
  }
  return nullptr;
}

QStringList Workspace::recentFiles() { return QSettings().value(kRecentSetting).toStringList(); }

void Workspace::noteRecentFile(const QString& path) {
  QStringList files = recentFiles();
  files.prepend(QFileInfo(path).absoluteFilePath());
  files.removeDuplicates();
  QSettings().setValue(kRecentSetting, files.mid(0, kMostRecent));
  emit recentFilesChanged();
}

void Workspace::clearRecentFiles() {
  QSettings().remove(kRecentSetting);
  emit recentFilesChanged();
}

}  // namespace levelscope
