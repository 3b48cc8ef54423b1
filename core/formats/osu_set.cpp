#include <QStringDecoder>

#include "core/base/text.h"
#include "core/formats/osu.h"
#include "core/formats/scan.h"
#include "core/formats/side_files.h"
#include "core/formats/text_file.h"
#include "core/formats/zip_archive.h"
#include "core/tiles/tiles_game.h"

namespace levelscope::osu {
namespace {

/// As names are compared: osu! runs on file systems that ignore case.
QString comparable(QString name) {
  return QDir::cleanPath(name.replace('\\', '/')).normalized(QString::NormalizationForm_C).toCaseFolded();
}

bool leavesFolder(const QString& name) {
  return name.startsWith('/') || name.startsWith("../") || name.mid(1, 1) == ":";
}

class SetReader {
 public:
  explicit SetReader(const QByteArray& bytes) : m_archive(bytes) {}

  LoadedPack read() {
    const std::vector<std::size_t> entries = listCharts();
    if (entries.empty()) refuse("the archive holds no .osu file, expected an osu!mania set");
    std::vector<LevelPtr> levels;
    for (const std::size_t entry : entries) {
      if (LevelPtr level = readEntry(entry)) levels.push_back(std::move(level));
    }
    if (levels.empty()) refuse("the set has no four-key osu!mania chart; {}", m_warnings.front());
    m_changes.add({phrase("{} other file in the set left out, such as pictures and hit sounds"),
                   phrase("{} other files in the set left out, such as pictures and hit sounds")},
                  0, m_otherFiles - std::ssize(m_music));
    m_changes.appendTo(m_warnings);
    return {packOfCharts(std::move(levels)), std::move(m_warnings)};
  }

 private:
  std::vector<std::size_t> listCharts() {
    std::vector<std::size_t> charts;
    QStringDecoder stable("Shift_JIS", QStringConverter::Flag::Stateless);
    for (std::size_t entry = 0; entry < m_archive.size(); ++entry) {
      const QByteArray stored = m_archive.nameOf(entry);
      const QString name = comparable(QString::fromUtf8(stored));
      if (stored.endsWith('/') || name.startsWith("__macosx/")) continue;
      if (leavesFolder(name)) {
        m_changes.add({phrase("{} file left out for a path that leaves the set's folder"),
                       phrase("{} files left out for a path that leaves the set's folder")});
      } else if (name.endsWith(".osu")) {
        charts.push_back(entry);
        requireRoomForLevels(charts.size());
      } else {
        ++m_otherFiles;
        if (!isSoundName(name)) continue;
        // Lazer writes names in UTF-8 and stable in Shift-JIS, so a sound answers to both.
        m_sounds.emplace(name, entry);
        if (stable.isValid()) m_sounds.emplace(comparable(stable(stored)), entry);
      }
    }
    return charts;
  }

  LevelPtr readEntry(std::size_t entry) {
    const QString name = QString::fromUtf8(m_archive.nameOf(entry));
    const QByteArray bytes = m_archive.read(entry);
    // The difficulty is what tells a set's files apart, and it comes last.
    const std::string shown = excerpt(name.right(40).toStdString());
    Warnings own;
    std::shared_ptr<tiles::TilesLevel> level;
    try {
      level = readChart(bytes, own);
    } catch (const OtherMode& refusal) {
      m_warnings.push_back(say("'{}' is skipped: {}", shown, refusal.what()));
      return nullptr;
    } catch (const Refusal& refusal) {
      refuse("'{}': {}", shown, refusal.what());
    }
    attachMusic(level->attachment, QFileInfo(name).path(), own);
    for (const std::string& warning : own) m_warnings.push_back(fmt::format("'{}': {}", shown, warning));
    return level;
  }

  void attachMusic(Attachment& music, const QString& folder, Warnings& warnings) {
    if (music.path.empty()) return;
    const QString written = toQString(music.path);
    music.path = safeFileName(written).toStdString();
    const auto found = m_sounds.find(comparable(folder + '/' + written));
    if (found == m_sounds.end()) {
      warnings.push_back(say("the music '{}' is not among the set's sound files", excerpt(written.toStdString())));
      return;
    }
    std::shared_ptr<const std::string>& bytes = m_music[found->second];
    if (!bytes) bytes = std::make_shared<const std::string>(viewOf(m_archive.read(found->second)));
    music.bytes = bytes;
  }

  ZipReader m_archive;
  std::map<QString, std::size_t> m_sounds;
  std::map<std::size_t, std::shared_ptr<const std::string>> m_music;
  std::int64_t m_otherFiles = 0;
  Changes m_changes;
  Warnings m_warnings;
};

/// Gives out names that differ even where case is ignored.
class DistinctNames {
 public:
  std::string take(std::string_view stem, std::string_view suffix = {}) {
    int& uses = m_uses[comparable(toQString(fmt::format("{}{}", stem, suffix)))];
    return ++uses == 1 ? fmt::format("{}{}", stem, suffix) : take(fmt::format("{} {}", stem, uses), suffix);
  }

 private:
  std::map<QString, int> m_uses;
};

std::string entryName(std::string_view wanted) {
  return safeFileName(toQString(asAscii(wanted)).replace('/', '_').replace('\\', '_')).toStdString();
}

}  // namespace

ImportedPack readSet(const ImportSource& source) { return {SetReader(source.bytes).read()}; }

ExportedPack writeSet(const Pack& pack, SideFiles& /*sideFiles*/) {
  Losses losses("osu!mania", pack);
  MusicFinder finder(losses);
  DistinctNames files;
  std::map<std::string, DistinctNames> versionsByTitle;
  std::vector<ZipEntry> entries;
  std::map<std::shared_ptr<const std::string>, std::string> musicNames;
  std::size_t unpacked = 0;
  const auto add = [&](ZipEntry entry) {
    requireRoomInFile(unpacked += entry.bytes->size());
    entries.push_back(std::move(entry));
  };
  losses.forEachLevel(tiles::game(), Pack::kMostLevels, [&](const Level& any) {
    const tiles::TilesLevel& level = tiles::asTiles(any);
    const QFileInfo file(toQString(level.attachment.path));
    std::string music = file.fileName().toStdString();
    if (const auto bytes = finder.bytesOf(level.attachment)) {
      if (!musicNames.contains(bytes)) {
        musicNames[bytes] =
            files.take(entryName(file.completeBaseName().toStdString()), '.' + file.suffix().toStdString());
        add({musicNames[bytes], bytes, false});
      }
      music = musicNames[bytes];
    }
    const std::string version = versionsByTitle[titleOf(level)].take(versionOf(level));
    add({files.take(entryName(fmt::format("{} [{}]", titleOf(level), version)), ".osu"),
         std::make_shared<const std::string>(writeChart(level, version, music, losses))});
  });
  return {zipOf(entries), losses.take()};
}

}  // namespace levelscope::osu
