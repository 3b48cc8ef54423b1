#include "app/shell/pack_saver.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QPointer>
#include <QPushButton>

#include "app/look/qt_text.h"
#include "app/shell/fingerprint.h"
#include "app/shell/level_list_diff.h"
#include "app/widgets/file_dialogs.h"
#include "app/widgets/small_widgets.h"
#include "core/game/game.h"

namespace levelscope {
namespace {

struct SaveOutcome {
  bool conflict = false;
  Result<Warnings> written;
  QByteArray fingerprint{};
};

/// Runs `done(work())` as a job does, and returns after it, or as soon as the program is told to quit.
void runToTheEnd(auto work, auto done) {
  QEventLoop loop;
  Job job;
  job.start([work](const KeepGoing&) { return work(); },
            [&](auto result) {
              done(std::move(result));
              loop.quit();
            });
  loop.exec();
}

QString stemOf(const Document& document) {
  return document.path().isEmpty() ? document.title() : QFileInfo(document.path()).completeBaseName();
}

QString suggestionFor(const Document& document, const QString& suffix) {
  if (!document.path().isEmpty()) {
    const QFileInfo file(document.path());
    return QFileInfo(file.absolutePath()).isWritable() ? document.path() : file.fileName();
  }
  // Accepting the suggestion must never replace an import's source.
  const QString name = stemOf(document) + '.' + suffix;
  const bool sourceName = !document.origin().startsWith(':') &&
                          QFileInfo(document.origin()).fileName().compare(name, Qt::CaseInsensitive) == 0;
  return sourceName ? stemOf(document) + "-levels." + suffix : name;
}

}  // namespace

bool canExport(const Document& document, const FileFormat& format) {
  const auto fits = [&](const LevelPtr& level) {
    return format.game.empty() || format.game == level->game().info().key;
  };
  return format.holds == FileFormat::Holds::OneLevel ? fits(document.level())
                                                     : std::ranges::any_of(document.pack().levels, fits);
}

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

void listWarnings(Feedback& feedback, const QString& summary, const QString& path, const Warnings& warnings) {
  if (warnings.empty()) return;
  const std::string prefix = aboutFile(path, "");
  QStringList details;
  for (const std::string_view warning : warnings)
    details << capitalised(qt(warning.substr(warning.starts_with(prefix) ? prefix.size() : 0)));
  emit feedback.warned(summary.arg(QFileInfo(path).fileName()), details);
}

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
  awaitSaving(document);
  const QPointer<Document> stillOpen(&document);
  const Pack pack = document.pack();
  std::optional<SaveOutcome> outcome;
  document.setBeingSaved(true);
  emit m_feedback.remarked(tr("Saving %1…").arg(QFileInfo(path).fileName()));
  runToTheEnd(
      [pack, path, replace, ours = document.fingerprint()]() -> SaveOutcome {
        if (replace == Replace::OnlyOurs) {
          if (const QByteArray found = fingerprintOf(path); !found.isEmpty() && found != ours) return {true, {}};
        }
        Result<Warnings> written = savePack(pack, path);
        return {false, std::move(written), fingerprintOf(path)};
      },
      [&](SaveOutcome result) {
        outcome = std::move(result);
        document.setBeingSaved(false);
        if (outcome->conflict || !outcome->written) {
          emit m_feedback.remarked(tr("%1 was not saved").arg(document.title()));
          return;
        }
        document.settleWith(path, outcome->fingerprint, isSameVersion(pack, document.pack()));
        m_workspace.noteRecentFile(document.path());
        emit m_feedback.remarked(tr("Saved %1").arg(document.title()));
        listWarnings(m_feedback, tr("%1 was saved with warnings."), path, *outcome->written);
      });
  if (!outcome || stillOpen.isNull()) return false;
  if (outcome->conflict) return askAboutConflict(document);
  return outcome->written.has_value() || offerElsewhere(document, qt(outcome->written.error()));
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

void PackSaver::exportAs(const Document& document, const FileFormat& format) {
  // The suggestion differs from an import's own name, so that accepting it never replaces the source.
  const QString path = askForSavePath(&m_window, tr("Export"), filterOf(format), format.suffixes,
                                      stemOf(document) + "-export." + format.suffixes[0]);
  if (path.isEmpty()) return;
  const Pack pack =
      format.holds == FileFormat::Holds::OneLevel ? Pack{{}, {document.level()}, {}, true} : document.pack();
  emit m_feedback.remarked(tr("Exporting %1…").arg(QFileInfo(path).fileName()));
  ++m_exports;
  runToTheEnd([pack, path] { return savePack(pack, path); },
              [&](const Result<Warnings>& lost) {
                --m_exports;
                if (!lost) {
                  emit m_feedback.failed(tr("The export failed."), qt(lost.error()));
                  return;
                }
                emit m_feedback.remarked(tr("Exported %1").arg(QFileInfo(path).fileName()));
                listWarnings(m_feedback, tr("%1 was exported, but not all of it fits the format."), path, *lost);
              });
}

}  // namespace levelscope
