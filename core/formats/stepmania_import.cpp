#include <QDir>

#include "core/base/text.h"
#include "core/formats/scan.h"
#include "core/formats/stepmania.h"
#include "core/formats/stepmania_notes.h"
#include "core/formats/stepmania_tags.h"

namespace levelscope::stepmania {
namespace {

using namespace tiles;

constexpr double kSplitTimingVersion = 0.7;
// Every level repeats its song's timing, and a pack with more than this could not be saved.
constexpr std::size_t kMostEventsInAll = 10'000'000;

/// The song's own tags, or a chart's.
struct Section {
  std::map<std::string, std::string, std::less<>> texts;
  std::optional<double> offsetSeconds;
  Timing timing;
  bool hasTiming = false;

  std::string text(std::string_view name, std::string_view otherwise = {}) const {
    const auto found = texts.find(name);
    return std::string(found == texts.end() || found->second.empty() ? otherwise : found->second);
  }
};

bool isOneOf(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::ranges::find(names, name) != names.end();
}

/// For timing tags that only change looks or scoring: what StepMania writes when they do nothing.
std::optional<std::string_view> idleValueOf(std::string_view name) {
  static const std::map<std::string_view, std::string_view> kIdle{
      {"TIMESIGNATURES", "0=4=4"}, {"TICKCOUNTS", "0=4"}, {"COMBOS", "0=1"},
      {"SPEEDS", "0=1=0=0"},       {"SCROLLS", "0=1"},    {"LABELS", "0=Song Start"}};
  const auto found = kIdle.find(name);
  return found == kIdle.end() ? std::nullopt : std::optional(found->second);
}

bool isIdle(std::string_view value, std::string_view idle) {
  std::string_view entry = takeUntil(value, ',');
  while (!entry.empty() && !idle.empty()) {
    const std::string_view ours = takeUntil(entry, '=');
    const std::string_view theirs = takeUntil(idle, '=');
    if (ours != theirs && (!numberIn(ours) || numberIn(ours) != numberIn(theirs))) return false;
  }
  return entry.empty() && trimmed(value).empty();
}

class SimfileReader {
 public:
  explicit SimfileReader(const ImportSource& source)
      : m_path(source.path), m_dialect(source.path.endsWith(".ssc", Qt::CaseInsensitive) ? Dialect::Ssc : Dialect::Sm) {
    const std::string text = decodeChart(source.bytes, m_warnings);
    TagReader tags(text);
    while (const auto tag = tags.next()) readTag(*tag);
  }

  LoadedPack pack() {
    if (m_charts.empty() && m_otherTypes.empty())
      refuse("there is no #NOTES tag, expected a StepMania file with a dance-single chart");
    if (m_charts.empty()) refuse("there is no dance-single chart, only {}", fmt::join(m_otherTypes, ", "));
    std::vector<LevelPtr> levels;
    Warnings ofCharts;
    for (Section& chart : m_charts) {
      Changes changes;
      levels.push_back(levelOf(chart, changes));
      Warnings own;
      changes.appendTo(own);
      for (const std::string& line : own)
        ofCharts.push_back(m_charts.size() > 1 ? say("level {}: {}", levels.size(), line) : line);
    }
    if (m_otherCharts > 0) {
      m_warnings.push_back(say("{} left out for not being dance-single: {}", counted(m_otherCharts, "chart"),
                               fmt::join(m_otherTypes, ", ")));
    }
    m_changes.appendTo(m_warnings);
    std::ranges::move(ofCharts, std::back_inserter(m_warnings));
    if (!m_dropped.empty()) m_warnings.push_back(say("tags dropped: {}", fmt::join(m_dropped, ", ")));
    return {packOfCharts(std::move(levels)), std::move(m_warnings)};
  }

