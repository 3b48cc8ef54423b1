#pragma once

#include "core/formats/charts.h"

// osu!mania's charts (.osu) and sets (.osz). These throw Refusal.
namespace levelscope::osu {

ImportedPack readChartFile(const ImportSource& source);
ExportedPack writeChartFile(const Pack& pack, SideFiles& sideFiles);
ImportedPack readSet(const ImportSource& source);
ExportedPack writeSet(const Pack& pack, SideFiles& sideFiles);

/// Thrown for a chart that is sound, but not four-key mania. A set may pass over it.
class OtherMode : public Refusal {
 public:
  using Refusal::Refusal;
};

struct ChartSize {
  std::size_t objects = 0;
  std::size_t timingPoints = 0;
};

/// Counts lines without reading them, and refuses a chart that is past a limit.
ChartSize measureChart(std::string_view text);
/// Of a chart that has been measured. The attachment's path is as the chart gives it.
std::shared_ptr<tiles::TilesLevel> readChart(std::string_view text, Warnings& warnings);
/// `version` is the difficulty's name, which osu! requires.
std::string writeChart(const tiles::TilesLevel& level, std::string_view version, std::string_view music,
                       Losses& losses);
std::string versionOf(const tiles::TilesLevel& level);
std::string titleOf(const tiles::TilesLevel& level);
/// With an underscore for each other character.
std::string asAscii(std::string_view text);

/// What lazer holds a beat's length to.
constexpr double kShortestBeatMs = 6;
constexpr double kLongestBeatMs = 60'000;
constexpr int kPlayfieldWidth = 512;

}  // namespace levelscope::osu
