#include "app/debugger/inspector_panel.h"

#include <QHeaderView>

#include "app/debugger/label_slot.h"
#include "app/look/qt_text.h"
#include "app/widgets/flat_table.h"
#include "app/widgets/small_widgets.h"

namespace levelscope {
namespace {

enum Tab : std::uint8_t { FieldsTab, ChoicesTab, HistoryTab };
enum FieldColumn : std::uint8_t { NameColumn, ValueColumn, WasColumn, PlotColumn };
constexpr std::size_t kMostRows = 300;

}  // namespace

InspectorPanel::InspectorPanel(Session& session, Breakpoints& breakpoints, Plots& plots)
    : SessionPanel(session, {&Session::moved, &Session::selectionChanged, &Session::stateChanged, &Session::traced,
                             &Session::previousFound}),
      m_plots(plots),
      m_title(narrowLabel("heading")),
      m_answer(plainLabel({}, "answer")),
      m_footnote(plainLabel({}, "quiet")),
      m_break(makeAction(this, {"breakOnThing", InspectorPanel::tr("Break on Any Event of This"), "breakpoint"},
                         [&session, &breakpoints] {
                           if (const auto thing = session.selected()) breakpoints.add({Breakpoint::OnThing{*thing}});
                         })),
      m_fields(flatTable({InspectorPanel::tr("Field"), InspectorPanel::tr("Now"), InspectorPanel::tr("Was"),
                          InspectorPanel::tr("Plot")})),
      m_choices(flatTable({})),
      m_historyTable(flatTable({InspectorPanel::tr("Event"), InspectorPanel::tr("Frame")})) {
  m_answer->setAccessibleName(InspectorPanel::tr("Why"));
  m_answer->setFont(interfaceFont(12));
  m_fields->setAccessibleName(InspectorPanel::tr("Fields"));
  m_choices->setAccessibleName(InspectorPanel::tr("Choices weighed"));
  m_historyTable->setAccessibleName(InspectorPanel::tr("History"));
  m_tabs->setAccessibleName(InspectorPanel::tr("Inspector"));
  m_fields->setObjectName("fields");
  m_choices->setObjectName("choices");
  m_historyTable->setObjectName("history");

  m_choices->header()->setSectionResizeMode(QHeaderView::Stretch);
  m_choices->setSortingEnabled(true);
  m_choices->sortByColumn(-1, Qt::DescendingOrder);
  for (QTreeWidget* table : {m_fields, m_choices, m_historyTable}) table->setFont(interfaceFont(12));
  m_tabs->addTab(m_fields, InspectorPanel::tr("Fields"));
  auto* choicesPage = new QWidget;
  QVBoxLayout* choices = column(choicesPage, 0, 4);
  choices->addWidget(m_choices);
  choices->addWidget(new LabelSlot(m_footnote, 36));
  m_footnote->setContentsMargins(6, 0, 6, 6);
  m_footnote->setFont(interfaceFont(11));
  m_tabs->addTab(choicesPage, {});
  m_tabs->addTab(m_historyTable, InspectorPanel::tr("History"));

  auto* heading = new QHBoxLayout;
  m_title->setMinimumHeight(32);
  heading->addWidget(m_title, 1);
  heading->addWidget(smallToolBar({m_break}));
  QVBoxLayout* top = column(nullptr, 0, 2);
  top->setContentsMargins(10, 0, 8, 6);
  top->addLayout(heading);
  top->addWidget(m_answer);
  QVBoxLayout* layout = column(this);
  layout->addLayout(top);
  layout->addWidget(m_tabs, 1);

  connect(&session, &Session::stopped, this, &InspectorPanel::forget);
  connect(&session, &Session::timelineReplaced, this, &InspectorPanel::forget);
  connect(&session, &Session::selectionChanged, this, &InspectorPanel::forget);
  connect(m_tabs, &QTabWidget::currentChanged, this, &InspectorPanel::refreshSoon);
  const auto togglePlot = [this, &session](const QTreeWidgetItem* item) {
    m_plots.toggle({item->data(NameColumn, Qt::UserRole).toString().toStdString(), session.selected()});
    refreshSoon();
  };
  connect(m_fields, &QTreeWidget::itemClicked, this, [togglePlot](const QTreeWidgetItem* item, int column) {
    if (column == PlotColumn) togglePlot(item);
  });
  QAction* plot =
      makeAction(this, {"plotField", InspectorPanel::tr("Plot the Field"), {}, {Qt::Key_Return, Qt::Key_Enter}},
                 [this, togglePlot] {
                   if (m_fields->currentItem() != nullptr) togglePlot(m_fields->currentItem());
                 });
  plot->setShortcutContext(Qt::WidgetShortcut);
  m_fields->addAction(plot);
  connect(m_choices, &QTreeWidget::itemActivated, this,
          [&session](const QTreeWidgetItem* item) { session.select(item->data(0, Qt::UserRole).toUInt()); });
  for (const auto chosen : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated})
    connect(m_historyTable, chosen, this,
            [&session](const QTreeWidgetItem* item) { session.seek(item->text(1).toInt()); });
}

