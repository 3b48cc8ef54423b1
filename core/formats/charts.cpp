#include "core/formats/charts.h"

#include "core/base/text.h"
#include "core/formats/music_file.h"
#include "core/formats/scan.h"
#include "core/formats/side_files.h"
#include "core/formats/text_file.h"

namespace levelscope {

using namespace tiles;

std::shared_ptr<TilesLevel> newImportedChart() {
  auto level = std::make_shared<TilesLevel>();
  level->rules.lives = 0;
  return level;
}

std::string chartName(const Song& song) {
  if (song.title.empty() || song.difficulty.empty()) return song.title + song.difficulty;
  return fmt::format("{} [{}]", song.title, song.difficulty);
}

Pack packOfCharts(std::vector<LevelPtr> charts) {
  const bool single = charts.size() == 1;
  return {{}, std::move(charts), {}, single};
}

void requireRoomForNotes(std::size_t count) {
  if (count > kMostNotes) refuse("a chart has more than the limit of {} notes", kMostNotes);
}

void requireRoomForTempoEvents(std::size_t count) {
  if (count > kMostTempoEvents) refuse("a chart has more than the limit of {} tempo events", kMostTempoEvents);
}

void requireRoomForLevels(std::size_t count) {
  if (count > Pack::kMostLevels) refuse("the file holds more than the limit of {} levels", Pack::kMostLevels);
}

void requireRoomInPack(std::size_t notes, std::size_t tempoEvents) {
  // A pack with more could not be saved, and a chart's own format can spell them in a tenth of the bytes.
  constexpr std::size_t kMostInAll = 10'000'000;
  if (notes > kMostInAll) refuse("the charts have more than the limit of {} notes in all", kMostInAll);
  if (tempoEvents > kMostInAll) refuse("the charts have more than the limit of {} tempo events in all", kMostInAll);
}

std::string decodeChart(const QByteArray& bytes, Warnings& warnings) {
  DecodedText decoded = decodeLeniently(bytes);
  if (!decoded.fault.empty()) warnings.push_back(say("{}, so titles may be garbled", decoded.fault));
  if (leadingSpace(decoded.text) == decoded.text.size()) refuse("the file is empty");
  return std::move(decoded.text);
}

void addNameOnce(std::vector<std::string>& names, std::string_view name) {
  constexpr std::size_t kMostNames = 60;
  if (names.size() > kMostNames || std::ranges::find(names, excerpt(name)) != names.end()) return;
  names.push_back(names.size() == kMostNames ? say("and more") : excerpt(name));
}

bool isSoundName(const QString& name) {
  static const QStringList kSuffixes{"wav", "ogg", "oga", "opus", "flac", "mp3"};
  return kSuffixes.contains(QFileInfo(name).suffix(), Qt::CaseInsensitive);
}

std::string musicBeside(const QString& chartPath, std::string_view written) {
  const QString path = toQString(trimmed(written)).replace('\\', '/');
  const QDir folder = QFileInfo(chartPath).dir();
  if (!path.isEmpty() && !folder.exists(path)) {
    for (const QString& name : folder.entryList(QDir::Files)) {
      if (name.compare(path, Qt::CaseInsensitive) == 0) return name.toStdString();
    }
  }
  return path.toStdString();
}

void measureMusic(std::span<LevelPtr> charts) {
  std::map<std::pair<std::string, const std::string*>, double> lengths;
  for (LevelPtr& level : charts) {
    if (level->attachment.path.empty()) continue;
    const auto [known, isNew] = lengths.try_emplace({level->attachment.path, level->attachment.bytes.get()});
    if (isNew) known->second = sound::lengthMsOf(level->attachment).value_or(0);
    const double lengthMs = known->second;
    if (lengthMs <= 0 || lengthMs > kLatestMs) continue;
    const auto chart = std::make_shared<TilesLevel>(asTiles(*level));
    chart->song.lengthMs = std::round(lengthMs);
    level = chart;
  }
}

std::shared_ptr<const std::string> MusicFinder::bytesOf(const Attachment& music) {
  if (music.path.empty() || music.bytes) return music.bytes;
  const QString file = fileOf(music);
  if (const auto known = m_files.find(file); known != m_files.end()) return known->second;
  const Result<QByteArray> bytes = !isSoundName(file)          ? failure("it is not WAV, Ogg, FLAC or MP3")
                                   : !QFileInfo(file).isFile() ? failure("it is missing")
                                                               : readBytes(file);
  if (!bytes)
    m_losses.remark(say("the music '{}' does not go with it: {}", excerpt(QFileInfo(file).fileName().toStdString()),
                        bytes.error()));
  return m_files[file] = bytes ? std::make_shared<const std::string>(viewOf(*bytes)) : nullptr;
}

std::string MusicFinder::pathBeside(const Attachment& music, SideFiles& sideFiles) {
  const QString path = QDir::cleanPath(toQString(sideFiles.pathTo(music)));
  // A chart gives it on one line, and the games take a backslash for a slash.
  const bool canBeGiven = onOneLine(path.toStdString()) == path.toStdString() && !path.contains('\\');
  if (canBeGiven && QDir::isRelativePath(path) && !path.startsWith("../")) return path.toStdString();
  const auto bytes = bytesOf(music);
  return bytes ? sideFiles.add(music.path, bytes) : safeFileName(path).toStdString();
}

void addChartLosses(Losses& losses, const TilesLevel& level, std::initializer_list<std::string_view> held) {
  TilesLevel rest = level;
  rest.notes.clear();
  rest.tempo = TempoMap();
  rest.song = {};
  rest.attachment = {};
  if (level.song.title.empty() || level.info.name == chartName(level.song)) rest.info.name.clear();
  losses.addDifferences(rest, *newImportedChart(), held);
  const Song& song = level.song;
  for (const std::string& text :
       {level.info.name, level.info.description, song.title, song.artist, song.charter, song.difficulty}) {
    if (onOneLine(text) != trimmed(text))
      losses.add(phrase("{} cannot hold line breaks in names, which become spaces"));
  }
  for (const Extra& extra : level.song.extras) losses.addKey(extra.key);
  if (std::ranges::find(held, "pitch") == held.end() && std::ranges::any_of(level.notes, &Note::pitch))
    losses.add(phrase("{} cannot hold the notes' pitches"));
  if (std::ranges::any_of(level.notes, &Note::extras)) losses.add(phrase("{} cannot hold the notes' own keys"));
  if (std::ranges::any_of(level.tempo.events(), [](const TempoEvent& event) { return !event.extras.empty(); }))
    losses.add(phrase("{} cannot hold the tempo events' own keys"));
}

void remarkOnRounding(Losses& losses, int partsOfBeat, double worstMs) {
  const std::string worst = rounded(worstMs, 3);
  if (worst == "0") return;
  losses.remark(partsOfBeat > 0 ? say("notes are rounded to 1/{} beat; the worst error is {} ms", partsOfBeat, worst)
                                : say("notes are rounded to whole milliseconds; the worst error is {} ms", worst));
}

std::string onOneLine(std::string_view text) {
  std::string line(trimmed(text));
  std::ranges::replace_if(
      line, [](char letter) { return static_cast<unsigned char>(letter) < ' '; }, ' ');
  return line;
}

double pauseMsAt(const TempoMap& tempo, Beat beat, TempoEvent::Kind kind) {
  double ms = 0;
  for (const TempoEvent& event : std::ranges::equal_range(tempo.events(), beat, {}, &TempoEvent::beat))
    ms += event.kind == kind ? event.value : 0;
  return ms;
}

std::vector<GridStart> gridStartsOf(const TempoMap& tempo, Losses& losses) {
  using enum TempoEvent::Kind;
  std::set<Beat> beats;
  for (const TempoEvent& event : tempo.events()) {
    const Beat from = event.kind == Warp ? event.beat + Beat::near(event.value) : event.beat;
    const Beat whole{(from.ticks + Beat::kTicks - 1) / Beat::kTicks * Beat::kTicks};
    beats.insert({from, whole});
    const bool onlyRestarts = event.kind == Warp && event.value < 1 && from == whole;
    if (event.kind != Tempo && !onlyRestarts)
      losses.add(phrase(
          "{} cannot hold stops, delays or warps, so the notes keep their times and the beat starts again after each"));
  }
  std::vector<GridStart> starts;
  for (const Beat beat : beats) {
    if (!tempo.warpsOver(beat)) starts.push_back({tempo.msAt(beat) + pauseMsAt(tempo, beat, Stop), tempo.bpmAt(beat)});
  }
  return starts;
}

}  // namespace levelscope
