#include "app/shell/editor_controls.h"

#include <QActionGroup>

#include "app/look/icons.h"
#include "app/widgets/small_widgets.h"

namespace levelscope {
namespace {

QIcon withKeyBadge(const QIcon& picture, const QString& key) {
  if (key.size() != 1) return picture;
  return paintedIcon([picture, key](QPainter& painter, const QRectF& rect) {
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

/// Keeps the action's key in the corner of its picture, also when the user changes it.
void badgeWithKey(QAction* action) {
  const auto draw = [action, picture = action->icon(), shown = std::make_shared<std::optional<QString>>()] {
    const QString key = action->shortcut().toString();
    if (std::exchange(*shown, key) != key) action->setIcon(withKeyBadge(picture, key));
  };
  draw();
  QObject::connect(action, &QAction::changed, action, draw);
}

// Unlike `clear`, this never deletes them.
void replaceActions(QWidget& widget, const QList<QAction*>& actions) {
  for (QAction* old : widget.actions()) widget.removeAction(old);
  widget.addActions(actions);
}

}  // namespace

EditorControls::EditorControls(Modes& modes) : m_modes(modes) {
  m_toolColumn->setObjectName("toolColumn");
  m_toolColumn->setOrientation(Qt::Vertical);
  m_toolColumn->setIconSize({20, 20});
  m_toolColumn->setAccessibleName(tr("Tools"));
  m_palette->setAccessibleName(tr("Palette"));
  m_palette->setObjectName("swatches");
  m_palette->setIconSize({24, 24});
  m_optionsRow->setObjectName("optionsRow");
  m_optionsRow->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  column(m_optionsRow);
  connect(&modes, &Modes::editorCreated, this, &EditorControls::create);
  connect(&modes, &Modes::changed, this, &EditorControls::refresh);
  show(nullptr);
}

void EditorControls::create(const Game& game, Editor& editor) {
  const Controls& controls = m_controls[&editor] = {actionsFor(editor, editor.tools(), &Editor::setTool),
                                                    actionsFor(editor, editor.swatches(), &Editor::setSwatch),
                                                    editor.createCommands(), editor.createOptionsBar()};
  editor.setToolActions(controls.tools);
  std::ranges::for_each(controls.swatches, badgeWithKey);
  if (controls.options != nullptr) {
    m_optionsRow->layout()->addWidget(controls.options);
    controls.options->hide();
  }
  emit actionsCreated(game, controls.tools + controls.swatches + controls.commands);
}

QList<QAction*> EditorControls::actionsFor(Editor& editor, const std::vector<Choice>& choices,
                                           void (Editor::*choose)(int)) {
  auto* group = new QActionGroup(this);
  for (int index = 0; index < std::ssize(choices); ++index) {
    const Choice& choice = choices[index];
    QAction* action = makeAction(group, {"", choice.name, {}, {choice.key}}, [this, &editor, choose, index] {
      m_modes.focusCanvas();
      (editor.*choose)(index);
    });
    action->setObjectName((choose == &Editor::setTool ? "tool" : "swatch") + QString::number(index + 1));
    action->setIcon(choice.icon);
    action->setCheckable(true);
  }
  return group->actions();
}

void EditorControls::refresh() {
  const Editor* editor = m_modes.isEditing() ? m_modes.editor() : nullptr;
  if (editor != m_shown) show(editor);
  if (editor == nullptr) return;
  const Controls& controls = m_controls[editor];
  if (QAction* tool = controls.tools.value(editor->tool())) tool->setChecked(true);
  if (QAction* swatch = controls.swatches.value(editor->swatch())) swatch->setChecked(true);
}

// An action's shortcut works only while a menu or a visible widget holds it.
void EditorControls::show(const Editor* editor) {
  if (QWidget* old = m_controls[std::exchange(m_shown, editor)].options) old->hide();
  const Controls& controls = m_controls[editor];
  replaceActions(*m_toolColumn, controls.tools);
  replaceActions(*m_palette, controls.swatches);
  replaceActions(m_toolsMenu, controls.tools);
  if (!controls.swatches.isEmpty()) m_toolsMenu.addSeparator();
  m_toolsMenu.addActions(controls.swatches);
  replaceActions(m_levelMenu, controls.commands);
  m_toolsMenu.menuAction()->setEnabled(editor != nullptr);
  m_levelMenu.menuAction()->setEnabled(!controls.commands.isEmpty());
  if (controls.options != nullptr) controls.options->show();
  m_optionsRow->setHidden(controls.options == nullptr);
  m_toolColumn->setHidden(editor == nullptr);
}

}  // namespace levelscope
