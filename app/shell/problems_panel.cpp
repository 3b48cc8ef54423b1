#include "app/shell/problems_panel.h"

#include <QPushButton>
#include <QStyledItemDelegate>

#include "app/look/icons.h"
#include "app/look/qt_text.h"
#include "app/widgets/small_widgets.h"

namespace levelscope {

namespace {

constexpr int kFixWidthRole = Qt::UserRole;

/// Keeps the right end of a row clear for its button.
class ProblemDelegate final : public QStyledItemDelegate {
 public:
  using QStyledItemDelegate::QStyledItemDelegate;

  QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
    return QStyledItemDelegate::sizeHint(besideFix(option, index), index).expandedTo({0, 28});
  }
  void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
    QStyledItemDelegate::paint(painter, besideFix(option, index), index);
  }
  void updateEditorGeometry(QWidget* button, const QStyleOptionViewItem& option,
                            const QModelIndex& index) const override {
    button->setGeometry(besideFix(option, index).rect.right() + 6, option.rect.center().y() - 11,
                        button->sizeHint().width(), 24);
  }

 private:
  static QStyleOptionViewItem besideFix(QStyleOptionViewItem option, const QModelIndex& index) {
    option.rect.adjust(0, 0, -index.data(kFixWidthRole).toInt(), 0);
    return option;
  }
};

}  // namespace

ProblemsPanel::ProblemsPanel(Workspace& workspace, Modes& modes, Canvas& canvas, Feedback& feedback)
    : m_workspace(workspace),
      m_modes(modes),
      m_allClear(
          plainLabel(tr("No problems found. Choose Play to try this level, or Debug to step through it."), "quiet")),
      m_feedback(feedback) {
  m_patience.setSingleShot(true);
  m_patience.setInterval(150);
  connect(&m_patience, &QTimer::timeout, this, &ProblemsPanel::checkAfresh);
  m_list->setObjectName("problems");
  m_list->setAccessibleName(tr("Problems"));
  m_list->setMouseTracking(true);
  m_list->setWordWrap(true);
  m_list->setResizeMode(QListView::Adjust);
  m_list->setItemDelegate(new ProblemDelegate(m_list));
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
    if (row < 0 || m_problems[row].things.empty() || m_modes.editor() == nullptr) return;
    m_modes.editor()->goTo(m_problems[row].things.front());
    if (const auto area = m_modes.editor()->shownAreaOf(m_problems[row].things.front())) canvas.reveal(*area);
  });
  connect(&workspace, &Workspace::levelChosen, this, [this] {
    if (const Editor* editor = m_modes.editor())
      connect(editor, &Editor::changed, this, &ProblemsPanel::check, Qt::UniqueConnection);
    checkAfresh();
  });
}

void ProblemsPanel::check() {
  if (m_modes.editor() == nullptr || m_modes.editor()->level() == m_checked) return;
  // A check under way is given a moment, or a drag on a large level would set one off for each of its moves.
  if (!m_job.isRunning()) {
    checkAfresh();
  } else if (!m_patience.isActive()) {
    m_patience.start();
  }
}

void ProblemsPanel::checkAfresh() {
  m_patience.stop();
  const LevelPtr level = m_modes.editor() != nullptr ? m_modes.editor()->level() : nullptr;
  if (std::exchange(m_checked, level) == level) return;
  m_job.cancel();
  if (!level) return;
  m_job.start([level](const KeepGoing& /*keepGoing*/) { return level->game().check(*level); },
              [this](std::vector<Problem> problems) {
                showProblems(std::move(problems), m_checked);
                check();
              });
}

void ProblemsPanel::applyFix(const Fix& fix) {
  Document& document = *m_workspace.current();
  const auto work = [before = document.pack(), index = document.currentIndex(),
                     fix](const KeepGoing& keepGoing) -> std::optional<Result<PackChange>> {
    Pack pack = before;
    LevelPtr& level = pack.levels[index];
    if (!runWhile([&] { return keepGoing(0); }, [&] { level = fix.apply(*level); })) return std::nullopt;
    return PackChange{std::move(pack)};
  };
  m_editor.run(document, qt(fix.label), 0, work, [](const Result<void>&) {});
}

int ProblemsPanel::chosenRow() const {
  return m_list->selectedItems().isEmpty() ? -1 : m_list->row(m_list->selectedItems().front());
}

void ProblemsPanel::showProblems(std::vector<Problem> problems, const LevelPtr& level) {
  const std::string_view chosenRule = chosenRow() >= 0 ? m_problems[chosenRow()].rule : "";
  m_problems = std::move(problems);
  const QSignalBlocker quiet(m_list);
  m_list->clear();
  for (const Problem& problem : m_problems) {
    const bool error = problem.severity == Severity::Error;
    auto* item = new QListWidgetItem(error ? icon("error", &Theme::error) : icon("warning", &Theme::warning),
                                     qt(problem.message), m_list);
    item->setSelected(problem.rule == chosenRule);
    item->setData(Qt::AccessibleDescriptionRole, error ? tr("Error") : tr("Warning"));
    if (problem.fix) offerFix(item, problem, level);
  }
  m_list->setVisible(!m_problems.empty());
  m_allClear->setVisible(m_problems.empty());
  highlight(chosenRow());
  emit counted(m_list->count());
}

void ProblemsPanel::offerFix(QListWidgetItem* item, const Problem& problem, const LevelPtr& level) {
  auto* button = new QPushButton(withoutMnemonics(qt(problem.fix->label)), m_list);
  button->setObjectName("fix");
  button->setFocusPolicy(Qt::TabFocus);
  item->setData(kFixWidthRole, button->sizeHint().width() + 10);
  m_list->setItemWidget(item, button);
  connect(button, &QPushButton::clicked, this, [this, fix = *problem.fix, level] {
    m_modes.focusCanvas();
    // The list is a moment behind an edit, and its fixes are for the version that was checked.
    if (m_workspace.current()->level() == level) applyFix(fix);
  });
}

void ProblemsPanel::highlight(int row) {
  if (Editor* editor = m_modes.editor())
    editor->setHighlighted(row < 0 ? std::vector<ThingId>() : m_problems[row].things);
}

void ProblemsPanel::leaveEvent(QEvent* /*event*/) { highlight(chosenRow()); }

}  // namespace levelscope
