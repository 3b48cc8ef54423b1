#include "app/shell/file_commands.h"

#include <QAbstractButton>
#include <QDir>

#include "app/debugger/run_exports.h"
#include "app/import/review_import.h"
#include "app/look/qt_text.h"
#include "app/shell/file_texts.h"
#include "app/shell/fingerprint.h"
#include "app/widgets/file_dialogs.h"
#include "app/widgets/small_widgets.h"

namespace levelscope {
namespace {

bool isSample(const QString& path) { return path.startsWith(":/"); }

}  // namespace

FileCommands::FileCommands(QWidget& window, Workspace& workspace, Feedback& feedback)
    : m_window(window), m_workspace(workspace), m_feedback(feedback), m_saver(window, workspace, feedback) {
  connect(&m_opening, &Job::cancelled, this, [this] {
    m_waiting.clear();
    emit openingEnded();
  });
  connect(&feedback, &Feedback::waiting, this, [this](Job* job) {
    if (qobject_cast<RunExports*>(job->parent()) != nullptr) m_runExports.emplace_back(job);
  });
}

void FileCommands::newLevel(const Game& game) {
  m_workspace.add(
      std::make_unique<Document>(Pack{{}, {game.newLevel()}, {}, true}, QString(), m_workspace.untitledName()));
}

void FileCommands::askToOpen(const FileFormat* format) {
  QStringList patterns{"*." + QString(kRecordingSuffix)};
  for (const FileFormat& each : fileFormats()) patterns << patternsOf(each);
  const QString filter =
      format != nullptr ? filterOf(*format) : tr("Levels, packs and recordings (%1)").arg(patterns.join(' '));
  open(askForFiles(&m_window, format != nullptr ? tr("Import") : tr("Open"), {filter, tr("All files (*)")}));
}

void FileCommands::open(const QStringList& paths) {
  for (const QString& path : paths) enqueue({path});
}

void FileCommands::reopen(const QString& path, const std::function<void(Document&)>& prepare) {
  enqueue({path, prepare});
}

void FileCommands::afterOpening(const std::function<void()>& then) { enqueue({{}, {}, then}); }

void FileCommands::enqueue(Request request) {
  m_waiting.push_back(std::move(request));
  openNext();
}

void FileCommands::setHeld(bool held) {
  if (std::exchange(m_held, held) && !held) openNext();
}

void FileCommands::openNext() {
  while (!m_held && !m_opening.isRunning() && !m_waiting.empty()) {
    const Request request = std::move(m_waiting.front());
    m_waiting.pop_front();
    if (request.then) {
      request.then();
    } else if (Document* already = m_workspace.findByPath(request.path)) {
      m_workspace.setCurrent(already);
    } else {
      isRecordingFile(request.path) ? readRecording(request) : readPack(request);
      emit m_feedback.waiting(&m_opening, tr("Opening %1").arg(QFileInfo(request.path).fileName()), 0,
                              isRecordingFile(request.path) ? 0 : 100);
    }
  }
  if (!isOpening()) emit openingEnded();
}

void FileCommands::readPack(const Request& request) {
  m_opening.start(
      [path = request.path](const KeepGoing& keepGoing) {
        // Taken first, so that a change during the reading is noticed afterwards.
        QByteArray fingerprint = fingerprintOf(path);
        return std::pair(std::move(fingerprint), openPack(path, keepGoing));
      },
      [this, request](std::pair<QByteArray, Result<OpenedPack>> read) {
        read.second ? addPack(request, std::move(*read.second), read.first) : refuse(request, read.second.error());
        openNext();
      });
}

void FileCommands::readRecording(const Request& request) {
  m_opening.start([path = request.path](const KeepGoing&) { return openRecording(path); },
                  [this, request](const Result<LoadedRecording>& loaded) {
                    if (loaded) {
                      Document& document = m_workspace.add(
                          std::make_unique<Document>(Pack{{}, {loaded->recording.script.level}, {}, true}, QString(),
                                                     QFileInfo(request.path).completeBaseName()));
                      m_workspace.noteRecentFile(request.path);
                      listWarnings(document, tr("%1 opened with warnings."), request.path, loaded->warnings);
                      emit recordingOpened(loaded->recording);
                    } else {
                      refuse(request, loaded.error());
                    }
                    openNext();
                  });
}

void FileCommands::refuse(const Request& request, const std::string& reason) {
  const QString name = QFileInfo(request.path).fileName();
  if (request.prepare) {
    emit m_feedback.alerted(tr("“%1” was open last time, but did not open again.").arg(name), {qt(reason)});
  } else {
    emit m_feedback.failed(tr("“%1” could not be opened.").arg(name), qt(reason));
  }
}

void FileCommands::addPack(const Request& request, OpenedPack opened, const QByteArray& fingerprint) {
  // It may have been recovered while it was being read.
  if (m_workspace.findByPath(request.path) != nullptr) return;
  if (!request.prepare && !reviewImport(&m_window, request.path, opened)) return;
  const QFileInfo file(QDir::cleanPath(request.path));
  auto document = std::make_unique<Document>(std::move(opened.pack), QString(), file.completeBaseName());
  if (opened.imported() || isSample(request.path)) {
    document->setOrigin(request.path);
    if (opened.imported()) document->undoStack().resetClean();
  } else {
    document->settleWith(file.absoluteFilePath(), fingerprint, true);
  }
  if (request.prepare) request.prepare(*document);
  Document& added = m_workspace.add(std::move(document));
  if (!isSample(request.path) && !request.prepare) m_workspace.noteRecentFile(request.path);
  if (opened.imported())
    emit m_feedback.remarked(tr("Imported %1 as a new pack; saving will not touch the original.").arg(file.fileName()));
  listWarnings(added, tr("%1 opened with warnings."), request.path, opened.warnings);
}

bool FileCommands::confirmClosing(Document& document) {
  const QPointer<Document> stillOpen(&document);
  PackSaver::awaitSaving(document);
  // It is asked again if the pack was edited while it was being saved.
  while (document.isModified()) {
    m_workspace.setCurrent(&document);
    QMessageBox box(&m_window);
    preparePlainBox(box, QMessageBox::Warning, tr("Save “%1” before closing?").arg(document.title()),
                    tr("What you have not saved will be lost."));
    box.setStandardButtons(QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    if (answer == QMessageBox::Discard) break;
    if (answer != QMessageBox::Save || !save(document) || stillOpen.isNull()) return false;
  }
  return true;
}

bool FileCommands::close(Document& document) {
  if (!confirmClosing(document)) return false;
  m_workspace.remove(&document);
  return true;
}

bool FileCommands::confirmStoppingExports() {
  std::erase_if(m_runExports, [](const QPointer<Job>& job) { return job.isNull() || !job->isRunning(); });
  if (m_runExports.empty() && !m_exporter.isExporting()) return true;
  QMessageBox box(&m_window);
  preparePlainBox(box, QMessageBox::Warning, tr("An export is still running."),
                  tr("If you quit now, it may be left unfinished."));
  box.setStandardButtons(QMessageBox::Discard | QMessageBox::Cancel);
  box.button(QMessageBox::Discard)->setText(tr("Quit Anyway"));
  box.setDefaultButton(QMessageBox::Cancel);
  return box.exec() == QMessageBox::Discard;
}

bool FileCommands::confirmQuitting() {
  if (!confirmStoppingExports()) return false;
  // By index, because a file being opened may join the list while a question is up.
  for (std::size_t index = 0; index < m_workspace.documents().size(); ++index) {  // NOLINT(modernize-loop-convert)
    if (!confirmClosing(*m_workspace.documents()[index])) return false;
  }
  return true;
}

}  // namespace levelscope
