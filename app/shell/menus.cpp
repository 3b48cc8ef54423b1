#include "app/shell/menus.h"

#include <QActionGroup>
#include <QDir>
#include <QMenuBar>
#include <QSettings>
#include <QToolButton>

#include "app/look/qt_text.h"
#include "app/rating/rating_desk.h"
#include "app/shell/command_palette.h"
#include "app/shell/manual.h"
#include "app/shell/shortcuts_dialog.h"
#include "app/shell/start_page.h"

namespace levelscope {
namespace {

using When = Shortcuts::When;

QWidget* spring() {
  auto* widget = new QWidget;
  widget->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
  return widget;
}

QAction* named(QAction* action, const QString& suffix) {
  action->setObjectName(action->objectName() + '.' + suffix);
  return action;
}

}  // namespace

Menus::Menus(const Parts& parts) : QObject(&parts.window), m_parts(parts), m_bar(parts.window.addToolBar(tr("Main"))) {
  QMenuBar& menuBar = *parts.window.menuBar();
  buildFileMenu(*menuBar.addMenu(tr("&File")));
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
  buildBar();

  connect(&parts.editorControls, &EditorControls::actionsCreated, this,
          [this](const Game& game, const QList<QAction*>& actions) {
            m_parts.shortcuts.add(qt(game.info().title), actions, When::Editing, &game);
          });
  connect(&parts.modes, &Modes::changed, this, &Menus::refresh);
  connect(&parts.workspace.undoGroup(), &QUndoGroup::indexChanged, this, &Menus::refresh);
  for (const auto change : {&Workspace::packChanged, &Workspace::levelChosen})
    connect(&parts.workspace, change, this, &Menus::refreshExports);
  connect(&parts.debugCommands, &DebugCommands::debuggerWanted, this, [&modes = parts.modes] {
    if (modes.mode() != Mode::Debug) modes.setMode(Mode::Debug);
    modes.setEditingInDebug(false);
  });
  refresh();
  refreshExports();
}

QAction* Menus::onDocument(const ActionSpec& spec, const std::function<void(Document&)>& run) {
  return m_documentActions.emplace_back(makeAction(this, spec, [this, run] {
    m_parts.modes.focusCanvas();
    run(*m_parts.workspace.current());
  }));
}

void Menus::publish(const QMenu& menu, When when) {
  m_parts.shortcuts.add(commandName(*menu.menuAction()), menu.actions(), when);
}

void Menus::buildFileMenu(QMenu& menu) {
  FileCommands& files = m_parts.files;
  QMenu* create = menu.addMenu(tr("&New Level"));
  menu.addAction(
      makeAction(this, {"open", tr("&Open…"), "open", {QKeySequence::Open}}, [&files] { files.askToOpen(); }));
  QMenu* recent = menu.addMenu(tr("Open &Recent"));
  connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecentMenu(*recent); });
  QMenu* samples = menu.addMenu(tr("Open Sa&mple"));
  for (const Game* game : allGames()) {
    const QList<QKeySequence> keys =
        game == allGames().front() ? QKeySequence::keyBindings(QKeySequence::New) : QList<QKeySequence>();
    const auto run = [this, game] {
      m_parts.modes.focusCanvas();
      m_parts.files.newLevel(*game);
    };
    create->addAction(named(makeAction(this, {"new", qt(game->info().title), {}, keys}, run), qt(game->info().key)));
    for (const QString& path : samplePaths(*game)) {
      samples->addAction(capitalised(QFileInfo(path).baseName().replace('-', ' ')), this,
                         [&files, path] { files.open({path}); });
    }
  }
  menu.addSeparator();
  QAction* save = onDocument({"save", tr("&Save"), "save", {QKeySequence::Save}},
                             [&files](Document& document) { files.save(document); });
  save->setAutoRepeat(false);
  menu.addAction(save);
  menu.addAction(onDocument({"saveAs", tr("Save &As…"), {}, {QKeySequence("Ctrl+Shift+S")}},
                            [&files](Document& document) { files.saveAs(document); }));
  menu.addSeparator();
  buildFormatMenus(menu);
  menu.addSeparator();
  menu.addActions(m_parts.debugCommands.fileActions());
  menu.addSeparator();
  menu.addAction(onDocument({"close", tr("&Close"), {}, {QKeySequence("Ctrl+W")}},
                            [&files](Document& document) { files.close(document); }));
  menu.addAction(
      makeAction(this, {"quit", tr("&Quit"), {}, {QKeySequence("Ctrl+Q")}}, [this] { m_parts.window.close(); }));
  publish(menu, When::Always);
}

void Menus::buildFormatMenus(QMenu& menu) {
  QMenu* imports = menu.addMenu(tr("&Import"));
  QMenu* exports = menu.addMenu(tr("&Export"));
  for (const FileFormat& format : fileFormats().subspan(1)) {
    const QString& suffix = format.suffixes[0];
    const QString text =
        (format.title.contains(suffix) ? format.title : QString("%1 (.%2)").arg(format.title, suffix)) + "…";
    imports->addAction(
        named(makeAction(this, {"import", text}, [this, &format] { m_parts.files.askToOpen(&format); }), suffix));
    if (format.write == nullptr) continue;
    QAction* action = makeAction(this, {"export", text}, [this, &format] {
      m_parts.modes.focusCanvas();
      m_parts.files.exportAs(format);
    });
    exports->addAction(named(action, suffix));
    m_exportActions.emplace_back(action, &format);
  }
}

