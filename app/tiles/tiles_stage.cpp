#include "app/tiles/tiles_stage.h"

#include "app/look/qt_text.h"
#include "app/tiles/results_page.h"
#include "app/tiles/tiles_overlays.h"
#include "core/base/text.h"
#include "core/tiles/chart_grid.h"
#include "core/tiles/tiles_trace.h"

namespace levelscope::tiles {
namespace {

constexpr double kRunUpMs = 1500;

std::optional<int> laneOfKey(Qt::Key key) {
  constexpr std::array kKeys{Qt::Key_D, Qt::Key_F, Qt::Key_J, Qt::Key_K};
  const auto* found = std::ranges::find(kKeys, key);
  return found == kKeys.end() ? std::nullopt : std::optional(static_cast<int>(found - kKeys.begin()));
}

}  // namespace

Playfield TilesStage::fieldOf(const TilesRun& run) const {
  // The picture follows the sound between frames, but waits for a run that has fallen behind.
  constexpr Frame kMostAhead = 6;
  const double nowMs = m_playing ? std::min(m_sound->msNow(), run.times().msAt(run.frame() + kMostAhead)) : run.nowMs();
  return {nowMs, m_easedSpeed.value_or(run.performance().speed())};
}

OverlayReport TilesStage::paint(const Surface& surface, const RunView& view) {
  const TilesRun& run = asTiles(view.run);
  m_overlaid = view.overlays.any();
  Playfield field = fieldOf(run);
  field.labelled = m_overlaid;
  surface.painter.save();
  surface.painter.setClipRect(surface.view.toScreen(Playfield::kBounds).toAlignedRect(), Qt::IntersectClip);
  paintPlayfield(surface, field, run, m_down);
  // Overlays tell of the frame that is about to be stepped, which the feedback of the one before would contradict.
  if (run.outcome() == Outcome::Playing && (view.steered || view.overlays.none())) paintJudgements(surface, field, run);
  paintCountIn(surface, field);
  if (view.ghost != nullptr) paintGhost(surface, field, run, asTiles(*view.ghost));
  OverlayReport report = paintOverlays(surface, field, view);
  surface.painter.restore();
  return report;
}

void TilesStage::paintCountIn(const Surface& surface, const Playfield& field) const {
  constexpr int kCounts = 3;
  if (!m_playing || m_countInMs <= 0 || field.nowMs >= m_playing->fromMs) return;
  const double left = std::min(1.0, (m_playing->fromMs - field.nowMs) / m_countInMs);
  paintFieldText(surface, {Playfield::kBounds.center().x(), 450}, QString::number(std::ceil(left * kCounts)), 64,
                 ink::kWhite);
}

std::vector<Score> TilesStage::scores(const Run& run) const {
  const Performance& performance = asTiles(run).performance();
  const Rules& rules = performance.level().rules;
  std::vector<Score> shown{
      {tr("Score"), QString::number(run.score())},
      {tr("Combo"), QString("%1  ×%2").arg(performance.tally().combo).arg(performance.multiplier())},
      {tr("Accuracy"), qt(percentText(performance.accuracy()))}};
  const std::optional<int> lives = performance.livesLeft();
  shown.push_back({lives ? tr("Lives") : tr("Misses"), QString::number(lives.value_or(performance.tally().miss))});
  if (rules.endless) shown.push_back({tr("Tempo"), qt(rounded(performance.bpm(), 1))});
  if (rules.adapts()) shown.push_back({tr("Speed"), QString::number(performance.speed(), 'f', 1)});
  return shown;
}

QString TilesStage::verdict(const Run& run) const {
  const Performance& performance = asTiles(run).performance();
  if (performance.ending() == Ending::OutOfLives)
    return tr("The last life went at %1.").arg(qt(clockText(asTiles(run).recent().judgements.back().ms)));
  return (run.outcome() == Outcome::Won ? tr("An accuracy of %1 passes the %2 needed.")
                                        : tr("An accuracy of %1 is short of the %2 needed."))
      .arg(qt(percentText(performance.accuracy())), qt(percentText(performance.level().rules.passAccuracy)));
}

bool TilesStage::paintResults(const Surface& surface, const Run& run, const QString& next) {
  // The page would hide what the overlays show of the end.
  if (m_overlaid) return false;
  paintResultsPage(surface, asTiles(run).performance(), verdict(run), next);
  return true;
}

std::optional<ThingId> TilesStage::thingAt(const Run& run, const Pointer& pointer) const {
  const TilesRun& tiles = asTiles(run);
  const Playfield field = fieldOf(tiles);
  const std::optional<int> lane = Playfield::laneAt(pointer.at);
  if (!lane) return std::nullopt;
  const auto isUnder = [&](const TimedNote& note) {
    const QRectF area = field.areaOf(note, tiles).adjusted(0, 0, 0, 9 * pointer.pixel);
    return note.lane == *lane && pointer.at.y >= area.top() && pointer.at.y <= area.bottom();
  };
  for (const TimedNote& note : field.inSight(tiles, *lane)) {
    if (isUnder(note)) return note.id;
  }
  for (const fact::Judged& judged : std::views::reverse(tiles.recent().judgements)) {
    if (const std::optional<TimedNote>& note = judged.note; note && isUnder(*note)) return note->id;
  }
  const std::optional<TimedNote>& held = tiles.performance().held(*lane);
  return held && isUnder(*held) ? std::optional(held->id) : std::nullopt;
}

std::optional<QRectF> TilesStage::areaOf(const Run& run, ThingId thing) const {
  const std::optional<TimedNote> note = asTiles(run).performance().track().noteOf(thing);
  const QRectF area = note ? fieldOf(asTiles(run)).areaOf(*note, asTiles(run)) & Playfield::kBounds : QRectF();
  return area.isEmpty() ? std::nullopt : std::optional(area);
}

std::optional<FactTable> TilesStage::table(const RunView& view) const { return candidateTable(view); }

bool TilesStage::animate(const Run& run, std::span<const Event> events) {
  const double speed = asTiles(run).performance().speed();
  m_easedSpeed = std::lerp(m_easedSpeed.value_or(speed), speed, 0.08);
  const auto isRow = [](const Event& event) { return static_cast<EventType>(event.kind) == EventType::Row; };
  if (m_playing) m_sound->follow(asTiles(run), std::ranges::any_of(events, isRow));
  return false;
}

void TilesStage::startPlaying(const Run& run, double speed, Feedback& feedback) {
  const TilesRun& tiles = asTiles(run);
  m_countInMs = 0;
  if (std::exchange(m_countInWanted, false)) {
    // A chart that opens with a long enough silence is its own count-in.
    const TimedNote* first = tiles.performance().track().firstWaiting();
    if (first != nullptr && first->ms - tiles.nowMs() < kRunUpMs * speed) m_countInMs = kRunUpMs * speed;
  }
  if (!m_sound) m_sound = std::make_unique<Accompaniment>();
  m_sound->start(tiles, tiles.nowMs() - m_countInMs, speed, feedback);
  m_playing = Playing{tiles.times(), tiles.nowMs(), speed, tiles.nowMs()};
  m_pending.clear();
}

void TilesStage::stopPlaying() {
  if (m_playing) m_sound->stop();
  m_playing.reset();
  m_pending.clear();
}

std::optional<Frame> TilesStage::frameDue() const {
  if (!m_playing) return std::nullopt;
  // After a stall, taps made in time may still be queued. They get one turn to arrive before their notes are missed.
  constexpr double kUsualGapMs = 25;
  const double nowMs = std::max(m_sound->msNow(), m_playing->fromMs);
  const double heardUpToMs = std::exchange(m_playing->askedMs, nowMs) + kUsualGapMs * m_playing->speed;
  return m_playing->times.frameAt(std::min(nowMs, heardUpToMs));
}

QString TilesStage::controlsHint() const { return tr("D F J K or a click taps a lane; keep it down for a hold."); }

void TilesStage::setDown(int lane, bool down, Instant when) {
  if (std::exchange(m_down[lane], down) == down || !m_playing) return;
  const double ms = std::round(m_sound->msAt(when) * 1000) / 1000;
  m_pending.insert(std::ranges::upper_bound(m_pending, ms, {}, &Input::ms),
                   inputOf(down ? Action::Tap : Action::Release, lane, ms));
}

void TilesStage::press(const Run& /*run*/, const Pointer& pointer) {
  if (pointer.button != Qt::LeftButton) return;
  m_mouseLane = Playfield::laneAt(pointer.at);
  if (m_mouseLane) setDown(*m_mouseLane, true, pointer.when);
}

void TilesStage::release(const Run& /*run*/, const Pointer& pointer) {
  if (pointer.button != Qt::LeftButton) return;
  if (const std::optional<int> lane = std::exchange(m_mouseLane, std::nullopt)) setDown(*lane, false, pointer.when);
}

bool TilesStage::usesKey(Qt::Key key) const { return laneOfKey(key).has_value(); }

void TilesStage::key(const Keystroke& stroke) {
  if (const std::optional<int> lane = laneOfKey(stroke.key())) setDown(*lane, stroke.down, stroke.when);
}

// No release is sent, so that a pause does not break a hold.
void TilesStage::releaseControls() {
  m_down.fill(false);
  m_mouseLane.reset();
}

void TilesStage::collectInputs(const Run& run, std::vector<Input>& inputs) {
  const TilesRun& tiles = asTiles(run);
  const auto later = std::ranges::lower_bound(m_pending, tiles.times().msAt(run.frame() + 1), {}, &Input::ms);
  std::array<bool, kLanes> tapped{};
  for (const Input& input : std::span(m_pending.begin(), later)) {
    const auto lane = static_cast<int>(input.values[0]);
    const std::span<const TimedNote> waiting = tiles.performance().track().waiting(lane);
    const bool reachesNote = static_cast<Action>(input.action) == Action::Tap && !waiting.empty() &&
                             waiting.front().ms - input.ms <= tiles.level().rules.goodMs;
    // Tapping along with the count-in costs nothing, but an early tap on the first note counts.
    tapped[lane] = tapped[lane] || reachesNote;
    if (!m_playing || input.ms >= m_playing->fromMs || tapped[lane]) inputs.push_back(input);
  }
  m_pending.erase(m_pending.begin(), later);
}

}  // namespace levelscope::tiles
