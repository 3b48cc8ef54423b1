#include "app/shell/shortcuts.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QLineEdit>
#include <QMenuBar>
#include <QRegularExpression>
#include <QSettings>
#include <QShortcutEvent>

#include "app/look/qt_text.h"
#include "app/widgets/small_widgets.h"

namespace levelscope {
namespace {

constexpr QLatin1StringView kShortcutsGroup("shortcuts");

QString settingOf(const Shortcuts::Command& command) { return kShortcutsGroup + '/' + command.id; }

QString idOf(const QString& name, const Game* game) {
  return game != nullptr ? qt(game->info().key) + '.' + name : name;
}

/// Once what was typed into a field has been entered, Undo and Redo are the level's again.
bool hasNothingToUndo(const QObject& control, const QKeyEvent& key) {
  if (!key.matches(QKeySequence::Undo) && !key.matches(QKeySequence::Redo)) return false;
  const auto* line = qobject_cast<const QAbstractSpinBox*>(&control) != nullptr
                         ? control.findChild<QLineEdit*>()
                         : qobject_cast<const QLineEdit*>(&control);
  return line != nullptr && !line->isModified() && !line->isRedoAvailable();
}

/// Settings from 0.3.0 and before hold the keys of tools and swatches under their translated labels.
void adoptKeysStoredByLabel(QSettings& settings, const Shortcuts::Command& command) {
  const QString old = kShortcutsGroup + '/' + idOf(plainName(command.action->text()), command.game);
  if (!settings.contains(old) || settings.contains(settingOf(command))) return;
  settings.setValue(settingOf(command), settings.value(old));
  settings.remove(old);
}

void showKeys(QAction& action, const QList<QKeySequence>& keys) {
  const QString before = toolTipWithKey({}, action.shortcut());
  QString tip = action.toolTip();
  if (!before.isEmpty()) tip.remove(before);
  action.setShortcuts(keys);
  static const QRegularExpression kLineEnd("\n|<br>|</qt>");
  const qsizetype lineEnd = tip.indexOf(kLineEnd);
  action.setToolTip(tip.insert(lineEnd < 0 ? tip.size() : lineEnd, toolTipWithKey({}, action.shortcut())));
}

void storeKeys(const Shortcuts::Command& command, const QList<QKeySequence>& keys) {
  showKeys(*command.action, keys);
  if (command.action->shortcuts() == command.defaults) {
    QSettings().remove(settingOf(command));
  } else {
    QSettings().setValue(settingOf(command), QKeySequence::listToString(keys));
  }
}

bool answersTo(const QAction* action, const QKeySequence& key) {
  return action->isEnabled() && action->shortcuts().contains(key);
}

}  // namespace

bool holdsAllWords(const QString& text, const QStringList& words) {
  return std::ranges::all_of(words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

bool isOffered(const QAction& action) {
  return action.isEnabled() && std::ranges::any_of(action.associatedObjects(), [](const QObject* holder) {
           const auto* menu = qobject_cast<const QMenu*>(holder);
           return menu != nullptr ? isOffered(*menu->menuAction()) : qobject_cast<const QMenuBar*>(holder) != nullptr;
         });
}

Shortcuts::Shortcuts(QMainWindow& window) : m_window(window) { qApp->installEventFilter(this); }

void Shortcuts::add(const QString& group, const QList<QAction*>& actions, When when, const Game* game,
                    const QString& lead) {
  QSettings settings;
  for (QAction* action : actions) {
    if (const QMenu* menu = action->menu()) {
      add(group, menu->actions(), when, game, lead + plainName(action->text()) + ": ");
      continue;
    }
    if (action->isSeparator() || std::ranges::count(m_commands, action, &Command::action) > 0) continue;
    const QString id = idOf(action->objectName(), game);
    const Command& command = m_commands.emplace_back(
        Command{action, id, group, lead + plainName(action->text()), when, game, action->shortcuts()});
    connect(action, &QObject::destroyed, this, [this, action] {
      std::erase_if(m_commands, [action](const Command& each) { return each.action == action; });
    });
    if (game != nullptr) adoptKeysStoredByLabel(settings, command);
    const QVariant chosen = settings.value(settingOf(command));
    QList<QKeySequence> keys = chosen.isValid() ? QKeySequence::listFromString(chosen.toString()) : command.defaults;
    keys.removeAll(QKeySequence());
    showKeys(*action, keys);
  }
}

std::vector<const Shortcuts::Command*> Shortcuts::rivalsFor(const Command& command, const QKeySequence& key) const {
  std::vector<const Command*> rivals;
  for (const Command& other : m_commands) {
    const bool together = (other.when == command.when || other.when == When::Always || command.when == When::Always) &&
                          (other.game == command.game || other.game == nullptr || command.game == nullptr);
    if (other.action != command.action && together && other.action->shortcuts().contains(key)) rivals.push_back(&other);
  }
  return rivals;
}

void Shortcuts::assign(const Command& command, const QList<QKeySequence>& keys) {
  for (const QKeySequence& key : keys) {
    for (const Command* rival : rivalsFor(command, key)) {
      QList<QKeySequence> left = rival->action->shortcuts();
      left.removeAll(key);
      storeKeys(*rival, left);
    }
  }
  storeKeys(command, keys);
  emit changed();
}

void Shortcuts::resetAll() {
  QSettings().remove(kShortcutsGroup);
  for (const Command& command : m_commands) showKeys(*command.action, command.defaults);
  emit changed();
}

// The nearest to the user's hand wins: the panel with the focus, then the game's editor, then the menus in order.
QAction* Shortcuts::winnerOf(const QKeySequence& key) const {
  for (const QWidget* widget = m_window.focusWidget(); widget != nullptr; widget = widget->parentWidget()) {
    for (QAction* action : widget->actions()) {
      if (answersTo(action, key)) return action;
    }
  }
  for (const bool ofGame : {true, false}) {
    for (const Command& command : m_commands) {
      if ((command.game != nullptr) == ofGame && answersTo(command.action, key) && isOffered(*command.action))
        return command.action;
    }
  }
  return nullptr;
}

// Qt runs nothing when two live actions share a key, as a tool and a stepping key may while editing in the debugger.
bool Shortcuts::eventFilter(QObject* watched, QEvent* event) {
  if (event->type() == QEvent::ShortcutOverride)
    return hasNothingToUndo(*watched, static_cast<const QKeyEvent&>(*event));
  if (event->type() != QEvent::Shortcut || QApplication::activeWindow() != &m_window) return false;
  const auto& shortcut = static_cast<const QShortcutEvent&>(*event);
  QAction* winner = shortcut.isAmbiguous() ? winnerOf(shortcut.key()) : nullptr;
  if (winner != nullptr) winner->trigger();
  return winner != nullptr;
}

}  // namespace levelscope
