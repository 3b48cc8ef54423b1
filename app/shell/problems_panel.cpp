#include "app/shell/problems_panel.h"

#include "app/look/icons.h"
#include "app/look/qt_text.h"
#include "app/widgets/small_widgets.h"

namespace levelscope {

ProblemsPanel::ProblemsPanel(Modes& modes, Canvas& canvas)
    : m_modes(modes),
      m_allClear(plainLabel(tr("No problems found. Press F5 to play this level, or F6 to step through it."), "quiet")) {
  m_list->setObjectName("problems");
  m_list->setAccessibleName(tr("Problems"));
  m_list->setMouseTracking(true);
  m_list->setWordWrap(true);
  m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  m_allClear->setAlignment(Qt::AlignCenter);
  QVBoxLayout* layout = column(this, 4);
  layout->addWidget(m_list);
  layout->addWidget(m_allClear);
  m_allClear->hide();

  connect(m_list, &QListWidget::entered, this, [this](const QModelIndex& index) { highlight(index.row()); });
  connect(m_list, &QListWidget::itemSelectionChanged, this, [this, &canvas] {
    const int row = chosenRow();
    highlight(row);
    if (row < 0 || m_problems[row].things.empty()) return;
    if (const auto area = m_modes.editor()->shownAreaOf(m_problems[row].things.front())) canvas.reveal(*area);
  });
  connect(&modes, &Modes::editorChanged, this, [this] {
    if (const Editor* editor = m_modes.editor())
      connect(editor, &Editor::changed, this, &ProblemsPanel::check, Qt::UniqueConnection);
    check();
  });
}

void ProblemsPanel::check() {
  const Editor* editor = m_modes.editor();
  if (editor == nullptr || editor->level() == m_checked) return;
  m_checked = editor->level();
  m_job.start([level = m_checked](const KeepGoing&) { return level->game().check(*level); },
              [this](std::vector<Problem> problems) { showProblems(std::move(problems)); });
}

int ProblemsPanel::chosenRow() const {
  return m_list->selectedItems().isEmpty() ? -1 : m_list->row(m_list->selectedItems().front());
}

void ProblemsPanel::showProblems(std::vector<Problem> problems) {
  const std::string_view chosenRule = chosenRow() >= 0 ? m_problems[chosenRow()].rule : "";
  m_problems = std::move(problems);
  const QSignalBlocker quiet(m_list);
  m_list->clear();
  for (const Problem& problem : m_problems) {
    const bool error = problem.severity == Severity::Error;
    auto* item = new QListWidgetItem(error ? icon("error", &Theme::error) : icon("warning", &Theme::warning),
                                     qt(problem.message), m_list);
    item->setSelected(problem.rule == chosenRule);
  }
  m_list->setVisible(!m_problems.empty());
  m_allClear->setVisible(m_problems.empty());
  highlight(chosenRow());
  emit counted(m_list->count());
}

void ProblemsPanel::highlight(int row) {
  if (Editor* editor = m_modes.editor())
    editor->setHighlighted(row < 0 ? std::vector<ThingId>() : m_problems[row].things);
}

void ProblemsPanel::leaveEvent(QEvent* /*event*/) { highlight(chosenRow()); }

}  // namespace levelscope
