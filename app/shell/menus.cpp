#include "app/shell/menus.h"

#include <QApplication>
#include <QDir>
#include <QMenuBar>
#include <QSettings>
#include <QToolButton>

#include "app/look/qt_text.h"
#include "app/shell/start_page.h"
#include "app/widgets/small_widgets.h"

namespace levelscope {
namespace {

QWidget* spring() {
  auto* widget = new QWidget;
  widget->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
  return widget;
}

}  // namespace

Menus::Menus(QMainWindow& window, Workspace& workspace, FileCommands& files, Modes& modes, Canvas& canvas,
             DebugCommands& debugCommands, Panels& panels, EditorControls& editorControls, Shortcuts& shortcuts)
    : QObject(&window),
      m_window(window),
      m_workspace(workspace),
      m_files(files),
      m_modes(modes),
      m_canvas(canvas),
      m_debugCommands(debugCommands),
      m_bar(window.addToolBar(tr("Main"))) {
  QMenuBar& menuBar = *window.menuBar();
  buildFileMenu(*menuBar.addMenu(tr("&File")));
  const QList<QAction*> history = buildEditMenu(*menuBar.addMenu(tr("&Edit")), panels);
  menuBar.addMenu(&editorControls.levelMenu());
  menuBar.addMenu(&editorControls.toolsMenu());
  const QList<QAction*> zoom = buildViewMenu(*menuBar.addMenu(tr("&View")));
  QMenu& run = *menuBar.addMenu(tr("&Run"));
  QWidget* modeSwitch = buildModeSwitch(run);
  run.addActions(debugCommands.playActions());
  QMenu& debug = *menuBar.addMenu(tr("&Debug"));
  m_editInDebug = makeAction(this, {"editInDebug", tr("Edit &Level"), "edit", {Qt::Key_L}},
                             [this] { m_modes.setEditingInDebug(!m_modes.isEditing()); });
  m_editInDebug->setCheckable(true);
  debug.addAction(m_editInDebug);
  debugCommands.fillMenu(debug);
  menuBar.addMenu(tr("&Help"))->addAction(makeAction(this, {"about", tr("&About Levelscope")}, [&window] {
    QMessageBox::about(
        &window, tr("About Levelscope"),
        tr("Levelscope %1\n\nA level editor and visual debugger for arcade games.").arg(LEVELSCOPE_VERSION));
  }));

  m_bar->setObjectName("mainBar");
  m_bar->setMovable(false);
  m_bar->setIconSize({24, 24});
  m_bar->addWidget(modeSwitch);
  for (QAction* action : debugCommands.playActions() + QList{m_editInDebug}) {
    m_bar->addAction(action);
    auto* button = static_cast<QToolButton*>(m_bar->widgetForAction(action));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
  }
  m_bar->addWidget(editorControls.palette());
  m_bar->addWidget(spring());
  m_bar->addActions(history);
  m_bar->addSeparator();
  m_bar->addActions(zoom);

  for (const QAction* title : menuBar.actions())
    shortcuts.add(commandName(*title), title->menu()->actions(), Shortcuts::When::Always);
  connect(&editorControls, &EditorControls::actionsCreated, this,
          [&shortcuts](const Game& game, const QList<QAction*>& actions) {
            shortcuts.add(qt(game.info().title), actions, Shortcuts::When::Editing, &game);
          });
  connect(&modes, &Modes::changed, this, &Menus::refresh);
  connect(&workspace.undoGroup(), &QUndoGroup::indexChanged, this, &Menus::refresh);
  connect(&debugCommands, &DebugCommands::debuggerWanted, this, [this] {
    if (m_modes.mode() != Mode::Debug) m_modes.setMode(Mode::Debug);
    m_modes.setEditingInDebug(false);
  });
  refresh();
}

QAction* Menus::onDocument(const ActionSpec& spec, const std::function<void(Document&)>& run) {
  return m_documentActions.emplace_back(makeAction(this, spec, [this, run] {
    m_canvas.setFocus();
    run(*m_workspace.current());
  }));
}

void Menus::buildFileMenu(QMenu& menu) {
  QMenu* create = menu.addMenu(tr("&New Level"));
  for (const Game* game : allGames()) {
    const QList<QKeySequence> keys =
        game == allGames().front() ? QKeySequence::keyBindings(QKeySequence::New) : QList<QKeySequence>();
    create->addAction(makeAction(this, {"new", qt(game->info().title), {}, keys}, [this, game] {
      m_canvas.setFocus();
      m_files.newLevel(*game);
    }));
  }
  menu.addAction(
      makeAction(this, {"open", tr("&Open…"), "open", {QKeySequence::Open}}, [this] { m_files.askToOpen(); }));
  QMenu* recent = menu.addMenu(tr("Open &Recent"));
  connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecentMenu(*recent); });
  QMenu* samples = menu.addMenu(tr("Open Sa&mple"));
  for (const QString& path : samplePaths()) {
    samples->addAction(capitalised(QFileInfo(path).baseName().replace('-', ' ')), this,
                       [this, path] { m_files.open({path}); });
  }
  menu.addSeparator();
  menu.addAction(onDocument({"save", tr("&Save"), "save", {QKeySequence::Save}},
                            [this](Document& document) { m_files.save(document); }));
  menu.addAction(onDocument({"saveAs", tr("Save &As…"), {}, {QKeySequence("Ctrl+Shift+S")}},
                            [this](Document& document) { m_files.saveAs(document); }));
  menu.addSeparator();
  for (const FileFormat& format : fileFormats().subspan(1)) {
    menu.addAction(makeAction(this, {"import", tr("&Import %1…").arg(format.title)},
                              [this, &format] { m_files.askToOpen(&format); }));
    menu.addAction(onDocument({"export", tr("&Export %1…").arg(format.title)},
                              [this, &format](Document&) { m_files.exportAs(format); }));
  }
  menu.addSeparator();
  menu.addActions(m_debugCommands.fileActions());
  menu.addSeparator();
  menu.addAction(onDocument({"close", tr("&Close"), {}, {QKeySequence("Ctrl+W")}},
                            [this](Document& document) { m_files.close(document); }));
  menu.addAction(makeAction(this, {"quit", tr("&Quit"), {}, {QKeySequence("Ctrl+Q")}}, [this] { m_window.close(); }));
}

