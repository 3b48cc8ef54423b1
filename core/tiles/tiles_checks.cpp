#include "core/tiles/tiles_checks.h"

#include <filesystem>

#include "core/base/text.h"
#include "core/tiles/chart_grid.h"
#include "core/tiles/generator.h"
#include "core/tiles/schedule.h"

namespace levelscope::tiles {
namespace {

/// Notes this close are at one time, for all that a player can tell.
constexpr double kTogetherMs = 1;

struct Checked {
  const TilesLevel& level;
  std::span<const TimedNote> notes;  ///< None in endless mode, which does not play them.

  std::vector<ThingId> where(auto isWrong) const {
    std::vector<ThingId> found;
    for (const TimedNote& note : notes) {
      if (isWrong(note)) found.push_back(note.id);
    }
    return found;
  }

  /// The same, for a test that also needs the note as it is written.
  std::vector<ThingId> whereWritten(auto isWrong) const {
    auto written = level.notes.begin();
    return where([&](const TimedNote& note) { return isWrong(note, *written++); });
  }
};

using Mend = void (*)(TilesLevel& level, const std::vector<ThingId>& notes);

struct Finding {
  Severity severity;
  std::string_view rule;
  std::string what;
  std::string fixLabel;
  Mend mend;
};

std::optional<Problem> problemOf(const Checked& chart, const std::vector<ThingId>& notes, const Finding& finding) {
  if (notes.empty()) return std::nullopt;
  const TimedNote& first = chart.notes[notes.front()];
  std::string message =
      notes.size() == 1
          ? say("{}: the note in lane {} (key {}) at {}", finding.what, first.lane, first.lane + 1, clockText(first.ms))
          : say("{}: {}, the first in lane {} (key {}) at {}", finding.what, counted(std::ssize(notes), "note"),
                first.lane, first.lane + 1, clockText(first.ms));
  Fix fix{finding.fixLabel, [notes, mend = finding.mend](const Level& level) {
            return edited(level, [&](TilesLevel& copy) {
              mend(copy, notes);
              copy.sortNotes();
            });
          }};
  return Problem{finding.severity, finding.rule, std::move(message), notes, std::move(fix)};
}

void removeListed(TilesLevel& level, const std::vector<ThingId>& notes) { level.notes.erase(notes); }

std::optional<Problem> noNotes(const Checked& chart) {
  if (chart.level.rules.endless || !chart.level.notes.empty()) return std::nullopt;
  return Problem{Severity::Warning, "empty", say("The chart has no notes")};
}

std::optional<Problem> stackedNotes(const Checked& chart) {
  std::array<const TimedNote*, kLanes> kept{};
  std::vector<ThingId> spare;
  for (const TimedNote& note : chart.notes) {
    const TimedNote* other = std::exchange(kept[note.lane], &note);
    if (other == nullptr || note.ms - other->ms >= kTogetherMs) continue;
    // The longer one stays.
    if (other->endMs - other->ms >= note.endMs - note.ms) kept[note.lane] = std::exchange(other, &note);
    spare.push_back(other->id);
  }
  std::ranges::sort(spare);
  return problemOf(chart, spare,
                   {Severity::Error, "stacked", say("Stacked on another"), say("Remove the Spares"), removeListed});
}

std::optional<Problem> notesInsideHolds(const Checked& chart) {
  std::array<const TimedNote*, kLanes> holds{};
  const std::vector<ThingId> inside = chart.where([&](const TimedNote& note) {
    const TimedNote*& hold = holds[note.lane];
    const bool covered = hold != nullptr && note.ms - hold->ms >= kTogetherMs && note.ms <= hold->endMs;
    if (note.isHold() && (hold == nullptr || note.endMs > hold->endMs)) hold = &note;
    return covered;
  });
  return problemOf(chart, inside,
                   {Severity::Error, "inside-hold", say("Inside a hold"), say("Remove Them"), removeListed});
}

std::optional<Problem> holdsOfNoLength(const Checked& chart) {
  const auto isFlat = [](const TimedNote& note, const Note& written) { return written.isHold() && !note.isHold(); };
  const Mend flatten = [](TilesLevel& level, const std::vector<ThingId>& notes) {
    for (const ThingId id : notes) {
      Note& note = level.notes.edit(id);
      note.end = note.at;
    }
  };
  return problemOf(chart, chart.whereWritten(isFlat),
                   {Severity::Warning, "backward-hold", say("Held to an end that is not after the head"),
                    say("Make Them Taps"), flatten});
}

std::optional<Problem> offGridNotes(const Checked& chart) {
  const Mend snap = [](TilesLevel& level, const std::vector<ThingId>& notes) {
    for (const ThingId id : notes) {
      Note& note = level.notes.edit(id);
      for (Moment* moment : {&note.at, &note.end}) {
        if (!moment->onGrid()) *moment = Moment::onBeat(Beat::snapped(level.tempo.beatOf(*moment), kSnaps.back()));
      }
    }
  };
  return problemOf(chart, chart.whereWritten([](const TimedNote&, const Note& written) { return !written.onGrid(); }),
                   {Severity::Warning, "off-grid", say("Off the beat grid"), say("Snap to 1/48"), snap});
}

std::optional<Problem> notesPastMusic(const Checked& chart) {
  const double lengthMs = chart.level.song.lengthMs;
  if (lengthMs == 0) return std::nullopt;
  const Mend cut = [](TilesLevel& level, const std::vector<ThingId>& notes) {
    const Moment last = Moment::onBeat(Beat::snapped(std::floor(level.tempo.beatAt(level.song.lengthMs) * 4) / 4, 4));
    std::vector<ThingId> beyond;
    for (const ThingId id : notes) {
      Note& note = level.notes.edit(id);
      if (level.msOf(note) > level.song.lengthMs) beyond.push_back(id);
      note.end =
          level.tempo.msOf(last) > level.msOf(note) && level.tempo.msOf(last) <= level.song.lengthMs ? last : note.at;
    }
    level.notes.erase(beyond);
  };
  return problemOf(chart, chart.where([lengthMs](const TimedNote& note) { return note.endMs > lengthMs; }),
                   {Severity::Warning, "past-music", say("Past the music's end of {}", clockText(lengthMs)),
                    say("Cut Them Off"), cut});
}

std::optional<Problem> notesBeforeMusic(const Checked& chart) {
  if (chart.level.attachment.path.empty()) return std::nullopt;
  return problemOf(
      chart, chart.where([](const TimedNote& note) { return note.ms < 0; }),
      {Severity::Warning, "before-music", say("Before the music begins"), say("Remove Them"), removeListed});
}

/// Windows would read a plain string in its local code page.
std::filesystem::path pathOfUtf8(std::string_view text) { return std::u8string(text.begin(), text.end()); }

std::optional<Problem> missingMusic(const Checked& chart) {
  const Attachment& music = chart.level.attachment;
  std::error_code unreadable;
  if (music.path.empty() || music.bytes || exists(pathOfUtf8(music.folder) / pathOfUtf8(music.path), unreadable))
    return std::nullopt;
  return Problem{Severity::Warning, "missing-music", say("The music file '{}' is not there", excerpt(music.path))};
}

/// Moves each note that breaks one of the two rules to the nearest lane that keeps both.
void keepGeneratorRules(TilesLevel& level, const std::vector<ThingId>& /*notes*/) {
  LaneHistory history;
  std::array<double, kLanes> busyUntilMs{-kLatestMs, -kLatestMs, -kLatestMs, -kLatestMs};
  std::vector<Note> notes = level.notes.toVector();
  for (Note& note : notes) {
    const double ms = level.msOf(note);
    const auto cost = [&](int lane) {
      return std::tuple(ms <= busyUntilMs[lane], !history.allows(lane), std::abs(lane - note.lane));
    };
    note.lane = static_cast<std::uint8_t>(std::ranges::min({0, 1, 2, 3}, {}, cost));
    busyUntilMs[note.lane] = level.endMsOf(note);
    history = history.then(note.lane);
  }
  level.notes = notes;
}

std::vector<ThingId> struckBy(const Checked& chart, Strike strike) {
  if (!chart.level.rules.generatorRules) return {};
  LaneHistory history;
  return chart.where([&](const TimedNote& note) {
    return std::exchange(history, history.then(note.lane)).strikeOn(note.lane) == strike;
  });
}

std::optional<Problem> repeatedLanes(const Checked& chart) {
  return problemOf(chart, struckBy(chart, Strike::SameLane),
                   {Severity::Warning, "repeated-lane", say("In the lane of the row before"), say("Change Lanes"),
                    keepGeneratorRules});
}

std::optional<Problem> threeOnASide(const Checked& chart) {
  return problemOf(chart, struckBy(chart, Strike::ThirdOnSide),
                   {Severity::Warning, "three-on-a-side", say("Third in a row on one side"), say("Change Lanes"),
                    keepGeneratorRules});
}

std::optional<Problem> chordsInRows(const Checked& chart) {
  if (!chart.level.rules.generatorRules) return std::nullopt;
  double rowMs = -2 * kLatestMs;
  const auto isExtra = [&](const TimedNote& note) { return note.ms - std::exchange(rowMs, note.ms) < kTogetherMs; };
  return problemOf(
      chart, chart.where(isExtra),
      {Severity::Warning, "chord", say("In a row that has a tile already"), say("Remove Them"), removeListed});
}

std::optional<Problem> windowsOutOfOrder(const Checked& chart) {
  const Rules& rules = chart.level.rules;
  if (rules.perfectMs <= rules.goodMs) return std::nullopt;
  return Problem{Severity::Warning, "windows",
                 say("The perfect window of {} ms is wider than the good one of {} ms, which is the limit",
                     rounded(rules.perfectMs), rounded(rules.goodMs))};
}

}  // namespace

std::vector<Problem> check(const TilesLevel& level) {
  const std::vector<TimedNote> notes = level.rules.endless ? std::vector<TimedNote>() : timedNotes(level);
  return runChecks(Checked{level, notes},
                   {stackedNotes, notesInsideHolds, noNotes, holdsOfNoLength, offGridNotes, notesPastMusic,
                    notesBeforeMusic, missingMusic, chordsInRows, repeatedLanes, threeOnASide, windowsOutOfOrder});
}

}  // namespace levelscope::tiles
