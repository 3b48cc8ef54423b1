#include "app/game/editor.h"

#include "app/game/heat_map.h"
#include "app/widgets/key_names.h"

namespace levelscope {

void Editor::setLevel(const LevelPtr& level, bool sameLevel) {
  if (level == m_level && sameLevel) return;
  m_button = Qt::NoButton;
  m_draft.reset();
  m_level = level;
  if (!sameLevel) {
    m_highlighted.clear();
    m_heat.clear();
  }
  levelReplaced(sameLevel);
  emit levelShown();
  emit changed();
}

void Editor::setTool(int tool) {
  finishGesture();
  m_tool = tool;
  emit choiceChanged();
  emit changed();
}

void Editor::setSwatch(int swatch) {
  m_swatch = swatch;
  swatchChosen();
  emit choiceChanged();
  emit changed();
}

void Editor::setToolActions(const QList<QAction*>& actions) {
  m_toolActions = actions;
  for (const QAction* action : actions) connect(action, &QAction::changed, this, &Editor::toolKeysChanged);
  emit toolKeysChanged();
}

QString Editor::keyOfTool(int tool) const {
  const QAction* action = m_toolActions.value(tool);
  return action != nullptr ? keyNameOf(*action) : tools()[tool].key.toString(QKeySequence::NativeText);
}

void Editor::setHighlighted(std::vector<ThingId> things) {
  if (things == m_highlighted) return;
  m_highlighted = std::move(things);
  emit changed();
}

void Editor::setHeat(const QString& title, std::vector<Heat> heat) {
  if (heat.empty() && m_heat.empty()) return;
  m_heatTitle = title;
  m_heat = std::move(heat);
  emit changed();
}

void Editor::setDraft(LevelPtr draft) {
  m_draft = std::move(draft);
  emit changed();
}

QRectF Editor::home() const { return m_ui.bounds(*level()); }
double Editor::largestScale() const { return m_ui.largestScale(); }

void Editor::paintLevel(const Surface& surface) { m_ui.paintLevel(surface, level(), GameUi::Detail::Editing); }
std::optional<QRectF> Editor::shownAreaOf(ThingId thing) const { return m_ui.areaOf(*level(), thing); }

void Editor::paint(const Surface& surface) {
  paintLevel(surface);
  if (!m_heat.empty()) paintHeat(surface, *this, m_ui, m_heatTitle, m_heat);
  paintMarks(surface, m_ui, m_highlighted, ink::kYellow, [this](ThingId thing) { return shownAreaOf(thing); });
  paintTools(surface);
}

void Editor::press(const Pointer& pointer) {
  if (inGesture()) return;
  m_pointer = pointer;
  m_button = pointer.button;
  beginGesture(pointer);
  emit changed();
}

void Editor::move(const Pointer& pointer) {
  const Pointer from = std::exchange(m_pointer, pointer).value_or(pointer);
  if (inGesture()) continueGesture(from, pointer);
  emit hovered(describeAt(pointer));
  emit changed();
}

void Editor::release(const Pointer& pointer) {
  if (pointer.button != m_button) return;
  move(pointer);
  finishGesture();
}

void Editor::leave() {
  if (inGesture()) return;
  m_pointer.reset();
  emit hovered({});
  emit changed();
}

void Editor::key(const Keystroke& stroke) {
  if (stroke.down && stroke.key() == Qt::Key_Escape) cancelGesture();
}

void Editor::loseFocus() { finishGesture(); }

void Editor::finishGesture() {
  if (std::exchange(m_button, Qt::NoButton) == Qt::NoButton) return;
  const QString action = endGesture();
  if (const LevelPtr draft = std::exchange(m_draft, nullptr)) emit edited(action, draft);
  emit changed();
}

void Editor::cancelGesture() {
  m_button = Qt::NoButton;
  setDraft(nullptr);
  levelReplaced(true);
}

}  // namespace levelscope
