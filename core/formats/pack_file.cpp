#include "core/formats/pack_file.h"

#include <QDir>
#include <QFileInfo>

#include "core/base/text.h"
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
std::string bestReason(std::string_view content, const FileFormat& tried, std::string reason) {
  content = trimmed(content);
  const std::string title = tried.title.toStdString();
  for (const ForeignFormat& format : foreignFormats()) {
    if (std::ranges::any_of(format.openings, [&](std::string_view opening) { return content.starts_with(opening); })) {
      return fmt::format("this is {}, expected a {}", format.title, title);
    }
  }
  for (const FileFormat& other : fileFormats()) {
    if (&other != &tried && other.read(content)) {
      return fmt::format("this is a {}, expected a {}; give it the extension .{}", other.title.toStdString(), title,
                         other.suffixes[0].toStdString());
    }
  }
  return reason;
}

Result<LoadedPack> readAs(const FileFormat& format, const QString& path) {
  auto bytes = readBytes(path);
  if (!bytes) return failure("{}", bytes.error());
  const auto text = decodeText(*bytes);
  if (!text)
    return failure("{}",
                   bestReason({bytes->constData(), static_cast<std::size_t>(bytes->size())}, format, text.error()));
  bytes->clear();
  return format.read(*text).map_error([&](const std::string& reason) { return bestReason(*text, format, reason); });
}

Result<ExportedPack> exportOwn(const Pack& pack) {
  std::string text = writePack(pack);
  if (const auto readable = checkReadable(text); !readable) return failure("{}", readable.error());
  return ExportedPack{std::move(text), {}};
}

void nameFile(const QString& path, Warnings& warnings) {
  for (std::string& warning : warnings) warning = aboutFile(path, warning);
}

}  // namespace

std::span<const FileFormat> fileFormats() {
  static const std::array kFormats{
      FileFormat{"Levelscope level or pack", {"json"}, readPack, exportOwn},
      FileFormat{"Frozen Bubble pack", {"txt", ""}, importFrozenBubble, exportFrozenBubble}};
  return kFormats;
}

bool isOwnFormat(const QString& path) { return fileFormats().front().suffixes.contains(suffixOf(path)); }

std::string aboutFile(const QString& path, std::string_view message) {
  return fmt::format("{}: {}", QDir::toNativeSeparators(path).toStdString(), message);
}

Result<LoadedPack> openPack(const QString& path) {
  auto loaded = formatOf(path).and_then([&](const FileFormat* format) { return readAs(*format, path); });
  if (!loaded) return failure("{}", aboutFile(path, loaded.error()));
  nameFile(path, loaded->warnings);
  return loaded;
}

Result<Warnings> savePack(const Pack& pack, const QString& path) {
  auto exported = formatOf(path).and_then([&](const FileFormat* format) { return format->write(pack); });
  if (!exported) return failure("{}", aboutFile(path, exported.error()));
  if (const auto saved = saveBytes(path, exported->bytes); !saved) return failure("{}", aboutFile(path, saved.error()));
  nameFile(path, exported->warnings);
  return std::move(exported->warnings);
}

}  // namespace levelscope
