#pragma once

#include "app/debugger/frame_clock.h"
#include "app/debugger/ghost.h"
#include "app/debugger/tracing.h"
#include "app/game/game_ui.h"

namespace levelscope {

enum class Pilot : std::uint8_t { Person, Bot };

/// The run being played or debugged, and the cursor in it: a frame, and a step within that frame.
/// Whatever concerns the run itself needs the session to be active.
class Session : public QObject {
  Q_OBJECT

 public:
  explicit Session(Feedback& feedback);

  void start(const LevelPtr& level, Pilot pilot);
  void open(const Recording& recording);
  void stop();
  bool isActive() const { return m_playhead != nullptr; }

  const GameUi& ui() const { return *m_ui; }
  Stage& stage() const { return *m_stage; }
  const Timeline& timeline() const { return m_playhead->timeline(); }
  const Run& run() const { return m_playhead->run(); }
  Snapshot previousRun() const { return m_playhead->previous(); }
  Frame frame() const { return m_playhead->target(); }
  /// Of the run's next frame. Null while it is being made in the background, after which `traced` is signalled.
  const std::shared_ptr<const Trace>& traceAtHand();
  /// The same, made on the spot if need be.
  const std::shared_ptr<const Trace>& trace();
  bool tracingWasCancelled() const { return m_tracing.wasCancelled(); }
  /// Calls `then` once the cursor has arrived and its trace is at hand, unless the session is paused or moved first.
  void whenTraced(std::function<void()> then);
  /// For a moment this may be of the frame before, whose trace is at hand.
  RunView view();
  /// What `view` gives has not changed yet, and a signal will follow when it does.
  bool isCatchingUp() const;

  // Playing. At the timeline's end, playing forward records what the pilot does.
  void play(int direction = 1);
  bool isRacing() const { return m_race.has_value(); }
  void pause();
  int direction() const { return m_direction; }
  bool isPlaying() const { return m_direction != 0; }
  /// A person's mouse and keys are going into the run.
  bool isSteered() const {
    return isActive() && m_direction > 0 && !isRacing() && m_pilot == Pilot::Person && m_playhead->atEnd() &&
           run().outcome() == Outcome::Playing;
  }
  Pilot pilot() const { return m_pilot; }
  FrameClock& clock() { return m_clock; }

  // The cursor. These pause.
  void seek(Frame frame);
  /// Past the end, new frames are played.
  void stepFrames(
      Frame count, const std::function<void()>& then = [] {});
  /// Goes to the end, plays new frames while `wanted` says so, and calls `then`. If that takes more than a moment, it
  /// goes on as a race, which pausing gives up.
  void playNewFrames(
      const std::function<bool()>& wanted, const std::function<void()>& then = [] {});
  /// No step means the frame as a whole.
  std::optional<std::size_t> step() const { return m_step; }
  void setStep(std::optional<std::size_t> step);

  // What if.
  /// Plays on from this frame. Whatever followed it becomes the ghost.
  void handTo(Pilot pilot);
  /// Replays the same inputs on another version of the level, to the same frame.
  void replayOn(const LevelPtr& level);
  const Ghost* ghost() const { return m_ghost.get(); }
  void dropGhost();
  /// Undoes a take-over.
  void returnToGhost();

  const std::vector<Bookmark>& bookmarks() const { return m_bookmarks; }
  /// An empty name removes it.
  void setBookmark(Frame frame, const std::string& name);

  // How the run is shown.
  bool isDebugging() const { return m_debugging; }
  void setDebugging(bool debugging);
  std::optional<ThingId> selected() const { return m_selected; }
  void select(std::optional<ThingId> thing);
  OverlaySet overlays() const { return m_overlays; }
  void setOverlays(OverlaySet overlays);
  std::size_t method() const { return m_method; }
  void setMethod(std::size_t method);

 signals:
  void gameChanged();
  /// There is no run any more, so work on it should end.
  void stopped();
  /// Frames that were there have changed or gone.
  void timelineReplaced();
  /// The frame, or what is traced of it, has changed.
  void moved();
  /// A trace made in the background has arrived, is overdue or was cancelled.
  void traced();
  void previousFound();
  void stepChanged();
  void stateChanged();
  void selectionChanged();
  void ghostChanged();
  void bookmarksChanged();
  /// Only the picture has changed.
  void animated();
  /// A new frame was added to the timeline. A listener may pause.
  void recorded(const levelscope::Run& run, std::span<const levelscope::Event> events);

 private:
  struct Race {
    std::function<bool()> wanted;
    std::function<void()> then;
  };

  void begin(Script script, Pilot pilot);
  void setPlayhead(Timeline timeline, Frame frame);
  void setGhost(Ghost::Cause cause, Frame parting);
  void race(Race race, bool announced);
  void onFramesDue(int frames);
  void playForward(int frames, bool moved);
  void onPlayed(const Playhead::Turn& turn);
  bool isOver() const;
  Tracing::Terms termsAt(Frame frame) const;
  Tracing::Question traceQuestion() const;
  void traceAhead();
  void onTraced();
  void onMoved();

  Feedback& m_feedback;
  const GameUi* m_ui = nullptr;
  std::unique_ptr<Stage> m_stage;
  std::unique_ptr<Playhead> m_playhead;
  std::unique_ptr<Ghost> m_ghost;
  Tracing m_tracing;
  std::function<void()> m_whenTraced;
  std::vector<Bookmark> m_bookmarks;
  FrameClock m_clock;
  QTimer m_painted;
  Job m_verifying;
  Pilot m_pilot = Pilot::Person;
  int m_direction = 0;
  bool m_frameOwed = false;  // One fell due while the last was still being played.
  std::optional<Race> m_race;
  bool m_debugging = false;
  bool m_wentBack = false;
  std::optional<std::size_t> m_step;
  std::optional<ThingId> m_selected;
  OverlaySet m_overlays;
  std::size_t m_method = 0;
};

}  // namespace levelscope
