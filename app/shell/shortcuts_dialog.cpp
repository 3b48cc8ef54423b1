#include "app/shell/shortcuts_dialog.h"

#include <QKeyEvent>

#include "app/look/theme.h"
#include "app/widgets/flat_table.h"
#include "app/widgets/search_field.h"
#include "app/widgets/small_widgets.h"

namespace levelscope {
namespace {

/// Reports a chord at once, where `QKeySequenceEdit` would wait a second for more.
class KeyCatcher final : public QLineEdit {
 public:
  explicit KeyCatcher(std::function<void(QKeyCombination)> caught) : m_caught(std::move(caught)) {
    setReadOnly(true);
    setContextMenuPolicy(Qt::NoContextMenu);
  }

 private:
  void keyPressEvent(QKeyEvent* event) override {
    const auto key = static_cast<Qt::Key>(event->key());
    const bool modifier = (key >= Qt::Key_Shift && key <= Qt::Key_ScrollLock) || key == Qt::Key_AltGr ||
                          key == Qt::Key_Super_L || key == Qt::Key_Super_R;
    if (modifier || key == Qt::Key_unknown || event->key() == 0) return;
    auto held = event->modifiers() & (Qt::ShiftModifier | Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    // A sign such as { already says that Shift was down.
    if (key > Qt::Key_Space && key < Qt::Key_Escape && !QChar::isLetter(key)) held.setFlag(Qt::ShiftModifier, false);
    m_caught(QKeyCombination(held, key));
  }

  std::function<void(QKeyCombination)> m_caught;
};

QString keysText(const QList<QKeySequence>& keys) {
  QStringList names;
  for (const QKeySequence& key : keys) names << key.toString(QKeySequence::NativeText);
  return names.join("   ");
}

}  // namespace

ShortcutsDialog::ShortcutsDialog(QWidget& window, Shortcuts& shortcuts)
    : QDialog(&window),
      m_shortcuts(shortcuts),
      m_filter(searchField("shortcutFilter", tr("Find a command or a key"))),
      m_table(flatTable({tr("Command"), tr("Where"), tr("Keys")})),
      m_key(new KeyCatcher([this](QKeyCombination key) {
        m_table->setFocus();
        propose({key});
      })),
      m_conflict(plainLabel({}, "complaint")),
      m_reassign(
          makeButton(this, "reassignKey", tr("Reassign"), [this] { m_shortcuts.assign(*chosen(), m_proposed); })) {
  setWindowTitle(tr("Keyboard Shortcuts"));
  m_key->setAccessibleName(tr("New key"));
  m_key->setObjectName("newKey");
  m_key->setPlaceholderText(tr("Press Return on a command, or click here; then press the key"));

  auto* keyRow = new QHBoxLayout(m_keyRow);
  keyRow->setContentsMargins({});
  keyRow->addWidget(new QLabel(tr("New key")));
  keyRow->addWidget(m_key, 1);
  keyRow->addWidget(makeButton(this, "clearKey", tr("No Key"), [this] { propose({}); }));
  keyRow->addWidget(makeButton(this, "defaultKey", tr("Default"), [this] { propose(chosen()->defaults); }));
  auto* lastRow = new QHBoxLayout;
  lastRow->addWidget(m_conflict, 1);
  lastRow->addWidget(m_reassign);
  lastRow->addWidget(makeButton(this, "resetKeys", tr("Reset All"), [this] { m_shortcuts.resetAll(); }));
  lastRow->addWidget(makeButton(this, "closeShortcuts", tr("Close"), [this] { accept(); }));
  QVBoxLayout* layout = column(this, 12, 8);
  layout->addWidget(m_filter);
  layout->addWidget(m_table, 1);
  layout->addWidget(m_keyRow);
  layout->addLayout(lastRow);
  resize(720, 540);

  connect(m_filter, &QLineEdit::textChanged, this, &ShortcutsDialog::fill);
  connect(&shortcuts, &Shortcuts::changed, this, &ShortcutsDialog::fill);
  connect(m_table, &QTreeWidget::currentItemChanged, this, &ShortcutsDialog::showChosen);
  connect(m_table, &QTreeWidget::activated, m_key, qOverload<>(&QWidget::setFocus));
  fill();
  m_filter->setFocus();
}

const Shortcuts::Command* ShortcutsDialog::chosen() const {
  const QTreeWidgetItem* item = m_table->currentItem();
  if (item == nullptr) return nullptr;
  const auto found =
      std::ranges::find(m_shortcuts.commands(), item->data(0, Qt::UserRole).toString(), &Shortcuts::Command::id);
  return found == m_shortcuts.commands().end() ? nullptr : &*found;
}

void ShortcutsDialog::fill() {
  const QStringList words = m_filter->text().split(' ', Qt::SkipEmptyParts);
  const QString chosenId = chosen() != nullptr ? chosen()->id : QString();
  int rows = 0;
  int chosenRow = 0;
  for (const Shortcuts::Command& command : m_shortcuts.commands()) {
    const QString keys = keysText(command.action->shortcuts());
    if (!holdsAllWords(command.name + ' ' + command.group + ' ' + keys, words)) continue;
    if (command.id == chosenId) chosenRow = rows;
    const bool changed = command.action->shortcuts() != command.defaults;
    QTreeWidgetItem& item = rowOf(*m_table, rows++);
    item.setData(0, Qt::UserRole, command.id);
    item.setText(0, command.name);
    item.setText(1, command.group);
    item.setText(2, changed ? tr("%1  (changed)").arg(keys.isEmpty() ? tr("None") : keys) : keys);
    item.setForeground(1, Theme::current().dimText);
    item.setForeground(2, changed ? Theme::current().accent : Theme::current().text);
  }
  finishRows(*m_table, rows);
  m_table->setColumnWidth(1, 130);
  m_table->setColumnWidth(2, 190);
  m_table->setCurrentItem(m_table->topLevelItem(chosenRow));
  showChosen();
}

void ShortcutsDialog::showChosen() {
  m_keyRow->setEnabled(chosen() != nullptr);
  m_conflict->clear();
  m_reassign->hide();
}

void ShortcutsDialog::propose(const QList<QKeySequence>& keys) {
  if (chosen() == nullptr) return;
  QStringList rivals;
  for (const QKeySequence& key : keys) {
    for (const Shortcuts::Command* rival : m_shortcuts.rivalsFor(*chosen(), key))
      rivals << QString("%1 (%2)").arg(rival->name, rival->group);
  }
  if (rivals.isEmpty()) {
    m_shortcuts.assign(*chosen(), keys);
    return;
  }
  m_proposed = keys;
  m_conflict->setText(tr("%1 is taken by %2.").arg(keysText(keys), rivals.join(", ")));
  m_reassign->show();
}

}  // namespace levelscope
