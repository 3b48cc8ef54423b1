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
    std::vector<ChartFile> charts = listCharts();
    if (charts.empty()) refuse("the archive holds no .osu file, expected an osu!mania set");
    unpack(charts);
    std::vector<LevelPtr> levels;
    for (ChartFile& chart : charts) {
      if (LevelPtr level = levelOf(std::move(chart))) levels.push_back(std::move(level));
    }
    if (levels.empty()) refuse("the set has no four-key osu!mania chart; {}", m_warnings.front());
    m_changes.add({phrase("{} other file in the set left out, such as pictures and hit sounds"),
                   phrase("{} other files in the set left out, such as pictures and hit sounds")},
                  0, m_otherFiles - std::ssize(m_music));
    m_changes.appendTo(m_warnings);
    return {packOfCharts(std::move(levels)), std::move(m_warnings)};
  }

 private:
  struct ChartFile {
    std::size_t entry;
    QString name;
    std::string text{};
    Warnings warnings{};

    /// The difficulty is what tells a set's files apart, and it comes last.
    std::string shown() const { return excerpt(name.right(40).toStdString()); }
  };

  std::vector<ChartFile> listCharts() {
    std::vector<ChartFile> charts;
    QStringDecoder stable("Shift_JIS", QStringConverter::Flag::Stateless);
    for (std::size_t entry = 0; entry < m_archive.size(); ++entry) {
      const QByteArray stored = m_archive.nameOf(entry);
      const QString name = comparable(QString::fromUtf8(stored));
      if (stored.endsWith('/') || name.startsWith("__macosx/")) continue;
      if (leavesFolder(name)) {
        m_changes.add({phrase("{} file left out for a path that leaves the set's folder"),
                       phrase("{} files left out for a path that leaves the set's folder")});
      } else if (name.endsWith(".osu")) {
        m_archive.reserve(entry);
        charts.push_back({entry, QString::fromUtf8(stored)});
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

  /// The largest first, since one that is past a limit is likely to be that.
  void unpack(std::vector<ChartFile>& charts) {
    std::multimap<std::uint64_t, ChartFile*, std::greater<>> bySize;
    for (ChartFile& chart : charts) bySize.emplace(m_archive.sizeOf(chart.entry), &chart);
    ChartSize total;
    for (const auto& sized : bySize) {
      ChartFile& chart = *sized.second;
      const QByteArray bytes = m_archive.read(chart.entry);
      const auto size = catchRefusal([&] { return measureChart(chart.text = decodeChart(bytes, chart.warnings)); });
      if (!size) refuse("'{}': {}", chart.shown(), size.error());
      requireRoomInPack(total.objects += size->objects, total.timingPoints += size->timingPoints);
    }
  }

  LevelPtr levelOf(ChartFile chart) {
    std::shared_ptr<tiles::TilesLevel> level;
    try {
      level = readChart(chart.text, chart.warnings);
    } catch (const OtherMode& refusal) {
      m_warnings.push_back(say("'{}' is skipped: {}", chart.shown(), refusal.what()));
      return nullptr;
    } catch (const Refusal& refusal) {
      refuse("'{}': {}", chart.shown(), refusal.what());
    }
    attachMusic(level->attachment, QFileInfo(chart.name).path(), chart.warnings);
    for (const std::string& warning : chart.warnings) m_warnings.push_back(say("'{}': {}", chart.shown(), warning));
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
    if (!bytes) {
      m_archive.reserve(found->second);
      bytes = std::make_shared<const std::string>(viewOf(m_archive.read(found->second)));
    }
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
