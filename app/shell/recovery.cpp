#include "app/shell/recovery.h"

#include <QAbstractButton>
#include <QDir>

#include "app/look/qt_text.h"
#include "app/widgets/small_widgets.h"

namespace levelscope {
namespace {

constexpr int kWriteDelayMs = 750;
constexpr int kMostDraftsListed = 10;

Draft draftOf(const Document& document) {
  return {document.pack(),
          document.path(),
          document.title(),
          document.origin(),
          document.fingerprint(),
          document.currentIndex(),
          QDateTime::currentDateTime()};
}

QString describeDraft(const Draft& draft) {
  return QString("•  %1: %2, %3")
      .arg(draft.title, Recovery::tr("%n level(s)", nullptr, static_cast<int>(draft.pack.levels.size())),
           QLocale().toString(draft.time, QLocale::ShortFormat));
}

}  // namespace

Recovery::Recovery(QWidget& window, Workspace& workspace, Feedback& feedback, QString folder)
    : m_window(window), m_workspace(workspace), m_feedback(feedback), m_folder(std::move(folder)) {
  m_writer.setMaxThreadCount(1);
  m_delay.setSingleShot(true);
  connect(&m_delay, &QTimer::timeout, this, &Recovery::writeChanges);
  connect(&workspace, &Workspace::added, this, &Recovery::follow);
  connect(&workspace, &Workspace::removed, this, [this](const Document& document) {
    if (auto entry = m_kept.extract(&document)) discard(entry.mapped());
  });
  for (const auto& document : workspace.documents()) follow(*document);
}

void Recovery::follow(Document& document) {
  m_kept.try_emplace(&document);
  for (const auto change : {&Document::levelEdited, &Document::packEdited, &Document::titleChanged})
    connect(&document, change, this, [this, &document] { noteChange(document); });
  noteChange(document);
}

void Recovery::noteChange(const Document& document) {
  const auto found = m_kept.find(&document);
  if (found == m_kept.end()) return;
  found->second.behind = true;
  // Not restarted, or steady work would never be written.
  if (!m_delay.isActive() || m_delay.interval() != kWriteDelayMs) m_delay.start(kWriteDelayMs);
}

void Recovery::discard(Kept& kept) {
  if (kept.journal) m_writer.start([journal = std::exchange(kept.journal, nullptr)] { journal->discard(); });
}

void Recovery::discardAll() {
  for (auto& [document, kept] : m_kept) discard(kept);
  m_kept.clear();
  m_searching.cancel();
}

void Recovery::writeChanges() {
  if (m_writer.activeThreadCount() > 0) {
    m_delay.start(kWriteDelayMs);
    return;
  }
  for (auto& [document, kept] : m_kept) {
    if (!std::exchange(kept.behind, false)) continue;
    if (!document->isModified()) {
      discard(kept);
      continue;
    }
    if (!kept.journal) kept.journal = Journal::createIn(m_folder);
    m_writer.start([this, journal = kept.journal, draft = draftOf(*document)] {
      QMetaObject::invokeMethod(
          this, [this, written = journal->write(draft)] { reportWrite(written); }, Qt::QueuedConnection);
    });
  }
}

void Recovery::reportWrite(const Result<void>& written) {
  constexpr int kRetryMs = 10'000;
  const bool wasFailing = std::exchange(m_failing, !written);
  if (written) return;
  for (auto& [document, kept] : m_kept) kept.behind = true;
  if (!m_delay.isActive()) m_delay.start(kRetryMs);
  if (wasFailing) return;
  emit m_feedback.alerted(
      tr("Unsaved work would not survive a crash just now, so save often."),
      {tr("The recovery file in %1: %2").arg(QDir::toNativeSeparators(m_folder), qt(written.error()))});
}

void Recovery::offerAbandonedWork() {
  m_searching.start(
      [folder = m_folder](const KeepGoing&) {
        Found found;
        for (const auto& journal : Journal::claimAbandoned(folder)) found.emplace_back(journal, journal->read());
        return found;
      },
      [this](Found found) { offer(found); });
}

void Recovery::offer(Found& found) {
  QStringList lines;
  for (const auto& [journal, draft] : found) {
    if (draft) {
      lines << describeDraft(*draft);
      continue;
    }
    const QString setAside = journal->path() + ".damaged";
    QFile::rename(journal->path(), setAside);
    emit m_feedback.alerted(tr("Some unsaved work could not be recovered."),
                            {QString("%1: %2").arg(QDir::toNativeSeparators(setAside), qt(draft.error()))});
  }
  if (lines.isEmpty()) return;
  if (lines.size() > kMostDraftsListed)
    lines = lines.first(kMostDraftsListed) << tr("and %1 more").arg(lines.size() - kMostDraftsListed);
  QMessageBox box(&m_window);
  preparePlainBox(
      box, QMessageBox::Warning, tr("Levelscope ended before this work was saved:"),
      lines.join('\n') + "\n\n" + tr("Recovering opens it here. Your files are not touched until you save."));
  box.setStandardButtons(QMessageBox::Open | QMessageBox::Discard | QMessageBox::Cancel);
  box.button(QMessageBox::Open)->setText(tr("Recover"));
  box.button(QMessageBox::Discard)->setText(tr("Discard"));
  box.button(QMessageBox::Cancel)->setText(tr("Ask Next Time"));
  box.setDefaultButton(QMessageBox::Open);
  const int answer = box.exec();
  for (auto& [journal, draft] : found) {
    if (draft && answer == QMessageBox::Open) restore(std::move(*draft), journal);
    if (draft && answer == QMessageBox::Discard) journal->discard();
  }
}

void Recovery::restore(Draft draft, std::shared_ptr<Journal> journal) {
  Document* open = m_workspace.findByPath(draft.path);
  // Two copies may each have left work on one file.
  const bool asCopy = open != nullptr && (open->hasEdits() || open->isBeingSaved());
  auto document = std::make_unique<Document>(
      std::move(draft.pack), QString(),
      asCopy ? tr("%1 recovered").arg(QFileInfo(draft.path).completeBaseName()) : draft.title);
  document->setOrigin(draft.origin);
  document->setCurrentIndex(draft.current);
  // With the fingerprint from before the crash, a change to the file since then is noticed as any other is.
  document->settleWith(asCopy ? QString() : draft.path, draft.fingerprint, false);
  if (open != nullptr && !asCopy) {
    if (open->currentIndex() == draft.current) document->setView(open->view());
    m_workspace.remove(open);
  }
  m_kept[document.get()].journal = std::move(journal);
  m_workspace.add(std::move(document));
}

}  // namespace levelscope
