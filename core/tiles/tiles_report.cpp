// What a tiles run tells the inspector and the command line about itself.
#include "core/base/text.h"
#include "core/tiles/chart_grid.h"
#include "core/tiles/tiles_run.h"
#include "core/tiles/tiles_trace.h"

namespace levelscope::tiles {
namespace {

double tempoOf(const TilesRun& run) {
  const TempoMap& tempo = run.level().tempo;
  return run.level().rules.endless ? run.performance().bpm() : tempo.bpmAt(Beat::near(tempo.beatAt(run.nowMs())));
}

}  // namespace

std::vector<Reading> TilesRun::readings() const {
  const Tally& tally = m_performance.tally();
  const std::optional<int> lives = m_performance.livesLeft();
  return {countReading(phrase("combo"), tally.combo),
          countReading(phrase("score"), tally.score),
          {phrase("accuracy"), 100 * m_performance.accuracy(), percentText(m_performance.accuracy())},
          {phrase("lives"), static_cast<double>(lives.value_or(0)), lives ? "" : say("no limit")},
          countReading(phrase("multiplier"), m_performance.multiplier()),
          countReading(phrase("perfect"), tally.perfect),
          countReading(phrase("good"), tally.good),
          countReading(phrase("miss"), tally.miss),
          {phrase("last error"), m_recent.judgements.empty() ? 0 : m_recent.judgements.back().errorMs},
          {phrase("mean error"), tally.meanErrorMs()},
          {phrase("speed"), m_performance.speed()},
          {phrase("tempo"), tempoOf(*this)},
          {phrase("ms"), nowMs()}};
}

std::vector<Reading> TilesRun::totals() const {
  const Tally& tally = m_performance.tally();
  return {countReading("perfect", tally.perfect),
          countReading("good", tally.good),
          countReading("miss", tally.miss),
          countReading("max_combo", tally.maxCombo),
          {"accuracy", m_performance.accuracy(), percentText(m_performance.accuracy())}};
}

std::vector<Reading> TilesRun::readingsOf(ThingId thing) const {
  const std::optional<TimedNote> note = m_performance.track().noteOf(thing);
  if (!note) return {};
  const std::optional<TimedNote>& held = m_performance.held(note->lane);
  const Reading state = m_performance.track().isWaiting(*note) ? Reading{phrase("state"), 0, say("waiting")}
                        : held && held->id == thing            ? Reading{phrase("state"), 1, say("held")}
                        : note->ms < m_times.msAt(0)           ? Reading{phrase("state"), 3, say("left out")}
                                                               : Reading{phrase("state"), 2, say("judged")};
  std::vector<Reading> fields{state,
                              countReading(phrase("lane"), note->lane),
                              {phrase("ms"), note->ms},
                              {phrase("ms to go"), note->ms - nowMs()}};
  if (note->isHold()) fields.push_back({phrase("end ms"), note->endMs});
  if (!level().rules.endless) {
    const Moment at = level().notes[thing].at;
    fields.push_back({phrase("beat"), level().tempo.beatOf(at), at.onGrid() ? at.beat().text() : say("off the grid")});
  }
  return fields;
}

std::vector<ThingId> TilesRun::things() const {
  // Notes that are far from the line have no part in this frame.
  constexpr std::ptrdiff_t kMostEachWay = 500;
  const std::span<const TimedNote> notes = m_performance.track().notes();
  const auto next = std::ranges::lower_bound(notes, nowMs(), {}, &TimedNote::ms);
  const std::span near(next - std::min(kMostEachWay, next - notes.begin()),
                       next + std::min(kMostEachWay, notes.end() - next));
  std::vector<ThingId> ids;
  ids.reserve(near.size());
  for (const TimedNote& note : near) ids.push_back(note.id);
  return ids;
}

std::string TilesRun::nameOf(ThingId thing) const { return say("Note {}", thing + 1); }

std::string TilesRun::describe(const Event& event) const {
  const auto& values = event.values;
  const std::int64_t note = std::llround(values[0]);
  const double lane = values[1];
  switch (static_cast<EventType>(event.kind)) {
    case EventType::Perfect:
      return say("Perfect: note {} in lane {}, {}; combo {:.0f}", note, lane, earlyOrLate(values[3]), values[4]);
    case EventType::Good:
      return say("Good: note {} in lane {}, {}; combo {:.0f}", note, lane, earlyOrLate(values[3]), values[4]);
    case EventType::Miss:
      return values[3] == 0   ? say("Miss: a tap in lane {} at {} found no note", lane, clockText(values[2]))
             : values[3] == 1 ? say("Miss: note {} in lane {} was left behind", note, lane)
                              : say("Miss: note {} in lane {} was let go early", note, lane);
    case EventType::Tempo:
      return say("The tempo went from {} to {} BPM", rounded(values[1]), rounded(values[0]));
    case EventType::Speed:
      return say("The speed went from {} to {}, for a mean error of {} ms", rounded(values[1]), rounded(values[0]),
                 rounded(values[2], 1));
    case EventType::Hold:
      return say("The hold of note {} in lane {} was kept", note, lane);
    case EventType::Row:
      return say("The generator dealt note {} in lane {}, for {}", note, lane, clockText(values[2]));
  }
  return {};
}

void TilesRun::inspect(JsonWriter& json) {
  const Track& track = m_performance.track();
  json.member("ms", settledMs(nowMs())).member("bpm", tempoOf(*this)).member("speed", m_performance.speed());
  json.key("notes").beginList();
  for (const TimedNote& note : track.notes()) {
    json.beginObject().member("ms", note.ms).member("lane", int{note.lane});
    if (note.isHold()) json.member("end_ms", note.endMs);
    if (!track.isWaiting(note)) json.member("judged", true);
    json.end();
  }
  json.end();
}

std::string TilesRun::inspect() {
  const Track& track = m_performance.track();
  const std::span<const TimedNote> notes = track.notes();
  std::string text = fmt::format("{}, with {}", counted(std::ssize(notes), "note"),
                                 counted(std::ranges::count_if(notes, &TimedNote::isHold), "hold"));
  if (level().rules.endless) {
    text = "Endless mode";
  } else if (!notes.empty()) {
    text += fmt::format(", from {} to {}", clockText(notes.front().ms), clockText(track.endMs()));
  }
  text += fmt::format(".\n  At {} the tempo is {} BPM and the speed {}\n", clockText(nowMs()),
                      rounded(tempoOf(*this), 3), rounded(m_performance.speed()));
  for (int lane = 0; lane < kLanes; ++lane) {
    const std::span<const TimedNote> waiting = track.waiting(lane);
    text += waiting.empty() ? fmt::format("  Lane {}: nothing waits\n", lane)
                            : fmt::format("  Lane {}: {} to come, the next at {}\n", lane, waiting.size(),
                                          clockText(waiting.front().ms));
  }
  return text;
}

}  // namespace levelscope::tiles
