#include "core/tiles/tiles_drafts.h"

#include "core/tiles/generator.h"

namespace levelscope::tiles {
namespace {

constexpr int kStepsInBar = 16;
constexpr int kStepsInBeat = 4;

/// Bars in sixteenths, from calm to busy: x is a tap, and a dash holds it.
constexpr std::array<std::string_view, 16> kBarRhythms{
    "x.......x.......", "x---....x...x...", "x...x...x---....", "x...x...x...x...",
    "x.....x.x...x...", "x...x.x.x...x...", "x...x...x.x.x...", "x.x.x...x.x.x...",
    "x..x..x.x...x.x.", "x.x.x.x.x...x.x.", "x...x.x.x.x.x.x.", "x.x.x.x.x.x.x.x.",
    "x.xxx.x.x.x.x.x.", "x.x.x.xxx.x.x.xx", "x.xxx.xxx.x.xxx.", "xxxxx.x.xxxxx.x."};
constexpr std::array<std::string_view, 3> kClosingRhythms{"x...x...x----...", "x.x.x...x----...", "x.x.x.x.x----..."};

struct PhraseNote {
  int step;
  int steps;
  int lane;
  int degree;
};

/// Four bars: a figure, its answer, the figure again, and a close.
std::vector<PhraseNote> draftPhrase(double busyness, Random& random) {
  const auto pick = [&](const auto& rhythms, double spread) {
    const auto last = static_cast<double>(rhythms.size() - 1);
    return rhythms[std::lround(std::clamp(busyness * last + random.between(-spread, spread), 0.0, last))];
  };
  const std::string_view figure = pick(kBarRhythms, 1.5);
  const std::string_view answer = pick(kBarRhythms, 2.5);
  const std::string rhythm = fmt::format("{}{}{}{}", figure, answer, figure, pick(kClosingRhythms, 0.6));
  std::vector<PhraseNote> phrase;
  LaneHistory history;
  int degree = 2 + random.below(3);
  for (int step = 0; step < std::ssize(rhythm); ++step) {
    if (rhythm[step] == '-') ++phrase.back().steps;
    if (rhythm[step] != 'x') continue;
    const auto echoed = std::ranges::find(phrase, step - 2 * kStepsInBar, &PhraseNote::step);
    const bool echoes = step / kStepsInBar == 2 && echoed != phrase.end() && history.allows(echoed->lane);
    history = history.then(echoes ? echoed->lane : drawLane(history, random));
    // The tune moves as the hand does.
    if (!phrase.empty()) degree = std::clamp(degree + std::clamp(history.last - history.beforeLast, -2, 2), 0, 9);
    if (echoes) degree = echoed->degree;
    phrase.push_back({step, 0, history.last, degree});
  }
  phrase.back().degree = degree < 3 ? 0 : 5;
  return phrase;
}

double scaledBy(double value, double factor, double least, double most) {
  return std::clamp(std::round(value * factor * 10) / 10, least, most);
}

/// From a quarter to four times.
double factorOf(double pressure) {
  const double size = (1 + std::abs(pressure)) * (1 + std::abs(pressure));
  return pressure < 0 ? 1 / size : size;
}

void scaleTempo(TilesLevel& level, double factor) {
  if (level.rules.endless) {
    for (double* bpm : {&level.endless.bpm, &level.endless.bpmRange.front(), &level.endless.bpmRange.back()})
      *bpm = scaledBy(*bpm, factor, 10, 1000);
    return;
  }
  std::vector<TempoEvent> events = level.tempo.events();
  for (TempoEvent& event : events) {
    if (event.kind == TempoEvent::Kind::Warp) continue;
    event.value = event.kind == TempoEvent::Kind::Tempo ? scaledBy(event.value, factor, 0.1, kFastestBpm)
                                                        : scaledBy(event.value, 1 / factor, 0, kLatestMs);
  }
  level.tempo = TempoMap(level.tempo.offsetMs(), std::move(events));
  level.sortNotes();
}

}  // namespace

LevelPtr draftLevel(std::uint64_t seed, double hardness, bool symmetric) {
  constexpr std::array<std::string_view, 4> kForms{"AABA", "ABAB", "ABBA", "ABAC"};
  constexpr std::array kScale{0, 2, 4, 7, 9};
  Random random(seed);
  auto level = std::make_shared<TilesLevel>();
  level->info.seed = seed;
  level->rules.generatorRules = true;
  level->tempo = TempoMap::steady(std::round(104 + 36 * hardness + random.between(-6, 6)));
  const double busyness = 0.48 + 0.47 * hardness;
  const std::array phrases{draftPhrase(busyness, random), draftPhrase(busyness + 0.12, random),
                           draftPhrase(busyness + 0.06, random)};
  const int keynote = 55 + random.below(8);

  std::array<int, 3> timesHeard{};
  LaneHistory history;
  int firstStep = kStepsInBar;
  for (const char letter : kForms[random.below(kForms.size())]) {
    const bool mirrored = symmetric && timesHeard[letter - 'A']++ % 2 == 1;
    for (const PhraseNote& each : phrases[letter - 'A']) {
      const int lane = mirrored ? kLanes - 1 - each.lane : each.lane;
      history = history.then(history.allows(lane) ? lane : drawLane(history, random));
      const auto momentOf = [&](int step) { return Moment::onBeat(Beat::of(firstStep + step, kStepsInBeat)); };
      Note note =
          Note::hold(momentOf(each.step), momentOf(each.step + each.steps + (each.steps > 0 ? 1 : 0)), history.last);
      note.pitch = static_cast<std::uint8_t>(keynote + each.degree / 5 * 12 + kScale[each.degree % 5]);
      level->notes.push_back(note);
    }
    firstStep += 4 * kStepsInBar;
  }
  return level;
}

LevelPtr adjustedLevel(const LevelPtr& level, double pressure) {
  if (pressure == 0) return level;
  auto changed = std::make_shared<TilesLevel>(asTiles(*level));
  const bool freeTempo = changed->rules.endless || (changed->attachment.path.empty() && changed->song.lengthMs == 0 &&
                                                    std::ranges::all_of(changed->notes, &Note::onGrid));
  if (freeTempo) {
    // Past this the windows take over, which reach every win rate. A written piece is itself only near its own tempo.
    const double tempoAlone = changed->rules.endless ? 0.5 : 0.12;
    const double onTempo = std::clamp(pressure, -tempoAlone, tempoAlone);
    scaleTempo(*changed, factorOf(onTempo));
    pressure = (pressure - onTempo) / (1 - tempoAlone);
  }
  if (pressure != 0) {
    for (double* window : {&changed->rules.perfectMs, &changed->rules.goodMs})
      *window = scaledBy(*window, factorOf(-pressure), 0, 1000);
  }
  return changed;
}

ChangeList adjustmentsBetween(const TilesLevel& before, const TilesLevel& after) {
  ChangeList changes;
  changes.note(before.tempo.events().size() == 1 ? say("Tempo in BPM") : say("Opening tempo in BPM"),
               before.tempo.bpmAt({}), after.tempo.bpmAt({}));
  return changes;
}

}  // namespace levelscope::tiles
