#include <QDir>

#include "core/base/byte_search.h"
#include "core/base/text.h"
#include "core/formats/scan.h"
#include "core/formats/stepmania.h"
#include "core/formats/stepmania_notes.h"
#include "core/formats/stepmania_tags.h"

namespace levelscope::stepmania {
namespace {

using namespace tiles;

constexpr double kSplitTimingVersion = 0.7;

/// The song's own tags, or a chart's.
struct Section {
  std::map<std::string, std::string, std::less<>> texts;
  std::optional<double> offsetSeconds;
  std::vector<std::pair<Timing::List Timing::*, Tag>> timingLists;
  bool hasTiming = false;
  std::string_view notes;

  std::size_t timingEntries() const {
    std::size_t count = 0;
    for (const auto& [list, tag] : timingLists) count += countOf<'='>(tag.written);
    return count;
  }

  std::string text(std::string_view name, std::string_view otherwise = {}) const {
    const auto found = texts.find(name);
    return std::string(found == texts.end() || found->second.empty() ? otherwise : found->second);
  }
};

bool isBlank(std::string_view written) {
  Lines lines(written);
  std::string_view line = lines.next();
  while (line.starts_with("//")) line = lines.next();
  return line.empty();
}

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
    m_text = decodeChart(source.bytes, m_warnings);
    TagReader tags(m_text);
    while (const auto tag = tags.next()) readTag(*tag);
  }

