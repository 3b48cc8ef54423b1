#include "core/base/text.h"
#include "core/formats/osu.h"
#include "core/formats/scan.h"

namespace levelscope::osu {
namespace {

using namespace tiles;

constexpr unsigned kTapBit = 1;
constexpr unsigned kSliderBit = 2;
constexpr unsigned kSpinnerBit = 8;
constexpr unsigned kHoldBit = 128;

// osu! keeps whole milliseconds, so what is this near a beat was meant to be on it.
constexpr double kPointToleranceMs = 1;
constexpr double kNoteToleranceMs = 2;

struct TimingPoint {
  double ms;
  double value;  ///< The length of a beat, or the scroll multiplier of an inherited point.
  bool inherited;
};

struct HitObject {
  double ms;
  double endMs;
  double sliderPixels;
  int lane;
};

using Columns = std::array<std::string_view, 8>;

Columns columnsOf(std::string_view line) {
  Columns columns;
  for (std::string_view& column : columns) column = takeUntil(line, ',');
  return columns;
}

std::string_view withoutComment(std::string_view line) { return trimmed(line.substr(0, line.find("//"))); }

std::optional<std::string_view> sectionNamedBy(std::string_view whole) {
  if (!whole.starts_with('[')) return std::nullopt;
  const std::string_view line = withoutComment(whole);
  return line.ends_with(']') ? std::optional(trimmed(line.substr(1, line.size() - 2))) : std::nullopt;
}

/// `points` are in order of time, and not empty. The first also rules before its own time.
const TimingPoint& pointAt(const std::vector<TimingPoint>& points, double ms) {
  return *(std::ranges::upper_bound(points.begin() + 1, points.end(), ms, {}, &TimingPoint::ms) - 1);
}

/// A beat of 333.333333333333 ms is 180 a minute, not 180.00000000000017.
double bpmOfBeat(double beatMs) {
  const double bpm = 60'000 / beatMs;
  const double typed = std::round(bpm * 1000) / 1000;
  return std::abs(bpm - typed) < 1e-9 ? typed : bpm;
}

TempoMap tempoMapOf(const std::vector<TimingPoint>& points) {
  std::vector<TempoEvent> events;
  Beat beat;
  double ms = points.front().ms;
  double beatMs = points.front().value;
  for (const TimingPoint& point : points) {
    const double beats = std::max(point.ms - ms, 0.0) / beatMs;
    if (beat.value() + beats >= Beat::kMost - 1) break;
    if (const double whole = std::round(beats); std::abs(beats - whole) * beatMs <= kPointToleranceMs) {
      beat = beat + Beat::near(whole);
      ms += whole * beatMs;
    } else {
      const Beat cut = beat + Beat::near(beats);
      beat = beat + Beat::near(std::ceil(beats));
      events.push_back({cut, TempoEvent::Kind::Warp, (beat - cut).value()});
      ms = point.ms;
    }
    beatMs = point.value;
    if (!events.empty() && events.back().beat == beat) events.pop_back();
    events.push_back({beat, TempoEvent::Kind::Tempo, bpmOfBeat(beatMs)});
  }
  requireRoomForTempoEvents(events.size());
  return TempoMap(points.front().ms, std::move(events));
}

class ChartReader {
 public:
  std::shared_ptr<TilesLevel> read(std::string_view text, Warnings& warnings) {
    Lines lines(text);
    readVersion(lines);
    for (std::string_view line = lines.next(); !line.empty(); line = lines.next()) {
      m_line = lines.number();
      readLine(line);
    }
    if (m_sawObjects || !m_keys.empty()) requireFourKeyMania();
    if (m_shiftMs != 0) warnings.push_back(say("24 ms are added to every time, as osu! does for files before v5"));
    if (!m_sawObjects) refuse("there is no [HitObjects] section, as an osu!mania chart has; is the file cut short?");
    placeNotes(warnings);
    m_level->info.name = chartName(m_level->song);
    m_changes.appendTo(warnings);
    if (!m_dropped.empty()) warnings.push_back(say("settings dropped: {}", fmt::join(m_dropped, ", ")));
    return m_level;
  }

 private:
  void readVersion(Lines& lines) {
    constexpr std::string_view kOpening = "osu file format v";
    std::string_view line = lines.next();
    while (line.starts_with("//")) line = lines.next();
    line = withoutComment(line);
    const auto version = equalIgnoringCase(line.substr(0, kOpening.size()), kOpening)
                             ? integerIn(line.substr(kOpening.size()))
                             : std::nullopt;
    if (!version)
      refuse("line {}: '{}' does not begin an osu!mania chart, expected 'osu file format v14'", lines.number(),
             excerpt(line));
    m_shiftMs = *version < 5 ? 24 : 0;
  }

  bool inSection(std::string_view name) const { return equalIgnoringCase(m_section, name); }

