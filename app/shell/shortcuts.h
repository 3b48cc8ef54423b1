#pragma once

#include <QAction>
#include <QMainWindow>

#include "app/widgets/key_names.h"
#include "core/game/game.h"

namespace levelscope {

/// Every command of the window with its keys, which the user may change.
class Shortcuts : public QObject {
  Q_OBJECT

 public:
  /// When a command is live. Two commands may share a key if they are never live together.
  enum class When : std::uint8_t { Always, Editing, Running };

  struct Command {
    QAction* action;
    QString id;  ///< Its key in the settings, from its action's object name.
    QString group;
    QString name;
    When when;
    const Game* game;  ///< Null unless it belongs to one game's editor.
    QList<QKeySequence> defaults;
  };

  explicit Shortcuts(QMainWindow& window);

  /// Gives each the keys that the user chose for it, if any. Goes into submenus, and skips those that it has.
  void add(const QString& group, const QList<QAction*>& actions, When when, const Game* game = nullptr,
           const QString& lead = {});
  const std::vector<Command>& commands() const { return m_commands; }

  /// The other commands that this key would fight with.
  std::vector<const Command*> rivalsFor(const Command& command, const QKeySequence& key) const;
  /// Takes the keys from any rivals.
  void assign(const Command& command, const QList<QKeySequence>& keys);
  void resetAll();

 signals:
  void changed();

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  QAction* winnerOf(const QKeySequence& key) const;

  QMainWindow& m_window;
  std::vector<Command> m_commands;
};

bool holdsAllWords(const QString& text, const QStringList& words);
/// Whether the menu bar leads to it just now.
bool isOffered(const QAction& action);

}  // namespace levelscope
