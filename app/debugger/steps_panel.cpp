#include "app/debugger/steps_panel.h"

#include <QHeaderView>
#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include "app/debugger/label_slot.h"
#include "app/look/icons.h"
#include "app/look/qt_text.h"
#include "app/widgets/key_names.h"
#include "app/widgets/small_widgets.h"
#include "core/base/text.h"

namespace levelscope {
namespace {

constexpr int kIndent = 12;
constexpr int kArrowWidth = 18;
constexpr int kRowHeight = 20;

int textLeftOf(const QModelIndex& index) { return kArrowWidth + kIndent * index.data(StepsModel::DepthRole).toInt(); }

class StepDelegate final : public QStyledItemDelegate {
 public:
  using QStyledItemDelegate::QStyledItemDelegate;

  void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
    const Theme& theme = Theme::current();
    const QRect text = option.rect.adjusted(index.row() == 0 ? 10 : textLeftOf(index), 0, -4, 0);
    if (option.state.testFlag(QStyle::State_Selected)) painter->fillRect(option.rect, theme.selection);
    if (index.data(StepsModel::InvolvedRole).toBool()) {
      painter->fillRect(option.rect, withAlpha(theme.warning, 0.12));
      painter->fillRect(QRect(option.rect.topLeft(), QSize(3, option.rect.height())), theme.warning);
    }
    const auto fold = static_cast<StepsModel::Fold>(index.data(StepsModel::FoldRole).toInt());
    if (fold != StepsModel::Fold::Leaf)
      (fold == StepsModel::Fold::Open ? m_open : m_closed)
          .paint(painter, text.left() - 13, text.center().y() - 4, 10, 10);
    const int depth = index.data(StepsModel::DepthRole).toInt();
    // Steps after the cursor have not happened yet.
    const int currentRow = static_cast<const QAbstractItemView*>(option.widget)->currentIndex().row();
    painter->setPen(currentRow > 0 && index.row() > currentRow ? theme.dimText : theme.text);
    painter->setFont(interfaceFont(12, depth == 0 ? QFont::DemiBold : QFont::Normal));
    const bool wraps = text.height() > kRowHeight;
    // A wrapped line ends short, at a word.
    const int room = wraps ? 2 * text.width() - 40 : text.width();
    painter->drawText(text, Qt::AlignVCenter | (wraps ? Qt::TextWordWrap : Qt::TextSingleLine),
                      painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideRight, room));
  }

 private:
  QIcon m_open = icon("chevron-down", &Theme::dimText);
  QIcon m_closed = icon("chevron-right", &Theme::dimText);
};

}  // namespace

StepsPanel::StepsPanel(Session& session, const QList<QAction*>& stepActions)
    : SessionPanel(session, {&Session::moved, &Session::stepChanged, &Session::selectionChanged, &Session::stateChanged,
                             &Session::traced}),
      m_position(narrowLabel("quiet")),
      m_current(plainLabel({}, "answer")) {
  m_view->setObjectName("steps");
  m_view->setAccessibleName(tr("Steps of this frame"));
  m_view->setModel(&m_model);
  m_view->setItemDelegate(new StepDelegate(this));
  m_view->setShowGrid(false);
  m_view->setTabKeyNavigation(false);
  m_view->setSelectionMode(QAbstractItemView::SingleSelection);
  m_view->horizontalHeader()->hide();
  m_view->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
  m_view->verticalHeader()->hide();
  m_view->verticalHeader()->setMinimumSectionSize(kRowHeight);
  m_view->verticalHeader()->setDefaultSectionSize(kRowHeight);
  m_view->installEventFilter(this);
  m_view->viewport()->installEventFilter(this);
  m_position->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  m_position->setContentsMargins(0, 0, 10, 0);

  m_onlySelected->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

  auto* top = new QHBoxLayout;
  top->addWidget(smallToolBar(stepActions));
  top->addWidget(new LabelSlot(m_position, 22), 1);
  QVBoxLayout* bottom = column(nullptr, 8, 6);
  bottom->addWidget(m_onlySelected);
  bottom->addWidget(new LabelSlot(m_current, 64));
  QVBoxLayout* layout = column(this);
  layout->addLayout(top);
  layout->addWidget(m_view, 1);
  layout->addLayout(bottom);

  connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this,
          [this, &session](const QModelIndex& index, const QModelIndex& before) {
            // The rows in between change from yet to happen to happened, or back.
            m_view->viewport()->update(before.row() > 0 && index.row() > 0
                                           ? m_view->visualRect(index) | m_view->visualRect(before)
                                           : m_view->viewport()->rect());
            if (!m_following && index.isValid()) session.setStep(m_model.stepAt(index.row()));
          });
  connect(&m_model, &QAbstractItemModel::modelReset, this, &StepsPanel::wrapLongRows);
  connect(m_view, &QTableView::doubleClicked, this, [this](const QModelIndex& index) { toggle(index.row()); });
  connect(m_onlySelected, &QCheckBox::toggled, this, [this](bool only) {
    m_model.showOnlyInvolved(only);
    refreshSoon();
  });
}

