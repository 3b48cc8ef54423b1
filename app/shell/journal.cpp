#include "app/shell/journal.h"

#include <QDataStream>
#include <QDir>
#include <QUuid>

#include "core/formats/text_file.h"
#include "core/store/pack_json.h"

namespace levelscope {
namespace {

constexpr QLatin1StringView kJournalSuffix(".journal");
constexpr QByteArrayView kJournalOpening("Levelscope recovery 1\n");
constexpr auto kStreamVersion = QDataStream::Qt_6_0;

void putText(QDataStream& stream, std::string_view text) {
  stream << QByteArray::fromRawData(text.data(), std::ssize(text));
}

template <class T>
T taken(QDataStream& stream) {
  T value{};
  stream >> value;
  if (stream.status() != QDataStream::Ok) refuse("it is damaged");
  return value;
}

std::string takenText(QDataStream& stream) { return taken<QByteArray>(stream).toStdString(); }

/// Replays records. Levels stay as text until the end, since most versions are soon replaced.
class JournalReader {
 public:
  void apply(const QByteArray& record) {
    QDataStream stream(record);
    stream.setVersion(kStreamVersion);
    stream >> m_draft.path >> m_draft.title >> m_draft.origin >> m_draft.fingerprint >> m_draft.current >>
        m_draft.time >> m_draft.pack.bareLevel;
    m_draft.pack.name = takenText(stream);
    m_draft.pack.extras.clear();
    for (auto left = taken<qint64>(stream); left > 0; --left)
      m_draft.pack.extras.push_back({takenText(stream), takenText(stream)});
    QList<StoredLevel> levels;
    for (auto left = taken<qint64>(stream); left > 0; --left) {
      const auto first = taken<qint32>(stream);
      const auto count = taken<qint32>(stream);
      levels << (count == 0 ? QList{takenLevel(stream)} : m_levels.mid(first, count));
      if (levels.size() > Pack::kMostLevels) refuse("it is damaged");
    }
    m_levels = levels;
  }

  Draft finish() {
    if (m_levels.isEmpty()) refuse("it holds no whole version");
    ReadLog log;
    for (const StoredLevel& stored : std::as_const(m_levels)) {
      const JsonDocument json(std::string_view(stored.json.constData(), stored.json.size()), levelListLimits());
      LevelPtr level = readLevel(json.root(), log);
      if (stored.attachment != level->attachment) {
        const std::shared_ptr<Level> attached = level->copy();
        attached->attachment = stored.attachment;
        level = attached;
      }
      m_draft.pack.levels.push_back(level);
    }
    m_draft.current = std::clamp(m_draft.current, 0, static_cast<int>(m_levels.size()) - 1);
    return std::move(m_draft);
  }

 private:
  struct StoredLevel {
    QByteArray json;
    Attachment attachment;
  };

  StoredLevel takenLevel(QDataStream& stream) {
    StoredLevel level{taken<QByteArray>(stream), {takenText(stream), takenText(stream)}};
    const auto held = taken<qint32>(stream);
    if (held == m_attachments.size()) m_attachments << std::make_shared<const std::string>(takenText(stream));
    level.attachment.bytes = m_attachments.value(held);
    return level;
  }

