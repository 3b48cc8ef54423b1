#include "app/shell/tool_strip.h"

#include <QMenu>

#include "app/look/icons.h"
#include "app/widgets/small_widgets.h"

namespace levelscope {
namespace {

QIcon withKeyBadge(const Choice& choice) {
  return paintedIcon([picture = choice.icon, key = choice.key.toString()](QPainter& painter, const QRectF& rect) {
    picture.paint(&painter, rect.toRect());
    const double side = rect.width() * 0.44;
    const QRectF badge(rect.bottomRight() - QPointF(side, side), rect.bottomRight());
    painter.setPen(Qt::NoPen);
    painter.setBrush(Theme::current().window);
    painter.drawRoundedRect(badge, side / 3, side / 3);
    painter.setFont(interfaceFont(static_cast<int>(side * 0.88), QFont::DemiBold));
    painter.setPen(Theme::current().text);
    painter.drawText(badge, Qt::AlignCenter | Qt::TextDontClip, key);
  });
}

}  // namespace

ToolStrip::ToolStrip(Modes& modes, QToolBar& bar, QAction* before, QMenu& menu)
    : QObject(&bar), m_modes(modes), m_bar(bar), m_before(before), m_menu(menu) {
  connect(&modes, &Modes::editorChanged, this, &ToolStrip::rebuild);
  connect(&modes, &Modes::changed, this, &ToolStrip::refresh);
  refresh();
}

void ToolStrip::rebuild() {
  qDeleteAll(m_tools.actions() + m_swatches.actions());
  if (const Editor* editor = m_modes.editor()) {
    fill(m_tools, editor->tools(), &Editor::setTool, false);
    fill(m_swatches, editor->swatches(), &Editor::setSwatch, true);
  }
}

void ToolStrip::fill(QActionGroup& group, const std::vector<Choice>& choices, void (Editor::*choose)(int),
                     bool showKeys) {
  for (int index = 0; index < std::ssize(choices); ++index) {
    const Choice& choice = choices[index];
    QAction* action = makeAction(&group, {"", choice.name, {}, {choice.key}},
                                 [this, choose, index] { (m_modes.editor()->*choose)(index); });
    action->setIcon(showKeys ? withKeyBadge(choice) : choice.icon);
    action->setCheckable(true);
  }
  auto* separator = new QAction(&group);
  separator->setSeparator(true);
  const QList<QAction*> actions = QList{separator} + group.actions().first(std::ssize(choices));
  m_bar.insertActions(m_before, actions);
  m_menu.addActions(actions);
}

void ToolStrip::refresh() {
  m_tools.setVisible(m_modes.isEditing());
  m_swatches.setVisible(m_modes.isEditing());
  m_menu.menuAction()->setEnabled(m_modes.isEditing());
  if (const Editor* editor = m_modes.editor()) {
    m_tools.actions()[editor->tool()]->setChecked(true);
    m_swatches.actions()[editor->swatch()]->setChecked(true);
  }
}

}  // namespace levelscope
