#include "core/formats/pack_file.h"

#include <QDir>
#include <QFileInfo>

#include "core/base/text.h"
#include "core/formats/frozen_bubble.h"
#include "core/formats/side_files.h"
#include "core/formats/text_file.h"

namespace levelscope {
namespace {

struct ForeignFormat {
  std::string_view title;
  QStringList suffixes;
  std::vector<std::string_view> openings;
};

// Known only so that a refusal can name them.
const std::vector<ForeignFormat>& foreignFormats() {
  static const std::vector<ForeignFormat> kFormats{
      {"an osu!mania chart", {"osu", "osz"}, {"osu file format"}},
      {"a MIDI file", {"mid", "midi"}, {"MThd"}},
      {"a StepMania chart", {"sm", "ssc"}, {"#TITLE:", "#VERSION:", "#OFFSET:", "#BPMS:"}},
      {"a Tiled map", {"tmx", "tmj"}, {"<map"}},
      {"XML, such as a Tiled map", {}, {"<?xml"}},
      {"a ZIP archive, such as an osu!mania set", {}, {"PK\x03\x04"}}};
  return kFormats;
}

QString suffixOf(const QString& path) { return QFileInfo(path).suffix().toLower(); }

Result<const FileFormat*> formatOf(const QString& path) {
  for (const FileFormat& format : fileFormats()) {
    if (format.suffixes.contains(suffixOf(path))) return &format;
  }
  std::string what = fmt::format("the extension '.{}'", excerpt(suffixOf(path).toStdString()));
  for (const ForeignFormat& format : foreignFormats()) {
    if (format.suffixes.contains(suffixOf(path))) what = format.title;
  }
  return failure("{} is not a supported format, expected .json, or .txt or no extension for a Frozen Bubble pack",
                 what);
}

// A file that fails to read is often another format under the wrong extension, which is the more useful thing to say.
std::string bestReason(const ImportSource& source, const FileFormat& tried, std::string reason) {
  const std::string text = decodeText(source.bytes).value_or(source.bytes.left(64).toStdString());
  const std::string title = tried.title.toStdString();
  for (const ForeignFormat& format : foreignFormats()) {
    if (std::ranges::any_of(format.openings,
                            [&](std::string_view opening) { return trimmed(text).starts_with(opening); })) {
      return fmt::format("this is {}, expected a {}", format.title, title);
    }
  }
  for (const FileFormat& other : fileFormats()) {
    if (&other != &tried && catchRefusal([&] { return other.read(source); })) {
      return fmt::format("this is a {}, expected a {}; give it the extension .{}", other.title.toStdString(), title,
                         other.suffixes[0].toStdString());
    }
  }
  return reason;
}

Result<OpenedPack> readAs(const FileFormat& format, const ImportSource& source) {
  return catchRefusal([&] {
           return OpenedPack{format.read(source), &format};
         })
      .map_error([&](const std::string& reason) { return bestReason(source, format, reason); });
}

LoadedPack readOwn(const ImportSource& source) { return valueOrRefuse(decodeText(source.bytes).and_then(readPack)); }

ExportedPack writeOwn(const Pack& pack, SideFiles& sideFiles) {
  Pack moved = pack;
  for (LevelPtr& level : moved.levels) level = sideFiles.relocated(level);
  std::string text = writePack(moved);
  if (const auto readable = checkReadable(text); !readable) refuse("{}", readable.error());
  return {std::move(text), {}};
}

void nameFile(const QString& path, Warnings& warnings) {
  for (std::string& warning : warnings) warning = aboutFile(path, warning);
}

}  // namespace

std::span<const FileFormat> fileFormats() {
  using enum FileFormat::Holds;
  static const std::array kFormats{
      FileFormat{"Levelscope level or pack", {"json"}, "", Pack, readOwn, writeOwn},
      FileFormat{"Frozen Bubble pack", {"txt", ""}, "bubble", Pack, readFrozenBubble, writeFrozenBubble}};
  return kFormats;
}

bool isOwnFormat(const QString& path) { return fileFormats().front().suffixes.contains(suffixOf(path)); }

std::string aboutFile(const QString& path, std::string_view message) {
  return fmt::format("{}: {}", QDir::toNativeSeparators(path).toStdString(), message);
}

Result<OpenedPack> openPack(const QString& path) { return importPack(path, {}); }

Result<OpenedPack> importPack(const QString& path, const ImportChoices& choices) {
  auto opened = formatOf(path).and_then([&](const FileFormat* format) {
    return readBytes(path).and_then([&](const QByteArray& bytes) { return readAs(*format, {bytes, path, choices}); });
  });
  if (!opened) return failure("{}", aboutFile(path, opened.error()));
  anchorAttachments(opened->pack.levels, path);
  nameFile(path, opened->warnings);
  return opened;
}

Result<Warnings> savePack(const Pack& pack, const QString& path) {
  SideFiles sideFiles(path);
  auto exported = formatOf(path).and_then([&](const FileFormat* format) {
    return catchRefusal([&] {
      if (format->write == nullptr) refuse("a {} can be imported but not exported", format->title.toStdString());
      return format->write(pack, sideFiles);
    });
  });
  if (!exported) return failure("{}", aboutFile(path, exported.error()));
  if (const auto saved = sideFiles.saveWith(exported->bytes); !saved)
    return failure("{}", aboutFile(path, saved.error()));
  nameFile(path, exported->warnings);
  return std::move(exported->warnings);
}

}  // namespace levelscope