  Draft m_draft;
  QList<StoredLevel> m_levels;
  QList<std::shared_ptr<const std::string>> m_attachments;
};

}  // namespace

Journal::Journal(const QString& path) : m_path(path), m_lock(path + ".lock") { m_lock.setStaleLockTime(0); }

std::shared_ptr<Journal> Journal::createIn(const QString& folder) {
  return std::make_shared<Journal>(QDir(folder).filePath(QUuid::createUuid().toString(QUuid::Id128) + kJournalSuffix));
}

std::vector<std::shared_ptr<Journal>> Journal::claimAbandoned(const QString& folder) {
  std::vector<std::shared_ptr<Journal>> claimed;
  for (const QFileInfo& file :
       QDir(folder).entryInfoList({QString('*') + kJournalSuffix}, QDir::Files, QDir::Time | QDir::Reversed)) {
    auto journal = std::make_shared<Journal>(file.filePath());
    QLockFile& lock = journal->m_lock;
    // A dead program's process id may be in use again. The system refuses to remove a lock whose holder lives.
    const bool locked = lock.tryLock(0) || (lock.removeStaleLockFile() && lock.tryLock(0));
    if (locked && QFileInfo::exists(journal->path())) claimed.push_back(std::move(journal));
  }
  return claimed;
}

QByteArray Journal::recordOf(const Draft& draft) {
  QByteArray record;
  QDataStream stream(&record, QIODevice::WriteOnly);
  stream.setVersion(kStreamVersion);
  stream << draft.path << draft.title << draft.origin << draft.fingerprint << draft.current << draft.time
         << draft.pack.bareLevel;
  putText(stream, draft.pack.name);
  stream << qint64{std::ssize(draft.pack.extras)};
  for (const Extra& extra : draft.pack.extras) {
    putText(stream, extra.key);
    putText(stream, extra.json);
  }
  const ListDiff diff = diffOf(m_written, draft.pack.levels);
  stream << qint64{std::ssize(diff)};
  for (const auto& [level, first, count] : diff) {
    stream << first << count;
    if (!level) continue;
    JsonWriter json(JsonWriter::Spacing::Tight);
    writeLevel(json, *level);
    const Attachment& attachment = level->attachment;
    for (const std::string& text : {json.take(), attachment.path, attachment.folder}) putText(stream, text);
    if (!attachment.bytes) {
      stream << qint32{-1};
      continue;
    }
    const auto [held, isNew] = m_attachments.emplace(attachment.bytes, static_cast<qint32>(m_attachments.size()));
    stream << held->second;
    if (isNew) putText(stream, *attachment.bytes);
  }
  m_written = draft.pack.levels;
  QByteArray framed;
  QDataStream frame(&framed, QIODevice::WriteOnly);
  frame << record << qChecksum(record);
  return framed;
}

Result<void> Journal::write(const Draft& draft) {
  constexpr qint64 kSlackBytes = 1 << 20;
  // Rewriting only once it has doubled keeps the cost of an edit in step with the edit.
  if (m_size > 0 && m_size < 2 * m_firstSize + kSlackBytes && append(draft)) return {};
  return rewrite(draft);
}

bool Journal::append(const Draft& draft) {
  QFile file(m_path);
  if (file.size() != m_size || !file.open(QIODevice::Append)) return false;
  const QByteArray record = recordOf(draft);
  m_size += record.size();
  return file.write(record) == record.size() && file.flush();
}

Result<void> Journal::rewrite(const Draft& draft) {
  m_size = 0;
  m_written.clear();
  m_attachments.clear();
  QDir().mkpath(QFileInfo(m_path).path());
  if (!m_lock.isLocked() && !m_lock.tryLock(0)) return failure("its folder cannot be written to");
  const QByteArray bytes = kJournalOpening.toByteArray() + recordOf(draft);
  return saveBytes(m_path, std::string_view(bytes.constData(), bytes.size())).map([&] {
    m_size = m_firstSize = bytes.size();
  });
}

Result<Draft> Journal::read() const {
  return catchRefusal([this] {
    QFile file(m_path);
    if (!file.open(QIODevice::ReadOnly)) refuse("{}", file.errorString().toStdString());
    if (file.read(kJournalOpening.size()) != kJournalOpening) refuse("it is damaged, or from a newer Levelscope");
    JournalReader reader;
    QDataStream stream(&file);
    QByteArray record;
    // The program may have died in the middle of its last record.
    for (quint16 sum = 0;
         (stream >> record >> sum).status() == QDataStream::Ok && !record.isEmpty() && sum == qChecksum(record);)
      reader.apply(record);
    return reader.finish();
  });
}

void Journal::discard() {
  const QFileInfo file(m_path);
  // With any temporary file that a killed rewrite left.
  for (const QString& name : file.dir().entryList({file.fileName(), file.fileName() + ".??????"}, QDir::Files))
    file.dir().remove(name);
  m_lock.unlock();
  m_size = 0;
}

}  // namespace levelscope