void Menus::fillRecentMenu(QMenu& menu) {
  menu.clear();
  for (const QString& path : Workspace::recentFiles()) {
    menu.addAction(withoutMnemonics(QDir::toNativeSeparators(path)), this, [this, path] { m_files.open({path}); });
  }
  const bool any = !menu.isEmpty();
  menu.addSeparator();
  menu.addAction(tr("Clear the List"), &m_workspace, &Workspace::clearRecentFiles)->setEnabled(any);
}

QList<QAction*> Menus::buildEditMenu(QMenu& menu, Panels& panels) {
  m_undo =
      makeAction(this, {"undo", tr("Undo"), "undo", {QKeySequence::Undo}}, [this] { m_workspace.undoGroup().undo(); });
  m_redo = makeAction(this, {"redo", tr("Redo"), "redo", {QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")}},
                      [this] { m_workspace.undoGroup().redo(); });
  menu.addActions({m_undo, m_redo});
  menu.addSeparator();
  const auto add = [&](EditCommand command, const ActionSpec& spec) {
    menu.addAction(
        m_editingActions.emplace_back(makeAction(this, spec, [this, command] { m_modes.editor()->perform(command); })));
  };
  add(EditCommand::Cut, {"cut", tr("Cu&t"), {}, {QKeySequence::Cut}});
  add(EditCommand::Copy, {"copy", tr("&Copy"), {}, {QKeySequence::Copy}});
  add(EditCommand::Paste, {"paste", tr("&Paste"), {}, {QKeySequence::Paste}});
  add(EditCommand::Delete, {"delete", tr("&Delete"), {}, {Qt::Key_Delete, Qt::Key_Backspace}});
  menu.addSeparator();
  add(EditCommand::SelectAll, {"selectAll", tr("Select &All"), {}, {QKeySequence::SelectAll}});
  add(EditCommand::SelectNone, {"selectNone", tr("Select &None"), {}, {QKeySequence("Ctrl+Shift+A")}});
  menu.addSeparator();
  menu.addActions(panels.pack().commands());
  return {m_undo, m_redo};
}

QList<QAction*> Menus::buildViewMenu(QMenu& menu) {
  constexpr double kZoomStep = 1.4;
  QList<QAction*> zoom{
      onDocument({"zoomOut", tr("Zoom &Out"), "zoom-out", {QKeySequence::ZoomOut}},
                 [this](Document&) { m_canvas.zoomBy(1 / kZoomStep); }),
      onDocument({"zoomIn", tr("Zoom &In"), "zoom-in", {QKeySequence::ZoomIn, QKeySequence("Ctrl+=")}},
                 [this](Document&) { m_canvas.zoomBy(kZoomStep); }),
      onDocument({"fit", tr("&Fit Level"), "fit", {QKeySequence("Ctrl+0")}}, [this](Document&) { m_canvas.fit(); })};
  menu.addActions(zoom);
  menu.addSeparator();
  QAction* light = makeAction(this, {"lightTheme", tr("&Light Theme")}, [] {
    const bool toLight = Theme::current().dark;
    QSettings().setValue(kLightThemeSetting, toLight);
    Theme::apply(toLight ? Theme::lightTheme() : Theme::darkTheme());
  });
  light->setCheckable(true);
  light->setChecked(!Theme::current().dark);
  menu.addAction(light);
  return zoom;
}

QWidget* Menus::buildModeSwitch(QMenu& menu) {
  auto* frame = new QFrame;
  frame->setObjectName("modes");
  auto* row = new QHBoxLayout(frame);
  row->setContentsMargins(2, 2, 2, 2);
  row->setSpacing(0);
  auto* group = new QActionGroup(this);
  const auto add = [&](Mode mode, const ActionSpec& spec) {
    QAction* action = m_modeActions[mode] = onDocument(spec, [this, mode](Document&) { m_modes.setMode(mode); });
    action->setCheckable(true);
    menu.addAction(group->addAction(action));
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setIconSize({18, 18});
    button->setFocusPolicy(Qt::NoFocus);
    row->addWidget(button);
  };
  add(Mode::Edit, {"editMode", tr("&Edit"), "edit", {Qt::Key_Escape}});
  add(Mode::Debug, {"debugMode", tr("&Debug"), "debug", {Qt::Key_F6}});
  add(Mode::Play, {"playMode", tr("&Play"), "play", {Qt::Key_F5}});
  menu.addAction(onDocument({"playFromHere", tr("Play From &Here"), {}, {QKeySequence("Shift+F5")}},
                            [this](Document&) { m_modes.playFromHere(); }));
  menu.addSeparator();
  return frame;
}

void Menus::refresh() {
  const Mode mode = m_modes.mode();
  m_bar->setVisible(mode != Mode::Start);
  for (QAction* action : std::as_const(m_documentActions)) action->setEnabled(mode != Mode::Start);
  for (QAction* action : std::as_const(m_editingActions)) action->setEnabled(m_modes.isEditing());
  if (mode != Mode::Start) m_modeActions[mode]->setChecked(true);
  m_editInDebug->setVisible(mode == Mode::Debug);
  m_editInDebug->setChecked(m_modes.isEditing());
  m_debugCommands.setAvailable(mode == Mode::Debug || mode == Mode::Play, m_modes.isEditing());
  const QUndoGroup& history = m_workspace.undoGroup();
  m_undo->setEnabled(mode != Mode::Play && history.canUndo());
  m_redo->setEnabled(mode != Mode::Play && history.canRedo());
  m_undo->setText(tr("&Undo %1").arg(history.undoText()));
  m_redo->setText(tr("&Redo %1").arg(history.redoText()));
}

}  // namespace levelscope
