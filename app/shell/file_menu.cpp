#include "app/shell/file_menu.h"

#include <QDir>

#include "app/look/qt_text.h"
#include "app/shell/file_texts.h"
#include "app/shell/start_page.h"

namespace levelscope {

FileMenu::FileMenu(QWidget& window, Workspace& workspace, FileCommands& files, Modes& modes,
                   const QList<QAction*>& runActions)
    : QMenu(tr("&File"), &window), m_workspace(workspace), m_files(files), m_modes(modes) {
  addOpening();
  addSeparator();
  QAction* save = onDocument({"save", tr("&Save"), "save", {QKeySequence::Save}},
                             [&files](Document& document) { files.save(document); });
  save->setAutoRepeat(false);
  addAction(save);
  addAction(onDocument({"saveAs", tr("Save &As…"), {}, {QKeySequence("Ctrl+Shift+S")}},
                       [&files](Document& document) { files.saveAs(document); }));
  addSeparator();
  addFormats();
  addSeparator();
  addActions(runActions);
  addSeparator();
  addAction(onDocument({"close", tr("&Close"), {}, {QKeySequence("Ctrl+W")}},
                       [&files](Document& document) { files.close(document); }));
  addAction(command({"quit", tr("&Quit"), {}, {QKeySequence("Ctrl+Q")}}, [&window] { window.close(); }));
  for (const auto change : {&Workspace::packChanged, &Workspace::levelChosen})
    connect(&workspace, change, this, &FileMenu::refresh);
  refresh();
}

QAction* FileMenu::command(const ActionSpec& spec, const std::function<void()>& run, const QString& suffix) {
  QAction* action = makeAction(this, spec, [this, run] {
    if (m_workspace.current() != nullptr) m_modes.focusCanvas();
    run();
  });
  if (!suffix.isEmpty()) action->setObjectName(action->objectName() + '.' + suffix);
  return action;
}

QAction* FileMenu::onDocument(const ActionSpec& spec, const std::function<void(Document&)>& run,
                              const QString& suffix) {
  return m_documentActions.emplace_back(command(
      spec, [this, run] { run(*m_workspace.current()); }, suffix));
}

void FileMenu::addOpening() {
  QMenu* create = addMenu(tr("&New Level"));
  addAction(command({"open", tr("&Open…"), "open", {QKeySequence::Open}}, [this] { m_files.askToOpen(); }));
  QMenu* recent = addMenu(tr("Open &Recent"));
  connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecentMenu(*recent); });
  QMenu* samples = addMenu(tr("Open Sa&mple"));
  for (const Game* game : allGames()) {
    const QString title = localised(game->info().title);
    const QList<QKeySequence> keys =
        game == allGames().front() ? QKeySequence::keyBindings(QKeySequence::New) : QList<QKeySequence>();
    create->addAction(command(
        {"new", title, {}, keys}, [this, game] { m_files.newLevel(*game); }, qt(game->info().key)));
    for (const QString& path : samplePaths(*game))
      samples->addAction(command(
          {"sample", title}, [this, path] { m_files.open({path}); }, QFileInfo(path).baseName()));
  }
}

void FileMenu::addFormats() {
  QMenu* imports = addMenu(tr("&Import"));
  QMenu* exports = addMenu(tr("&Export"));
  m_documentActions << exports->menuAction();
  const auto addExport = [&](const FileFormat& format, const QString& text) {
    QAction* action = onDocument(
        {"export", text}, [this, &format](Document& document) { m_files.exporter().exportAs(document, format); },
        format.suffixes[0]);
    exports->addAction(action);
    m_exportActions.emplace_back(action, &format);
  };
  addExport(fileFormats().front(), tr("Selected Levels (.json)…"));
  exports->addAction(onDocument(
      {"export", tr("Picture of the Level (.png)…")},
      [this](Document& document) { m_files.exporter().exportPicture(document); }, "png"));
  exports->addSeparator();
  for (const FileFormat& format : fileFormats().subspan(1)) {
    const QString& suffix = format.suffixes[0];
    const QString text = QString("%1 (.%2)…").arg(titleOf(format), suffix);
    imports->addAction(command(
        {"import", text}, [this, &format] { m_files.askToOpen(&format); }, suffix));
    addExport(format, text);
  }
}

void FileMenu::fillRecentMenu(QMenu& menu) {
  menu.clear();
  for (const QString& path : Workspace::recentFiles()) {
    menu.addAction(withoutMnemonics(QDir::toNativeSeparators(path)), this, [this, path] { m_files.open({path}); });
  }
  const bool any = !menu.isEmpty();
  menu.addSeparator();
  menu.addAction(tr("Clear the List"), &m_workspace, &Workspace::clearRecentFiles)->setEnabled(any);
}

void FileMenu::refresh() {
  const Document* document = m_workspace.current();
  for (QAction* action : std::as_const(m_documentActions)) action->setEnabled(document != nullptr);
  for (const auto& [action, format] : m_exportActions)
    action->setVisible(document != nullptr && canExport(*document, *format));
}

}  // namespace levelscope
