#include "core/formats/side_files.h"

#include <QRegularExpression>

#include "core/formats/scan.h"
#include "core/formats/text_file.h"

namespace levelscope {
namespace {

// Without links, since ".." from a linked folder leads to the real one's parent.
QString realFolder(const QString& folder) {
  const QDir dir(folder);
  return dir.exists() ? dir.canonicalPath() : dir.absolutePath();
}

QString folderHolding(const QString& path) { return realFolder(QFileInfo(path).path()); }

LevelPtr withAttachment(const Level& level, Attachment attachment) {
  const std::shared_ptr<Level> changed = level.copy();
  changed->attachment = std::move(attachment);
  return changed;
}

}  // namespace

QString fileOf(const Attachment& attachment) {
  if (attachment.path.empty() || attachment.bytes) return {};
  return QDir::cleanPath(
      QDir(QString::fromStdString(attachment.folder)).absoluteFilePath(QString::fromStdString(attachment.path)));
}

void anchorAttachments(std::span<LevelPtr> levels, const QString& path) {
  const std::string folder = folderHolding(path).toStdString();
  for (LevelPtr& level : levels) {
    const Attachment& attachment = level->attachment;
    if (!attachment.path.empty()) level = withAttachment(*level, {attachment.path, folder, attachment.bytes});
  }
}

QString safeFileName(const QString& wanted) {
  static const QRegularExpression kFolders(R"(^.*[/\\])", QRegularExpression::DotMatchesEverythingOption);
  static const QRegularExpression kRefused(R"([\x00-\x1f<>:"|?*]|^[. ]|[. ]$)");
  static const QRegularExpression kDevice(R"(^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$)))",
                                          QRegularExpression::CaseInsensitiveOption);
  constexpr qsizetype kMostBytes = 200;
  QString name = QString(wanted).remove(kFolders).right(kMostBytes);
  while (name.toUtf8().size() > kMostBytes || (!name.isEmpty() && name[0].isLowSurrogate())) name.remove(0, 1);
  return name.isEmpty() ? "_" : name.replace(kRefused, "_").replace(kDevice, "_");
}

SideFiles::SideFiles(const QString& mainPath) : m_mainPath(mainPath), m_folder(folderHolding(mainPath)) {}

bool SideFiles::canTake(const QString& name, const std::string& bytes) const {
  if (name.compare(QFileInfo(m_mainPath).fileName(), Qt::CaseInsensitive) == 0) return false;
  if (const auto other = m_files.find(name.toCaseFolded()); other != m_files.end())
    return other->second.name == name && *other->second.bytes == bytes;
  const QFileInfo there(m_folder.filePath(name));
  if (!there.exists()) return !there.isSymLink();
  return there.isFile() && there.size() == std::ssize(bytes) &&
         readBytes(there.filePath()) == QByteArray::fromRawData(bytes.data(), std::ssize(bytes));
}

std::string SideFiles::add(std::string_view wantedName, const std::shared_ptr<const std::string>& bytes) {
  if (const auto known = m_names.find(bytes); known != m_names.end()) return known->second;
  const QString wanted = safeFileName(toQString(wantedName));
  const qsizetype stem = wanted.contains('.') ? wanted.lastIndexOf('.') : wanted.size();
  QString name = wanted;
  int& number = m_lastNumbers.try_emplace(wanted, 1).first->second;
  while (!canTake(name, *bytes)) name = QString(wanted).insert(stem, QString("-%1").arg(++number));
  m_files[name.toCaseFolded()] = {name, bytes};
  return m_names[bytes] = name.toStdString();
}

std::string SideFiles::pathTo(const Attachment& attachment) {
  if (attachment.path.empty()) return {};
  if (attachment.bytes) return add(attachment.path, attachment.bytes);
  const QString folder = QString::fromStdString(attachment.folder);
  // With no folder, a relative path was typed for wherever the pack is saved.
  if (folder.isEmpty() ? QDir::isRelativePath(QString::fromStdString(attachment.path))
                       : folder.startsWith(':') || realFolder(folder) == m_folder.path())
    return attachment.path;
  const QFileInfo file(fileOf(attachment));
  return m_folder.relativeFilePath(QDir(realFolder(file.path())).filePath(file.fileName())).toStdString();
}

LevelPtr SideFiles::relocated(const LevelPtr& level) {
  std::string path = pathTo(level->attachment);
  return path == level->attachment.path ? level : withAttachment(*level, {std::move(path)});
}

Result<void> SideFiles::saveWith(std::string_view mainBytes) const {
  QStringList made;
  Result<void> saved;
  for (const auto& [folded, file] : m_files) {
    const auto& [name, bytes] = file;
    const QString path = m_folder.filePath(name);
    if (QFileInfo::exists(path)) continue;
    if (const auto written = saveBytes(path, *bytes); !written) {
      saved = failure("'{}', which goes beside it, {}", name.toStdString(), written.error());
      break;
    }
    made << path;
  }
  if (saved) saved = saveBytes(m_mainPath, mainBytes);
  if (!saved) {
    for (const QString& path : made) QFile::remove(path);
  }
  return saved;
}

}  // namespace levelscope
