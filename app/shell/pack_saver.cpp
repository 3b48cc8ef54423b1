#include "app/shell/pack_saver.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QPointer>
#include <QPushButton>

#include "app/look/qt_text.h"
#include "app/shell/file_texts.h"
#include "app/shell/file_writing.h"
#include "app/shell/fingerprint.h"
#include "app/shell/level_list_diff.h"
#include "app/widgets/file_dialogs.h"
#include "app/widgets/small_widgets.h"

namespace levelscope {
namespace {

QString suggestionFor(const Document& document, const QString& suffix) {
  if (!document.path().isEmpty()) {
    const QFileInfo file(document.path());
    return QFileInfo(file.absolutePath()).isWritable() ? document.path() : file.fileName();
  }
  // Accepting the suggestion must never replace an import's source.
  const QString name = stemOf(document) + '.' + suffix;
  const bool sourceName =
      !document.isFromSample() && QFileInfo(document.origin()).fileName().compare(name, Qt::CaseInsensitive) == 0;
  return sourceName ? stemOf(document) + "-levels." + suffix : name;
}

}  // namespace

void PackSaver::awaitSaving(const Document& document) {
  while (document.isBeingSaved())
    QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents | QEventLoop::WaitForMoreEvents);
}

bool PackSaver::save(Document& document) {
  awaitSaving(document);
  return document.path().isEmpty() ? saveAs(document) : saveTo(document, document.path(), Replace::OnlyOurs);
}

bool PackSaver::saveAs(Document& document) {
  const FileFormat& own = fileFormats().front();
  const QString path =
      askForSavePath(&m_window, tr("Save As"), filterOf(own), own.suffixes, suggestionFor(document, own.suffixes[0]));
  return !path.isEmpty() && saveTo(document, path, Replace::Anything);
}

bool PackSaver::saveTo(Document& document, const QString& path, Replace replace) {
  struct OnDisk {
    QByteArray fingerprint;
    bool conflict = false;
  };
  awaitSaving(document);
  const QPointer<Document> stillOpen(&document);
  const Pack pack = document.pack();
  const auto onDisk = std::make_shared<OnDisk>();
  const auto write = [pack, path, replace, onDisk,
                      ours = document.fingerprint()](const KeepGoing& keepGoing) -> Result<Warnings> {
    const QByteArray found = replace == Replace::OnlyOurs ? fingerprintOf(path) : QByteArray();
    onDisk->conflict = !found.isEmpty() && found != ours;
    if (onDisk->conflict) return tl::unexpected(std::string());
    Result<Warnings> written = savePack(pack, path, keepGoing);
    if (written) onDisk->fingerprint = fingerprintOf(path);
    return written;
  };
  std::optional<Result<Warnings>> outcome;
  document.setBeingSaved(true);
  writeInBackground(m_feedback, tr("Saving %1").arg(QFileInfo(path).fileName()), write,
                    [&](const std::optional<Result<Warnings>>& written) {
                      outcome = written;
                      document.setBeingSaved(false);
                      if (!written || !*written) {
                        emit m_feedback.remarked(tr("%1 was not saved").arg(document.title()));
                        return;
                      }
                      document.settleWith(path, onDisk->fingerprint, isSameVersion(pack, document.pack()));
                      m_workspace.noteRecentFile(document.path());
                      emit m_feedback.remarked(tr("Saved %1").arg(document.title()));
                      listWarnings(document, tr("%1 was saved with warnings."), path, **written);
                    });
  if (!outcome || stillOpen.isNull()) return false;
  if (onDisk->conflict) return askAboutConflict(document);
  return outcome->has_value() || offerElsewhere(document, qt(outcome->error()));
}

bool PackSaver::askAboutConflict(Document& document) {
  QMessageBox box(&m_window);
  preparePlainBox(box, QMessageBox::Warning, tr("Another program has changed “%1”.").arg(document.title()),
                  tr("Overwriting it will lose that change. Save As keeps both versions."));
  box.setStandardButtons(QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
  box.button(QMessageBox::Save)->setText(tr("Save As…"));
  box.button(QMessageBox::Discard)->setText(tr("Overwrite"));
  box.setDefaultButton(QMessageBox::Save);
  const int answer = box.exec();
  if (answer == QMessageBox::Discard) return saveTo(document, document.path(), Replace::Anything);
  return answer == QMessageBox::Save && saveAs(document);
}

bool PackSaver::offerElsewhere(Document& document, const QString& reason) {
  QMessageBox box(&m_window);
  preparePlainBox(box, QMessageBox::Critical, reason,
                  tr("Nothing on disk was changed, and your work is still open here."));
  box.setStandardButtons(QMessageBox::Save | QMessageBox::Cancel);
  box.button(QMessageBox::Save)->setText(tr("Save As…"));
  return box.exec() == QMessageBox::Save && saveAs(document);
}

}  // namespace levelscope
