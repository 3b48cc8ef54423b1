#include "core/base/text.h"
#include "core/formats/stepmania.h"
#include "core/formats/stepmania_notes.h"
#include "core/formats/stepmania_tags.h"
#include "core/formats/text_file.h"
#include "core/tiles/tiles_game.h"

namespace levelscope::stepmania {
namespace {

using namespace tiles;

std::string tagLine(std::string_view name, std::string_view text) {
  return fmt::format("#{}:{};\n", name, escaped(text));
}

std::string timingTags(const Timing& timing, Dialect dialect) {
  constexpr int kDecimals = 9;
  std::string text = tagLine("OFFSET", rounded(timing.offsetSeconds, kDecimals));
  const auto add = [&](std::string_view name, const Timing::List& list) {
    std::vector<std::string> entries;
    for (const auto& [row, value] : list)
      entries.push_back(fmt::format("{:.6f}={}", beatOf(row).value(), rounded(value, kDecimals)));
    text += fmt::format("#{}:{};\n", name, fmt::join(entries, ",\n"));
  };
  add("BPMS", timing.bpms);
  add("STOPS", timing.stops);
  if (dialect == Dialect::Ssc || !timing.delays.empty()) add("DELAYS", timing.delays);
  if (dialect == Dialect::Ssc) add("WARPS", timing.warps);
  return text;
}

double firstNoteMsOf(const TilesLevel& level) {
  return level.notes.empty() ? kLatestMs : level.msOf(level.notes.front());
}

class SimfileWriter {
 public:
  SimfileWriter(const Pack& pack, SideFiles& sideFiles, Dialect dialect)
      : m_pack(pack),
        m_sideFiles(sideFiles),
        m_dialect(dialect),
        m_losses(dialect == Dialect::Sm ? say("StepMania's .sm") : "StepMania", pack) {}

  ExportedPack write() {
    // Joined at the end, as one text that doubled its way there would take half as much memory again.
    std::vector<std::string> charts;
    std::size_t size = 0;
    m_losses.forEachLevel(tiles::game(), Pack::kMostLevels, [&](const Level& level) {
      if (m_first == nullptr) writeSong(asTiles(level));
      writeChart(asTiles(level));
      requireRoomInFile(size += m_text.size());
      charts.push_back(m_text);
      m_text.clear();
    });
    m_text.reserve(size);
    for (const std::string& chart : charts) m_text += chart;
    return {std::move(m_text), m_losses.take()};
  }

 private:
  /// Writes the timing, and returns it as a reader will find it. StepMania has nothing before beat 0, so whole
  /// measures go in front if a note comes sooner.
  RowClock writeTiming(const TempoMap& tempo, double firstNoteMs) {
    const Row first = std::min<Row>(0, rowNear(tempo.beatAt(firstNoteMs)));
    const Timing timing = timingOf(tempo, (first - kRowsAMeasure + 1) / kRowsAMeasure * kRowsAMeasure, m_dialect);
    m_text += timingTags(timing, m_dialect);
    const auto offRow = [](const TempoEvent& event) { return kRowsABeat % event.beat.denominator() != 0; };
    if (std::ranges::any_of(tempo.events(), offRow))
      m_losses.add(phrase(
          "{} cannot hold tempo events between rows of 1/48 beat, so each such row gets a tempo that keeps the time"));
    Changes none;
    return {timing, m_dialect, none};
  }

  void writeSong(const TilesLevel& level) {
    m_first = &level;
    m_music = m_finder.pathBeside(level.attachment, m_sideFiles);
    const std::string& title = !level.song.title.empty() ? level.song.title
                               : !m_pack.name.empty()    ? m_pack.name
                                                         : level.info.name;
    if (m_dialect == Dialect::Ssc) m_text += tagLine("VERSION", "0.83");
    m_text += tagLine("TITLE", title) + tagLine("ARTIST", level.song.artist) + tagLine("CREDIT", level.song.charter) +
              tagLine("MUSIC", m_music);
    double firstMs = kLatestMs;
    for (const LevelPtr& each : m_pack.levels) {
      if (&each->game() == &tiles::game()) firstMs = std::min(firstMs, firstNoteMsOf(asTiles(*each)));
    }
    m_songClock = writeTiming(level.tempo, firstMs);
  }

  /// The difficulty and the description. A name that StepMania does not know makes an edit, described by that name.
  std::pair<std::string, std::string> slotOf(const TilesLevel& level) {
    for (const char* known : {"Beginner", "Easy", "Medium", "Hard", "Challenge", "Edit"}) {
      if (equalIgnoringCase(level.song.difficulty, known)) return {known, level.info.description};
    }
    if (!level.info.description.empty()) m_losses.addKey("description");
    return {"Edit", level.song.difficulty.empty() ? level.info.name : level.song.difficulty};
  }

  void writeChart(const TilesLevel& level) {
    addChartLosses(m_losses, level, {"description"});
    if (level.song.title != m_first->song.title || level.song.artist != m_first->song.artist)
      m_losses.add(phrase("{} cannot hold more than one song's title and artist, so the first level's are used"));
    const auto [difficulty, description] = slotOf(level);
    const int meter = std::max(level.song.meter, 1);
    const bool ownTempo = level.tempo != m_first->tempo;
    std::optional<RowClock> own;
    if (m_dialect == Dialect::Sm) {
      if (ownTempo)
        m_losses.add(
            phrase("{} cannot hold a tempo map for each chart, so notes keep their times on the first level's grid"));
      if (level.attachment != m_first->attachment)
        m_losses.add(phrase("{} cannot hold music for each chart, so the first level's is used"));
      if (level.song.charter != m_first->song.charter) m_losses.addKey("charter");
      m_text += fmt::format("\n#NOTES:\n     dance-single:\n     {}:\n     {}:\n     {}:\n     0,0,0,0,0:\n",
                            escaped(description), difficulty, meter);
    } else {
      m_text += "\n#NOTEDATA:;\n#STEPSTYPE:dance-single;\n" + tagLine("DESCRIPTION", description) +
                tagLine("DIFFICULTY", difficulty) + tagLine("METER", fmt::to_string(meter)) +
                tagLine("CREDIT", level.song.charter);
      const std::string music = m_finder.pathBeside(level.attachment, m_sideFiles);
      if (music != m_music && music.empty()) m_losses.add(phrase("{} cannot hold a chart without the song's music"));
      if (music != m_music && !music.empty()) m_text += tagLine("MUSIC", music);
      if (ownTempo) own = writeTiming(level.tempo, firstNoteMsOf(level));
      m_text += "#NOTES:\n";
    }
    m_text += writeMeasures(level, own ? *own : m_songClock.value(), m_losses) + ";\n";
  }

  const Pack& m_pack;
  SideFiles& m_sideFiles;
  Dialect m_dialect;
  Losses m_losses;
  MusicFinder m_finder{m_losses};
  const TilesLevel* m_first = nullptr;
  std::string m_music;
  std::optional<RowClock> m_songClock;
  std::string m_text;
};

}  // namespace

ExportedPack writeSm(const Pack& pack, SideFiles& sideFiles) {
  return SimfileWriter(pack, sideFiles, Dialect::Sm).write();
}
ExportedPack writeSsc(const Pack& pack, SideFiles& sideFiles) {
  return SimfileWriter(pack, sideFiles, Dialect::Ssc).write();
}

}  // namespace levelscope::stepmania
