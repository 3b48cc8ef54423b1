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
  Document* joined = m_documents.emplace_back(std::move(document)).get();
  m_undoGroup.addStack(&joined->undoStack());
  connect(joined, &Document::titleChanged, this, &Workspace::documentsChanged);
  const auto passOn = [this, joined](void (Document::*heard)(), void (Workspace::*said)()) {
    connect(joined, heard, this, [this, joined, said] {
      if (joined == m_current) (this->*said)();
    });
  };
  passOn(&Document::packEdited, &Workspace::packChanged);
  passOn(&Document::levelChosen, &Workspace::levelChosen);
  passOn(&Document::levelEdited, &Workspace::levelEdited);
  passOn(&Document::selectionChanged, &Workspace::selectionChanged);
  emit added(*joined);
  setCurrent(joined);
  return *joined;
}

void Workspace::remove(Document* document) {
  const auto found = std::ranges::find(m_documents, document, &std::unique_ptr<Document>::get);
  const auto index = static_cast<std::size_t>(found - m_documents.begin());
  const std::unique_ptr<Document> leaving = std::move(*found);
  leaving->disconnect(this);
  m_documents.erase(found);
  emit removed(*leaving);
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

void Workspace::cycleCurrent(int by) {
  if (m_documents.empty()) return;
  auto index = std::ranges::find(m_documents, m_current, &std::unique_ptr<Document>::get) - m_documents.begin();
  if (m_current == nullptr && by > 0) --index;
  setCurrent(m_documents[(index + std::ssize(m_documents) + by) % std::ssize(m_documents)].get());
}

Document* Workspace::findByPath(const QString& path) const {
  const QFileInfo wanted(path);
  for (const auto& document : m_documents) {
    if (!document->path().isEmpty() && wanted.exists() && QFileInfo(document->path()) == wanted) return document.get();
  }
  return nullptr;
}

QString Workspace::untitledName() const {
  QString name = tr("Untitled");
  for (int number = 2; std::ranges::count(m_documents, name, &Document::title) > 0; ++number)
    name = tr("Untitled %1").arg(number);
  return name;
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
