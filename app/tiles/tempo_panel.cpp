#include "app/tiles/tempo_panel.h"

#include <QApplication>
#include <QHeaderView>
#include <QPushButton>
#include <QTabWidget>

#include "app/tiles/tiles_commands.h"
#include "app/tiles/tiles_editor.h"

namespace levelscope::tiles {

TempoPanel::TempoPanel(TilesEditor& editor, TilesCommands& commands) : m_editor(editor) {
  setWindowTitle(tr("Tempo Map"));
  prepareTable();
  QAction* remove = makeAction(this, {"removeTempo", tr("Remove the Chosen Changes"), "delete", {QKeySequence::Delete}},
                               [this] { removeChosen(); });
  remove->setShortcutContext(Qt::WidgetShortcut);
  m_table->addAction(remove);
  QToolBar* bar = smallToolBar({commands.named("addTempo"), commands.named("addStop"), remove});
  bar->setOrientation(Qt::Vertical);
  bar->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Minimum);

  auto* row = new QHBoxLayout;
  row->addWidget(bar);
  row->addWidget(m_table, 1);
  row->addLayout(createOffsetControls(commands));
  column(this)->addLayout(row);

  connect(&editor, &Editor::levelShown, this, &TempoPanel::showTempo);
  connect(&commands, &TilesCommands::tempoEventWanted, this, &TempoPanel::typeValueOf);
  connect(&m_model, &TempoModel::refused, this,
          [this](const QString& reason) { emit m_editor.feedback().warned(reason); });
  connect(&m_model, &TempoModel::edited, this, [this](const TempoMap& tempo, const TempoEvent& event) {
    // Not from inside the table's own commit, whose rows this may change.
    QTimer::singleShot(0, this, [this, tempo, event, level = m_editor.level()] {
      if (level != m_editor.level()) return;
      const std::array names{tr("Change Tempo"), tr("Change Delay"), tr("Change Stop"), tr("Change Warp")};
      m_editor.apply(names[static_cast<std::size_t>(event.kind)], retime(m_editor.chart(), tempo));
      choose(event.beat, event.kind);
    });
  });
  showTempo();
}

void TempoPanel::prepareTable() {
  m_table->setObjectName("tempoMap");
  m_table->setAccessibleName(tr("Tempo map"));
  m_table->setModel(&m_model);
  m_table->setFont(interfaceFont(12));
  m_table->setShowGrid(false);
  m_table->setWordWrap(false);
  m_table->setTabKeyNavigation(false);
  m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
  m_table->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed);
  m_table->verticalHeader()->hide();
  m_table->verticalHeader()->setDefaultSectionSize(22);
  m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
  m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
  m_table->horizontalHeader()->setHighlightSections(false);
  m_table->horizontalHeader()->setSectionsClickable(false);
  const auto goToRow = [this](const QModelIndex& index) {
    const TempoMap& tempo = m_editor.savedChart().tempo;
    m_editor.setCursorMs(tempo.msAt(tempo.events()[index.row()].beat));
  };
  for (const auto signal : {&QTableView::clicked, &QTableView::activated}) connect(m_table, signal, this, goToRow);
  connect(m_table->itemDelegate(), &QAbstractItemDelegate::closeEditor, this, [this] {
    const QPointer<QWidget> before = std::exchange(m_focusBefore, nullptr);
    if (before && m_table->hasFocus()) before->setFocus();
  });
}

QLayout* TempoPanel::createOffsetControls(TilesCommands& commands) {
  m_offset->setObjectName("chartOffset");
  m_offset->setSuffix(tr(" ms"));
  m_offset->setAccessibleName(tr("Offset"));
  m_offset->setToolTip(tr("When the first beat comes in the music. Notes off the grid stay where they are."));
  connect(m_offset, &QDoubleSpinBox::valueChanged, this, [this](double ms) {
    m_editor.apply(tr("Change Offset"), retime(m_editor.chart(), m_editor.chart().tempo.withOffset(ms)));
  });
  auto* grid = new QGridLayout;
  grid->setContentsMargins(12, 6, 10, 4);
  grid->setSpacing(6);
  const auto addLabel = [grid](int row, const QString& text) {
    QLabel* label = plainLabel(text, "quiet");
    label->setWordWrap(false);
    grid->addWidget(label, row, 0);
  };
  addLabel(0, tr("Offset"));
  grid->addWidget(m_offset, 0, 1, 1, 2);
  addLabel(1, tr("Nudge"));
  for (int place = 1;
       const auto& [text, name, fineName] : {std::tuple(tr("Earlier"), "nudgeEarlier", "nudgeJustEarlier"),
                                             std::tuple(tr("Later"), "nudgeLater", "nudgeJustLater")}) {
    auto* button = new QPushButton(text);
    button->setObjectName(QString(name) + "Button");
    button->setFocusPolicy(Qt::TabFocus);
    button->setToolTip(tr("Moves the whole chart by 10 ms, or by 1 ms with Shift"));
    connect(button, &QPushButton::clicked, this, [coarse = commands.named(name), fine = commands.named(fineName)] {
      (QApplication::keyboardModifiers().testFlag(Qt::ShiftModifier) ? fine : coarse)->trigger();
    });
    grid->addWidget(button, 1, place++);
  }
  grid->setRowStretch(2, 1);
  return grid;
}

void TempoPanel::showTempo() {
  const TempoMap& tempo = m_editor.savedChart().tempo;
  m_model.setTempo(tempo);
  const QSignalBlocker quiet(m_offset);
  if (m_offset->value() != tempo.offsetMs()) m_offset->setValue(tempo.offsetMs());
}

QModelIndex TempoPanel::choose(Beat beat, TempoEvent::Kind kind) {
  const std::vector<TempoEvent>& events = m_editor.savedChart().tempo.events();
  const auto found =
      std::ranges::find_if(events, [&](const TempoEvent& event) { return event.beat == beat && event.kind == kind; });
  const QModelIndex index = m_model.index(static_cast<int>(found - events.begin()), TempoModel::Value);
  m_table->setCurrentIndex(index);
  return index;
}

void TempoPanel::typeValueOf(Beat beat, TempoEvent::Kind kind) {
  for (QWidget* holder = parentWidget(); holder != nullptr; holder = holder->parentWidget()) {
    if (auto* tabs = qobject_cast<QTabWidget*>(holder)) tabs->setCurrentWidget(this);
  }
  const QModelIndex index = choose(beat, kind);
  if (!index.isValid() || !isVisible()) return;
  m_focusBefore = QApplication::focusWidget();
  m_table->edit(index);
}

void TempoPanel::removeChosen() {
  std::vector<std::size_t> places;
  for (const QItemSelectionRange& range : m_table->selectionModel()->selection()) {
    for (int row = std::max(range.top(), 1); row <= range.bottom(); ++row) places.push_back(row);
  }
  std::ranges::sort(places);
  places.erase(std::unique(places.begin(), places.end()), places.end());
  if (places.empty()) emit m_editor.feedback().remarked(tr("Choose a change in the table. The first tempo stays."));
  m_editor.apply(tr("Remove Tempo Changes"), retime(m_editor.chart(), withoutEvents(m_editor.chart().tempo, places)));
}

}  // namespace levelscope::tiles
