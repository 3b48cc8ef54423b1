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
      m_none(plainLabel(tr("No populations yet. Press R and drag out a region, or click + to fill the whole world."),
                        "quiet")) {
  setWindowTitle(tr("Populations"));
  m_table->setObjectName("populations");
  m_table->setAccessibleName(tr("Populations"));
  m_table->setFont(interfaceFont(12));
  m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
  m_none->setAlignment(Qt::AlignCenter);
  m_delete = makeAction(this, {"deleteThings", tr("Delete the Selection"), "delete"},
                        [&editor] { editor.perform(EditCommand::Delete); });
  QToolBar* bar = smallToolBar(editor.commands() + QList{m_delete});
  bar->setOrientation(Qt::Vertical);

  auto* row = new QHBoxLayout;
  row->addWidget(bar);
  row->addWidget(m_table, 7);
  row->addWidget(m_none, 7);
  row->addWidget(m_histogram, 3);
  column(this)->addLayout(row);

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
  int row = 0;
  for (const Population& population : level.populations) {
    const QStringList cells{qt(level.populationName(row)),
                            QString::number(population.count),
                            spanText(population.size),
                            spanText(population.speed),
                            localised(nameOf(population.habits.behaviour)),
                            population.arrival > 0 ? tr("%1 s").arg(population.arrival) : "–",
                            population.respawn > 0 ? tr("%1/s").arg(population.respawn) : "–"};
    QTreeWidgetItem& item = rowOf(*m_table, row++);
    for (int cell = 0; cell < cells.size(); ++cell) item.setText(cell, cells[cell]);
    item.setIcon(0, paintedIcon([colour = population.habits.colour](QPainter& painter, const QRectF& rect) {
                   paintFishIn(painter, rect, {colour});
                 }));
  }
  finishRows(*m_table, row);
  m_table->setVisible(row > 0);
  m_none->setVisible(row == 0);
  m_histogram->setLevel(m_editor.level());
  showSelection();
}

void PopulationPanel::showSelection() {
  const QSignalBlocker quiet(m_table);
  for (int index = 0; index < m_table->topLevelItemCount(); ++index) {
    m_table->topLevelItem(index)->setSelected(
        std::ranges::binary_search(m_editor.selection(), kFirstPopulationThing + index));
  }
  m_delete->setEnabled(m_editor.hasFishSelected());
}

}  // namespace levelscope::fish
