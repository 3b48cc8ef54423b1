#include "app/shell/file_commands.h"

#include <QFileInfo>
#include <QPushButton>

#include "app/look/qt_text.h"
#include "app/widgets/file_dialogs.h"
#include "app/widgets/small_widgets.h"

namespace levelscope {
namespace {

QStringList patternsOf(const FileFormat& format) {
  QStringList patterns;
  for (const QString& suffix : format.suffixes) {
    if (!suffix.isEmpty()) patterns << "*." + suffix;
  }
  return patterns;
}

QString filterOf(const FileFormat& format) {
  return QString("%1 (%2)").arg(format.title, patternsOf(format).join(' '));
}

QString stemOf(const Document& document) {
  return document.path().isEmpty() ? document.title() : QFileInfo(document.path()).completeBaseName();
}

bool isSample(const QString& path) { return path.startsWith(":/"); }

}  // namespace

void FileCommands::newLevel(const Game& game) {
  m_workspace.add(std::make_unique<Document>(Pack{{}, {game.newLevel()}, {}, true}, QString(), tr("Untitled")));
}

void FileCommands::askToOpen(const FileFormat* format) {
  QStringList patterns{"*." + QString(kRecordingSuffix)};
  for (const FileFormat& each : fileFormats()) patterns << patternsOf(each);
  const QString filter =
      format != nullptr ? filterOf(*format) : tr("Levels, packs and recordings (%1)").arg(patterns.join(' '));
  open(askForFiles(&m_window, format != nullptr ? tr("Import") : tr("Open"), {filter, tr("All files (*)")}));
}

void FileCommands::open(const QStringList& paths) {
  if (!m_opening.isRunning()) m_waiting.clear();
  m_waiting << paths;
  openNext();
}

void FileCommands::openNext() {
  if (m_opening.isRunning() || m_waiting.isEmpty()) return;
  const QString path = m_waiting.takeFirst();
  if (Document* already = m_workspace.findByPath(path)) {
    m_workspace.setCurrent(already);
    openNext();
    return;
  }
  const auto read = [this, path](auto reader, auto add) {
    m_opening.start([path, reader](const KeepGoing&) { return reader(path); },
                    [this, path, add](auto loaded) {
                      if (loaded) {
                        (this->*add)(path, std::move(*loaded));
                        if (!isSample(path)) m_workspace.noteRecentFile(path);
                      }
                      openNext();
                      if (!loaded)
                        emit m_feedback.failed(tr("“%1” could not be opened.").arg(QFileInfo(path).fileName()),
                                               qt(loaded.error()));
                    });
  };
  isRecordingFile(path) ? read(openRecording, &FileCommands::addRecording) : read(openPack, &FileCommands::addPack);
  emit m_feedback.waiting(&m_opening, tr("Opening %1").arg(QFileInfo(path).fileName()));
}

void FileCommands::addPack(const QString& path, LoadedPack loaded) {
  const QFileInfo file(path);
  const bool imported = !isOwnFormat(path);
  auto document = std::make_unique<Document>(std::move(loaded.pack),
                                             imported || isSample(path) ? QString() : file.absoluteFilePath(),
                                             file.completeBaseName());
  if (imported) document->undoStack().resetClean();
  m_workspace.add(std::move(document));
  if (imported)
    emit m_feedback.remarked(tr("Imported %1 as a new pack; saving will not touch the original.").arg(file.fileName()));
  listWarnings(tr("%1 opened with warnings."), path, loaded.warnings);
}

void FileCommands::addRecording(const QString& path, const LoadedRecording& loaded) {
  m_workspace.add(std::make_unique<Document>(Pack{{}, {loaded.recording.script.level}, {}, true}, QString(),
                                             QFileInfo(path).completeBaseName()));
  listWarnings(tr("%1 opened with warnings."), path, loaded.warnings);
  emit recordingOpened(loaded.recording);
}

void FileCommands::listWarnings(const QString& summary, const QString& path, const Warnings& warnings) {
  if (warnings.empty()) return;
  QStringList details;
  for (const std::string& warning : warnings)
    details << capitalised(qt(std::string_view(warning).substr(aboutFile(path, "").size())));
  emit m_feedback.warned(summary.arg(QFileInfo(path).fileName()), details);
}

void FileCommands::exportAs(const FileFormat& format) {
  const Document& document = *m_workspace.current();
  // The suggestion differs from an import's own name, so that accepting it never replaces the source.
  const QString path = askForSavePath(&m_window, tr("Export"), filterOf(format), format.suffixes,
                                      stemOf(document) + "-export." + format.suffixes[0]);
  if (path.isEmpty()) return;
  const Result<Warnings> lost = savePack(document.pack(), path);
  if (!lost) {
    emit m_feedback.failed(tr("The export failed."), qt(lost.error()));
    return;
  }
  emit m_feedback.remarked(tr("Exported %1").arg(QFileInfo(path).fileName()));
  listWarnings(tr("%1 was exported, but not all of it fits the format."), path, *lost);
}

bool FileCommands::save(Document& document) {
  return document.path().isEmpty() ? saveAs(document) : saveTo(document, document.path());
}

bool FileCommands::saveAs(Document& document) {
  const FileFormat& own = fileFormats().front();
  const QString path =
      askForSavePath(&m_window, tr("Save As"), filterOf(own), own.suffixes,
                     document.path().isEmpty() ? stemOf(document) + '.' + own.suffixes[0] : document.path());
  return !path.isEmpty() && saveTo(document, path);
}

bool FileCommands::saveTo(Document& document, const QString& path) {
  const Result<Warnings> saved = savePack(document.pack(), path);
  if (saved) {
    document.markSaved(path);
    m_workspace.noteRecentFile(path);
    emit m_feedback.remarked(tr("Saved %1").arg(document.title()));
    return true;
  }
  QMessageBox box(&m_window);
  preparePlainBox(box, QMessageBox::Critical, qt(saved.error()),
                  tr("Nothing on disk was changed, and your work is still open here."));
  const QPushButton* elsewhere = box.addButton(tr("Save As…"), QMessageBox::AcceptRole);
  box.addButton(QMessageBox::Cancel);
  box.exec();
  return box.clickedButton() == elsewhere && saveAs(document);
}

bool FileCommands::confirmClosing(Document& document) {
  if (!document.isModified()) return true;
  m_workspace.setCurrent(&document);
  QMessageBox box(&m_window);
  preparePlainBox(box, QMessageBox::Warning, tr("Save “%1” before closing?").arg(document.title()),
                  tr("What you have not saved will be lost."));
  box.setStandardButtons(QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
  box.setDefaultButton(QMessageBox::Save);
  const int answer = box.exec();
  return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(document));
}

bool FileCommands::close(Document& document) {
  if (!confirmClosing(document)) return false;
  m_workspace.remove(&document);
  return true;
}

bool FileCommands::confirmClosingAll() {
  // By index, because a file being opened may join the list while a question is up.
  for (std::size_t index = 0; index < m_workspace.documents().size(); ++index) {  // NOLINT(modernize-loop-convert)
    if (!confirmClosing(*m_workspace.documents()[index])) return false;
  }
  return true;
}

}  // namespace levelscope
