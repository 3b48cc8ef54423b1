#include "app/debugger/breakpoints_panel.h"

#include <QPushButton>

#include "app/look/qt_text.h"
#include "app/widgets/key_names.h"

namespace levelscope {
namespace {

Comparison* comparisonIn(Breakpoint& breakpoint) {
  return std::visit(
      [](auto& trigger) -> Comparison* {
        if constexpr (requires { trigger.comparison; }) {
          return &trigger.comparison;
        } else {
          return nullptr;
        }
      },
      breakpoint.trigger);
}

}  // namespace

BreakpointsPanel::BreakpointsPanel(Session& session, Breakpoints& breakpoints)
    : SessionPanel(session, {&Session::gameChanged, &Session::selectionChanged}),
      m_breakpoints(breakpoints),
      m_remove(
          makeAction(this, {"removeBreakpoint", tr("Remove the Breakpoint"), "delete", {QKeySequence::Delete}}, [this] {
            if (m_list->currentRow() >= 0) m_breakpoints.remove(m_list->currentRow());
          })) {
  m_trigger->setObjectName("breakWhen");
  m_trigger->setAccessibleName(tr("Break when"));
  m_trigger->setMaxVisibleItems(24);
  m_trigger->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  m_operator->setObjectName("breakOperator");
  m_operator->setAccessibleName(tr("Comparison"));
  for (const std::string_view sign : Comparison::kSigns) m_operator->addItem(qt(sign));
  m_value->setObjectName("breakValue");
  m_value->setAccessibleName(tr("Value"));
  m_list->setObjectName("breakpoints");
  m_list->setAccessibleName(tr("Breakpoints"));
  m_remove->setShortcutContext(Qt::WidgetShortcut);
  m_list->addAction(m_remove);
  auto* addButton = new QPushButton(tr("Add"));
  addButton->setObjectName("addBreakpoint");

  auto* comparison = new QHBoxLayout;
  comparison->addWidget(m_operator);
  comparison->addWidget(m_value, 1);
  comparison->addWidget(addButton);
  comparison->addWidget(smallToolBar({m_remove}));
  QVBoxLayout* layout = column(this, 10, 6);
  layout->addWidget(plainLabel(tr("Break on"), "quiet"));
  layout->addWidget(m_trigger);
  layout->addLayout(comparison);
  layout->addWidget(m_list, 1);
  layout->addWidget(keyAdvice());

  connect(m_trigger, &QComboBox::currentIndexChanged, this, &BreakpointsPanel::showComparison);
  connect(addButton, &QPushButton::clicked, this, &BreakpointsPanel::add);
  connect(&breakpoints, &Breakpoints::changed, this, &BreakpointsPanel::refreshSoon);
  connect(m_list, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
    m_breakpoints.setEnabled(m_list->row(item), item->checkState() == Qt::Checked);
  });
}

QLabel* BreakpointsPanel::keyAdvice() {
  QLabel* label = plainLabel({}, "quiet");
  const auto advise = [label] {
    label->setText(tr("%1 continues to the next breakpoint, and %2 goes back to the last. Select a thing on "
                      "the canvas to break on it or on its fields.")
                       .arg(keyName("continue"), keyName("reverseContinue")));
  };
  advise();
  for (const char* name : {"continue", "reverseContinue"}) {
    if (const QAction* command = windowCommand(name)) connect(command, &QAction::changed, label, advise);
  }
  return label;
}

void BreakpointsPanel::refresh() {
  listTriggers();
  const QSignalBlocker quiet(m_list);
  const int current = m_list->currentRow();
  m_list->clear();
  for (const Breakpoint& breakpoint : m_breakpoints.list()) {
    (new QListWidgetItem(qt(breakpoint.title(session().run())), m_list))
        ->setCheckState(breakpoint.enabled ? Qt::Checked : Qt::Unchecked);
  }
  m_list->setCurrentRow(std::min(std::max(current, 0), m_list->count() - 1));
  m_remove->setEnabled(m_list->count() > 0);
}

void BreakpointsPanel::listTriggers() {
  const QString chosen = m_trigger->currentText();
  const Run& run = session().run();
  m_trigger->clear();
  m_triggers.clear();
  const auto offer = [this](const std::string& text, Breakpoint breakpoint) {
    m_triggers.push_back(std::move(breakpoint));
    m_trigger->addItem(qt(text));
  };
  const auto offerReadings = [&](const std::vector<Reading>& readings, std::optional<ThingId> thing) {
    for (const Reading& reading : readings) {
      const Watch watch{std::string(reading.name), thing};
      if (reading.text.empty())
        offer(thing ? watch.title(run) : say("Run: {}", watch.title(run)), {Breakpoint::OnReading{watch, {}}});
    }
  };
  const std::vector<EventKind>& kinds = run.level().game().info().events;
  for (std::size_t index = 0; index < kinds.size(); ++index) {
    const auto kind = static_cast<std::uint8_t>(index);
    offer(translated(kinds[kind].label), {Breakpoint::OnEvent{kind}});
    for (std::size_t field = 0; kinds[kind].use != EventKind::Use::Detail && field < kinds[kind].fields.size();
         ++field) {
      const NumbersKey& key = kinds[kind].fields[field];
      if (key.count == 1)
        offer(fmt::format("{}: {}", translated(kinds[kind].label), translated(key.key)),
              {Breakpoint::OnEventField{kind, field, {}}});
    }
  }
  offerReadings(run.readings(), std::nullopt);
  if (const auto thing = session().selected()) {
    const Breakpoint onThing{Breakpoint::OnThing{*thing}};
    offer(onThing.title(run), onThing);
    offerReadings(run.readingsOf(*thing), thing);
  }
  m_trigger->setCurrentIndex(std::max(0, m_trigger->findText(chosen)));
}

void BreakpointsPanel::showComparison() {
  const int index = m_trigger->currentIndex();
  const bool compares = index >= 0 && comparisonIn(m_triggers[index]) != nullptr;
  m_operator->setEnabled(compares);
  m_value->setEnabled(compares);
}

void BreakpointsPanel::add() {
  m_value->interpretText();
  Breakpoint breakpoint = m_triggers[m_trigger->currentIndex()];
  if (Comparison* comparison = comparisonIn(breakpoint))
    *comparison = {static_cast<Comparison::Operator>(m_operator->currentIndex()), m_value->value()};
  m_breakpoints.add(std::move(breakpoint));
}

}  // namespace levelscope
