#pragma once

#include "core/base/shared_list.h"
#include "core/game/level.h"
#include "core/tiles/tempo_map.h"

namespace levelscope::tiles {

constexpr int kLanes = 4;
constexpr std::uint32_t kMostNotes = 1'000'000;

/// As a thing, a note goes by its place in `TilesLevel::notes`.
struct Note {
  Moment at;
  Moment end;  ///< The same as `at` for a tap, so move both.
  std::uint8_t lane = 0;
  std::uint8_t pitch = 0;    ///< The MIDI note that it plays in a chart without music. 0 leaves it to the lane.
  std::uint32_t extras = 0;  ///< From 1, in its level's `noteExtras`. Clear it in a note that goes to another level.

  static Note tap(Moment at, int lane) { return {at, at, static_cast<std::uint8_t>(lane)}; }
  static Note hold(Moment at, Moment end, int lane) { return {at, end, static_cast<std::uint8_t>(lane)}; }

  bool isHold() const { return end != at; }
  bool onGrid() const { return at.onGrid() && end.onGrid(); }
  bool operator==(const Note&) const = default;
};

using NoteKey = std::pair<double, std::uint8_t>;

struct Song {
  std::string title;
  std::string artist;
  std::string charter;
  std::string difficulty;  ///< Its name, such as "Hard".
  int meter = 0;           ///< The charter's own number for the difficulty. 0 is none.
  double lengthMs = 0;     ///< Of the music in `Level::attachment`. 0 is unknown.
  Extras extras;

  static const Fields<Song>& fields();
};

enum class AdaptiveUse : std::uint8_t { InEndless, On, Off };

struct Rules {
  int lives = 3;  ///< 0 is no limit, which imported charts get.
  double passAccuracy = 0.8;
  double perfectMs = 50;
  double goodMs = 120;
  int perfectPoints = 300;
  int goodPoints = 100;
  int comboStep = 20;
  double speed = 8;
  double tileHeight = 150;

  bool generatorRules = false;  ///< The checks hold the notes to the generator's two rules.
  bool endless = false;         ///< The generator is played in place of the notes.
  AdaptiveUse adaptive = AdaptiveUse::InEndless;
  Extras extras;

  bool adapts() const { return adaptive == AdaptiveUse::On || (adaptive == AdaptiveUse::InEndless && endless); }

  static const Fields<Rules>& fields();
};

struct Endless {
  int rows = 0;  ///< After so many the run ends, and can be won. 0 is never.
  double bpm = 120;
  std::array<double, 2> bpmRange{100, 180};
  int hitsToRise = 10;
  double rise = 2;
  double fall = 5;
  Extras extras;

  static const Fields<Endless>& fields();
};

struct Adaptive {
  static constexpr int kLongestWindow = 32;

  int window = 10;
  double missMs = 240;
  std::array<double, 3> bandsMs{30, 60, 100};
  std::array<double, 3> steps{0.3, 0.15, 0.2};  ///< Up in the first band, up in the second, down past the third.
  std::array<double, 3> limits{5, 15, 18};      ///< The slowest, the second band's most, and the first's.
  int outliersFrom = 5;
  double outlierSigmas = 3;
  double leastSigmaMs = 5;
  Extras extras;

  static const Fields<Adaptive>& fields();
};

struct TilesLevel final : Level {
  Song song;
  Rules rules;
  Endless endless;
  Adaptive adaptive;
  TempoMap tempo;
  /// By time, then lane. Call `sortNotes` after changing them or the tempo map.
  SharedList<Note> notes;
  /// The unknown keys of notes. Null if none has any.
  std::shared_ptr<const std::vector<Extras>> noteExtras;
  /// For Play From Here: notes before this time are left out of a run.
  std::optional<double> startMs;

  double msOf(const Note& note) const { return tempo.msOf(note.at); }
  /// Never before the head, whatever has become of the tempo.
  double endMsOf(const Note& note) const {
    return note.isHold() ? std::max(tempo.msOf(note.end), msOf(note)) : msOf(note);
  }
  /// What the notes are in order of.
  NoteKey keyOf(const Note& note) const { return {msOf(note), note.lane}; }
  /// The place of the first note at or after a time.
  std::size_t firstNoteFrom(double ms) const;
  void sortNotes();
  /// Puts any notes in this level's order, and returns their keys. Stable, and quick when none is far out of place.
  std::vector<NoteKey> sort(std::vector<Note>& loose) const;

  const Game& game() const override;
  std::shared_ptr<Level> copy() const override { return std::make_shared<TilesLevel>(*this); }
};

inline const TilesLevel& asTiles(const Level& level) { return static_cast<const TilesLevel&>(level); }

/// A copy that `change` has worked on.
LevelPtr edited(const Level& level, auto change) {
  const auto copy = std::make_shared<TilesLevel>(asTiles(level));
  change(*copy);
  return copy;
}

}  // namespace levelscope::tiles
