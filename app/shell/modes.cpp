#include "app/shell/modes.h"

#include "app/look/qt_text.h"
#include "app/widgets/key_names.h"

namespace levelscope {

Modes::Modes(Workspace& workspace, Session& session, Canvas& canvas, Feedback& feedback)
    : m_workspace(workspace), m_session(session), m_canvas(canvas), m_feedback(feedback), m_runScene(session) {
  connect(&workspace, &Workspace::levelChosen, this, &Modes::chooseLevel);
  connect(&workspace, &Workspace::levelEdited, this, &Modes::followEdit);
  connect(&session, &Session::stateChanged, this, [this] {
    if (m_session.isPlaying()) setEditingInDebug(false);
    if (m_session.isSteered()) m_canvas.setFocus();
  });
  connect(this, &Modes::changed, this, [this] {
    // Setting even the same text would have a screen reader say it again.
    if (const QString text = canvasDescription(); text != m_canvas.accessibleDescription())
      m_canvas.setAccessibleDescription(text);
  });
}

Editor& Modes::editorOf(const Game& game) {
  std::unique_ptr<Editor>& editor = m_editors[&game];
  if (editor) return *editor;
  editor = uiOf(game).createEditor();
  editor->setLevel(game.newLevel(), false);
  connect(editor.get(), &Editor::edited, this,
          [this, source = editor.get()](const QString& action, const LevelPtr& level) {
            if (source == m_editor) m_workspace.current()->editLevel(action, level);
          });
  connect(editor.get(), &Editor::choiceChanged, this, [this, source = editor.get()] {
    if (source == m_editor) emit changed();
  });
  const Feedback* said = &editor->feedback();
  connect(said, &Feedback::remarked, &m_feedback, &Feedback::remarked);
  connect(said, &Feedback::warned, &m_feedback, &Feedback::warned);
  connect(said, &Feedback::alerted, &m_feedback, &Feedback::alerted);
  connect(said, &Feedback::failed, &m_feedback, &Feedback::failed);
  connect(said, &Feedback::waiting, &m_feedback, &Feedback::waiting);
  emit editorCreated(game, *editor);
  return *editor;
}

void Modes::rememberView() {
  if (!m_document.isNull() && m_mode == Mode::Edit) m_document->setView(m_canvas.chosenView());
}

void Modes::pausePerson() {
  if (m_session.isSteered()) m_session.pause();
}

void Modes::chooseLevel() {
  Document* document = m_workspace.current();
  if (document != m_document) rememberView();
  m_document = document;
  Editor* before = std::exchange(m_editor, nullptr);
  if (document != nullptr) {
    m_editor = &editorOf(document->level()->game());
    m_editor->setLevel(document->level(), false);
  }
  // A gesture left unfinished on the old level must not land on the new one.
  if (before != nullptr && before != m_editor) before->setLevel(before->level(), false);
  if (before != m_editor) emit editorChanged();
  enter(document != nullptr ? Mode::Edit : Mode::Start);
  m_session.stop();
  m_canvas.fit();
  if (document != nullptr && document->view()) m_canvas.setView(*document->view());
}

void Modes::followEdit() {
  m_editor->setLevel(m_workspace.current()->level(), true);
  if (m_mode == Mode::Debug) replayIfEdited();
}

void Modes::startRun(const LevelPtr& level, Pilot pilot) {
  m_playedInPart = level == m_workspace.current()->level() ? nullptr : m_workspace.current()->level();
  m_session.start(level, pilot);
}

bool Modes::replayIfEdited() {
  const LevelPtr& level = m_workspace.current()->level();
  if (level == (m_playedInPart ? m_playedInPart : m_session.timeline().script().level)) return false;
  const LevelPtr part = m_playedInPart ? m_editor->levelFromCursor() : nullptr;
  m_playedInPart = part ? level : nullptr;
  m_session.replayOn(part ? part : level);
  return true;
}

void Modes::playFromHere() {
  if (m_editor == nullptr) return;
  m_canvas.setFocus();
  if (isEditing()) m_editor->loseFocus();
  const LevelPtr part = m_editor->levelFromCursor();
  startRun(part ? part : m_workspace.current()->level(), Pilot::Person);
  m_session.play();
  enter(Mode::Play);
}

void Modes::setMode(Mode mode) {
  if (m_editor == nullptr) return;
  m_canvas.setFocus();
  if (isEditing()) m_editor->loseFocus();
  const LevelPtr& level = m_workspace.current()->level();
  if (mode == Mode::Play && m_mode == Mode::Debug && m_session.run().outcome() == Outcome::Playing) {
    m_session.handTo(m_session.frame() < m_session.timeline().length() ? Pilot::Person : m_session.pilot());
  } else if (mode == Mode::Play) {
    startRun(level, Pilot::Person);
    m_session.play();
  } else if (mode == Mode::Debug && !m_session.isActive()) {
    startRun(level, Pilot::Bot);
  } else if (m_session.isActive()) {
    m_session.pause();
    if (mode == Mode::Debug && replayIfEdited()) {
      emit m_feedback.remarked(tr("Your last run, replayed on the edited level. Press %1 for a new one.")
                                   .arg(keyNameOf(*m_canvas.window(), "restart")));
    }
    // Overlays show the frame that is about to be stepped, and after the end there is none.
    if (mode == Mode::Debug && m_mode == Mode::Play && m_session.run().outcome() == Outcome::Lost)
      m_session.stepFrames(-1);
  }
  enter(mode);
}

void Modes::debug(const Recording& recording) {
  m_playedInPart.reset();
  m_session.open(recording);
  m_canvas.setFocus();
  enter(Mode::Debug);
}

void Modes::setEditingInDebug(bool editing) {
  if (m_mode != Mode::Debug || editing == m_editingInDebug) return;
  if (editing) m_session.pause();
  m_editingInDebug = editing;
  m_canvas.setScene(editing ? static_cast<Scene*>(m_editor) : &m_runScene);
  emit changed();
}

void Modes::enter(Mode mode) {
  if (mode == Mode::Play || mode == Mode::Debug) rememberView();
  const bool wasChasing = m_mode == Mode::Play && m_runScene.isChasing();
  m_mode = mode;
  m_editingInDebug = false;
  m_session.setDebugging(mode == Mode::Debug);
  m_canvas.setScene(mode == Mode::Edit || mode == Mode::Start ? static_cast<Scene*>(m_editor) : &m_runScene);
  // A zoom that suits a following camera suits nothing else.
  if (wasChasing || (mode == Mode::Play && m_runScene.isChasing())) m_canvas.fit();
  emit changed();
}

QString Modes::canvasDescription() const {
  if (m_editor == nullptr || m_mode == Mode::Start) return {};
  const QString game = localised(m_editor->level()->game().info().title);
  if (isEditing()) return tr("%1, editing. %2").arg(game, hint());
  if (m_mode == Mode::Play) return tr("%1, playing. %2").arg(game, m_session.stage().controlsHint());
  return tr("%1, debugging. Left and Right select a thing, and the Debug menu lists the keys that step.").arg(game);
}

QString Modes::hint() const {
  if (isEditing()) {
    const Choice tool = m_editor->tools()[m_editor->tool()];
    return tr("%1: %2").arg(tool.name, tool.hint);
  }
  const auto key = [this](const char* command) { return keyNameOf(*m_canvas.window(), command); };
  if (m_mode == Mode::Start)
    return tr("Drop a level, a pack or a recording here to open it. %1 finds any command.").arg(key("commandPalette"));
  QStringList parts;
  if (m_session.isSteered()) {
    parts << m_session.stage().controlsHint() << tr("%1 pauses").arg(key("playPause"));
  } else if (m_mode == Mode::Play) {
    parts << tr("%1 pauses or resumes").arg(key("playPause"))
          << tr("%1 switches between you and the bot").arg(key("bot")) << tr("%1 restarts").arg(key("restart"));
  } else {
    parts << tr("“%1” and “%2” step a frame").arg(key("previousFrame"), key("nextFrame"))
          << tr("“%1” and “%2” step inside it").arg(key("stepBack"), key("stepInto"))
          << tr("%1 and %2 jump to an event").arg(key("previousEvent"), key("nextEvent"))
          << tr("Click a thing to inspect it");
  }
  if (m_mode == Mode::Play) parts << tr("%1 debugs").arg(key("debugMode"));
  return (parts << tr("%1 returns").arg(key("editMode"))).join("  ·  ");
}

}  // namespace levelscope
