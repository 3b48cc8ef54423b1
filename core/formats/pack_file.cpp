#include "core/formats/pack_file.h"

#include <QDir>
#include <QFileInfo>

#include "core/base/memory_guard.h"
#include "core/base/text.h"
#include "core/formats/frozen_bubble.h"
#include "core/formats/midi.h"
#include "core/formats/osu.h"
#include "core/formats/scan.h"
#include "core/formats/side_files.h"
#include "core/formats/stepmania.h"
#include "core/formats/text_file.h"
#include "core/formats/tiled.h"
#include "core/store/surveyed_pack.h"

namespace levelscope {
namespace {

/// How a file of some format begins.
struct Opening {
  std::string_view text;
  std::string_view what;
  std::string_view suffix;
};

constexpr std::array<Opening, 9> kOpenings{{{"osu file format", phrase("an osu!mania chart"), "osu"},
                                            {"PK\x03\x04", phrase("a ZIP archive, such as an osu!mania set"), "osz"},
                                            {"MThd", phrase("a MIDI file"), "mid"},
                                            {"#VERSION:", phrase("a StepMania chart"), "ssc"},
                                            {"#TITLE:", phrase("a StepMania chart"), "sm"},
                                            {"#OFFSET:", phrase("a StepMania chart"), "sm"},
                                            {"#BPMS:", phrase("a StepMania chart"), "sm"},
                                            {"<map", phrase("a Tiled map"), "tmx"},
                                            {"<?xml", phrase("XML, such as a Tiled map"), "tmx"}}};

QString suffixOf(const QString& path) { return QFileInfo(path).suffix().toLower(); }

const FileFormat* formatWith(const QString& suffix) {
  const auto formats = fileFormats();
  const auto found =
      std::ranges::find_if(formats, [&](const FileFormat& each) { return each.suffixes.contains(suffix); });
  return found == formats.end() ? nullptr : &*found;
}

Result<const FileFormat*> formatOf(const QString& path) {
  if (const FileFormat* format = formatWith(suffixOf(path))) return format;
  QStringList known;
  for (const FileFormat& format : fileFormats()) known << format.suffixes[0];
  return failure("the extension '.{}' is not a supported format, expected .{}, or none for a Frozen Bubble pack",
                 excerpt(suffixOf(path).toStdString()), known.join(", .").toStdString());
}

bool isReadBy(const FileFormat& format, const ImportSource& source) {
  return catchRefusal([&] { return format.read(source); }).has_value();
}

// A file that fails to read is often another format under the wrong extension, which is the more useful thing to say.
std::optional<Opening> likelierFormat(const ImportSource& source, const FileFormat& tried) {
  constexpr qsizetype kOpeningBytes = 4096;
  // A refusal must be quick, and a larger file would take long to read again.
  constexpr qsizetype kMostBytesToTry = 16 << 20;
  const std::string start = decodeLeniently(source.bytes.left(kOpeningBytes)).text;
  const std::string_view text = trimmed(start);
  for (const Opening& opening : kOpenings) {
    if (text.starts_with(opening.text))
      return formatWith(toQString(opening.suffix))->read == tried.read ? std::nullopt : std::optional(opening);
  }
  if (source.bytes.size() > kMostBytesToTry) return std::nullopt;
  for (const Opening& each :
       {Opening{"{", phrase("a Tiled map"), "tmj"}, Opening{"{", phrase("a Levelscope level or pack"), "json"},
        Opening{"", phrase("a Frozen Bubble pack"), "txt"}}) {
    const FileFormat& other = *formatWith(toQString(each.suffix));
    if (other.read != tried.read && text.starts_with(each.text) && isReadBy(other, source)) return each;
  }
  return std::nullopt;
}

OpenedPack readAs(const FileFormat& format, const ImportSource& source) {
  if (source.bytes.isEmpty()) refuse("the file is empty");
  try {
    ImportedPack read = format.read(source);
    const bool mapAsJson = &format == fileFormats().data() && read.tiledMap;
    return {std::move(read), mapAsJson ? formatWith("tmj") : &format};
  } catch (const Refusal&) {
    const auto other = likelierFormat(source, format);
    if (!other) throw;
    refuse("this is {}, not the {} that its name promises; give it the extension .{}", translated(other->what),
           translated(format.title.toStdString()), other->suffix);
  }
}

ImportedPack readOwn(const ImportSource& source) {
  const std::string text = valueOrRefuse(decodeText(source.bytes));
  const JsonSurvey survey(text, levelListLimits());
  if (isTiledMap(survey)) return tiled::importMap(tiled::readJsonMap(survey), source.path);
  return {
      readSurveyedPack(survey, [&](int percent) { return !source.keepGoing || source.keepGoing(40 + percent / 2); })};
}

ExportedPack writeOwn(const Pack& pack, SideFiles& sideFiles) {
  Pack moved = pack;
  for (LevelPtr& level : moved.levels) level = sideFiles.relocated(level);
  std::string text = writePack(moved);
  valueOrRefuse(checkReadable(text));
  return {std::move(text), {}};
}

void report(const KeepGoing& keepGoing, int percent) {
  if (keepGoing && !keepGoing(percent)) refuse("cancelled");
}

void nameFile(const QString& path, Warnings& warnings) {
  for (std::string& warning : warnings) warning = aboutFile(path, warning);
}

}  // namespace

std::span<const FileFormat> fileFormats() {
  using enum FileFormat::Holds;
  static const std::array kFormats{
      FileFormat{toQString(phrase("Levelscope level or pack")), {"json"}, "", Pack, readOwn, writeOwn},
      FileFormat{
          toQString(phrase("Frozen Bubble pack")), {"txt", ""}, "bubble", Pack, readFrozenBubble, writeFrozenBubble},
      FileFormat{toQString(phrase("Tiled map")), {"tmx"}, "bubble", OneLevel, tiled::readMap, tiled::writeTmx},
      FileFormat{toQString(phrase("Tiled JSON map")), {"tmj"}, "bubble", OneLevel, tiled::readMap, tiled::writeTmj},
      FileFormat{
          toQString(phrase("osu!mania chart")), {"osu"}, "tiles", OneLevel, osu::readChartFile, osu::writeChartFile},
      FileFormat{toQString(phrase("osu!mania set")), {"osz", "olz"}, "tiles", Pack, osu::readSet, osu::writeSet},
      FileFormat{
          toQString(phrase("StepMania SM file")), {"sm"}, "tiles", Pack, stepmania::readSimfile, stepmania::writeSm},
      FileFormat{
          toQString(phrase("StepMania SSC file")), {"ssc"}, "tiles", Pack, stepmania::readSimfile, stepmania::writeSsc},
      FileFormat{
          toQString(phrase("MIDI file")), {"mid", "midi", "kar"}, "tiles", OneLevel, midi::readFile, midi::writeFile}};
  return kFormats;
}

std::string aboutFile(const QString& path, std::string_view message) {
  return fmt::format("{}: {}", QDir::toNativeSeparators(path).toStdString(), message);
}

Result<OpenedPack> openPack(const QString& path, const KeepGoing& keepGoing) {
  if (QFileInfo(path).isDir()) {
    const QString simfile = stepmania::simfileIn(path);
    if (!simfile.isEmpty()) return openPack(simfile, keepGoing);
  }
  const auto open = [&] {
    const FileFormat& format = *valueOrRefuse(formatOf(path));
    const ImportSource source{valueOrRefuse(readBytes(path)), path, keepGoing};
    report(keepGoing, 10);
    OpenedPack opened = readAs(format, source);
    report(keepGoing, 95);
    anchorAttachments(opened.pack.levels, path);
    if (opened.imported()) measureMusic(opened.pack.levels);
    nameFile(path, opened.warnings);
    return opened;
  };
  return catchRefusalAndExhaustion(open).map_error([&](const std::string& reason) { return aboutFile(path, reason); });
}

Result<Warnings> savePack(const Pack& pack, const QString& path, const KeepGoing& keepGoing) {
  const auto save = [&] {
    SideFiles sideFiles(path);
    report(keepGoing, 0);
    ExportedPack exported = valueOrRefuse(formatOf(path))->write(pack, sideFiles);
    nameFile(path, exported.warnings);
    report(keepGoing, 100);
    valueOrRefuse(sideFiles.saveWith(exported.bytes));
    return std::move(exported.warnings);
  };
  return catchRefusalAndExhaustion(save).map_error([&](const std::string& reason) { return aboutFile(path, reason); });
}

}  // namespace levelscope
