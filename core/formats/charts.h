#pragma once

#include "core/formats/changes.h"
#include "core/formats/losses.h"
#include "core/tiles/tiles_level.h"

// What the readers and writers of osu!mania, StepMania and MIDI files share. These throw Refusal.
namespace levelscope {

/// With no limit on lives, since other games' charts are not written for three.
std::shared_ptr<tiles::TilesLevel> newImportedChart();
/// Such as "Title [Hard]".
std::string chartName(const tiles::Song& song);
Pack packOfCharts(std::vector<LevelPtr> charts);
void requireRoomForNotes(std::size_t count);
void requireRoomForTempoEvents(std::size_t count);
void requireRoomForLevels(std::size_t count);
/// For all the charts of a file together.
void requireRoomInPack(std::size_t notes, std::size_t tempoEvents);

/// Bytes that are not text do not stop a chart: they get a warning.
std::string decodeChart(const QByteArray& bytes, Warnings& warnings);
/// For a list in a warning, which it also keeps short.
void addNameOnce(std::vector<std::string>& names, std::string_view name);

/// Only these are ever copied or unpacked for a chart, whatever else it may name.
bool isSoundName(const QString& name);
/// The path that a chart file gives, in the letter case of the file that is there.
std::string musicBeside(const QString& chartPath, std::string_view written);

/// Gives each chart whose music is at hand its length, so that notes past its end are found.
void measureMusic(std::span<LevelPtr> charts);

/// Finds the music of the charts being exported, reading each file once.
class MusicFinder {
 public:
  explicit MusicFinder(Losses& losses) : m_losses(losses) {}

  /// Null, with a remark, if the level names music that cannot be had.
  std::shared_ptr<const std::string> bytesOf(const Attachment& music);
  /// A path inside the export's folder, where music from elsewhere is copied, as the games look nowhere else.
  std::string pathBeside(const Attachment& music, SideFiles& sideFiles);

 private:
  Losses& m_losses;
  std::map<QString, std::shared_ptr<const std::string>> m_files;
};

/// Notes all that a chart has beyond its notes, tempo, music, name and song, but for the `held` keys.
void addChartLosses(Losses& losses, const tiles::TilesLevel& level, std::initializer_list<std::string_view> held);
/// `partsOfBeat` is 0 for a format that counts milliseconds.
void remarkOnRounding(Losses& losses, int partsOfBeat, double worstMs);
std::string onOneLine(std::string_view text);

/// A time from which beats go at a steady tempo.
struct GridStart {
  double ms;
  double bpm;
};

/// The tempo map for a format that has no pauses or warps. Each start that is mid-beat is followed by one on the beat.
std::vector<GridStart> gridStartsOf(const tiles::TempoMap& tempo, Losses& losses);
/// The total of one kind of pause on a beat.
double pauseMsAt(const tiles::TempoMap& tempo, tiles::Beat beat, tiles::TempoEvent::Kind kind);

}  // namespace levelscope