  void readLine(std::string_view whole) {
    const std::string_view line = withoutComment(whole);
    if (line.empty()) return;
    bool understood = true;
    if (const auto section = sectionNamedBy(line)) {
      m_section = *section;
      m_sawObjects = m_sawObjects || inSection("HitObjects");
    } else if (inSection("HitObjects")) {
      understood = readObject(line);
    } else if (inSection("TimingPoints")) {
      understood = readTimingPoint(columnsOf(line));
    } else if (inSection("Events")) {
      m_changes.add({phrase("{} line of backgrounds, breaks and storyboard dropped"),
                     phrase("{} lines of backgrounds, breaks and storyboard dropped")});
    } else if (line.find(':') == std::string_view::npos) {
      understood = false;
    } else {
      std::string_view value = inSection("Metadata") ? whole : line;
      const std::string_view key = takeUntil(value, ':');
      readSetting(key, trimmed(value));
    }
    if (!understood)
      m_changes.add({phrase("{} unreadable line skipped"), phrase("{} unreadable lines skipped")}, m_line);
  }

  void readSetting(std::string_view key, std::string_view value) {
    const auto is = [key](std::string_view name) { return equalIgnoringCase(key, name); };
    Song& song = m_level->song;
    if (value.empty()) return;
    if (is("Mode")) {
      m_mode = value;
    } else if (is("CircleSize")) {
      m_keys = value;
    } else if (is("SliderMultiplier")) {
      m_sliderMultiplier = std::max(numberIn(value).value_or(m_sliderMultiplier), 0.01);
    } else if (is("AudioFilename")) {
      if (value != "virtual") m_level->attachment.path = value;
    } else if (is("Title") || is("TitleUnicode")) {
      readSpelling(song.title, value, is("Title"), say("romanised Title"));
    } else if (is("Artist") || is("ArtistUnicode")) {
      readSpelling(song.artist, value, is("Artist"), say("romanised Artist"));
    } else if (is("Creator")) {
      song.charter = value;
    } else if (is("Version")) {
      song.difficulty = value;
    } else if (is("Tags")) {
      for (const QString& tag : toQString(value).split(' ', Qt::SkipEmptyParts))
        m_level->info.tags.push_back(tag.toStdString());
    } else if (numberIn(value) != 0.0) {
      addNameOnce(m_dropped, inSection("Colours") ? say("colours") : key);
    }
  }

  void readSpelling(std::string& kept, std::string_view value, bool romanised, std::string_view lost) {
    const std::string_view roman = romanised ? value : kept;
    const std::string_view own = romanised ? kept : value;
    if (!own.empty() && !roman.empty() && roman != asAscii(own)) addNameOnce(m_dropped, lost);
    if (kept.empty() || !romanised) kept = value;
  }

  std::optional<double> timeIn(std::string_view text) const {
    const auto ms = numberIn(text);
    return ms && std::abs(*ms + m_shiftMs) <= kLatestMs ? std::optional(*ms + m_shiftMs) : std::nullopt;
  }

  bool readTimingPoint(const Columns& columns) {
    const auto ms = timeIn(columns[0]);
    const auto length = numberIn(columns[1]);
    const bool inherited = !columns[6].empty() && !columns[6].starts_with('1');
    if (!ms || (!length && !(inherited && equalIgnoringCase(columns[1], "NaN")))) return false;
    const double written = length.value_or(0);
    const double value =
        inherited ? (written < 0 ? -100 / written : 1) : std::clamp(written, kShortestBeatMs, kLongestBeatMs);
    if (inherited && value != 1)
      m_changes.add({phrase("{} change of scroll speed dropped"), phrase("{} changes of scroll speed dropped")});
    if (!inherited && value != written)
      m_changes.add(
          {phrase("{} tempo brought within 1 to 10000 BPM"), phrase("{} tempos brought within 1 to 10000 BPM")},
          m_line);
    if (!inherited && numberIn(columns[2]).value_or(4) != 4)
      m_changes.add(
          {phrase("{} time signature other than 4/4 dropped"), phrase("{} time signatures other than 4/4 dropped")});
    if (numberIn(columns[7]).value_or(0) != 0) addNameOnce(m_dropped, say("kiai time and hidden bar lines"));
    m_points.push_back({*ms, value, inherited});

    return true;
  }

  bool readObject(std::string_view line) {
    const Columns columns = columnsOf(line);
    const auto x = numberIn(columns[0]);
    const auto ms = timeIn(columns[2]);
    const auto type = static_cast<unsigned>(integerIn(columns[3]).value_or(0));
    if (!x || !ms || (type & (kTapBit | kSliderBit | kSpinnerBit | kHoldBit)) == 0) return false;
    HitObject object{*ms, *ms, 0, static_cast<int>(std::clamp(*x * kLanes / kPlayfieldWidth, 0.0, kLanes - 1.0))};
    if ((type & kTapBit) == 0 && !readLength(object, type, columns)) return false;
    const bool hasSample =
        line.size() - line.rfind(':') > 1 && isSoundName(toQString(line.substr(line.rfind(':') + 1)));
    if (hasSample || numberIn(columns[4]).value_or(0) != 0)
      m_changes.add({phrase("{} hit sound dropped"), phrase("{} hit sounds dropped")});
    m_objects.push_back(object);

    return true;
  }

