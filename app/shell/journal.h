#pragma once

#include <map>

#include <QDateTime>
#include <QLockFile>

#include "app/shell/level_list_diff.h"

namespace levelscope {

/// A document at one moment.
struct Draft {
  Pack pack;
  QString path;
  QString title;
  QString origin;
  QByteArray fingerprint;
  int current = 0;
  QDateTime time;
};

/// The side file of one document: a whole draft, then only what changed in each later one. A lock beside it keeps
/// other running copies away. One thread at a time may use it.
class Journal {
 public:
  /// Touches the disk only when first written.
  static std::shared_ptr<Journal> createIn(const QString& folder);
  /// Locks and returns those whose programs have ended, oldest first.
  static std::vector<std::shared_ptr<Journal>> claimAbandoned(const QString& folder);

  explicit Journal(const QString& path);

  const QString& path() const { return m_path; }
  Result<void> write(const Draft& draft);
  /// The last draft that was written whole.
  Result<Draft> read() const;
  void discard();

 private:
  QByteArray recordOf(const Draft& draft);
  Result<void> rewrite(const Draft& draft);
  bool append(const Draft& draft);

  QString m_path;
  QLockFile m_lock;
  std::vector<LevelPtr> m_written;
  std::map<std::shared_ptr<const std::string>, qint32> m_attachments;
  qint64 m_size = 0;
  qint64 m_firstSize = 0;
};

}  // namespace levelscope
