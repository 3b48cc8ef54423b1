#include "core/tiles/tiles_level.h"

#include <numeric>

#include "core/tiles/tiles_game.h"

namespace levelscope::tiles {
namespace {

constexpr double kMostPoints = 1'000'000;
constexpr double kWidestWindowMs = 1000;

template <class Owner>
Fields<Owner> omittedAtDefault(Fields<Owner> fields, std::size_t from = 0) {
  for (std::size_t index = from; index < fields.size(); ++index) fields[index].info.omitDefault = true;
  return fields;
}

FieldInfo bpmInfo(std::string_view key, std::string_view label, std::string_view help, double min) {
  return {.key = key, .label = label, .help = help, .min = min, .max = 1000, .unit = "BPM"};
}

FieldInfo msInfo(std::string_view key, std::string_view label, std::string_view help, double max) {
  return {.key = key, .label = label, .help = help, .max = max, .decimals = 0, .unit = "ms"};
}

}  // namespace

const Fields<Song>& Song::fields() {
  static const Fields<Song> kFields = omittedAtDefault<Song>(
      {field(&Song::title, {.key = "title", .label = "Title", .help = "Of the song."}),
       field(&Song::artist, {.key = "artist", .label = "Artist", .help = "Who made the music."}),
       field(&Song::charter, {.key = "charter", .label = "Charter", .help = "Who made the chart."}),
       field(&Song::difficulty,
             {.key = "difficulty", .label = "Difficulty", .help = "Its name in other games, such as Hard."}),
       field(&Song::meter, {.key = "meter",
                            .label = "Meter",
                            .help = "Your own number for the difficulty, as StepMania shows it.",
                            .max = 1e9,
                            .unset = "None"}),
       field(&Song::lengthMs, {.key = "length_ms",
                               .label = "Length",
                               .help = "Of the music. Notes after it are listed as problems.",
                               .max = kLatestMs,
                               .decimals = 0,
                               .unit = "ms",
                               .unset = "Unknown"})});
  return kFields;
}

const Fields<Rules>& Rules::fields() {
  static const Fields<Rules> kFields = omittedAtDefault<Rules>(
      {field(&Rules::lives,
             {.key = "lives", .label = "Lives", .help = "Each miss costs one.", .max = 1e6, .unset = "No limit"}),
       field(&Rules::passAccuracy, {.key = "pass_accuracy",
                                    .label = "Pass accuracy",
                                    .help = "The share of a perfect run's points that wins, before the multiplier.",
                                    .max = 1,
                                    .decimals = 3}),
       field(&Rules::perfectMs, msInfo("perfect_ms", phrase("Perfect within"),
                                       phrase("A tap this near its note is perfect."), kWidestWindowMs)),
       field(&Rules::goodMs, msInfo("good_ms", phrase("Good within"),
                                    phrase("A tap further than this from any note is a miss."), kWidestWindowMs)),
       field(&Rules::speed, {.key = "speed",
                             .label = "Scroll speed",
                             .help = "Pixels a frame. It never changes when a note is hit.",
                             .min = 1,
                             .max = 100,
                             .decimals = 2}),
       field(&Rules::endless,
             {.key = "endless", .label = "Endless", .help = "Play rows from the generator in place of the notes."}),
       field(&Rules::adaptive, {.key = "adaptive",
                                .label = "Adaptive speed",
                                .help = "Scroll faster for a precise player. Auto is on in endless mode alone.",
                                .keywords = {"auto", "on", "off"}}),
       field(&Rules::generatorRules, {.key = "generator_rules",
                                      .label = "Generator's rules",
                                      .help = "List a repeated lane, or three in a row on one side, as a problem."}),
       field(&Rules::perfectPoints, {.key = "perfect_points",
                                     .label = "Perfect scores",
                                     .help = "Points before the multiplier.",
                                     .min = 1,
                                     .max = kMostPoints}),
       field(
           &Rules::goodPoints,
           {.key = "good_points", .label = "Good scores", .help = "Points before the multiplier.", .max = kMostPoints}),
       field(&Rules::comboStep, {.key = "combo_step",
                                 .label = "Combo step",
                                 .help = "The multiplier rises by one with each so many hits in a row.",
                                 .min = 1,
                                 .max = 1e6}),
       field(&Rules::tileHeight, {.key = "tile_height",
                                  .label = "Tile height",
                                  .help = "A tile is shorter where it must clear the next in its lane.",
                                  .min = 10,
                                  .max = 600,
                                  .decimals = 0,
                                  .unit = "px"})},
      2);
  return kFields;
}

const Fields<Endless>& Endless::fields() {
  static const Fields<Endless> kFields = omittedAtDefault<Endless>(
      {field(&Endless::rows, {.key = "rows",
                              .label = "Rows",
                              .help = "After so many the run ends, and can be won.",
                              .max = kMostNotes,
                              .unset = "No end"}),
       field(&Endless::bpm, bpmInfo("bpm", phrase("Starts at"), phrase("One row comes on each beat."), 10)),
       field(&Endless::bpmRange, {.key = "bpm_range",
                                  .label = "Tempo range",
                                  .help = "Misses and combos take the tempo no further than these.",
                                  .min = 10,
                                  .max = 1000,
                                  .decimals = 0,
                                  .parts = {"least", "most"},
                                  .ascending = true}),
       field(&Endless::hitsToRise, {.key = "hits_to_rise",
                                    .label = "Hits to rise",
                                    .help = "The tempo rises with each so many hits of a combo.",
                                    .min = 1,
                                    .max = 1e6}),
       field(&Endless::rise, bpmInfo("rise", phrase("Rises by"), phrase("For a combo."), 0)),
       field(&Endless::fall, bpmInfo("fall", phrase("Falls by"), phrase("For a miss."), 0))});
  return kFields;
}

const Fields<Adaptive>& Adaptive::fields() {
  static const Fields<Adaptive> kFields = omittedAtDefault<Adaptive>(
      {field(
           &Adaptive::window,
           {.key = "window", .label = "Window", .help = "How many errors are kept.", .min = 1, .max = kLongestWindow}),
       field(&Adaptive::missMs,
             msInfo("miss_ms", phrase("A miss counts"), phrase("The error that stands for a miss."), 10'000)),
       field(&Adaptive::bandsMs, {.key = "bands_ms",
                                  .label = "Bands",
                                  .help = "A mean error under these is sharp, steady or fair. Any more is loose.",
                                  .max = 10'000,
                                  .decimals = 0,
                                  .parts = {"sharp", "steady", "fair"},
                                  .ascending = true}),
       field(&Adaptive::steps, {.key = "steps",
                                .label = "Steps",
                                .help = "The speed gained when sharp or steady, and lost when loose.",
                                .max = 100,
                                .decimals = 2,
                                .parts = {"sharp", "steady", "loose"}}),
       field(&Adaptive::limits, {.key = "limits",
                                 .label = "Speed limits",
                                 .help = "How far loose, steady and sharp play take the speed.",
                                 .min = 1,
                                 .max = 100,
                                 .parts = {"loose", "steady", "sharp"},
                                 .ascending = true}),
       field(&Adaptive::outliersFrom, {.key = "outliers_from",
                                       .label = "Outliers from",
                                       .help = "With fewer errors than this, none is dropped.",
                                       .min = 2,
                                       .max = kLongestWindow}),
       field(&Adaptive::outlierSigmas, {.key = "outlier_sigmas",
                                        .label = "Outlier beyond",
                                        .help = "Deviations from the mean of the other errors.",
                                        .min = 1,
                                        .max = 100,
                                        .unit = "σ"}),
       field(&Adaptive::leastSigmaMs, msInfo("least_sigma_ms", phrase("Least σ"),
                                             phrase("The deviation is taken to be at least this."), 10'000))});
  return kFields;
}

std::size_t TilesLevel::firstNoteFrom(double ms) const {
  const auto found = std::ranges::partition_point(notes, [&](const Note& note) { return msOf(note) < ms; });
  return static_cast<std::size_t>(found - notes.begin());
}

void TilesLevel::sortNotes() {
  NoteKey last{-kLatestMs, 0};
  const auto follows = [&](const Note& note) {
    const NoteKey key = keyOf(note);
    return std::exchange(last, key) <= key;
  };
  if (std::ranges::all_of(notes, follows)) return;
  std::vector<Note> sorted = notes.toVector();
  sort(sorted);
  notes = sorted;
}

std::vector<NoteKey> TilesLevel::sort(std::vector<Note>& loose) const {
  std::vector<NoteKey> keys;
  keys.reserve(loose.size());
  bool sorted = true;
  for (std::size_t next = 0; next < loose.size(); ++next) {
    keys.push_back(keyOf(loose[next]));
    // Most edits disorder no more than a chord, which is mended on the way.
    for (std::size_t place = next; sorted && place > 0 && keys[place] < keys[place - 1]; --place) {
      std::swap(keys[place], keys[place - 1]);
      std::swap(loose[place], loose[place - 1]);
      sorted = next - place < kLanes;
    }
  }
  if (sorted) return keys;

  std::vector<std::uint32_t> order(loose.size());
  std::iota(order.begin(), order.end(), 0U);
  std::ranges::stable_sort(order, {}, [&](std::uint32_t place) { return keys[place]; });
  const std::vector<Note> notesBefore = loose;
  const std::vector<NoteKey> keysBefore = keys;
  for (std::size_t place = 0; place < order.size(); ++place) {
    loose[place] = notesBefore[order[place]];
    keys[place] = keysBefore[order[place]];
  }
  return keys;
}

const Game& TilesLevel::game() const { return tiles::game(); }

}  // namespace levelscope::tiles
