#include "app/shell/menus.h"

#include <QActionGroup>
#include <QMenuBar>
#include <QSettings>

#include "app/look/qt_text.h"
#include "app/rating/rating_desk.h"
#include "app/shell/command_palette.h"
#include "app/shell/file_menu.h"
#include "app/shell/main_bar.h"
#include "app/shell/manual.h"
#include "app/shell/shortcuts_dialog.h"

namespace levelscope {
namespace {

using When = Shortcuts::When;

}  // namespace

Menus::Menus(const Parts& parts) : QObject(&parts.window), m_parts(parts) {
  QMenuBar& menuBar = *parts.window.menuBar();
  auto* file = new FileMenu(parts.window, parts.workspace, parts.files, parts.modes, parts.debugCommands.fileActions());
  menuBar.addMenu(file);
  publish(*file, When::Always);
  buildEditMenu(*menuBar.addMenu(tr("&Edit")));
  menuBar.addMenu(&parts.packCommands.menu());
  publish(parts.packCommands.menu(), When::Editing);
  menuBar.addMenu(&parts.editorControls.levelMenu());
  menuBar.addMenu(&parts.editorControls.toolsMenu());
  buildViewMenu(*menuBar.addMenu(tr("&View")));
  buildRunMenu(*menuBar.addMenu(tr("&Run")));
  buildDebugMenu(*menuBar.addMenu(tr("&Debug")));
  QMenu& rating = *menuBar.addMenu(tr("R&ating"));
  rating.addActions(parts.ratings.commands());
  publish(rating, When::Always);
  buildHelpMenu(*menuBar.addMenu(tr("&Help")));
  m_bar = new MainBar({m_modeActions.actions(),
                       parts.debugCommands.playActions() + QList{m_editInDebug},
                       parts.editorControls.palette(),
                       {{m_undo, m_redo}, m_zoomActions, {m_palette}}});
  m_bar->setAccessibleName(tr("Main tool bar"));
  parts.window.addToolBar(m_bar);

  connect(&parts.editorControls, &EditorControls::actionsCreated, this,
          [this](const Game& game, const QList<QAction*>& actions) {
            m_parts.shortcuts.add(localised(game.info().title), actions, When::Editing, &game);
          });
  connect(&parts.modes, &Modes::changed, this, &Menus::refresh);
  connect(&parts.workspace.undoGroup(), &QUndoGroup::indexChanged, this, &Menus::refresh);

  connect(&parts.debugCommands, &DebugCommands::debuggerWanted, this, [&modes = parts.modes] {
    if (modes.mode() != Mode::Debug) modes.setMode(Mode::Debug);
    modes.setEditingInDebug(false);
  });
  refresh();
}

QAction* Menus::onDocument(const ActionSpec& spec, const std::function<void(Document&)>& run) {
  return m_documentActions.emplace_back(makeAction(this, spec, [this, run] {
    m_parts.modes.focusCanvas();
    run(*m_parts.workspace.current());
  }));
}

void Menus::publish(const QMenu& menu, When when) {
  m_parts.shortcuts.add(plainName(menu.title()), menu.actions(), when);
}

void Menus::buildEditMenu(QMenu& menu) {
  QUndoGroup& history = m_parts.workspace.undoGroup();
  m_undo = makeAction(this, {"undo", tr("Undo"), "undo", {QKeySequence::Undo}}, [&history] { history.undo(); });
  m_redo = makeAction(this, {"redo", tr("Redo"), "redo", {QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")}},
                      [&history] { history.redo(); });
  menu.addActions({m_undo, m_redo});
  publish(menu, When::Always);
  menu.addSeparator();
  const auto add = [&](EditCommand command, const ActionSpec& spec) {
    menu.addAction(m_editingActions.emplace_back(makeAction(this, spec, [this, command] {
      const auto onCanvas = [this, command] { m_parts.modes.editor()->perform(command); };
      const bool levelsListed = m_parts.modes.mode() == Mode::Edit;
      if (levelsListed && command == EditCommand::Paste) {
        m_parts.packCommands.paste(onCanvas);
      } else if (!levelsListed || !m_parts.panels.pack().perform(command)) {
        onCanvas();
      }
    })));
  };
  add(EditCommand::Cut, {"cut", tr("Cu&t"), {}, {QKeySequence::Cut}});
  add(EditCommand::Copy, {"copy", tr("&Copy"), {}, {QKeySequence::Copy}});
  add(EditCommand::Paste, {"paste", tr("&Paste"), {}, {QKeySequence::Paste}});
  add(EditCommand::Delete, {"delete", tr("&Delete"), {}, {Qt::Key_Delete, Qt::Key_Backspace}});
  menu.addSeparator();
  add(EditCommand::SelectAll, {"selectAll", tr("Select &All"), {}, {QKeySequence::SelectAll}});
  add(EditCommand::SelectNone, {"selectNone", tr("Select &None"), {}, {QKeySequence("Ctrl+Shift+A")}});
  publish(menu, When::Editing);
  menu.addSeparator();
  m_shortcuts = makeAction(this, {"shortcuts", tr("&Keyboard Shortcuts…"), {}, {QKeySequence("Ctrl+,")}}, [this] {
    m_parts.modes.pausePerson();
    for (const Game* game : allGames()) m_parts.modes.editorOf(*game);
    ShortcutsDialog(m_parts.window, m_parts.shortcuts).exec();
  });
  menu.addActions({&m_parts.cancelWork, m_shortcuts});
  publish(menu, When::Always);
}

void Menus::buildViewMenu(QMenu& menu) {
  constexpr double kZoomStep = 1.4;
  Canvas& canvas = m_parts.canvas;
  m_zoomActions = {
      onDocument({"zoomOut", tr("Zoom &Out"), "zoom-out", {QKeySequence::ZoomOut}},
                 [&canvas](Document&) { canvas.zoomBy(1 / kZoomStep); }),
      onDocument({"zoomIn", tr("Zoom &In"), "zoom-in", {QKeySequence::ZoomIn, QKeySequence("Ctrl+=")}},
                 [&canvas](Document&) { canvas.zoomBy(kZoomStep); }),
      onDocument({"fit", tr("&Fit Level"), "fit", {QKeySequence("Ctrl+0")}}, [&canvas](Document&) { canvas.fit(); })};
  menu.addActions(m_zoomActions);
  buildPanMenu(*menu.addMenu(tr("P&an")));
  menu.addSeparator();
  buildPanelsMenu(*menu.addMenu(tr("Pan&els")));
  menu.addAction(onDocument({"startPage", tr("&Start Page"), "home", {QKeySequence("Alt+Home")}},
                            [this](Document&) { m_parts.workspace.setCurrent(nullptr); }));
  const auto addCycling = [&](int by, const ActionSpec& spec) {
    menu.addAction(makeAction(this, spec, [this, by] {
      if (m_parts.workspace.current() != nullptr) m_parts.modes.focusCanvas();
      m_parts.workspace.cycleCurrent(by);
    }));
  };
  addCycling(1, {"nextPack", tr("&Next Pack"), {}, {QKeySequence("Ctrl+Tab")}});
  addCycling(-1, {"previousPack", tr("&Previous Pack"), {}, {QKeySequence("Ctrl+Shift+Tab")}});
  menu.addSeparator();
  QAction* light = makeAction(this, {"lightTheme", tr("&Light Theme")}, [] {
    const bool toLight = Theme::current().dark;
    QSettings().setValue(kLightThemeSetting, toLight);
    Theme::apply(toLight ? Theme::lightTheme() : Theme::darkTheme());
  });
  light->setCheckable(true);
  light->setChecked(!Theme::current().dark);
  menu.addAction(light);
  menu.addAction(makeAction(this, {"resetLayout", tr("&Reset Layout")}, [this] { m_parts.panels.resetLayout(); }));
  publish(menu, When::Always);
}

void Menus::buildPanMenu(QMenu& menu) {
  const auto add = [&](Vec2 toward, const ActionSpec& spec) {
    menu.addAction(onDocument(spec, [&canvas = m_parts.canvas, toward](Document&) {
      constexpr double kStepPixels = 80;
      Viewport view = canvas.view();
      view.centre = view.centre + toward * (kStepPixels / view.scale);
      canvas.setView(view);
    }));
  };
  add({-1, 0}, {"panLeft", tr("&Left"), {}, {QKeySequence("Alt+Shift+Left")}});
  add({1, 0}, {"panRight", tr("&Right"), {}, {QKeySequence("Alt+Shift+Right")}});
  add({0, -1}, {"panUp", tr("&Up"), {}, {QKeySequence("Alt+Shift+Up")}});
  add({0, 1}, {"panDown", tr("&Down"), {}, {QKeySequence("Alt+Shift+Down")}});
}

void Menus::buildPanelsMenu(QMenu& menu) {
  const auto add = [&](const char* panel, const ActionSpec& spec) {
    menu.addAction(onDocument(spec, [this, panel](Document&) {
      m_parts.modes.setMode(Mode::Edit);
      m_parts.panels.raise(panel);
    }));
  };
  add("propertyPanel", {"showProperties", tr("&Properties"), {}, {QKeySequence("Ctrl+1")}});
  add("ratingPanel", {"showRating", tr("&Rating"), {}, {QKeySequence("Ctrl+2")}});
  add("historyPanel", {"showHistory", tr("&History"), {}, {QKeySequence("Ctrl+3")}});
  add("problemsPanel", {"showProblems", tr("Pro&blems"), {}, {QKeySequence("Ctrl+4")}});
  add("difficultyPanel", {"showDifficulty", tr("&Difficulty"), {}, {QKeySequence("Ctrl+5")}});
  menu.addSeparator();
  const QList<QAction*> moves{
      makeAction(this, {"nextPanel", tr("&Next Panel"), {}, {Qt::Key_F7}}, [this] { m_parts.focus.goToPanel(true); }),
      makeAction(this, {"previousPanel", tr("Pre&vious Panel"), {}, {QKeySequence("Shift+F7")}},
                 [this] { m_parts.focus.goToPanel(false); })};
  menu.addActions(moves);
  m_documentActions << moves;
}

void Menus::buildRunMenu(QMenu& menu) {
  m_documentActions << menu.menuAction();
  const auto add = [&](Mode mode, const ActionSpec& spec) {
    QAction* action = onDocument(spec, [this, mode](Document&) { m_parts.modes.setMode(mode); });
    action->setCheckable(true);
    action->setData(static_cast<int>(mode));
    menu.addAction(m_modeActions.addAction(action));
  };
  add(Mode::Edit, {"editMode", tr("&Edit"), "edit", {Qt::Key_Escape}});
  add(Mode::Play, {"playMode", tr("&Play"), "play", {Qt::Key_F5}});
  add(Mode::Debug, {"debugMode", tr("&Debug"), "debug", {Qt::Key_F6}});
  menu.addAction(onDocument({"playFromHere", tr("Play From &Here"), {}, {QKeySequence("Shift+F5")}},
                            [this](Document&) { m_parts.modes.playFromHere(); }));
  publish(menu, When::Always);
  menu.addSeparator();
  menu.addActions(m_parts.debugCommands.playActions());
  publish(menu, When::Running);
}

void Menus::buildDebugMenu(QMenu& menu) {
  m_documentActions << menu.menuAction();
  m_editInDebug = makeAction(this, {"editInDebug", tr("Edit &Here"), "brush", {Qt::Key_L}},
                             [&modes = m_parts.modes] { modes.setEditingInDebug(!modes.isEditing()); });
  m_editInDebug->setCheckable(true);
  menu.addAction(m_editInDebug);
  m_parts.debugCommands.fillMenu(menu);
  publish(menu, When::Running);
}

void Menus::buildHelpMenu(QMenu& menu) {
  m_palette = makeAction(
      this,
      {"commandPalette", tr("&Command Palette…"), "command", {QKeySequence("Ctrl+K"), QKeySequence("Ctrl+Shift+P")}},
      [this] {
        m_parts.modes.pausePerson();
        CommandPalette::ask(m_parts.window, m_parts.shortcuts, m_parts.workspace);
      });
  menu.addAction(makeAction(this, {"tour", tr("Guided &Tour")}, [this] { emit tourWanted(); }));
  menu.addAction(makeAction(this, {"manual", tr("&Manual"), {}, {Qt::Key_F1}}, [this] {
    m_parts.modes.pausePerson();
    const Document* document = m_parts.workspace.current();
    Manual::showFor(m_parts.window, document == nullptr ? QString()
                                    : m_parts.modes.mode() == Mode::Debug
                                        ? "debugger.md"
                                        : qt(document->level()->game().info().key) + ".md");
  }));
  menu.addActions({m_shortcuts, m_palette});
  menu.addAction(makeAction(this, {"about", tr("&About Levelscope")}, [this] {
    QMessageBox::about(
        &m_parts.window, tr("About Levelscope"),
        tr("Levelscope %1\n\nA level editor and visual debugger for arcade games.").arg(LEVELSCOPE_VERSION) + "\n\n" +
            tr("The Chinese translation was made by a language model, and no person has reviewed it."));
  }));
  publish(menu, When::Always);
}

void Menus::refresh() {
  const Modes& modes = m_parts.modes;
  const Mode mode = modes.mode();
  m_bar->setVisible(mode != Mode::Start);
  for (QAction* action : std::as_const(m_documentActions)) action->setEnabled(mode != Mode::Start);
  for (QAction* action : std::as_const(m_editingActions)) action->setEnabled(modes.isEditing());
  for (QAction* action : m_modeActions.actions()) {
    if (action->data() == static_cast<int>(mode)) action->setChecked(true);
  }
  m_editInDebug->setVisible(mode == Mode::Debug);
  m_editInDebug->setChecked(modes.isEditing());
  m_parts.debugCommands.setAvailable(mode == Mode::Debug || mode == Mode::Play, modes.isEditing());
  m_parts.packCommands.setAvailable(mode == Mode::Edit);
  const QUndoGroup& history = m_parts.workspace.undoGroup();
  m_undo->setEnabled(mode != Mode::Play && history.canUndo());
  m_redo->setEnabled(mode != Mode::Play && history.canRedo());
  m_undo->setText(tr("&Undo %1").arg(withoutMnemonics(history.undoText())));
  m_redo->setText(tr("&Redo %1").arg(withoutMnemonics(history.redoText())));
}

}  // namespace levelscope