 private:
  void readTag(const Tag& tag) {
    const std::string_view value = trimmed(tag.value);
    Section& section = m_chart ? *m_chart : m_song;
    if (tag.cutShort)
      m_warnings.push_back(say("line {}: the file ends inside #{}; is it cut short?", tag.line, excerpt(tag.name)));
    if (tag.name == "NOTEDATA") {
      m_dialect = Dialect::Ssc;
      m_chart.emplace();
    } else if (tag.name == "NOTES" || tag.name == "NOTES2") {
      readNotes(tag);
    } else if (tag.name == "VERSION") {
      m_version = numberIn(value).value_or(m_version);
    } else if (isOneOf(tag.name,
                       {"TITLE", "ARTIST", "CREDIT", "MUSIC", "STEPSTYPE", "DESCRIPTION", "DIFFICULTY", "METER"})) {
      section.texts[tag.name] = value;
    } else if (readTiming(tag, section)) {
      section.hasTiming = true;
    } else if (!value.empty() && !isOneOf(tag.name, {"RADARVALUES", "SELECTABLE"})) {
      addNameOnce(m_dropped, '#' + tag.name);
    }
  }

  bool readTiming(const Tag& tag, Section& section) {
    static const std::map<std::string_view, Timing::List Timing::*> kLists{
        {"BPMS", &Timing::bpms},     {"STOPS", &Timing::stops}, {"FREEZES", &Timing::stops},
        {"DELAYS", &Timing::delays}, {"WARPS", &Timing::warps}, {"FAKES", &Timing::fakes}};
    const std::string_view value = trimmed(tag.value);
    if (const auto list = kLists.find(tag.name); list != kLists.end()) {
      if (!value.empty()) section.timing.*list->second = entriesOf(tag);
    } else if (tag.name == "OFFSET") {
      section.offsetSeconds = value.empty() ? 0.0 : numberIn(value);
      if (!section.offsetSeconds || std::abs(*section.offsetSeconds) * 1000 > kLatestMs)
        refuse("line {}: #OFFSET is '{}', expected seconds with a decimal point, such as -0.250", tag.line,
               excerpt(value));
    } else if (const auto idle = idleValueOf(tag.name)) {
      if (!isIdle(value, *idle)) addNameOnce(m_dropped, '#' + tag.name);
    } else {
      return false;
    }
    return true;
  }

  // StepMania passes over a bad entry, but every note after it would then be at the wrong time.
  static Timing::List entriesOf(const Tag& tag) {
    Timing::List entries;
    for (std::string_view rest = tag.value; !rest.empty();) {
      const std::string_view entry = takeUntil(rest, ',');
      if (entry.empty()) continue;
      std::string_view second = entry;
      const auto beat = numberIn(takeUntil(second, '='));
      const auto value = numberIn(second);
      if (!beat || !value) {
        refuse("line {}: #{} holds '{}', expected beat=value with decimal points, such as 4.000=0.500", tag.line,
               tag.name, excerpt(entry));
      }
      entries.push_back({rowNear(*beat), std::clamp(*value, -kLatestMs, kLatestMs)});
      requireRoomForTempoEvents(entries.size());
    }
    return entries;
  }

  void readNotes(const Tag& tag) {
    constexpr std::array<const char*, 6> kParts{"STEPSTYPE", "DESCRIPTION", "DIFFICULTY",
                                                "METER",     "RADARVALUES", "NOTES"};
    const bool hasOwnTags = m_chart.has_value();
    Section chart = std::exchange(m_chart, std::nullopt).value_or(Section());
    if (hasOwnTags) {
      chart.texts["NOTES"] = tag.value;
    } else if (tag.colons.size() + 1 < kParts.size()) {
      refuse("line {}: #NOTES has {}, expected type:description:difficulty:meter:radar:rows", tag.line,
             counted(std::ssize(tag.colons) + 1, "part"));
    } else {
      for (std::size_t part = 0; part < kParts.size(); ++part) chart.texts[kParts[part]] = tag.part(part);
    }
    if (const std::string type = chart.text("STEPSTYPE"); !equalIgnoringCase(type, "dance-single")) {
      ++m_otherCharts;
      addNameOnce(m_otherTypes, type.empty() ? say("charts with no type") : type);
      return;
    }
    m_charts.push_back(std::move(chart));
    requireRoomForLevels(m_charts.size());
  }

