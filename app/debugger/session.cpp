#include "app/debugger/session.h"

#include "core/debug/history.h"
#include "core/store/inputs_json.h"

namespace levelscope {
namespace {

// The run and its ghost share the budget.
Timeline timelineOf(Script script) { return Timeline(std::move(script), Timeline::kHistoryBudgetBytes / 2); }

}  // namespace

Session::Session(Feedback& feedback) : m_feedback(feedback) {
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
  m_trace.reset();
  m_bookmarks.clear();
  m_selected.reset();
}

void Session::setPlayhead(Timeline timeline, Frame frame) {
  m_playhead = std::make_unique<Playhead>(std::move(timeline), m_feedback);
  m_playhead->seek(frame);
  connect(m_playhead.get(), &Playhead::moved, this, &Session::onMoved);
  connect(m_playhead.get(), &Playhead::surveyed, this, &Session::timelineReplaced);
  m_trace.reset();
  emit timelineReplaced();
  onMoved();
}

void Session::onMoved() {
  m_trace.reset();
  m_step.reset();
  if (m_direction <= 0) m_stage->clearAnimations();
  if (m_ghost) m_ghost->follow(frame(), m_direction > 0);
  emit moved();
}

const std::shared_ptr<const Trace>& Session::trace() {
  if (m_trace) return m_trace;
  const bool undecided = m_playhead->atEnd() && m_pilot == Pilot::Bot;
  std::vector<Input> decided;
  if (undecided) m_playhead->run().decide(decided);
  const Script& script = timeline().script();
  m_trace = traceNextFrame(run(), undecided ? decided : script.inputsAt(run().frame()),
                           {m_selected, undecided || script.byBot}, m_method);
  return m_trace;
}

RunView Session::view() {
  RunView shown{.run = run(), .ghost = m_ghost ? m_ghost->run() : nullptr, .steered = isSteered()};
  if (!m_debugging) return shown;
  shown.selected = m_selected;
  // With every overlay off, play is not slowed by tracing.
  if (m_overlays.none() && isPlaying()) return shown;
  shown.trace = trace().get();
  shown.steps = m_step ? *m_step + 1 : shown.trace->size();
  shown.wholeFrame = !m_step;
  shown.overlays = m_overlays;
  return shown;
}

void Session::play(int direction) {
  if (direction > 0 && run().outcome() != Outcome::Playing) seek(0);
  m_direction = direction;
  m_race.reset();
  if (isSteered()) m_stage->countIn();
  direction > 0 ? m_stage->startPlaying(run(), m_clock.speed(), m_feedback) : m_stage->stopPlaying();
  m_clock.start();
  emit stateChanged();
}

void Session::pause() {
  m_race.reset();
  m_clock.stop();
  if (m_debugging || m_direction == 0) m_stage->clearAnimations();
  if (std::exchange(m_direction, 0) == 0) return;
  m_stage->stopPlaying();
  m_stage->releaseControls();
  if (m_ghost) m_ghost->compareFurther(timeline());
  emit stateChanged();
}

bool Session::playFrame() {
  if (run().outcome() != Outcome::Playing || run().frame() == kLastFrame) return false;
  if (!m_playhead->atEnd()) return m_playhead->advance(m_events);
  m_inputs.clear();
  m_pilot == Pilot::Bot ? m_playhead->run().decide(m_inputs) : m_stage->collectInputs(run(), m_inputs);
  m_playhead->record(m_inputs, m_events, m_pilot == Pilot::Bot);
  if (m_ghost && run().frame() % kFramesPerSecond == 0) m_ghost->compareFurther(timeline());
  return true;
}

void Session::onFramesDue(int frames) {
  if (m_playhead->isSeeking()) return;
  if (m_direction > 0) {
    playForward(isRacing() ? kLastFrame : m_stage->frameDue().value_or(frame() + frames) - frame());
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

void Session::playForward(int frames) {
  const bool wasSteered = isSteered();
  const auto wanted = [this] { return !m_race || m_race->wanted(); };
  for (const KeepGoing hasTime = forAMoment(); frames > 0 && m_direction > 0 && wanted() && hasTime(0); --frames) {
    const bool recording = m_playhead->atEnd();
    if (!playFrame()) break;
    m_stage->animate(run(), m_events);
    if (recording) emit recorded(run(), m_events);
  }
  onMoved();
  const bool over = run().outcome() != Outcome::Playing || run().frame() == kLastFrame;
  if (m_race && (over || !wanted())) {
    const std::function<void()> then = m_race->then;
    pause();
    then();
  } else if (m_direction > 0 && over) {
    pause();
    m_clock.start();
  } else if (wasSteered != isSteered()) {
    emit stateChanged();
  }
}

void Session::seek(Frame frame) {
  pause();
  if (frame == this->frame()) setStep(std::nullopt);
  m_playhead->seek(frame);
}

void Session::stepFrames(Frame count) {
  const Frame wanted = frame() + count;
  wanted <= timeline().length() ? seek(wanted) : playNewFrames([this, wanted] { return frame() < wanted; });
}

void Session::playNewFrames(const std::function<bool()>& wanted, const std::function<void()>& then) {
  seek(timeline().length());
  m_direction = 1;
  m_race = Race{wanted, then};
  emit stateChanged();
  onFramesDue(1);
  if (isRacing()) m_clock.start();
}

void Session::setStep(std::optional<std::size_t> step) {
  pause();
  m_step = step && trace()->size() > 0 ? std::optional(std::min(*step, trace()->size() - 1)) : std::nullopt;
  emit stepChanged();
}

void Session::setGhost(Ghost::Cause cause, Frame parting) {
  m_ghost = std::make_unique<Ghost>(timeline(), cause, parting, m_feedback);
  connect(m_ghost.get(), &Ghost::changed, this, &Session::ghostChanged);
}

void Session::handTo(Pilot pilot) {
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
  m_debugging = debugging;
  if (!debugging) m_clock.setSpeed(1);
  if (!isActive()) return;
  if (debugging) m_stage->clearAnimations();
  emit stateChanged();
}

void Session::select(std::optional<ThingId> thing) {
  if (std::exchange(m_selected, thing) == thing) return;
  // The selection may decide whose thinking is traced. The step stays unless that changes the trace.
  const std::shared_ptr<const Trace> before = std::exchange(m_trace, nullptr);
  if (m_step && before && before->size() != trace()->size()) m_step.reset();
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