  LoadedPack pack() {
    if (m_charts.empty() && m_otherTypes.empty())
      refuse("there is no #NOTES tag, expected a StepMania file with a dance-single chart");
    if (m_charts.empty()) refuse("there is no dance-single chart, only {}", fmt::join(m_otherTypes, ", "));
    requireWithinLimits();
    std::vector<LevelPtr> levels;
    Warnings ofCharts;
    for (const Section& chart : m_charts) {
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
  static std::string valueOf(std::string_view written) { return std::string(trimmed(unescaped(written))); }
  bool hasOwnTiming(const Section& chart) const { return chart.hasTiming && m_version >= kSplitTimingVersion; }

  void requireWithinLimits() const {
    const std::size_t songEntries = m_song.timingEntries();
    std::size_t notesInAll = 0;
    std::size_t entriesInAll = 0;
    for (const Section& chart : m_charts) {
      const std::size_t notes = countNotes(chart.notes);
      const std::size_t entries = hasOwnTiming(chart) ? chart.timingEntries() : songEntries;
      requireRoomForNotes(notes);
      requireRoomForTempoEvents(entries);
      requireRoomInPack(notesInAll += notes, entriesInAll += entries);
    }
  }

  void readTag(const Tag& tag) {
    Section& section = m_chart ? *m_chart : m_song;
    if (tag.cutShort)
      m_warnings.push_back(say("line {}: the file ends inside #{}; is it cut short?", tag.line(), excerpt(tag.name)));
    if (tag.name == "NOTEDATA") {
      m_dialect = Dialect::Ssc;
      m_chart.emplace();
    } else if (tag.name == "NOTES" || tag.name == "NOTES2") {
      readNotes(tag);
    } else if (tag.name == "VERSION") {
      m_version = numberIn(valueOf(tag.written)).value_or(m_version);
    } else if (isOneOf(tag.name,
                       {"TITLE", "ARTIST", "CREDIT", "MUSIC", "STEPSTYPE", "DESCRIPTION", "DIFFICULTY", "METER"})) {
      section.texts[tag.name] = valueOf(tag.written);
    } else if (readTiming(tag, section)) {
      section.hasTiming = true;
    } else if (!isBlank(tag.written) && !isOneOf(tag.name, {"RADARVALUES", "SELECTABLE"})) {
      addNameOnce(m_dropped, '#' + tag.name);
    }
  }

  bool readTiming(const Tag& tag, Section& section) {
    static const std::map<std::string_view, Timing::List Timing::*> kLists{
        {"BPMS", &Timing::bpms},     {"STOPS", &Timing::stops}, {"FREEZES", &Timing::stops},
        {"DELAYS", &Timing::delays}, {"WARPS", &Timing::warps}, {"FAKES", &Timing::fakes}};
    if (const auto list = kLists.find(tag.name); list != kLists.end()) {
      if (isBlank(tag.written)) return true;
      std::erase_if(section.timingLists, [&](const auto& earlier) { return earlier.first == list->second; });
      section.timingLists.emplace_back(list->second, tag);
    } else if (tag.name == "OFFSET") {
      const std::string value = valueOf(tag.written);
      section.offsetSeconds = value.empty() ? 0.0 : numberIn(value);
      if (!section.offsetSeconds || std::abs(*section.offsetSeconds) * 1000 > kLatestMs)
        refuse("line {}: #OFFSET is '{}', expected seconds with a decimal point, such as -0.250", tag.line(),
               excerpt(value));
    } else if (const auto idle = idleValueOf(tag.name)) {
      if (!isIdle(valueOf(tag.written), *idle)) addNameOnce(m_dropped, '#' + tag.name);
    } else {
      return false;
    }
    return true;
  }

  // StepMania passes over a bad entry, but every note after it would then be at the wrong time.
  static Timing::List entriesOf(const Tag& tag) {
    Timing::List entries;
    const std::string text = unescaped(tag.written);
    for (std::string_view rest = text; !rest.empty();) {
      const std::string_view entry = takeUntil(rest, ',');
      if (entry.empty()) continue;
      std::string_view second = entry;
      const auto beat = numberIn(takeUntil(second, '='));
      const auto value = numberIn(second);
      if (!beat || !value) {
        refuse("line {}: #{} holds '{}', expected beat=value with decimal points, such as 4.000=0.500", tag.line(),
               tag.name, excerpt(entry));
      }
      entries.push_back({rowNear(*beat), std::clamp(*value, -kLatestMs, kLatestMs)});
    }
    return entries;
  }

  void readNotes(const Tag& tag) {
    constexpr std::array<const char*, 4> kTexts{"STEPSTYPE", "DESCRIPTION", "DIFFICULTY", "METER"};
    constexpr std::size_t kParts = 6;
    const bool hasOwnTags = m_chart.has_value();
    Section chart = std::exchange(m_chart, std::nullopt).value_or(Section());
    chart.notes = tag.written;
    if (!hasOwnTags) {
      const std::vector<std::string_view> parts = tag.parts(kParts);
      if (parts.size() < kParts) {
        refuse("line {}: #NOTES has {}, expected type:description:difficulty:meter:radar:rows", tag.line(),
               counted(std::ssize(parts), "part"));
      }
      for (std::size_t part = 0; part < kTexts.size(); ++part) chart.texts[kTexts[part]] = valueOf(parts[part]);
      chart.notes = parts.back();
    }
    if (const std::string type = chart.text("STEPSTYPE"); !equalIgnoringCase(type, "dance-single")) {
      ++m_otherCharts;
      addNameOnce(m_otherTypes, type.empty() ? say("charts with no type") : type);
      return;
    }
    m_charts.push_back(std::move(chart));
    requireRoomForLevels(m_charts.size());
  }

  RowClock clockOf(const Section& section, Changes& changes) {
    Timing timing;
    for (const auto& [list, tag] : section.timingLists) timing.*list = entriesOf(tag);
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

  LevelPtr levelOf(const Section& chart, Changes& changes) {
    std::optional<RowClock> own;
    if (hasOwnTiming(chart)) {
      own = clockOf(chart, changes);
    } else {
      if (chart.hasTiming)
        changes.add({phrase("{} chart timed by the song, as its own timing needs #VERSION 0.7"),
                     phrase("{} charts timed by the song, as its own timing needs #VERSION 0.7")});
      if (!m_songClock) m_songClock = clockOf(m_song, m_changes);
    }
    const RowClock& clock = own ? *own : m_songClock.value();
    const auto level = newImportedChart();
    level->tempo = clock.tempo();
    level->notes = readMeasures(unescaped(chart.notes), clock, changes);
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

  std::string m_text;
  QString m_path;
  Dialect m_dialect;
  double m_version = 1;
  Section m_song;
  std::optional<Section> m_chart;
  std::vector<Section> m_charts;
  std::optional<RowClock> m_songClock;
  std::map<std::string, std::string> m_musicPaths;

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