  bool readLength(HitObject& object, unsigned type, const Columns& columns) {
    if ((type & kSliderBit) != 0) {
      const auto slides = numberIn(columns[6]);
      if (!slides) return false;
      object.sliderPixels =
          std::clamp(*slides, 1.0, kLatestMs) * std::clamp(numberIn(columns[7]).value_or(0), 0.0, kLatestMs);
      m_changes.add({phrase("{} note changed from slider to hold"), phrase("{} notes changed from slider to hold")});
      return true;
    }
    std::string_view extras = columns[5];
    const auto endMs = extras.empty() ? object.ms : timeIn(takeUntil(extras, ':'));
    if (!endMs) return false;
    object.endMs = std::max(object.ms, *endMs);
    if (*endMs <= object.ms)
      m_changes.add({phrase("{} note changed from hold to tap for having no length"),
                     phrase("{} notes changed from hold to tap for having no length")},
                    m_line);
    if ((type & kSpinnerBit) != 0)
      m_changes.add({phrase("{} note changed from spinner to hold"), phrase("{} notes changed from spinner to hold")});
    return true;
  }

  void requireFourKeyMania() const {
    constexpr std::array<std::string_view, 3> kOtherModes{"osu!standard", "osu!taiko", "osu!catch"};
    if (const std::int64_t mode = integerIn(m_mode).value_or(-1); mode != 3) {
      throw OtherMode(say("this chart is for {} (Mode: {}), expected osu!mania (Mode: 3)",
                          mode >= 0 && mode < 3 ? kOtherModes[mode] : say("an unknown game"), excerpt(m_mode)));
    }
    if (m_keys.empty()) throw OtherMode(say("CircleSize, the number of keys, is missing, expected 4"));
    if (numberIn(m_keys) != kLanes)
      throw OtherMode(say("this chart is for {0} keys (CircleSize:{0}), expected 4", excerpt(m_keys)));
  }

  void placeNotes(Warnings& warnings) {
    // At equal times the inherited point comes last, and so wins.
    std::ranges::stable_sort(m_points, {},
                             [](const TimingPoint& point) { return std::pair(point.ms, point.inherited); });
    std::vector<TimingPoint> tempos;
    std::ranges::remove_copy_if(m_points, std::back_inserter(tempos), &TimingPoint::inherited);
    if (tempos.empty()) {
      warnings.push_back(say("there is no timing point, so the grid is at 60 BPM"));
      tempos.push_back({0, 1000, false});
    }
    const TempoMap& tempo = m_level->tempo = tempoMapOf(tempos);
    std::vector<Note> notes;
    notes.reserve(m_objects.size());
    for (HitObject& object : m_objects) {
      if (object.sliderPixels > 0) {
        const TimingPoint& scroll = pointAt(m_points.empty() ? tempos : m_points, object.ms);
        const double speed = scroll.inherited && scroll.ms <= object.ms ? scroll.value : 1;
        const double beats = object.sliderPixels / (100 * m_sliderMultiplier * speed);
        object.endMs = std::min(object.ms + beats * pointAt(tempos, object.ms).value, kLatestMs);
      }
      const Moment at = tempo.momentAt(object.ms, kNoteToleranceMs);
      const Moment end = object.endMs > object.ms ? tempo.momentAt(object.endMs, kNoteToleranceMs) : at;
      notes.push_back(Note::hold(at, end, object.lane));
    }
    m_level->notes = notes;
    m_level->sortNotes();
  }

  std::shared_ptr<TilesLevel> m_level = newImportedChart();
  std::string_view m_section;
  std::string_view m_mode = "0";
  std::string_view m_keys;
  double m_shiftMs = 0;
  double m_sliderMultiplier = 1.4;
  bool m_sawObjects = false;
  int m_line = 0;
  std::vector<TimingPoint> m_points;
  std::vector<HitObject> m_objects;
  std::vector<std::string> m_dropped;
  Changes m_changes;
};

}  // namespace

ChartSize measureChart(std::string_view text) {
  ChartSize size;
  std::size_t* count = nullptr;
  Lines lines(text);
  for (std::string_view line = lines.next(); !line.empty(); line = lines.next()) {
    if (const auto section = sectionNamedBy(line)) {
      count = equalIgnoringCase(*section, "HitObjects")     ? &size.objects
              : equalIgnoringCase(*section, "TimingPoints") ? &size.timingPoints
                                                            : nullptr;
    } else if (count != nullptr && !line.starts_with("//")) {
      ++*count;
      requireRoomForNotes(size.objects);
      requireRoomForTempoEvents(size.timingPoints);
    }
  }
  return size;
}

std::shared_ptr<TilesLevel> readChart(std::string_view text, Warnings& warnings) {
  return ChartReader().read(text, warnings);
}

ImportedPack readChartFile(const ImportSource& source) {
  Warnings warnings;
  const std::string text = decodeChart(source.bytes, warnings);
  measureChart(text);
  const auto level = readChart(text, warnings);
  level->attachment.path = musicBeside(source.path, level->attachment.path);
  return {{packOfCharts({level}), std::move(warnings)}};
}

}  // namespace levelscope::osu
