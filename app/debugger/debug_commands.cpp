#include "app/debugger/debug_commands.h"

#include <QInputDialog>

#include "app/debugger/stepping.h"
#include "app/look/icons.h"
#include "app/look/qt_text.h"

namespace levelscope {

DebugCommands::DebugCommands(QWidget& window, Session& session, Canvas& canvas, Feedback& feedback)
    : QObject(&window),
      m_window(window),
      m_session(session),
      m_breakpoints(session, feedback),
      m_plots(session),
      m_exports(session, canvas, feedback) {
  buildPlayActions();
  buildMotionActions();
  m_fileActions = {
      makeAction(this, {"saveRecording", tr("Save Recor&ding…")}, [this] { m_exports.saveRecording(); }),
      makeAction(this, {"exportView", tr("Export &View as PNG…")}, [this] { m_exports.exportView(); }),
      makeAction(this, {"exportFrames", tr("Export &Frames as PNGs…")}, [this] { m_exports.exportFrames(); })};
  connect(&session, &Session::stateChanged, this, &DebugCommands::refresh);
}

QAction* DebugCommands::debugAction(const ActionSpec& spec, const std::function<void()>& run) {
  return makeAction(this, spec, [this, run] {
    emit debuggerWanted();
    run();
  });
}

void DebugCommands::buildPlayActions() {
  m_playPause = makeAction(this, {"playPause", tr("Pause or Resume"), "pause", {Qt::Key_P, Qt::Key_Space}}, [this] {
    if (m_session.isPlaying()) {
      m_session.pause();
    } else if (m_session.isDebugging() || m_session.run().outcome() == Outcome::Playing) {
      m_session.play();
    }
  });
  QAction* restart = makeAction(this, {"restart", tr("&Restart"), "restart", {Qt::Key_R}}, [this] {
    const LevelPtr level = m_session.timeline().script().level;
    m_session.start(level, m_session.pilot());
    if (!m_session.isDebugging()) m_session.play();
  });
  m_bot = makeAction(this, {"bot", tr("&Bot Plays"), "bot", {Qt::Key_B}},
                     [this] { m_session.handTo(m_session.pilot() == Pilot::Bot ? Pilot::Person : Pilot::Bot); });
  m_bot->setCheckable(true);
  m_takeOver = makeAction(this, {"takeOver", tr("&Take Over"), "branch", {Qt::Key_T}},
                          [this] { m_session.handTo(Pilot::Person); });
  m_playActions = {m_playPause, restart, m_bot, m_takeOver};
  for (QAction* action : std::as_const(m_playActions)) action->setAutoRepeat(false);
}

void DebugCommands::buildMotionActions() {
  Session& session = m_session;
  m_transportActions = {
      debugAction({"reverseContinue", tr("Back to a Breakpoint"), "continue-back", {QKeySequence("Shift+F8")}},
                  [this] { m_breakpoints.resume(-1); }),
      debugAction({"previousEvent", tr("Previous Event"), "event-back", {Qt::Key_PageUp}},
                  [&session] { stepToEvent(session, -1); }),
      debugAction({"previousFrame", tr("Previous Frame"), "frame-back", {Qt::Key_Comma}},
                  [&session] { session.stepFrames(-1); }),
      debugAction({"playBackward", tr("Play Backward"), "play-back", {Qt::Key_J}},
                  [&session] { session.direction() < 0 ? session.pause() : session.play(-1); }),
      debugAction({"playForward", tr("Play Forward"), "play", {Qt::Key_K}},
                  [&session] { session.direction() > 0 ? session.pause() : session.play(); }),
      debugAction({"nextFrame", tr("Next Frame"), "frame-next", {Qt::Key_Period}},
                  [&session] { session.stepFrames(1); }),
      debugAction({"nextEvent", tr("Next Event"), "event-next", {Qt::Key_PageDown}},
                  [&session] { stepToEvent(session, 1); }),
      debugAction({"continue", tr("Continue to a Breakpoint"), "continue", {Qt::Key_F8}},
                  [this] { m_breakpoints.resume(1); }),
      debugAction({"bookmark", tr("Bookmark This Frame…"), "bookmark", {Qt::Key_M}},
                  [this] { askForBookmark(m_session.frame()); })};
  for (const int direction : {-1, 1}) {
    auto* action = findChild<QAction*>(direction < 0 ? "playBackward" : "playForward");
    connect(&session, &Session::stateChanged, action, [&session, action, direction, wasPlaying = false]() mutable {
      const bool playing = session.direction() == direction;
      if (std::exchange(wasPlaying, playing) != playing)
        action->setIcon(icon(playing ? "pause" : direction < 0 ? "play-back" : "play"));
    });
  }
  m_stepActions = {
      debugAction({"stepBack", tr("Step Back"), "up", {Qt::Key_BracketLeft}}, [&session] { stepInto(session, -1); }),
      debugAction({"stepInto", tr("Step Into"), "step-into", {Qt::Key_BracketRight}},
                  [&session] { stepInto(session, 1); }),
      debugAction({"stepBackOver", tr("Step Back Over"), "step-back", {Qt::Key_BraceLeft}},
                  [&session] { stepOver(session, -1); }),
      debugAction({"stepOver", tr("Step Over"), "step-over", {Qt::Key_BraceRight}},
                  [&session] { stepOver(session, 1); }),
      debugAction({"stepOut", tr("Step Out"), "step-out", {Qt::Key_Backslash}}, [&session] { stepOut(session); })};
  m_menuOnlyActions = {
      debugAction({"previousSecond", tr("Back a Second"), {}, {Qt::Key_Less}},
                  [&session] { session.stepFrames(-kFramesPerSecond); }),
      debugAction({"nextSecond", tr("Forward a Second"), {}, {Qt::Key_Greater}},
                  [&session] { session.stepFrames(kFramesPerSecond); }),
      debugAction({"firstFrame", tr("First Frame"), {}, {Qt::Key_Home}}, [&session] { session.seek(0); }),
      debugAction({"lastFrame", tr("Last Frame"), {}, {Qt::Key_End}},
                  [&session] { session.seek(session.timeline().length()); }),
      debugAction({"breakOnSelection", tr("Break on the Selection"), "breakpoint", {Qt::Key_F9}}, [this] {
        if (const auto thing = m_session.selected()) m_breakpoints.add({Breakpoint::OnThing{*thing}});
      })};
}

void DebugCommands::fillMenu(QMenu& menu) const {
  for (const QList<QAction*>* actions : {&m_stepActions, &m_transportActions, &m_menuOnlyActions}) {
    menu.addSeparator();
    menu.addActions(*actions);
  }
}

void DebugCommands::askForBookmark(Frame frame) {
  m_session.pause();
  const auto existing = std::ranges::find(m_session.bookmarks(), frame, &Bookmark::frame);
  const QString old = existing != m_session.bookmarks().end() ? qt(existing->name) : tr("Frame %1").arg(frame);
  bool accepted = false;
  const QString name = QInputDialog::getText(
      &m_window, tr("Bookmark"), tr("Name for frame %1 (leave it empty to remove the bookmark):").arg(frame),
      QLineEdit::Normal, old, &accepted);
  if (accepted) m_session.setBookmark(frame, name.trimmed().toStdString());
}

void DebugCommands::setAvailable(bool running, bool editing) {
  m_running = running;
  m_editing = editing;
  refresh();
}

void DebugCommands::refresh() {
  for (QAction* action : m_transportActions + m_stepActions + m_menuOnlyActions + m_fileActions)
    action->setEnabled(m_running);
  for (QAction* action : std::as_const(m_playActions))
    action->setVisible(m_running && !m_editing && (action != m_takeOver || m_session.isDebugging()));
  m_playPause->setEnabled(!m_session.isActive() || m_session.isDebugging() ||
                          m_session.run().outcome() == Outcome::Playing);
  m_bot->setChecked(m_session.pilot() == Pilot::Bot);
  const QString offer = m_session.isPlaying() ? tr("Pause") : tr("Resume");
  if (m_playPause->iconText() == offer) return;
  m_playPause->setIcon(icon(m_session.isPlaying() ? "pause" : "play"));
  m_playPause->setIconText(offer);
}

}  // namespace levelscope
