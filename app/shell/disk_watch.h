#pragma once

#include <map>

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

#include "app/shell/workspace.h"
#include "app/widgets/feedback.h"

namespace levelscope {

/// Notices when other programs change or remove the open packs' files, and reloads those with no edits here.
class DiskWatch : public QObject {
  Q_OBJECT

 public:
  DiskWatch(Workspace& workspace, Feedback& feedback);

  /// Takes the file's version, as an undo step.
  void reload(Document& document);
  /// Lets the next save replace the version that is on disk now.
  void keepMine(Document& document);
  /// Why the changed file cannot be read, or nothing if it can.
  QString complaintAbout(const Document& document) const;

 signals:
  void examined();

 private:
  enum class Reload : std::uint8_t { IfUnedited, Always };
  struct Finding;
  struct Watched {
    QString path;
    std::optional<std::pair<qint64, QDateTime>> stamp;  // Nothing forces a look at the content.
    QByteArray fingerprint;
    QString complaint;
    Job job;
  };

  void lookSoon();
  void look();
  void examine(Document& document, Reload reload);
  void act(Document& document, Finding finding, Reload reload);

  Workspace& m_workspace;
  Feedback& m_feedback;
  std::map<const Document*, Watched> m_watched;
  QFileSystemWatcher m_watcher;
  QTimer m_settling;
};

}  // namespace levelscope
