#include "app/shell/main_bar.h"

#include <QFrame>
#include <QHBoxLayout>
#include <QToolButton>

namespace levelscope {
namespace {

QWidget* modeSwitch(const QList<QAction*>& modes) {
  auto* frame = new QFrame;
  frame->setObjectName("modes");
  auto* row = new QHBoxLayout(frame);
  row->setContentsMargins(2, 2, 2, 2);
  row->setSpacing(0);
  for (QAction* action : modes) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setIconSize({18, 18});
    button->setFocusPolicy(Qt::NoFocus);
    row->addWidget(button);
  }
  return frame;
}

}  // namespace

MainBar::MainBar(const Contents& contents) {
  setObjectName("mainBar");
  setMovable(false);
  // Whatever the palette holds, so that the canvas never jumps.
  setFixedHeight(48);
  setIconSize({24, 24});
  addWidget(modeSwitch(contents.modes));
  for (QAction* action : contents.labelled) {
    addAction(action);
    static_cast<QToolButton*>(widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
  }
  addWidget(contents.palette);
  auto* spring = new QWidget;
  spring->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
  addWidget(spring);
  for (const QList<QAction*>& group : contents.groups) {
    if (&group != &contents.groups.front()) addSeparator();
    addActions(group);
  }
}

}  // namespace levelscope
