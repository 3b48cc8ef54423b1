#include "app/shell/disk_watch.h"

#include <unordered_map>

#include <QFileInfo>
#include <QGuiApplication>

#include "app/look/qt_text.h"
#include "app/shell/file_texts.h"
#include "app/shell/fingerprint.h"

namespace levelscope {
namespace {

std::string textOfLevel(const Level& level) {
  JsonWriter writer;
  writeLevel(writer, level);
  return writer.take();
}

/// Keeps the levels that did not change, so that the undo step, the thumbnails and the ratings pay only for the rest.
void shareUnchanged(std::vector<LevelPtr>& levels, const std::vector<LevelPtr>& old) {
  std::unordered_map<std::string, LevelPtr> known;
  for (const LevelPtr& level : old) known.emplace(textOfLevel(*level), level);
  for (LevelPtr& level : levels) {
    const auto found = known.find(textOfLevel(*level));
    if (found != known.end() && found->second->attachment == level->attachment) level = found->second;
  }
}

Result<OpenedPack> reread(const QString& path, const std::vector<LevelPtr>& old, const KeepGoing& keepGoing) {
  Result<OpenedPack> opened = openPack(path, keepGoing);
  if (!opened) return opened;
  if (opened->imported()) return failure("{}", aboutFile(path, say("is now in another tool's format")));
  shareUnchanged(opened->pack.levels, old);
  return opened;
}

}  // namespace

struct DiskWatch::Finding {
  QByteArray fingerprint;
  std::optional<Result<OpenedPack>> content{};  // Only if it has changed.
};

DiskWatch::DiskWatch(Workspace& workspace, Feedback& feedback) : m_workspace(workspace), m_feedback(feedback) {
  // Long enough for another program to finish writing.
  m_settling.setInterval(200);
  m_settling.setSingleShot(true);
  connect(&m_settling, &QTimer::timeout, this, &DiskWatch::look);
  connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, [this](const QString& path) {
    for (auto& [document, watched] : m_watched) {
      if (watched.path == path) watched.stamp.reset();
    }
    lookSoon();
  });
  connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &DiskWatch::lookSoon);
  // Some file systems report nothing.
  connect(qApp, &QGuiApplication::applicationStateChanged, this, &DiskWatch::lookSoon);
  connect(&workspace, &Workspace::documentsChanged, this, &DiskWatch::lookSoon);
  connect(&workspace, &Workspace::removed, this, [this](const Document& document) { m_watched.erase(&document); });
}

void DiskWatch::lookSoon() {
  if (!m_settling.isActive()) m_settling.start();
}

void DiskWatch::look() {
  // The watcher follows a file that was moved away, and forgets one that was replaced.
  if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty()) m_watcher.removePaths(old);
  for (const auto& document : m_workspace.documents()) {
    if (document->path().isEmpty()) continue;
    const QFileInfo file(document->path());
    for (const QString& path : {document->path(), file.absolutePath()}) {
      if (QFileInfo::exists(path)) m_watcher.addPath(path);
    }
    Watched& watched = m_watched[document.get()];
    if (document->isBeingSaved() || watched.job.isRunning()) {
      lookSoon();
      continue;
    }
    const std::pair stamp(file.size(), file.lastModified());
    if (watched.path == document->path() && watched.stamp == stamp) continue;
    watched.path = document->path();
    watched.stamp = stamp;
    examine(*document, Reload::IfUnedited);
  }
}

void DiskWatch::examine(Document& document, Reload reload) {
  m_watched[&document].job.start(
      [path = document.path(), ours = document.fingerprint(),
       old = document.pack().levels](const KeepGoing& keepGoing) {
        Finding finding{fingerprintOf(path)};
        if (!finding.fingerprint.isEmpty() && finding.fingerprint != ours)
          finding.content = reread(path, old, keepGoing);
        return finding;
      },
      [this, &document, reload, path = document.path(), ours = document.fingerprint()](Finding finding) {
        if (!document.isBeingSaved() && document.path() == path && document.fingerprint() == ours) {
          act(document, std::move(finding), reload);
          emit examined();
        } else {
          m_watched[&document].stamp.reset();
          lookSoon();
        }
      });
}

void DiskWatch::act(Document& document, Finding finding, Reload reload) {
  Watched& watched = m_watched[&document];
  watched.fingerprint = finding.fingerprint;
  watched.complaint.clear();
  if (!finding.content) {
    document.setOnDisk(finding.fingerprint == document.fingerprint() ? Document::OnDisk::Same
                                                                     : Document::OnDisk::Missing);
    return;
  }
  Result<OpenedPack>& opened = *finding.content;
  if (!opened) watched.complaint = qt(opened.error());
  if (!opened || (document.hasEdits() && reload == Reload::IfUnedited)) {
    document.setOnDisk(Document::OnDisk::Changed);
    return;
  }
  const std::vector<LevelPtr>& levels = opened->pack.levels;
  auto current = std::min<std::ptrdiff_t>(document.currentIndex(), std::ssize(levels) - 1);
  if (const auto moved = std::ranges::find(levels, document.level());
      moved != levels.end() && levels[current] != *moved)
    current = moved - levels.begin();
  document.editPack(tr("Reload from Disk"), std::move(opened->pack), static_cast<int>(current));
  document.settleWith(document.path(), finding.fingerprint, true);
  emit m_feedback.remarked(
      tr("Reloaded %1, which another program changed. Undo takes that back.").arg(document.title()));
  listWarnings(document, tr("%1 was reloaded with warnings."), document.path(), opened->warnings);
}

void DiskWatch::reload(Document& document) {
  examine(document, Reload::Always);
  emit m_feedback.waiting(&m_watched[&document].job, tr("Opening %1").arg(document.title()), 0, 100);
}

void DiskWatch::keepMine(Document& document) {
  document.settleWith(document.path(), m_watched[&document].fingerprint, false);
}

QString DiskWatch::complaintAbout(const Document& document) const {
  const auto found = m_watched.find(&document);
  return found == m_watched.end() ? QString() : found->second.complaint;
}

}  // namespace levelscope
