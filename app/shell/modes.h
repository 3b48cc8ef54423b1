#pragma once

#include <map>

#include "app/canvas/canvas.h"
#include "app/debugger/run_scene.h"
#include "app/shell/workspace.h"

namespace levelscope {

enum class Mode : std::uint8_t { Start, Edit, Debug, Play };

/// Decides what the canvas shows, and keeps the editor and the run in step with the current level.
class Modes : public QObject {
  Q_OBJECT

 public:
  Modes(Workspace& workspace, Session& session, Canvas& canvas, Feedback& feedback);

  Mode mode() const { return m_mode; }
  void setMode(Mode mode);
  /// Plays from the editor's cursor, or from the start in a game that has none.
  void playFromHere();
  void debug(const Recording& recording);
  /// This also takes in any half-typed property.
  void focusCanvas() { m_canvas.setFocus(); }

  /// Stops a game that a person is playing, for as long as their keys go elsewhere.
  void pausePerson();
  /// Tells the current document how the canvas shows it.
  void rememberView();

  /// Null on the start page.
  Editor* editor() const { return m_editor; }
  /// Made when first asked for.
  Editor& editorOf(const Game& game);
  /// The editor's tools are on the canvas: always in Edit, and in Debug when asked for.
  bool isEditing() const { return m_mode == Mode::Edit || m_editingInDebug; }
  void setEditingInDebug(bool editing);
  QString hint() const;

 signals:
  void changed();
  void editorChanged();
  /// It already has a level.
  void editorCreated(const levelscope::Game& game, levelscope::Editor& editor);

 private:
  void chooseLevel();
  void followEdit();
  void startRun(const LevelPtr& level, Pilot pilot);
  bool replayIfEdited();
  void enter(Mode mode);
  QString canvasDescription() const;

  Workspace& m_workspace;
  Session& m_session;
  Canvas& m_canvas;
  Feedback& m_feedback;
  RunScene m_runScene;
  std::map<const Game*, std::unique_ptr<Editor>> m_editors;
  Editor* m_editor = nullptr;
  QPointer<Document> m_document;
  LevelPtr m_playedInPart;  // The level of which the run plays only the part after the cursor, if so.
  Mode m_mode = Mode::Start;
  bool m_editingInDebug = false;
};

}  // namespace levelscope
