#include "core/formats/osu.h"
#include "core/formats/scan.h"
#include "core/tiles/tiles_game.h"

namespace levelscope::osu {
namespace {

using namespace tiles;

std::string tagsOf(const TilesLevel& level, Losses& losses) {
  std::vector<std::string> tags;
  for (const std::string& tag : level.info.tags) {
    std::ranges::replace(tags.emplace_back(onOneLine(tag)), ' ', '_');
    if (tags.back() != tag) losses.add(phrase("{} cannot hold spaces in tags, which become underscores"));
  }
  return fmt::to_string(fmt::join(tags, " "));
}

std::string timingPointsOf(const TempoMap& tempo, Losses& losses) {
  std::map<std::int64_t, double> beatLengths;
  for (const auto& [ms, bpm] : gridStartsOf(tempo, losses)) {
    const double beatMs = 60'000 / bpm;
    beatLengths[std::llround(ms)] = std::clamp(beatMs, kShortestBeatMs, kLongestBeatMs);
    if (beatMs < kShortestBeatMs || beatMs > kLongestBeatMs)
      losses.add(phrase("{} cannot hold tempos outside 1 to 10000 BPM, though the notes keep their times"));
  }
  requireRoomForTempoEvents(beatLengths.size());
  std::string lines;
  for (const auto& [ms, beatMs] : beatLengths) lines += fmt::format("{},{:.15g},4,1,0,100,1,0\r\n", ms, beatMs);
  return lines;
}

std::string hitObjectsOf(const TilesLevel& level, Losses& losses) {
  std::string lines;
  double worstMs = 0;
  const auto whole = [&](double ms) {
    worstMs = std::max(worstMs, std::abs(ms - std::round(ms)));
    return std::llround(ms);
  };
  for (const Note& note : level.notes) {
    const int x = (2 * note.lane + 1) * kPlayfieldWidth / (2 * kLanes);
    const std::int64_t ms = whole(level.msOf(note));
    const std::int64_t endMs = whole(level.endMsOf(note));
    lines += endMs > ms ? fmt::format("{},192,{},128,0,{}:0:0:0:0:\r\n", x, ms, endMs)
                        : fmt::format("{},192,{},1,0,0:0:0:0:\r\n", x, ms);
    if (note.isHold() && endMs == ms)
      losses.add(phrase("{} cannot hold holds shorter than a millisecond, which become taps"));
  }
  remarkOnRounding(losses, 0, worstMs);
  return lines;
}

}  // namespace

std::string asAscii(std::string_view text) {
  std::string ascii;
  for (const uint code : toQString(text).normalized(QString::NormalizationForm_KD).toUcs4()) {
    if (!QChar::isMark(code)) ascii += code < 0x7F ? static_cast<char>(code) : '_';
  }
  return ascii;
}

std::string titleOf(const TilesLevel& level) {
  const std::string title = onOneLine(level.song.title.empty() ? level.info.name : level.song.title);
  return title.empty() ? "Untitled" : title;
}

std::string versionOf(const TilesLevel& level) {
  const std::string version = onOneLine(level.song.difficulty);
  return version.empty() ? "Normal" : version;
}

std::string writeChart(const TilesLevel& level, std::string_view version, std::string_view music, Losses& losses) {
  addChartLosses(losses, level, {"tags"});
  if (level.song.meter != 0) losses.addKey("meter");
  const std::string title = titleOf(level);
  const std::string artist = onOneLine(level.song.artist);
  const std::string points = timingPointsOf(level.tempo, losses);
  return fmt::format(
      "osu file format v14\r\n\r\n"
      "[General]\r\nAudioFilename: {}\r\nAudioLeadIn: 0\r\nMode: 3\r\n\r\n"
      "[Metadata]\r\nTitle:{}\r\nTitleUnicode:{}\r\nArtist:{}\r\nArtistUnicode:{}\r\nCreator:{}\r\nVersion:{}\r\n"
      "Tags:{}\r\n\r\n"
      "[Difficulty]\r\nHPDrainRate:5\r\nCircleSize:4\r\nOverallDifficulty:5\r\nApproachRate:5\r\n"
      "SliderMultiplier:1.4\r\nSliderTickRate:1\r\n\r\n"
      "[TimingPoints]\r\n{}\r\n[HitObjects]\r\n{}",
      music.empty() ? "virtual" : onOneLine(music), asAscii(title), title, asAscii(artist), artist,
      onOneLine(level.song.charter), version, tagsOf(level, losses), points, hitObjectsOf(level, losses));
}

ExportedPack writeChartFile(const Pack& pack, SideFiles& sideFiles) {
  Losses losses("osu!mania", pack);
  std::string text;
  losses.forEachLevel(tiles::game(), 1, [&](const Level& level) {
    const std::string music = MusicFinder(losses).pathBeside(level.attachment, sideFiles);
    text = writeChart(asTiles(level), versionOf(asTiles(level)), music, losses);
  });
  return {std::move(text), losses.take()};
}

}  // namespace levelscope::osu
