#include "app/debugger/playhead.h"

#include "app/widgets/work_clock.h"

namespace levelscope {
namespace {

// Lighter frames are timed too roughly to go by.
constexpr double kHeavyFrameMs = 0.5;

bool reaches(const Run& run, Frame frame) { return run.frame() >= frame || run.outcome() != Outcome::Playing; }

/// If it is given up part of the way, the same turn can be taken again.
void takeTurn(Run& run, Playhead::Turn& turn) {
  if (!turn.isDecided) {
    turn.inputs.clear();
    run.decide(turn.inputs);
    turn.isDecided = true;
  }
  turn.events.clear();
  run.step(turn.inputs, turn.events);
}

}  // namespace

Playhead::Playhead(Timeline timeline, Feedback& feedback)
    : m_feedback(feedback), m_timeline(std::move(timeline)), m_run(m_timeline.snapshotBefore(0)->clone()) {
  m_patience.setSingleShot(true);
  m_patience.setInterval(WorkClock::kOverdueMs);
  connect(&m_patience, &QTimer::timeout, this, [this] {
    if (isPlayingFrame()) emit m_feedback.waiting(&m_playing, tr("Playing a slow frame"));
  });
  connect(&m_seeking, &Job::cancelled, this, &Playhead::moved);
  connect(&m_playing, &Job::cancelled, this, &Playhead::playCancelled);
  bool done = m_timeline.isSurveyed();
  if (!done) withinAMoment([&](const KeepGoing& hasTime) { done = m_timeline.survey(hasTime); });
  if (!done) survey();
}

void Playhead::survey() {
  m_surveying.start(
      [timeline = m_timeline](const KeepGoing& keepGoing) mutable {
        timeline.survey(keepGoing);
        return std::move(timeline);
      },
      [this](Timeline timeline) {
        m_timeline.adoptSurvey(std::move(timeline));
        emit surveyed();
      });
  emit m_feedback.waiting(&m_surveying, tr("Replaying the run"), 0, m_timeline.length());
}

bool Playhead::isFar(Frame frames) const {
  return m_frameMs > kHeavyFrameMs && m_frameMs * frames > WorkClock::kSlowMs;
}

Snapshot Playhead::tryToReach(Frame frame) {
  for (const Snapshot& kept : {m_previous, m_next}) {
    if (kept && kept->frame() == frame) return kept;
  }
  Snapshot reached = m_timeline.snapshotBefore(frame);
  const Frame first = reached->frame();
  if (first == frame || isFar(frame - first)) return reached;
  const WorkClock spent;
  withinAMoment([&](const KeepGoing& hasTime) {
    const std::vector<Snapshot> found = m_timeline.approach(frame, hasTime);
    m_timeline.remember(found);
    reached = found.back();
  });
  m_frameMs = spent.ms() / std::max(1, reached->frame() - first);
  return reached;
}

Snapshot Playhead::previous() {
  const Frame wanted = m_run->frame() - 1;
  if (wanted < 0 || (m_lookingBack.isRunning() && m_lookingBackFor == wanted)) return nullptr;
  if (Snapshot reached = isSeeking() ? m_previous : tryToReach(wanted); reached && reached->frame() == wanted)
    return reached;
  if (isSeeking()) return nullptr;
  m_lookingBackFor = wanted;
  m_lookingBack.start(
      [timeline = m_timeline, wanted](const KeepGoing& keepGoing) { return timeline.approach(wanted, keepGoing); },
      [this, wanted](const std::vector<Snapshot>& found) {
        m_timeline.remember(found);
        m_previous = found.back();
        if (m_previous->frame() == wanted) emit previousFound();
      });
  return nullptr;
}

Snapshot Playhead::next() {
  if (m_next || m_lookingAhead.isRunning()) return m_next;
  Turn turn{.byBot = true};
  prepare(turn);
  m_lookingAhead.start(
      [run = std::shared_ptr(m_run->clone()), turn = std::move(turn)](const KeepGoing& /*keepGoing*/) mutable {
        takeTurn(*run, turn);
        return std::pair<Snapshot, Turn>(run, std::move(turn));
      },
      [this](std::pair<Snapshot, Turn> answer) {
        std::tie(m_next, m_nextTurn) = std::move(answer);
        emit nextFound();
      });
  return nullptr;
}

void Playhead::forgetNext() {
  m_lookingAhead.drop();
  m_next.reset();
}

void Playhead::lookFurtherBack(Frame from) {
  constexpr Frame kLead = 8;
  constexpr Frame kLongestGap = 3;
  const Frame wanted = from - kLead;
  const Frame gap = wanted - m_timeline.snapshotBefore(wanted)->frame();
  if (m_lookingFurther.isRunning() || gap <= kLongestGap || !isFar(gap)) return;
  m_lookingFurther.start(
      [timeline = m_timeline, wanted](const KeepGoing& keepGoing) { return timeline.approach(wanted, keepGoing); },
      [this](const std::vector<Snapshot>& found) { m_timeline.remember(found, target()); });
}

void Playhead::seek(Frame frame) {
  frame = std::clamp(frame, 0, m_timeline.length());
  if (frame == target()) return;
  dropFrame();
  m_lookingBack.drop();
  const Frame here = m_run->frame();
  frame == here - 1 ? lookFurtherBack(frame) : m_lookingFurther.drop();
  if (frame > here && m_timeline.snapshotBefore(frame)->frame() < here) m_timeline.remember({m_run->clone()});
  if (const Snapshot reached = tryToReach(frame); reaches(*reached, frame)) {
    m_seeking.drop();
    arrive(*reached);
    return;
  }
  m_target = frame;
  const Frame first = m_timeline.snapshotBefore(frame)->frame();
  m_seeking.start(
      [timeline = m_timeline, first, frame](const KeepGoing& keepGoing) {
        const WorkClock spent;
        std::vector<Snapshot> found = timeline.approach(frame, keepGoing);
        return std::pair(std::move(found), spent.ms() / std::max(1, frame - first));
      },
      [this](const std::pair<std::vector<Snapshot>, double>& answer) {
        m_timeline.remember(answer.first);
        m_frameMs = answer.second;
        arrive(*answer.first.back());
      });
  emit m_feedback.waiting(&m_seeking, tr("Seeking frame %1").arg(frame), first, frame);
  emit moved();
}

void Playhead::arrive(const Run& run) {
  m_run = run.clone();
  forgetNext();
  emit moved();
}

void Playhead::keepUpWith(Frame frame) {
  constexpr Frame kMostInPlace = 32;
  if (isSeeking()) return;
  forgetNext();
  if (const Frame ahead = frame - m_run->frame(); ahead <= kMostInPlace && !isFar(ahead)) {
    withinAMoment([&](const KeepGoing& hasTime) {
      for (std::vector<Event> events;
           m_run->frame() < frame && hasTime(0) && m_timeline.script().advance(*m_run, events);) {
      }
    });
  }
  seek(frame);
}

void Playhead::prepare(Turn& turn) const {
  turn.isNew = atEnd();
  turn.isDecided = !turn.isNew || !turn.byBot;
  if (turn.isNew) return;
  const std::span<const Input> recorded = m_timeline.script().inputsAt(m_run->frame());
  turn.inputs.assign(recorded.begin(), recorded.end());
}

std::optional<Playhead::Turn> Playhead::play(Turn turn) {
  prepare(turn);
  if (turn.isNew && (!m_timeline.knowsItsEnd() || m_run->frame() != m_timeline.script().frames)) cutHere();
  const Snapshot foreseen = turn.isNew == m_nextTurn.isNew && (turn.byBot || !turn.isNew) ? m_next : nullptr;
  forgetNext();
  if (foreseen) {
    m_previous = std::exchange(m_run, foreseen->clone());
    keep(m_nextTurn);
    return m_nextTurn;
  }
  // Copying a heavy frame is far quicker than playing up to it again.
  if (m_frameMs > kHeavyFrameMs && !isFar(1)) m_previous = m_run->clone();
  if (const WorkClock spent; !isFar(1) && withinAMoment([&](const KeepGoing&) { takeTurn(*m_run, turn); })) {
    m_frameMs = spent.isPast(WorkClock::kSlowMs / 10) ? spent.ms() : 0;
    keep(turn);
    return turn;
  }
  m_previous = m_run->clone();
  m_patience.start();
  m_playing.start(
      [before = m_previous, turn = std::move(turn)](const KeepGoing& /*keepGoing*/) mutable {
        std::unique_ptr<Run> run = before->clone();
        const WorkClock spent;
        takeTurn(*run, turn);
        return std::tuple(std::move(run), std::move(turn), spent.ms());
      },
      [this](std::tuple<std::unique_ptr<Run>, Turn, double> answer) {
        Turn taken;
        std::tie(m_run, taken, m_frameMs) = std::move(answer);
        forgetNext();
        keep(taken);
        emit played(taken);
      });
  return std::nullopt;
}

void Playhead::keep(const Turn& turn) {
  if (turn.isNew) m_timeline.append(*m_run, turn.inputs, turn.events, turn.byBot);
}

void Playhead::dropFrame() { m_playing.drop(); }

void Playhead::cutHere() {
  dropFrame();
  m_seeking.cancel();
  m_surveying.cancel();
  m_lookingBack.cancel();
  m_lookingFurther.cancel();
  m_previous.reset();
  forgetNext();
  m_timeline.cutAt(m_run->frame());
  if (!m_timeline.isSurveyed()) survey();
}

}  // namespace levelscope
