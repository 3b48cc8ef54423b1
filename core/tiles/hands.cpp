#include "core/tiles/hands.h"

namespace levelscope::tiles {
namespace {

constexpr double kReadAheadMs = 400;
constexpr double kFormDeviation = 0.16;
/// How long a crowded passage is still felt.
constexpr double kStrainMs = 700;
/// The chance of a wrong lane, for each note more than it can keep in mind.
constexpr double kMisreadChance = 0.02;
/// Taps with errors must be put in order one by one, which in a crush of notes would never end.
constexpr std::size_t kMostMeant = 256;

}  // namespace

Hands::Hands(const Skill& skill, std::uint64_t seed)
    : m_skill(skill), m_random(botRandom(seed)), m_form(1 + kFormDeviation * m_random.bell()) {}

void Hands::play(const Performance& performance, double fromMs, double toMs, std::vector<Input>& inputs) {
  const Track& track = performance.track();
  if (const TimedNote* first = track.firstWaiting()) m_nextNote = std::max(m_nextNote, first->id);
  for (auto note = track.noteOf(m_nextNote); note && note->ms - kReadAheadMs < toMs;
       note = track.noteOf(++m_nextNote)) {
    if (track.isWaiting(*note)) read(*note, performance, fromMs);
  }
  const auto later = std::ranges::lower_bound(m_meant, toMs, {}, &Input::ms);
  inputs.insert(inputs.end(), m_meant.begin(), later);
  m_meant.erase(m_meant.begin(), later);
}

double Hands::idleUntilMs(const Performance& performance) const {
  const Track& track = performance.track();
  const std::optional<TimedNote> note = track.noteOf(m_nextNote);
  return std::min(note ? note->ms - kReadAheadMs : track.dealMs(), m_meant.empty() ? kLatestMs : m_meant.front().ms);
}

double Hands::spreadFor(const TimedNote& note) {
  const double gapMs = note.ms - std::exchange(m_rowMs, note.ms);
  // The further notes of a chord are half the work of the first.
  m_notesPerSecond = (m_notesPerSecond * kStrainMs + (gapMs > 0 ? 1000 : 500)) / (kStrainMs + gapMs);
  const double crowding = m_skill.actionsPerSecond > 0 ? m_notesPerSecond / m_skill.actionsPerSecond : 0;
  const bool newRhythm = gapMs > 0 && std::abs(gapMs - std::exchange(m_rowGapMs, gapMs)) > 0.1 * gapMs;
  const bool holding = note.ms < m_holdingUntilMs;
  m_holdingUntilMs = std::max(m_holdingUntilMs, note.endMs);
  return m_skill.error * m_form * (1 + crowding * crowding) * (newRhythm ? 1.12 : 1) * (holding ? 1.12 : 1);
}

void Hands::read(const TimedNote& note, const Performance& performance, double nowMs) {
  // Each note takes the same draws, so that an edit to the rules leaves the errors comparable.
  const double spreadMs = spreadFor(note);
  const double tapErrorMs = std::round(10 * spreadMs * m_random.bell()) / 10;
  const double releaseErrorMs = std::round(spreadMs * (0.3 + m_random.bell()));
  const double luck = m_random.unit();

  const double overload = m_notesPerSecond * m_skill.reactionMs / 1000 - m_skill.foresight;
  const int lane = luck < kMisreadChance * overload ? note.lane ^ 1 : note.lane;
  const double seenMs = note.ms - kSightPixels / (performance.speed() * kFramesPerSecond) * 1000;
  const double readyMs = std::max({seenMs + m_skill.reactionMs, m_fingerFreeMs[lane], nowMs});
  // It lets a note go rather than fall behind for good.
  if (readyMs > note.ms + performance.level().rules.goodMs) return;
  if (m_skill.error > 0 && m_meant.size() >= kMostMeant) return;
  const double tapMs = std::max(tapErrorMs == 0 ? note.ms : settledMs(note.ms + tapErrorMs), readyMs);
  mean(Action::Tap, lane, tapMs);
  if (m_skill.actionsPerSecond > 0) m_fingerFreeMs[lane] = settledMs(tapMs + 1000 / m_skill.actionsPerSecond);
  if (!note.isHold() || m_skill.error == 0) return;
  mean(Action::Release, lane, std::max(settledMs(note.endMs + releaseErrorMs), tapMs));
}

void Hands::mean(Action action, int lane, double ms) {
  const Input input = inputOf(action, lane, ms);
  auto place = m_meant.insert(std::ranges::upper_bound(m_meant, ms, {}, &Input::ms), input);
  if (action != Action::Tap) return;
  // A finger that was to stay down for longer must come up before it can tap.
  const auto lift = std::ranges::find_if(place, m_meant.end(), [&](const Input& later) {
    return static_cast<Action>(later.action) == Action::Release && later.values == input.values;
  });
  if (lift == m_meant.end()) return;
  lift->ms = ms;
  std::rotate(place, lift, lift + 1);
}

}  // namespace levelscope::tiles
