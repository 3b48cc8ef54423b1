#include "app/debugger/what_if_panel.h"

#include "app/look/qt_text.h"
#include "app/widgets/flat_table.h"
#include "app/widgets/key_names.h"
#include "app/widgets/small_widgets.h"

namespace levelscope {
namespace {

constexpr std::size_t kMostDifferences = 100;

}  // namespace

WhatIfPanel::WhatIfPanel(Session& session)
    : SessionPanel(session, {&Session::moved, &Session::ghostChanged, &Session::stateChanged}),
      m_summary(plainLabel({}, "answer")),
      m_caption(plainLabel({}, "quiet")),
      m_table(flatTable({tr("Field"), tr("Now"), tr("Earlier")})) {
  m_goTo->setObjectName("goToDifference");
  m_return->setObjectName("undoBranch");
  m_table->setObjectName("differences");
  m_table->setAccessibleName(tr("Fields that differ"));
  auto* buttons = new QHBoxLayout;
  for (QPushButton* button : {m_goTo, m_return, m_drop}) {
    button->setStyleSheet("padding: 4px 7px; font-size: 12px");
    buttons->addWidget(button);
  }
  buttons->addStretch();
  m_table->setFont(interfaceFont(12));
  QVBoxLayout* layout = column(this, 10, 6);
  layout->addWidget(m_summary);
  layout->addLayout(buttons);
  layout->addWidget(m_caption);
  layout->addWidget(m_table, 1);
  layout->addStretch();

  connect(m_goTo, &QPushButton::clicked, this, [this, &session] { session.seek(firstDifference().value_or(0)); });
  connect(&session, &Session::stopped, &m_job, &Job::cancel);
  connect(m_return, &QPushButton::clicked, &session, &Session::returnToGhost);
  connect(m_drop, &QPushButton::clicked, &session, &Session::dropGhost);
  for (const auto chosen : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated}) {
    connect(m_table, chosen, this, [&session](const QTreeWidgetItem* item) {
      if (const QVariant thing = item->data(0, Qt::UserRole); thing.isValid()) session.select(thing.toUInt());
    });
  }
}

std::optional<Frame> WhatIfPanel::firstDifference() const {
  const Ghost* ghost = session().ghost();
  return ghost == nullptr ? std::nullopt : ghost->divergence().value_or(Divergence()).frame;
}

QString WhatIfPanel::summary() const {
  const Ghost* ghost = session().ghost();
  if (ghost == nullptr) {
    return tr("Press %1 to take over from this frame. Or change a property, or press %2 and edit the level: the "
              "same inputs replay to this frame.\n\n"
              "The run as it was stays as a ghost, and what differs is listed here.")
        .arg(keyName("takeOver"), keyName("editInDebug"));
  }
  const std::optional<Divergence>& divergence = ghost->divergence();
  if (!divergence) return tr("Comparing the two runs…");
  if (divergence->startsDiffer) {
    return divergence->frame
               ? tr("The edit changed the start. Play first goes differently at frame %1.").arg(*divergence->frame)
               : tr("The edit changed the start, but the same events happen throughout.");
  }
  return divergence->frame ? tr("The two runs first differ at frame %1.").arg(*divergence->frame)
                           : tr("The two runs are the same, as far as both go.");
}

void WhatIfPanel::refresh() {
  const Ghost* ghost = session().ghost();
  m_summary->setText(summary());
  m_goTo->setVisible(firstDifference().has_value());
  m_return->setVisible(ghost != nullptr && ghost->cause() == Ghost::Cause::Branch);
  for (QWidget* each : std::initializer_list<QWidget*>{m_drop, m_caption, m_table}) each->setVisible(ghost != nullptr);
  if (ghost == nullptr || ghost->run() == nullptr) return;
  const Snapshot now = session().run().clone();
  const Snapshot earlier = ghost->run()->clone();
  m_job.start([now, earlier](const KeepGoing&) { return differencesBetween(*now, *earlier, kMostDifferences); },
              [this, frame = now->frame()](const std::vector<Difference>& differences) {
                showDifferences(differences, frame);
              });
}

void WhatIfPanel::showDifferences(const std::vector<Difference>& differences, Frame frame) {
  m_caption->setText((differences.empty()                     ? tr("No field differs at frame %1.")
                      : differences.size() < kMostDifferences ? tr("Fields that differ at frame %1:")
                                                              : tr("The first of the fields that differ at frame %1:"))
                         .arg(frame));
  m_table->clear();
  for (const Difference& difference : differences) {
    auto* item = new QTreeWidgetItem(m_table, {qt(difference.field), qt(difference.now), qt(difference.earlier)});
    item->setToolTip(0, plainToolTip(qt(difference.field)));
    if (difference.thing) item->setData(0, Qt::UserRole, *difference.thing);
  }
  finishRows(*m_table, m_table->topLevelItemCount());
}

}  // namespace levelscope