  Timeline timelineOf(const Section& section, Changes& changes) {
    Timing timing = section.timing;
    timing.offsetSeconds = section.offsetSeconds.value_or(m_song.offsetSeconds.value_or(0));
    if (m_dialect == Dialect::Sm) {
      changes.add({phrase("{} value of #WARPS and #FAKES ignored, as StepMania reads those only in .ssc files"),
                   phrase("{} values of #WARPS and #FAKES ignored, as StepMania reads those only in .ssc files")},
                  0, std::ssize(timing.warps) + std::ssize(timing.fakes));
      timing.warps = timing.fakes = {};
    } else if (m_version < kSplitTimingVersion) {
      // The second number was then the end beat. One that is not past the start can only be a length.
      for (auto& [row, beats] : timing.warps) beats -= beats > beatOf(row).value() ? beatOf(row).value() : 0;
    }
    return {std::move(timing), m_dialect, changes};
  }

  LevelPtr levelOf(Section& chart, Changes& changes) {
    std::optional<Timeline> own;
    if (chart.hasTiming && m_version >= kSplitTimingVersion) {
      own = timelineOf(chart, changes);
    } else {
      if (chart.hasTiming)
        changes.add({phrase("{} chart timed by the song, as its own timing needs #VERSION 0.7"),
                     phrase("{} charts timed by the song, as its own timing needs #VERSION 0.7")});
      if (!m_songTimeline) m_songTimeline = timelineOf(m_song, m_changes);
    }
    const Timeline& timeline = own ? *own : m_songTimeline.value();
    m_eventsInAll += timeline.tempo().events().size();
    if (m_eventsInAll > kMostEventsInAll)
      refuse("the charts have more than the limit of {} tempo events in all", kMostEventsInAll);
    const auto level = newImportedChart();
    level->tempo = timeline.tempo();
    level->notes = readMeasures(std::exchange(chart.texts["NOTES"], {}), timeline, changes);
    level->sortNotes();
    describe(*level, chart);
    return level;
  }

  void describe(TilesLevel& level, const Section& chart) {
    Song& song = level.song;
    song.title = m_song.text("TITLE");
    song.artist = m_song.text("ARTIST");
    song.charter = chart.text("CREDIT", m_song.text("CREDIT"));
    song.difficulty = chart.text("DIFFICULTY");
    song.meter = static_cast<int>(std::clamp(numberIn(chart.text("METER")).value_or(0), 0.0, 1e9));
    level.info.description = chart.text("DESCRIPTION");
    // An edit goes by its description.
    if (equalIgnoringCase(song.difficulty, "Edit") && !level.info.description.empty())
      song.difficulty = std::exchange(level.info.description, {});
    level.info.name = chartName(song);
    const auto [music, isNew] = m_musicPaths.try_emplace(chart.text("MUSIC", m_song.text("MUSIC")));
    if (isNew) music->second = musicBeside(m_path, music->first);
    level.attachment.path = music->second;
  }

  QString m_path;
  Dialect m_dialect;
  double m_version = 1;
  Section m_song;
  std::optional<Section> m_chart;
  std::vector<Section> m_charts;
  std::optional<Timeline> m_songTimeline;
  std::map<std::string, std::string> m_musicPaths;
  std::size_t m_eventsInAll = 0;
  std::int64_t m_otherCharts = 0;
  std::vector<std::string> m_otherTypes;
  std::vector<std::string> m_dropped;
  Changes m_changes;
  Warnings m_warnings;
};

}  // namespace

QString simfileIn(const QString& folder) {
  for (const char* pattern : {"*.ssc", "*.sm"}) {
    const QFileInfoList found = QDir(folder).entryInfoList({pattern}, QDir::Files, QDir::Name);
    if (!found.isEmpty()) return found.front().filePath();
  }
  return {};
}

ImportedPack readSimfile(const ImportSource& source) {
  ImportedPack loaded{SimfileReader(source).pack()};
  const QFileInfo file(source.path);
  const QString newer = file.completeBaseName() + ".ssc";
  if (file.suffix().toLower() == "sm" && file.dir().exists(newer)) {
    loaded.warnings.push_back(
        say("StepMania would play '{}' beside it instead, which may hold more; open that, or their folder",
            excerpt(newer.toStdString())));
  }
  return loaded;
}

}  // namespace levelscope::stepmania
