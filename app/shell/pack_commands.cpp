#include "app/shell/pack_commands.h"

#include <QInputDialog>
#include <QPointer>

#include "app/look/qt_text.h"
#include "app/shell/level_clipboard.h"
#include "app/shell/pack_edits.h"

namespace levelscope {
namespace {

int levelCountOf(const Document& document) { return static_cast<int>(document.pack().levels.size()); }

bool always(const Document& /*document*/) { return true; }
bool hasRoom(const Document& document) { return document.pack().levels.size() < Pack::kMostLevels; }
bool leavesOthers(const Document& document) { return document.selection().size() < document.pack().levels.size(); }

QString stepName(std::size_t levels, const QString& ofOne, const QString& ofSeveral) {
  return levels == 1 ? ofOne : ofSeveral.arg(levels);
}

void moveTo(Document& document, int place) {
  moveLevels(document,
             stepName(document.selection().size(), PackCommands::tr("Move Level"), PackCommands::tr("Move %L1 Levels")),
             place);
}

}  // namespace

PackCommands::PackCommands(QWidget& window, Workspace& workspace, Feedback& feedback)
    : QObject(&window), m_window(window), m_workspace(workspace), m_feedback(feedback) {
  m_barActions << command(
      m_menu, {"addLevel", tr("&Add Level"), "add", {QKeySequence("Ctrl+Shift+N")}}, hasRoom,
      [this](Document& document) { insert(tr("Add Level"), {document.level()->game().newLevel()}); });
  m_menu.addMenu(&m_gamesMenu);
  for (const Game* game : allGames()) {
    command(m_gamesMenu, {"", localised(game->info().title)}, hasRoom, [this, game](Document&) {
      insert(tr("Add Level"), {game->newLevel()});
    })->setObjectName("addLevel." + qt(game->info().key));
  }
  m_barActions << command(
      m_menu, {"duplicateLevel", tr("D&uplicate Level"), "duplicate", {QKeySequence("Ctrl+Shift+D")}}, hasRoom,
      [this](Document& document) {
        insert(stepName(document.selection().size(), tr("Duplicate Level"), tr("Duplicate %L1 Levels")),
               selectedLevels(document));
      });
  command(m_menu, {"renameLevel", tr("&Rename Level"), {}, {Qt::Key_F2}}, always,
          [this](Document&) { emit renameWanted(); });
  m_barActions << command(m_menu, {"deleteLevel", tr("&Delete Level"), "delete"}, leavesOthers,
                          [this](Document&) { perform(EditCommand::Delete); });
  m_menu.addSeparator();
  command(m_menu, {"copyLevels", tr("Cop&y Level")}, always, [this](Document&) { perform(EditCommand::Copy); });
  m_menu.addMenu(&m_copyMenu);
  m_menu.addSeparator();
  addOrderCommands();
  command(m_menu, {"filterLevels", tr("&Find Level"), "search", {QKeySequence::Find}}, always,
          [this](Document&) { emit filterWanted(); });

  connect(&m_copyMenu, &QMenu::aboutToShow, this, &PackCommands::fillCopyMenu);
  for (const auto change : {&Workspace::packChanged, &Workspace::levelChosen, &Workspace::selectionChanged})
    connect(&workspace, change, this, &PackCommands::refresh);
  refresh();
}

QAction* PackCommands::command(QMenu& menu, const ActionSpec& spec, Allowed allowed,
                               const std::function<void(Document&)>& run) {
  QAction* action = makeAction(this, spec, [this, run] {
    emit starting();
    run(*m_workspace.current());
  });
  m_commands.emplace_back(action, std::move(allowed));
  menu.addAction(action);
  return action;
}

void PackCommands::addOrderCommands() {
  m_barActions << command(
      m_menu, {"moveLevelUp", tr("Move Level &Earlier"), "up", {QKeySequence("Alt+Up")}},
      [](const Document& document) { return document.selection().front() > 0; },
      [](Document& document) { moveTo(document, document.selection().front() - 1); });
  m_barActions << command(
      m_menu, {"moveLevelDown", tr("Move Level &Later"), "down", {QKeySequence("Alt+Down")}},
      [](const Document& document) { return document.selection().back() + 1 < levelCountOf(document); },
      [this](Document& document) { moveBefore(document.selection().back() + 2); });
  command(m_menu, {"moveLevelTo", tr("&Move Level To…"), {}, {QKeySequence("Ctrl+M")}}, leavesOthers,
          [this](Document& document) { askToMove(document); });
  m_menu.addSeparator();
  command(
      m_menu, {"previousLevel", tr("&Previous Level"), {}, {Qt::Key_PageUp}},
      [](const Document& document) { return document.currentIndex() > 0; },
      [](Document& document) { document.setCurrentIndex(document.currentIndex() - 1); });
  command(
      m_menu, {"nextLevel", tr("&Next Level"), {}, {Qt::Key_PageDown}},
      [](const Document& document) { return document.currentIndex() + 1 < levelCountOf(document); },
      [](Document& document) { document.setCurrentIndex(document.currentIndex() + 1); });
}

void PackCommands::fillCopyMenu() {
  m_copyMenu.clear();
  for (const auto& other : m_workspace.documents()) {
    if (other.get() == m_workspace.current()) continue;
    m_copyMenu.addAction(withoutMnemonics(other->title()), other.get(), [this, &target = *other] { copyTo(target); });
  }
  m_copyMenu.addSeparator();
  m_copyMenu.addAction(tr("A New Pack"), this, [this] {
    auto document = std::make_unique<Document>(Pack{{}, selectedLevels(*m_workspace.current()), {}, true}, QString(),
                                               m_workspace.untitledName());
    document->undoStack().resetClean();
    m_workspace.add(std::move(document));
  });
}

void PackCommands::setAvailable(bool available) {
  m_available = available;
  refresh();
}

void PackCommands::refresh() {
  const Document* document = m_available ? m_workspace.current() : nullptr;
  m_menu.menuAction()->setEnabled(document != nullptr);
  for (const auto& [action, allowed] : m_commands) action->setEnabled(document != nullptr && allowed(*document));
}

void PackCommands::report(const Result<void>& result) {
  if (!result) emit m_feedback.remarked(qt(result.error()));
}

void PackCommands::insert(const QString& action, const std::vector<LevelPtr>& levels) {
  Document& document = *m_workspace.current();
  m_editor.run(document, action, levels.size(), inserting(document, document.selection().back() + 1, levels),
               [this, &document](const Result<void>& result) {
                 report(result);
                 if (result && &document == m_workspace.current()) emit levelsAdded();
               });
}

void PackCommands::perform(EditCommand command) {
  Document& document = *m_workspace.current();
  const std::size_t count = document.selection().size();
  if (command != EditCommand::Delete) {
    copyLevels(selectedLevels(document));
    emit m_feedback.remarked(count == 1 ? tr("Copied the level. Paste it into any pack.")
                                        : tr("Copied %L1 levels. Paste them into any pack.").arg(count));
  }
  if (command != EditCommand::Copy)
    report(removeLevels(document, command == EditCommand::Cut
                                      ? stepName(count, tr("Cut Level"), tr("Cut %L1 Levels"))
                                      : stepName(count, tr("Delete Level"), tr("Delete %L1 Levels"))));
}

void PackCommands::paste(const std::function<void()>& otherwise) {
  constexpr qsizetype kLongestReadAtOnce = 100'000;
  const auto take = [this, otherwise, target = QPointer(m_workspace.current())](const std::vector<LevelPtr>& levels) {
    if (!m_available || target != m_workspace.current()) return;
    levels.empty() ? otherwise() : insert(stepName(levels.size(), tr("Paste Level"), tr("Paste %L1 Levels")), levels);
  };
  if (const std::vector<LevelPtr> own = copiedLevels(); !own.empty()) {
    take(own);
  } else if (const QString text = copiedText(); text.size() <= kLongestReadAtOnce) {
    take(levelsIn(text));
  } else {
    m_reading.start([text](const KeepGoing&) { return levelsIn(text); }, take);
    emit m_feedback.waiting(&m_reading, tr("Reading the clipboard"));
  }
}

void PackCommands::copyTo(Document& other) {
  const std::vector<LevelPtr> levels = selectedLevels(*m_workspace.current());
  m_editor.run(
      other, stepName(levels.size(), tr("Copy In Level"), tr("Copy In %L1 Levels")), levels.size(),
      inserting(other, levelCountOf(other), levels), [this, &other](const Result<void>& result) {
        emit m_feedback.remarked(result ? tr("Copied to the end of %1").arg(other.title()) : qt(result.error()));
      });
}

void PackCommands::moveBefore(int index) {
  Document& document = *m_workspace.current();
  const auto passed = std::ranges::lower_bound(document.selection(), index) - document.selection().begin();
  moveTo(document, index - static_cast<int>(passed));
}

void PackCommands::askToMove(Document& document) {
  bool accepted = false;
  const int last = levelCountOf(document) - static_cast<int>(document.selection().size()) + 1;
  const int place = QInputDialog::getInt(&m_window, tr("Move Level"), tr("New place, from 1 to %L1:").arg(last),
                                         document.selection().front() + 1, 1, last, 1, &accepted);
  if (accepted) moveTo(document, place - 1);
}

}  // namespace levelscope
