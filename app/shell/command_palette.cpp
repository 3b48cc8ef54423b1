#include "app/shell/command_palette.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPointer>

#include "app/look/icons.h"
#include "app/shell/pack_model.h"
#include "app/widgets/flat_table.h"
#include "app/widgets/search_field.h"
#include "app/widgets/small_widgets.h"

namespace levelscope {
namespace {

constexpr int kMostLevelsFound = 30;
constexpr int kRowsInSight = 14;
constexpr int kPlaceRank = 5;
constexpr int kUnavailableRank = 10;

/// Lower is better. Nothing if it does not match.
std::optional<int> rankOf(const QString& name, const QString& group, const QStringList& words) {
  const QString phrase = words.join(' ');
  if (name.compare(phrase, Qt::CaseInsensitive) == 0) return 0;
  if (name.startsWith(phrase, Qt::CaseInsensitive)) return 1;
  const auto startsAWord = [&](const QString& word) { return (' ' + name).contains(' ' + word, Qt::CaseInsensitive); };
  if (std::ranges::all_of(words, startsAWord)) return 2;
  if (holdsAllWords(group + ' ' + name, words)) return 3;
  QString initials;
  for (const QString& word : name.split(' ', Qt::SkipEmptyParts)) initials += word[0];
  return initials.startsWith(phrase, Qt::CaseInsensitive) ? std::optional(4) : std::nullopt;
}

}  // namespace

void CommandPalette::ask(QWidget& window, const Shortcuts& shortcuts, Workspace& workspace) {
  CommandPalette palette(window, shortcuts, workspace);
  if (palette.exec() == Accepted) palette.m_entries[palette.m_table->currentIndex().row()].run();
}

CommandPalette::CommandPalette(QWidget& window, const Shortcuts& shortcuts, Workspace& workspace)
    : QDialog(&window, Qt::Popup),
      m_shortcuts(shortcuts),
      m_workspace(workspace),
      m_query(searchField("paletteQuery", tr("Type a command, or the name of a level"))),
      m_table(flatTable({{}, {}, {}})) {
  setObjectName("commandPalette");
  setWindowTitle(tr("Command Palette"));
  m_table->setAccessibleName(tr("Matches"));
  m_table->header()->hide();
  m_table->setFocusPolicy(Qt::NoFocus);
  QVBoxLayout* layout = column(this, 8, 6);
  layout->addWidget(m_query);
  layout->addWidget(m_table);
  setFixedWidth(580);
  layout->setSizeConstraint(QLayout::SetNoConstraint);
  move(window.mapToGlobal(QPoint((window.width() - width()) / 2, 76)));
  connect(m_query, &QLineEdit::textChanged, this, &CommandPalette::search);
  connect(m_table, &QTreeWidget::clicked, this, &CommandPalette::choose);
  search({});
  m_query->setFocus();
}

void CommandPalette::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  if (key == Qt::Key_Return || key == Qt::Key_Enter) {
    choose();
  } else if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
    const int step = (key == Qt::Key_Up || key == Qt::Key_PageUp ? -1 : 1) *
                     (key == Qt::Key_Up || key == Qt::Key_Down ? 1 : kRowsInSight);
    m_table->setCurrentItem(
        m_table->topLevelItem(std::clamp(m_table->currentIndex().row() + step, 0, m_table->topLevelItemCount() - 1)));
  } else {
    QDialog::keyPressEvent(event);
  }
}

void CommandPalette::choose() {
  const int row = m_table->currentIndex().row();
  if (row >= 0 && m_entries[row].run) accept();
}

void CommandPalette::search(const QString& text) {
  const QStringList words = text.split(' ', Qt::SkipEmptyParts);
  m_entries.clear();
  for (const Shortcuts::Command& command : m_shortcuts.commands()) {
    const bool offered = isOffered(*command.action);
    // Commands of another mode are shown when asked for by name, so that they can be found; another game's are not.
    if (!offered && (words.isEmpty() || command.game != nullptr)) continue;
    const auto rank = rankOf(command.name, command.group, words);
    if (!rank) continue;
    Entry& entry = m_entries.emplace_back(
        Entry{command.name, command.group, command.action->shortcut().toString(QKeySequence::NativeText),
              command.action->icon(), nullptr, *rank + (offered ? 0 : kUnavailableRank)});
    if (!offered) continue;
    entry.run = [action = QPointer(command.action)] {
      if (!action.isNull() && action->isEnabled()) action->trigger();
    };
  }
  if (!words.isEmpty()) addPlaces(words);
  std::ranges::stable_sort(m_entries, {}, &Entry::rank);
  if (m_entries.empty()) m_entries.push_back({tr("Nothing has that name. Try fewer letters."), {}, {}, {}, nullptr});

  const QIcon blank = paintedIcon([](QPainter&, const QRectF&) {});
  const Theme& theme = Theme::current();
  for (int row = 0; const Entry& entry : m_entries) {
    QTreeWidgetItem& item = rowOf(*m_table, row++);
    item.setIcon(0, entry.icon.isNull() ? blank : entry.icon);
    item.setText(0, entry.name);
    item.setText(1, entry.run || entry.group.isEmpty() ? entry.group : tr("%1, unavailable").arg(entry.group));
    item.setText(2, entry.keys);
    item.setForeground(0, entry.run ? theme.text : theme.dimText);
    item.setForeground(1, theme.dimText);
    item.setForeground(2, theme.accent);
  }
  finishRows(*m_table, static_cast<int>(m_entries.size()));
  m_table->setFixedHeight(std::min(m_table->topLevelItemCount(), kRowsInSight) * m_table->sizeHintForRow(0));
  layout()->invalidate();
  setFixedHeight(layout()->sizeHint().height());
  m_table->setColumnWidth(1, 150);
  m_table->setColumnWidth(2, 110);
  m_table->setCurrentItem(m_table->topLevelItem(0));
}

void CommandPalette::addPlaces(const QStringList& words) {
  for (const auto& document : m_workspace.documents()) {
    if (!holdsAllWords(document->title(), words)) continue;
    m_entries.push_back({document->title(),
                         tr("Open pack"),
                         {},
                         icon("open"),
                         [this, chosen = QPointer(document.get())] {
                           if (!chosen.isNull()) m_workspace.setCurrent(chosen);
                         },
                         kPlaceRank});
  }
  const QPointer<Document> document = m_workspace.current();
  if (document.isNull()) return;
  for (int index = 0, found = 0; index < std::ssize(document->pack().levels) && found < kMostLevelsFound; ++index) {
    const Level& level = *document->pack().levels[index];
    if (!matchesFilter(level, index, words) && words != QStringList(QString::number(index + 1))) continue;
    ++found;
    m_entries.push_back({levelTitle(level, index),
                         tr("Go to level %1").arg(index + 1),
                         {},
                         {},
                         [document, index] {
                           if (!document.isNull()) document->setCurrentIndex(index);
                         },
                         kPlaceRank});
  }
}

}  // namespace levelscope