void InspectorPanel::forget() {
  m_historyJob.cancel();
  m_answersJob.cancel();
  m_historySubject.reset();
  m_answersSubject.reset();
  m_history.clear();
  m_earlierAnswers.clear();
}

void InspectorPanel::refresh() {
  if (waitsForTheCursor()) return;
  const std::optional<ThingId> thing = session().selected();
  m_title->setText(thing ? qt(session().run().nameOf(*thing)) : tr("This run"));
  m_break->setVisible(thing.has_value());

  if (thing && !session().isPlaying()) {
    findHistory(*thing);
    findEarlierAnswers(*thing);
  }
  // Asked for on every tab, since having it at hand also makes a frame back quick.
  const Snapshot previous = session().isPlaying() ? nullptr : session().previousRun();
  showAnswer();
  if (m_tabs->currentIndex() == FieldsTab) showFields(previous);
  showChoices();
  showHistory();
}

void InspectorPanel::findHistory(ThingId thing) {
  const Subject subject{thing, session().timeline().length()};
  if (m_historyJob.isRunning() || std::exchange(m_historySubject, subject) == subject) return;
  m_historyJob.start([timeline = session().timeline(),
                      thing](const KeepGoing& keepGoing) { return historyOf(timeline, thing, keepGoing); },
                     [this](std::vector<Remark> history) {
                       m_history = std::move(history);
                       m_answersSubject.reset();
                       refreshSoon();
                     });
}

void InspectorPanel::findEarlierAnswers(ThingId thing) {
  const Subject subject{thing, session().run().frame()};
  if (std::exchange(m_answersSubject, subject) == subject) return;
  const auto after = std::ranges::lower_bound(m_history, subject.frame, {}, &Remark::frame);
  const std::optional<Frame> lastOwn =
      after == m_history.begin() ? std::nullopt : std::optional(std::prev(after)->frame);
  m_answersJob.start(
      [timeline = session().timeline(), subject, lastOwn](const KeepGoing& keepGoing) {
        return earlierAnswers(timeline, subject.thing, lastOwn, subject.frame, keepGoing);
      },
      [this](std::vector<Remark> answers) {
        m_earlierAnswers = std::move(answers);
        refreshSoon();
      });
}

void InspectorPanel::showAnswer() {
  const std::optional<ThingId> thing = session().selected();
  if (!thing) {
    m_answer->setText(tr("Click anything on the canvas to see its fields, its history, and why it fared as it did."));
    return;
  }
  const std::shared_ptr<const Trace> trace = session().traceAtHand();
  if (!trace) {
    m_answer->setText(tr("This frame has not been traced yet."));
    return;
  }
  QStringList lines;
  if (const std::string now = trace->explain(*thing); !now.empty()) lines << qt(now);
  for (const Remark& remark : m_earlierAnswers) {
    if (remark.frame < session().run().frame() && !session().isPlaying())
      lines << tr("Frame %1: %2").arg(QString::number(remark.frame), qt(remark.text));
  }
  m_answer->setText(lines.isEmpty() ? tr("Nothing has happened to it so far.") : lines.join('\n'));
}

