#pragma once

#include <map>

#include <QDir>

#include "core/game/level.h"

// The files that go with a pack: music, and an exported map's tileset.
namespace levelscope {

/// Where the file is. Empty if there is none, or if it is still held in `bytes`.
QString fileOf(const Attachment& attachment);

/// Gives the levels' attachments the folder of the file that they were read from.
void anchorAttachments(std::span<LevelPtr> levels, const QString& path);
/// A name with no folder in it and nothing that a common file system refuses.
QString safeFileName(const QString& wanted);

/// Gathers the files to be written beside one that is being saved. None leaves its folder or replaces another file.
class SideFiles {
 public:
  explicit SideFiles(const QString& mainPath);

  /// Returns the name that it will have: the one wanted, numbered if a different file has that.
  std::string add(std::string_view wantedName, const std::shared_ptr<const std::string>& bytes);
  /// The level, with its attachment's path leading from the main file's folder to the same content.
  LevelPtr relocated(const LevelPtr& level);
  /// The attachment's path from the main file's folder, which may lead out of it.
  std::string pathTo(const Attachment& attachment);

  /// Writes them and then the main file, or leaves the folder as it was.
  Result<void> saveWith(std::string_view mainBytes) const;

 private:
  struct File {
    QString name;
    std::shared_ptr<const std::string> bytes;
  };

  bool canTake(const QString& name, const std::string& bytes) const;

  QString m_mainPath;
  QDir m_folder;
  std::map<QString, File> m_files;  ///< By their names with the case folded.
  std::map<QString, int> m_lastNumbers;
  std::map<std::shared_ptr<const std::string>, std::string> m_names;
};

}  // namespace levelscope
