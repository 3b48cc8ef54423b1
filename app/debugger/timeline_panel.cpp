#include "app/debugger/timeline_panel.h"

#include <QComboBox>

#include "app/debugger/label_slot.h"
#include "app/debugger/timeline_view.h"

namespace levelscope {

TimelinePanel::TimelinePanel(Session& session, DebugCommands& commands) {
  auto* speed = new QComboBox;
  speed->setObjectName("speed");
  speed->setAccessibleName(tr("Speed"));
  speed->setToolTip(tr("Speed of play"));
  speed->setFocusPolicy(Qt::TabFocus);
  for (const double factor : {0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0})
    speed->addItem(QString("%1×").arg(factor), factor);
  connect(speed, &QComboBox::activated, this,
          [speed, &session] { session.clock().setSpeed(speed->currentData().toDouble()); });
  const auto showSpeed = [speed, &session] { speed->setCurrentIndex(speed->findData(session.clock().speed())); };
  connect(&session, &Session::stateChanged, this, showSpeed);
  showSpeed();

  QLabel* position = narrowLabel("quiet");
  position->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  const auto showPosition = [position, &session] {
    position->setText(tr("Frame %1 of %2  ·  %3 s")
                          .arg(session.frame())
                          .arg(session.timeline().length())
                          .arg(static_cast<double>(session.frame()) / kFramesPerSecond, 0, 'f', 2));
  };
  connect(&session, &Session::moved, this, showPosition);
  connect(&session, &Session::timelineReplaced, this, showPosition);
  if (session.isActive()) showPosition();

  auto* top = new QHBoxLayout;
  top->setContentsMargins(2, 1, 12, 0);
  top->addWidget(smallToolBar(commands.transportActions()));
  top->addWidget(speed);
  top->addWidget(new LabelSlot(position, 22), 1);
  QVBoxLayout* layout = column(this);
  layout->addLayout(top);
  layout->addWidget(new TimelineView(session, commands), 1);
}

}  // namespace levelscope
