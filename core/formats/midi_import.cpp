#include "core/formats/charts.h"
#include "core/formats/midi.h"
#include "core/formats/scan.h"
#include "core/tiles/generator.h"

namespace levelscope::midi {
namespace {

using tiles::Beat;
using tiles::Moment;
using tiles::TempoMap;

/// Which level a part goes into.
std::size_t pieceOf(const Song& song, const Part& part) { return song.separateTracks ? part.track : 0; }

Beat beatOfTick(const Song& song, std::int64_t tick) {
  const Beat beat = Beat::of(tick, song.ticksABeat);
  if (!beat.inRange()) refuse("the piece is longer than the limit of {} beats", Beat::kMost);
  return beat;
}

TempoMap tempoMapOf(const Song& song, std::span<const Track> tracks) {
  std::map<std::int64_t, double> bpms{{0, tiles::kDefaultBpm}};
  for (const Track& track : tracks) {
    for (const auto& [tick, microseconds] : track.tempos) bpms[tick] = 60e6 / microseconds;
  }
  if (song.ticksABeat == 0) return TempoMap::steady(bpms[0]);
  std::vector<tiles::TempoEvent> events;
  for (const auto& [tick, bpm] : bpms) {
    if (events.empty() || events.back().value != bpm) events.push_back({.beat = beatOfTick(song, tick), .value = bpm});
  }
  return TempoMap(0, std::move(events));
}

/// At exactly the tick's time. A note that was played a hair off a snap belongs to that snap.
Moment momentOfTick(const Song& song, const TempoMap& tempo, std::int64_t tick) {
  constexpr double kToleranceMs = 5;
  constexpr std::int64_t kFinestTuplet = 16;
  const bool inBeats = song.ticksABeat > 0;
  const Moment exact = inBeats ? Moment::onBeat(beatOfTick(song, tick))
                               : Moment::atMs(static_cast<double>(tick) * 1000 / song.ticksASecond);
  const double ms = tempo.msOf(exact);
  if (ms >= tiles::kLatestMs) refuse("the piece is longer than the limit of {} ms", tiles::kLatestMs);
  const std::int64_t parts = inBeats ? exact.beat().denominator() : 0;
  if (inBeats && (parts <= kFinestTuplet || tiles::kSnaps.back() % parts == 0)) return exact;
  const Moment snapped = tempo.momentAt(ms, kToleranceMs);
  return snapped.onGrid() ? snapped : exact;
}

/// Higher notes go to the right: by where each lies among its neighbours, and above all by which way the tune moves.
int laneFollowing(std::span<const std::uint8_t> pitches, std::size_t index, tiles::LaneHistory history) {
  constexpr std::size_t kNeighbours = 4;
  constexpr double kWrongWay = tiles::kLanes;
  const std::size_t from = index - std::min(index, kNeighbours);
  const auto [low, high] =
      std::ranges::minmax(pitches.subspan(from, std::min(pitches.size(), index + kNeighbours + 1) - from));
  const double wanted =
      (tiles::kLanes - 1) * (high > low ? (pitches[index] - low) / static_cast<double>(high - low) : 0.5);
  const int rise = index > 0 ? pitches[index] - pitches[index - 1] : 0;
  return std::ranges::min({0, 1, 2, 3}, {}, [&](int lane) {
    return std::pair(!history.allows(lane),
                     std::abs(lane - wanted) + (rise * (lane - history.last) < 0 ? kWrongWay : 0));
  });
}

/// In order, with the highest pitch of each time.
std::vector<Onset> mergedOnsets(std::span<const Part* const> parts) {
  std::vector<Onset> onsets;
  if (parts.size() == 1) {
    onsets = parts.front()->onsets;
  } else {
    const std::vector<Onset> early = mergedOnsets(parts.first(parts.size() / 2));
    const std::vector<Onset> late = mergedOnsets(parts.subspan(parts.size() / 2));
    onsets.resize(early.size() + late.size());
    std::ranges::merge(early, late, onsets.begin(),
                       [](Onset a, Onset b) { return std::tie(a.tick, b.pitch) < std::tie(b.tick, a.pitch); });
    onsets.erase(std::ranges::unique(onsets, {}, &Onset::tick).begin(), onsets.end());
  }
  requireRoomForNotes(onsets.size());
  return onsets;
}

LevelPtr chartOfParts(const Song& song, std::span<const Part* const> parts, double leastGapMs, Changes& changes) {
  const std::span<const Track> tracks =
      song.separateTracks ? std::span(song.tracks).subspan(parts[0]->track, 1) : song.tracks;
  const auto level = newImportedChart();
  level->rules.generatorRules = true;
  level->info.name = level->song.title = tracks.front().name;
  level->tempo = tempoMapOf(song, tracks);
  const std::vector<Onset> onsets = mergedOnsets(parts);
  std::int64_t notes = 0;
  for (const Part* part : parts) notes += part->notes;
  changes.add({phrase("{} note merged with another that starts at the same time"),
               phrase("{} notes merged with another that starts at the same time")},
              0, notes - std::ssize(onsets));
  std::vector<tiles::Note> taps;
  std::vector<std::uint8_t> pitches;
  for (const auto& [tick, pitch] : onsets) {
    const Moment at = momentOfTick(song, level->tempo, tick);
    // The allowance keeps notes whose gap is the least one but for a tempo's rounding.
    if (!pitches.empty() && level->tempo.msOf(at) - level->msOf(taps.back()) < leastGapMs - 0.01) continue;
    taps.push_back(tiles::Note::tap(at, 0));

    pitches.push_back(pitch);
  }
  changes.add({phrase("{} note thinned out"), phrase("{} notes thinned out")}, 0,
              std::ssize(onsets) - std::ssize(pitches));
  tiles::LaneHistory history;
  for (std::size_t index = 0; index < pitches.size(); ++index) {
    history = history.then(laneFollowing(pitches, index, history));
    taps[index].lane = static_cast<std::uint8_t>(history.last);
    taps[index].pitch = pitches[index];
  }
  level->notes = taps;
  level->sortNotes();
  return level;
}

}  // namespace

std::set<std::size_t> defaultParts(const Song& song) {
  std::set<std::size_t> withTune;
  for (const Part& part : song.parts) {
    if (!part.isDrums()) withTune.insert(pieceOf(song, part));
  }
  std::set<std::size_t> chosen;
  for (std::size_t index = 0; index < song.parts.size(); ++index) {
    if (!song.parts[index].isDrums() || !withTune.contains(pieceOf(song, song.parts[index]))) chosen.insert(index);
  }
  return chosen;
}

LoadedPack chartsOf(const Song& song, const Choices& choices) {
  if (song.parts.empty()) refuse("the MIDI file holds no notes");

  std::map<std::size_t, std::vector<const Part*>> pieces;
  Changes changes;
  for (std::size_t index = 0; const Part& part : song.parts) {
    if (choices.parts.contains(index++)) {
      pieces[pieceOf(song, part)].push_back(&part);
    } else {
      constexpr Changes::Kind kDrums{phrase("{} drum note left out"), phrase("{} drum notes left out")};
      constexpr Changes::Kind kOthers{phrase("{} note of other tracks left out"),
                                      phrase("{} notes of other tracks left out")};
      changes.add(part.isDrums() ? kDrums : kOthers, 0, part.notes);
    }
  }
  if (pieces.empty()) refuse("no track is chosen");
  requireRoomForLevels(pieces.size());
  std::vector<LevelPtr> levels;
  levels.reserve(pieces.size());
  for (const auto& [piece, parts] : pieces) levels.push_back(chartOfParts(song, parts, choices.leastGapMs, changes));
  changes.add({phrase("{} time signature other than 4/4 dropped"), phrase("{} time signatures other than 4/4 dropped")},
              0, song.oddMeters);
  Warnings warnings{
      say("each note became a tap in a lane that follows the melody; lengths, loudness and instruments are dropped")};
  if (song.ticksABeat == 0)
    warnings.push_back(say("the file counts SMPTE time, not beats, so the grid may not match the music"));
  changes.appendTo(warnings);
  return {packOfCharts(std::move(levels)), std::move(warnings)};
}

ImportedPack readFile(const ImportSource& source) {
  const auto song = std::make_shared<const Song>(readSong(viewOf(source.bytes)));
  return {chartsOf(*song, {defaultParts(*song)}), nullptr, song};
}

}  // namespace levelscope::midi
