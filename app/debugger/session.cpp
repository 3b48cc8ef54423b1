#include "app/debugger/session.h"

#include "app/widgets/work_clock.h"
#include "core/store/inputs_json.h"

namespace levelscope {
namespace {

// The run and its ghost share the budget.
Timeline timelineOf(Script script) { return Timeline(std::move(script), Timeline::kHistoryBudgetBytes / 2); }

}  // namespace

Session::Session(Feedback& feedback) : m_feedback(feedback), m_tracing(feedback) {
  connect(&m_tracing, &Tracing::changed, this, &Session::onTraced);
  // Once the frame has been painted, which the work would otherwise hold up.
  m_painted.setSingleShot(true);
  m_painted.setInterval(3);
  connect(&m_painted, &QTimer::timeout, this, &Session::traceAhead);
  for (const auto signal : {&Session::moved, &Session::traced, &Session::previousFound})
    connect(this, signal, &m_painted, qOverload<>(&QTimer::start));
  connect(&m_clock, &FrameClock::due, this, &Session::onFramesDue);
  connect(&m_clock, &FrameClock::speedChanged, this, [this] {
    if (m_direction > 0 && !isRacing()) m_stage->startPlaying(run(), m_clock.speed(), m_feedback);
  });
}

void Session::start(const LevelPtr& level, Pilot pilot) { begin({level, level->info.seed}, pilot); }

void Session::open(const Recording& recording) {
  begin(recording.script, recording.script.byBot ? Pilot::Bot : Pilot::Person);
  m_bookmarks = recording.bookmarks;
  emit bookmarksChanged();
  m_verifying.start(
      [recording](const KeepGoing& keepGoing) { return firstMismatch(recording, keepGoing); },
      [this](std::optional<Frame> mismatch) {
        if (!mismatch) return;
        setBookmark(std::min(*mismatch, timeline().length()), tr("First mismatch").toStdString());
        emit m_feedback.warned(
            tr("This recording no longer plays as it did: frame %1 is the first that differs. It is bookmarked.")
                .arg(*mismatch));
      });
}

void Session::begin(Script script, Pilot pilot) {
  stop();
  const GameUi* ui = &uiOf(script.level->game());
  const bool otherGame = std::exchange(m_ui, ui) != ui;
  if (otherGame) {
    m_overlays = ui->defaultOverlays();
    m_method = 0;
  }
  m_stage = ui->createStage();
  m_pilot = pilot;
  {
    const QSignalBlocker quiet(this);
    setPlayhead(timelineOf(std::move(script)), 0);
  }
  if (otherGame) emit gameChanged();
  emit timelineReplaced();
  emit moved();
  emit stateChanged();
}

void Session::stop() {
  if (m_direction > 0) m_stage->stopPlaying();
  m_clock.stop();
  m_verifying.cancel();
  m_race.reset();
  m_direction = 0;
  m_playhead.reset();
  m_ghost.reset();
  m_tracing.forget();
  m_whenTraced = {};
  m_bookmarks.clear();
  m_selected.reset();
  emit stopped();
}

void Session::setPlayhead(Timeline timeline, Frame frame) {
  m_playhead = std::make_unique<Playhead>(std::move(timeline), m_feedback);
  m_playhead->seek(frame);
  connect(m_playhead.get(), &Playhead::moved, this, &Session::onMoved);
  connect(m_playhead.get(), &Playhead::surveyed, this, &Session::timelineReplaced);
  connect(m_playhead.get(), &Playhead::previousFound, this, &Session::previousFound);
  connect(m_playhead.get(), &Playhead::nextFound, this, &Session::traceAhead);
  connect(m_playhead.get(), &Playhead::playCancelled, this, &Session::pause);
  connect(m_playhead.get(), &Playhead::played, this, [this](const Playhead::Turn& turn) {
    onPlayed(turn);
    playForward(isRacing() ? kLastFrame : static_cast<int>(std::exchange(m_frameOwed, false)), true);
  });
  m_tracing.forget();
  emit timelineReplaced();
  onMoved();
}

void Session::onMoved() {
  m_step.reset();
  if (m_direction <= 0) m_stage->clearAnimations();
  if (m_ghost) m_ghost->follow(frame(), m_direction > 0);
  if (!m_playhead->isSeeking()) {
    m_tracing.outdate(isPlaying());
    // A slow trace is begun at once, so that the frame can be painted once, with its overlays.
    if (m_debugging && m_overlays.any() && m_tracing.isSlow()) traceAtHand();
  }
  emit moved();
  if (m_whenTraced) whenTraced(std::exchange(m_whenTraced, {}));
}

Tracing::Terms Session::termsAt(Frame frame) const {
  const bool undecided = frame >= timeline().length() && m_pilot == Pilot::Bot;
  const Script& script = timeline().script();
  const std::span<const Input> recorded = script.inputsAt(frame);
  return {undecided ? std::nullopt : std::optional(std::vector(recorded.begin(), recorded.end())),
          {m_selected, undecided || script.byBot},
          m_method};
}

Tracing::Question Session::traceQuestion() const {
  return {run(), m_ghost ? m_ghost->run() : nullptr, termsAt(run().frame())};
}

// Whoever has stepped one way will probably step that way again.
void Session::traceAhead() {
  if (!isActive() || !m_debugging || isPlaying() || m_playhead->isSeeking() || !m_tracing.isSlow()) return;
  if (!traceAtHand() || !m_tracing.isWorthForeseeing()) return;
  if (!m_wentBack && (isOver() || (m_playhead->atEnd() && m_pilot == Pilot::Person))) return;
  if (const Snapshot beside = m_wentBack ? m_playhead->previous() : m_playhead->next())
    m_tracing.foresee(beside, termsAt(beside->frame()));
}

const std::shared_ptr<const Trace>& Session::traceAtHand() {
  if (!m_tracing.trace() && !m_playhead->isSeeking()) m_tracing.ask(traceQuestion());
  return m_tracing.trace();
}

const std::shared_ptr<const Trace>& Session::trace() {
  if (m_tracing.trace()) return m_tracing.trace();
  m_tracing.insist(traceQuestion());
  onTraced();
  // A step that was waiting for it may have gone on to another frame.
  m_tracing.insist(traceQuestion());
  return m_tracing.trace();
}

void Session::whenTraced(std::function<void()> then) {
  m_tracing.retry();
  if (!m_playhead->isSeeking() && traceAtHand()) {
    then();
  } else {
    m_whenTraced = std::move(then);
  }
}

void Session::onTraced() {
  if (m_tracing.wasCancelled()) m_whenTraced = {};
  if (m_whenTraced) whenTraced(std::exchange(m_whenTraced, {}));
  emit traced();
}

bool Session::isCatchingUp() const {
  return isActive() && (m_playhead->isSeeking() || (m_debugging && m_overlays.any() && m_tracing.standIn() != nullptr));
}

RunView Session::view() {
  RunView shown{.run = run(), .ghost = m_ghost ? m_ghost->run() : nullptr, .steered = isSteered()};
  if (!m_debugging) return shown;
  shown.selected = m_selected;
  // With every overlay off, play is not slowed by tracing.
  if (m_overlays.none() && isPlaying()) return shown;
  shown.overlays = m_overlays;
  shown.trace = traceAtHand().get();
  if (shown.trace != nullptr) {
    shown.steps = m_step ? *m_step + 1 : shown.trace->size();
    shown.wholeFrame = !m_step;
  } else if (const Tracing::TracedFrame* last = m_tracing.standIn(); last != nullptr && m_overlays.any()) {
    return {.run = *last->run,
            .ghost = last->ghost.get(),
            .trace = last->trace.get(),
            .steps = last->trace->size(),
            .overlays = m_overlays,
            .selected = m_selected,
            .steered = shown.steered};
  }
  return shown;
}

void Session::play(int direction) {
  if (direction > 0 && run().outcome() != Outcome::Playing) seek(0);
  m_direction = direction;
  m_race.reset();
  m_whenTraced = {};
  if (direction < 0) m_playhead->dropFrame();
  if (isSteered()) m_stage->countIn();
  direction > 0 ? m_stage->startPlaying(run(), m_clock.speed(), m_feedback) : m_stage->stopPlaying();
  m_clock.start();
  emit stateChanged();
}

void Session::pause() {
  m_race.reset();
  m_whenTraced = {};
  if (isActive()) m_playhead->dropFrame();
  m_clock.stop();
  if (m_debugging || m_direction == 0) m_stage->clearAnimations();
  if (std::exchange(m_direction, 0) == 0) return;
  m_stage->stopPlaying();
  m_stage->releaseControls();
  if (m_ghost) m_ghost->compareFurther(timeline());
  emit stateChanged();
}

bool Session::isOver() const { return run().outcome() != Outcome::Playing || run().frame() == kLastFrame; }

void Session::onPlayed(const Playhead::Turn& turn) {
  m_stage->animate(run(), turn.events);
  if (!turn.isNew) {
    if (isSteered()) emit stateChanged();
    return;
  }
  if (m_ghost && run().frame() % kFramesPerSecond == 0) m_ghost->compareFurther(timeline());
  emit recorded(run(), turn.events);
}

void Session::onFramesDue(int frames) {
  m_frameOwed = m_playhead->isPlayingFrame();
  if (m_playhead->isSeeking() || m_frameOwed) return;
  if (m_direction > 0) {
    playForward(isRacing() ? kLastFrame : m_stage->frameDue().value_or(frame() + frames) - frame(), false);
  } else if (m_direction < 0) {
    m_playhead->seek(frame() - frames);
    if (frame() == 0) pause();
  } else {
    // The run is over, and its last animations play out.
    for (; frames > 0; --frames) {
      if (!m_stage->animate(run(), {})) m_clock.stop();
    }
    emit animated();
  }
}

void Session::playForward(int frames, bool moved) {
  const auto wanted = [this] { return !m_race || m_race->wanted(); };
  for (const WorkClock spent;
       frames > 0 && m_direction > 0 && !isOver() && wanted() && !spent.isPast(WorkClock::kMomentMs); --frames) {
    Playhead::Turn turn{.byBot = m_pilot == Pilot::Bot};
    if (!turn.byBot && m_playhead->atEnd()) m_stage->collectInputs(run(), turn.inputs);
    const std::optional<Playhead::Turn> taken = m_playhead->play(std::move(turn));
    if (!taken) break;
    onPlayed(*taken);
    moved = true;
  }
  if (moved) {
    onMoved();
  } else if (!isRacing() && !m_playhead->isPlayingFrame()) {
    emit animated();
  }
  if (m_playhead->isPlayingFrame()) return;
  if (m_race && (isOver() || !wanted())) {
    const std::function<void()> then = m_race->then;
    pause();
    then();
  } else if (m_direction > 0 && isOver()) {
    pause();
    m_clock.start();
  }
}

void Session::seek(Frame frame) {
  pause();
  if (frame == this->frame() && m_step) setStep(std::nullopt);
  m_wentBack = frame < this->frame();
  m_playhead->seek(frame);
}

void Session::stepFrames(Frame count, const std::function<void()>& then) {
  const Frame wanted = frame() + count;
  const auto isShort = [this, wanted] { return frame() < wanted; };
  // One frame is over before the window could usefully show that it plays.
  if (wanted > timeline().length()) return count == 1 ? race({isShort, then}, false) : playNewFrames(isShort, then);
  seek(wanted);
  then();
}

void Session::playNewFrames(const std::function<bool()>& wanted, const std::function<void()>& then) {
  race({wanted, then}, true);
}

void Session::race(Race race, bool announced) {
  seek(timeline().length());
  m_direction = 1;
  m_race = std::move(race);
  if (announced) emit stateChanged();
  onFramesDue(1);
  if (isRacing()) m_clock.start();
}

void Session::setStep(std::optional<std::size_t> step) {
  pause();
  const std::size_t steps = step && traceAtHand() ? traceAtHand()->size() : 0;
  m_step = steps > 0 ? std::optional(std::min(*step, steps - 1)) : std::nullopt;
  emit stepChanged();
}

void Session::setGhost(Ghost::Cause cause, Frame parting) {
  m_ghost = std::make_unique<Ghost>(timeline(), cause, parting, m_feedback);
  connect(m_ghost.get(), &Ghost::changed, this, &Session::ghostChanged);
}

void Session::handTo(Pilot pilot) {
  m_playhead->dropFrame();
  m_pilot = pilot;
  if (run().outcome() != Outcome::Playing) {
    emit stateChanged();
    return;
  }
  if (!m_playhead->atEnd()) {
    setGhost(Ghost::Cause::Branch, run().frame());
    m_playhead->cutHere();
    m_ghost->compareWith(timeline());
    emit timelineReplaced();
  }
  onMoved();
  play();
}

void Session::replayOn(const LevelPtr& level) {
  pause();
  Script script = timeline().script();
  if (script.level == level) return;
  // Edits in a row are all compared with the run before the first of them.
  if (script.frames > 0 && (!m_ghost || m_ghost->cause() != Ghost::Cause::Edit)) setGhost(Ghost::Cause::Edit, 0);
  if (m_ghost && m_ghost->timeline().script().level == level && m_ghost->timeline().script().inputs == script.inputs)
    m_ghost.reset();
  if (level->info.seed != script.level->info.seed) script.seed = level->info.seed;
  if (const Game& game = level->game(); game.info().timedInputs) {
    // An edit can move the time at which frame 0 falls, and the inputs keep their times.
    const Frame shift = game.frameAt(0, *level) - game.frameAt(0, *script.level);
    for (Input& input : script.inputs) input.frame = std::max(0, input.frame + shift);
    script.frames = std::max(0, script.frames + shift);
  }
  script.level = level;
  m_verifying.cancel();
  setPlayhead(timelineOf(std::move(script)), frame());
  if (m_ghost) m_ghost->compareWith(timeline());
  emit ghostChanged();
  emit stateChanged();
}

void Session::dropGhost() {
  m_ghost.reset();
  emit ghostChanged();
}

void Session::returnToGhost() {
  pause();
  const std::unique_ptr<Ghost> ghost = std::move(m_ghost);
  setPlayhead(ghost->timeline(), ghost->parting());
  emit ghostChanged();
  emit stateChanged();
}

void Session::setBookmark(Frame frame, const std::string& name) {
  std::erase_if(m_bookmarks, [frame](const Bookmark& bookmark) { return bookmark.frame == frame; });
  if (!name.empty()) m_bookmarks.push_back({frame, name});
  std::ranges::sort(m_bookmarks, {}, &Bookmark::frame);
  emit bookmarksChanged();
}

void Session::setDebugging(bool debugging) {
  if (std::exchange(m_debugging, debugging) != debugging && !m_step) m_tracing.forget();
  if (!debugging) m_clock.setSpeed(1);
  if (!isActive()) return;
  if (debugging) m_stage->clearAnimations();
  emit stateChanged();
}

void Session::select(std::optional<ThingId> thing) {
  if (std::exchange(m_selected, thing) == thing) return;
  // The selection may decide whose thinking is traced. The step stays unless that changes the trace.
  const std::shared_ptr<const Trace> before = m_tracing.trace();
  m_tracing.outdate(isPlaying());
  if (m_step && (!before || !traceAtHand() || before->size() != traceAtHand()->size())) m_step.reset();
  emit selectionChanged();
}

void Session::setOverlays(OverlaySet overlays) {
  m_overlays = overlays;
  emit animated();
}

void Session::setMethod(std::size_t method) {
  m_method = method;
  onMoved();
}

}  // namespace levelscope