void InspectorPanel::showFields(const Snapshot& previous) {
  const std::optional<ThingId> thing = session().selected();
  const auto readingsIn = [&](const Run& run) { return thing ? run.readingsOf(*thing) : run.readings(); };

  const std::vector<Reading> before = previous ? readingsIn(*previous) : std::vector<Reading>();
  int row = 0;
  for (const Reading& reading : readingsIn(session().run())) {
    const auto old = std::ranges::find(before, reading.name, &Reading::name);
    const bool changed = old != before.end() && *old != reading;
    QTreeWidgetItem& item = rowOf(*m_fields, row++);
    item.setText(NameColumn, localised(reading.name));
    item.setData(NameColumn, Qt::UserRole, qt(reading.name));
    item.setText(ValueColumn, qt(reading.shown()));
    item.setText(WasColumn, changed ? qt(old->shown()) : QString());
    item.setForeground(ValueColumn, changed ? Theme::current().warning : Theme::current().text);
    item.setForeground(WasColumn, Theme::current().dimText);
    item.setIcon(PlotColumn, m_plots.isWatched({std::string(reading.name), thing}) ? m_plottedIcon : m_plotIcon);
  }
  finishRows(*m_fields, row);
}

// Each call to the tabs lays out the window again, even if it changes nothing.
void InspectorPanel::showTab(int tab, const std::optional<QString>& title) {
  if (m_tabs->isTabVisible(tab) != title.has_value()) m_tabs->setTabVisible(tab, title.has_value());
  if (title && m_tabs->tabText(tab) != *title) m_tabs->setTabText(tab, *title);
}

void InspectorPanel::showChoices() {
  const RunView view = session().view();
  const std::shared_ptr<const Trace> trace = view.trace != nullptr ? session().traceAtHand() : nullptr;
  if (trace && trace == m_choicesTrace.lock() && view.wholeFrame) return;
  const std::optional<FactTable> table = session().stage().table(view);
  showTab(ChoicesTab, table ? std::optional(table->title) : std::nullopt);
  if (!table || m_tabs->currentIndex() != ChoicesTab) return;
  m_choicesTrace = view.wholeFrame ? trace : nullptr;
  m_choices->setSortingEnabled(false);
  m_choices->setColumnCount(static_cast<int>(table->headings.size()));
  m_choices->setHeaderLabels(table->headings);
  m_footnote->setText(table->footnote);
  int row = 0;
  for (const FactTable::Row& each : table->rows) {
    QTreeWidgetItem& item = rowOf(*m_choices, row++);
    item.setData(0, Qt::UserRole, each.thing);
    for (int cell = 0; cell < table->headings.size(); ++cell) {
      item.setData(cell, Qt::DisplayRole, each.cells.value(cell));
      item.setForeground(cell, each.stressed ? Theme::current().good : Theme::current().text);
    }
  }
  finishRows(*m_choices, row);
  m_choices->setSortingEnabled(true);
}

void InspectorPanel::showHistory() {
  const QString title = m_historyJob.isRunning() ? tr("History…") : tr("History (%1)").arg(m_history.size());
  showTab(HistoryTab, session().selected() ? std::optional(title) : std::nullopt);
  if (m_tabs->currentIndex() != HistoryTab) return;
  // A long history shows the part around the cursor.
  const auto at = static_cast<std::size_t>(std::ranges::lower_bound(m_history, session().frame(), {}, &Remark::frame) -
                                           m_history.begin());
  const std::size_t first =
      m_history.size() <= kMostRows ? 0 : std::min(at - std::min(at, kMostRows / 2), m_history.size() - kMostRows);
  int row = 0;
  for (const Remark& remark : std::span(m_history).subspan(first, std::min(kMostRows, m_history.size()))) {
    QTreeWidgetItem& item = rowOf(*m_historyTable, row++);
    item.setText(0, qt(remark.text));
    item.setToolTip(0, plainToolTip(qt(remark.text)));
    item.setText(1, QString::number(remark.frame));
    item.setForeground(0, remark.frame > session().frame() ? Theme::current().dimText : Theme::current().text);
  }
  finishRows(*m_historyTable, row);
}

}  // namespace levelscope
