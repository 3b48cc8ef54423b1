#pragma once

#include "app/look/qt_text.h"
#include "core/base/text.h"
#include "core/formats/pack_file.h"
#include "core/formats/zip_archive.h"
#include "core/tiles/tiles_level.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

// Files for the tests of other tools' formats, and ways to look at what became of them.
namespace levelscope::test {

inline Result<OpenedPack> tryToOpen(const QString& name, const QByteArray& bytes) {
  return openPack(ScratchFolder().write(name, bytes));
}

inline OpenedPack openedFrom(const QString& name, const QByteArray& bytes) {
  return valueOrRefuse(tryToOpen(name, bytes));
}

inline QString accountOf(const Warnings& warnings) { return qt(fmt::to_string(fmt::join(warnings, "\n"))); }

struct RoundTrip {
  QByteArray bytes;
  QString lost;
  OpenedPack back;
};

inline RoundTrip roundTrip(const std::vector<LevelPtr>& levels, const QString& name) {
  const ScratchFolder folder;
  const Warnings lost = valueOrRefuse(savePack({{}, levels, {}}, folder.filePath(name)));
  return {folder.read(name), accountOf(lost), valueOrRefuse(openPack(folder.filePath(name)))};
}

/// Such as "250/0 750-1600/1": each note's time, its end if it is a hold, and its lane.
inline QString notesOf(const LevelPtr& any) {
  const tiles::TilesLevel& level = tiles::asTiles(*any);
  QStringList notes;
  for (const tiles::Note& note : level.notes) {
    const std::string end = note.isHold() ? '-' + rounded(level.endMsOf(note), 1) : "";
    notes << qt(fmt::format("{}{}/{}", rounded(level.msOf(note), 1), end, note.lane));
  }
  return notes.join(' ');
}

inline QByteArray osuFile(const QByteArray& points, const QByteArray& objects, const QByteArray& general = {}) {
  return "osu file format v14\n[General]\nMode: 3\n" + general + "\n[Difficulty]\nCircleSize:4\nSliderMultiplier:2\n" +
         "[TimingPoints]\n" + points + "\n[HitObjects]\n" + objects + "\n";
}

inline QByteArray zipFile(const std::vector<std::pair<std::string, QByteArray>>& files) {
  std::vector<ZipEntry> entries;
  entries.reserve(files.size());
  for (const auto& [name, bytes] : files) entries.push_back({name, std::make_shared<std::string>(bytes.toStdString())});
  return QByteArray::fromStdString(zipOf(entries));
}

/// `header` is the type, the number of tracks and the division. All is in hexadecimal.
inline QByteArray midiFile(const QByteArray& header, const QList<QByteArray>& tracks) {
  QByteArray file = "MThd" + QByteArray::fromHex("00000006" + header);
  for (const QByteArray& track : tracks) {
    const QByteArray events = QByteArray::fromHex(track + "00 ff2f00");
    file += "MTrk" + QByteArray::fromHex(QByteArray::number(events.size(), 16).rightJustified(8, '0')) + events;
  }
  return file;
}

inline QByteArray tmxFile(const QByteArray& attributes, const QByteArray& content) {
  return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<map orientation=\"hexagonal\" " + attributes + ">\n" + content +
         "\n</map>\n";
}

inline QByteArray csvLayer(const QByteArray& size, const QByteArray& cells) {
  return "<layer name=\"L\" " + size + "><data encoding=\"csv\">" + cells + "</data></layer>";
}

}  // namespace levelscope::test