void StepsPanel::refresh() {
  const QScopedValueRollback following(m_following, true);
  const std::shared_ptr<const Trace> trace = session().traceAtHand();
  if (!trace) {
    if (!session().isCatchingUp()) showNoTrace();
    return;
  }
  const std::optional<ThingId> selected = session().selected();
  const bool fresh = trace.get() != m_model.trace();
  if (fresh) m_model.setTrace(trace, tr("Frame %1 as a whole").arg(session().run().frame()), selected);
  const std::vector<std::uint32_t>& involved = m_model.involvedSteps();
  m_onlySelected->setVisible(!involved.empty());
  if (selected)
    m_onlySelected->setText(
        tr("Only the %1 about %2")
            .arg(qt(counted(std::ssize(involved), "step")), withoutMnemonics(qt(session().run().nameOf(*selected)))));

  const std::optional<std::size_t> step = session().step();
  const QModelIndex current = m_model.index(step ? m_model.reveal(*step) : 0);
  m_view->setCurrentIndex(current);
  // What comes next stays in sight.
  m_view->scrollTo(m_model.index(std::min(current.row() + 3, m_model.rowCount({}) - 1)));
  m_view->scrollTo(fresh && !involved.empty() ? m_model.index(m_model.reveal(involved.front())) : current);
  m_position->setText(step ? tr("%1 of %2").arg(*step + 1).arg(trace->size())
                           : qt(counted(std::ssize(*trace), "step")));
  m_current->setText(
      step ? qt(trace->describe(*step))
      : trace->size() == 0
          ? tr("The run is over. Press “%1” to go back a frame, or “%2” for the last event.")
                .arg(keyName("previousFrame"), keyName("previousEvent"))
          : tr("Press “%1” to go through this frame a step at a time, or choose a row.").arg(keyName("stepInto")));
}

void StepsPanel::showNoTrace() {
  m_model.clear();
  m_onlySelected->hide();
  m_position->clear();
  m_current->setText(
      session().tracingWasCancelled()
          ? tr("Tracing was cancelled. Press “%1” to trace this frame after all.").arg(keyName("stepInto"))
          : tr("Tracing this frame…"));
}

// Only in a short list, since every row must be measured.
void StepsPanel::wrapLongRows() {
  constexpr int kMostWrapped = 24;
  const int rows = m_model.rowCount({});
  const QFontMetrics metrics(interfaceFont(12, QFont::DemiBold));
  for (int row = 1; row < std::min(rows, kMostWrapped); ++row) {
    const QModelIndex index = m_model.index(row);
    const bool fits =
        rows > kMostWrapped ||
        textLeftOf(index) + metrics.horizontalAdvance(index.data().toString()) + 4 < m_view->viewport()->width();
    m_view->setRowHeight(row, fits ? kRowHeight : kRowHeight + metrics.lineSpacing());
  }
}

void StepsPanel::toggle(int row) {
  const QScopedValueRollback following(m_following, true);
  const int scrolled = m_view->verticalScrollBar()->value();
  m_model.toggle(row);
  m_view->setCurrentIndex(m_model.index(row));
  m_view->verticalScrollBar()->setValue(scrolled);
  session().setStep(m_model.stepAt(row));
}

bool StepsPanel::eventFilter(QObject* watched, QEvent* event) {
  if (watched == m_view->viewport() && event->type() == QEvent::Resize) wrapLongRows();
  if (watched == m_view->viewport() && event->type() == QEvent::MouseButtonPress) {
    const QPoint at = static_cast<QMouseEvent*>(event)->pos();
    const QModelIndex index = m_view->indexAt(at);
    if (index.row() <= 0 || at.x() >= textLeftOf(index)) return false;
    toggle(index.row());
    return true;
  }
  if (watched != m_view || event->type() != QEvent::KeyPress) return false;
  const int key = static_cast<QKeyEvent*>(event)->key();
  if (key != Qt::Key_Left && key != Qt::Key_Right) return false;
  const bool open = static_cast<StepsModel::Fold>(m_view->currentIndex().data(StepsModel::FoldRole).toInt()) ==
                    StepsModel::Fold::Open;
  if (open == (key == Qt::Key_Left)) toggle(m_view->currentIndex().row());
  return true;
}

}  // namespace levelscope
