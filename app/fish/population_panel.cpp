#include "app/fish/population_panel.h"

#include "app/fish/fish_art.h"
#include "app/look/icons.h"
#include "app/look/qt_text.h"
#include "app/widgets/flat_table.h"
#include "app/widgets/small_widgets.h"
#include "core/base/text.h"

namespace levelscope::fish {
namespace {

QString spanText(const std::array<double, 2>& range) {
  return range[0] == range[1] ? qt(rounded(range[0], 1)) : qt(rounded(range[0], 1) + "–" + rounded(range[1], 1));
}

}  // namespace

PopulationPanel::PopulationPanel(FishEditor& editor)
    : m_editor(editor),
      m_table(
          flatTable({tr("Name"), tr("Count"), tr("Size"), tr("Speed"), tr("Behaviour"), tr("Arrives"), tr("Respawn")})),
      m_none(plainLabel({}, "quiet")) {
  setWindowTitle(tr("Populations"));
  m_table->setObjectName("populations");
  m_table->setAccessibleName(tr("Populations"));
  m_table->setFont(interfaceFont(12));
  m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
  m_none->setAlignment(Qt::AlignCenter);
  m_delete = makeAction(this, {"deleteThings", tr("Delete the Selection"), "delete"},
                        [&editor] { editor.perform(EditCommand::Delete); });

  auto* row = new QHBoxLayout;
  // Two short columns fit where one long one would not.
  const QList<QAction*> actions = editor.commands() + QList{m_delete};
  for (const QList<QAction*>& half : {actions.first(2), actions.sliced(2)}) {
    QToolBar* bar = smallToolBar(half);
    bar->setOrientation(Qt::Vertical);
    row->addWidget(bar);
  }
  row->addWidget(m_table, 7);
  row->addWidget(m_none, 7);
  row->addWidget(m_histogram, 3);
  column(this)->addLayout(row);

  const auto advise = [this] {
    m_none->setText(tr("No populations yet. Press %1 and drag out a region, or click + to fill the whole world.")
                        .arg(m_editor.keyOfTool(static_cast<int>(Tool::Region))));
  };
  advise();
  connect(&editor, &Editor::toolKeysChanged, this, advise);
  connect(&editor, &Editor::levelShown, this, &PopulationPanel::showLevel);
  connect(&editor, &Editor::selectionChanged, this, &PopulationPanel::showSelection);
  connect(m_table, &QTreeWidget::itemSelectionChanged, this, [this] {
    Selection chosen;
    for (int index = 0; index < m_table->topLevelItemCount(); ++index) {
      if (m_table->topLevelItem(index)->isSelected()) chosen.push_back(kFirstPopulationThing + index);
    }
    m_editor.select(std::move(chosen));
  });
  showLevel();
}

void PopulationPanel::showLevel() {
  const QSignalBlocker quiet(m_table);
  const FishLevel& level = asFish(*m_editor.level());
  const auto rows = static_cast<int>(level.populations.size());
  for (int row = 0; row < rows; ++row) {
    const Population& population = level.populations[row];
    if (row < std::ssize(m_listed) && m_listed[row] == population) continue;
    const QStringList cells{qt(level.populationName(row)),
                            QString::number(population.count),
                            spanText(population.size),
                            spanText(population.speed),
                            localised(nameOf(population.habits.behaviour)),
                            population.arrival > 0 ? tr("%1 s").arg(population.arrival) : "–",
                            population.respawn > 0 ? tr("%1/s").arg(population.respawn) : "–"};
    QTreeWidgetItem& item = rowOf(*m_table, row);
    for (int cell = 0; cell < cells.size(); ++cell) item.setText(cell, cells[cell]);
    item.setIcon(0, paintedIcon([colour = population.habits.colour](QPainter& painter, const QRectF& rect) {
                   paintFishIn(painter, rect, {colour});
                 }));
  }
  if (m_listed != level.populations) {
    m_listed = level.populations;
    finishRows(*m_table, rows);
  }
  m_table->setVisible(rows > 0);
  m_none->setVisible(rows == 0);
  m_histogram->setLevel(m_editor.level());
  showSelection();
}

void PopulationPanel::showSelection() {
  const QSignalBlocker quiet(m_table);
  // In whole stretches, since Qt merges each one given into all that came before.
  QItemSelection rows;
  const Selection& things = m_editor.selection();
  const auto indexOf = [this](ThingId thing) {
    return m_table->model()->index(static_cast<int>(thing - kFirstPopulationThing), 0);
  };
  for (auto first = std::ranges::lower_bound(things, kFirstPopulationThing); first != things.end();) {
    auto last = first;
    while (last + 1 != things.end() && *(last + 1) == *last + 1) ++last;
    rows.select(indexOf(*first), indexOf(*last));
    first = last + 1;
  }
  m_table->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
  m_delete->setEnabled(m_editor.hasFishSelected());
}

}  // namespace levelscope::fish