void Menus::fillRecentMenu(QMenu& menu) {
  menu.clear();
  for (const QString& path : Workspace::recentFiles()) {
    menu.addAction(withoutMnemonics(QDir::toNativeSeparators(path)), this,
                   [this, path] { m_parts.files.open({path}); });
  }
  const bool any = !menu.isEmpty();
  menu.addSeparator();
  menu.addAction(tr("Clear the List"), &m_parts.workspace, &Workspace::clearRecentFiles)->setEnabled(any);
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
      if (m_parts.modes.mode() != Mode::Edit || !m_parts.panels.pack().perform(command))
        m_parts.modes.editor()->perform(command);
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
  menu.addAction(makeAction(this, {"shortcuts", tr("&Keyboard Shortcuts…"), {}, {QKeySequence("Ctrl+,")}}, [this] {
    for (const Game* game : allGames()) m_parts.modes.editorOf(*game);
    ShortcutsDialog(m_parts.window, m_parts.shortcuts).exec();
  }));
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
  menu.addSeparator();
  menu.addAction(onDocument({"nextPack", tr("&Next Pack"), {}, {QKeySequence("Ctrl+Tab")}},
                            [this](Document&) { m_parts.workspace.cycleCurrent(1); }));
  menu.addAction(onDocument({"previousPack", tr("&Previous Pack"), {}, {QKeySequence("Ctrl+Shift+Tab")}},
                            [this](Document&) { m_parts.workspace.cycleCurrent(-1); }));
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

void Menus::buildRunMenu(QMenu& menu) {
  auto* group = new QActionGroup(this);
  const auto add = [&](Mode mode, const ActionSpec& spec) {
    QAction* action = m_modeActions[mode] = onDocument(spec, [this, mode](Document&) { m_parts.modes.setMode(mode); });
    action->setCheckable(true);
    menu.addAction(group->addAction(action));
  };
  add(Mode::Edit, {"editMode", tr("&Edit"), "edit", {Qt::Key_Escape}});
  add(Mode::Debug, {"debugMode", tr("&Debug"), "debug", {Qt::Key_F6}});
  add(Mode::Play, {"playMode", tr("&Play"), "play", {Qt::Key_F5}});
  menu.addAction(onDocument({"playFromHere", tr("Play From &Here"), {}, {QKeySequence("Shift+F5")}},
                            [this](Document&) { m_parts.modes.playFromHere(); }));
  publish(menu, When::Always);
  menu.addSeparator();
  menu.addActions(m_parts.debugCommands.playActions());
  publish(menu, When::Running);
}

void Menus::buildDebugMenu(QMenu& menu) {
  m_editInDebug = makeAction(this, {"editInDebug", tr("Edit &Level"), "edit", {Qt::Key_L}},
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
  menu.addAction(makeAction(this, {"manual", tr("&Manual"), {}, {Qt::Key_F1}}, [this] {
    m_parts.modes.pausePerson();
    Manual::showFor(m_parts.window);
  }));
  menu.addAction(m_palette);
  menu.addAction(makeAction(this, {"about", tr("&About Levelscope")}, [this] {
    QMessageBox::about(
        &m_parts.window, tr("About Levelscope"),
        tr("Levelscope %1\n\nA level editor and visual debugger for arcade games.").arg(LEVELSCOPE_VERSION));
  }));
  publish(menu, When::Always);
}

QWidget* Menus::createModeSwitch() {
  auto* frame = new QFrame;
  frame->setObjectName("modes");
  auto* row = new QHBoxLayout(frame);
  row->setContentsMargins(2, 2, 2, 2);
  row->setSpacing(0);
  for (const auto& [mode, action] : m_modeActions) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setIconSize({18, 18});
    button->setFocusPolicy(Qt::NoFocus);
    row->addWidget(button);
  }
  return frame;
}

void Menus::buildBar() {
  m_bar->setObjectName("mainBar");
  m_bar->setMovable(false);
  // Whatever the palette holds, so that the canvas never jumps.
  m_bar->setFixedHeight(48);
  m_bar->setIconSize({24, 24});
  m_bar->addWidget(createModeSwitch());
  for (QAction* action : m_parts.debugCommands.playActions() + QList{m_editInDebug}) {
    m_bar->addAction(action);
    static_cast<QToolButton*>(m_bar->widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
  }
  m_bar->addWidget(m_parts.editorControls.palette());
  m_bar->addWidget(spring());
  m_bar->addActions({m_undo, m_redo});
  m_bar->addSeparator();
  m_bar->addActions(m_zoomActions);
  m_bar->addSeparator();
  m_bar->addAction(m_palette);
}

void Menus::refresh() {
  const Modes& modes = m_parts.modes;
  const Mode mode = modes.mode();
  m_bar->setVisible(mode != Mode::Start);
  for (QAction* action : std::as_const(m_documentActions)) action->setEnabled(mode != Mode::Start);
  for (QAction* action : std::as_const(m_editingActions)) action->setEnabled(modes.isEditing());
  if (mode != Mode::Start) m_modeActions[mode]->setChecked(true);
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

void Menus::refreshExports() {
  const Document* document = m_parts.workspace.current();
  for (const auto& [action, format] : m_exportActions)
    action->setEnabled(document != nullptr && canExport(*document, *format));
}

}  // namespace levelscope
