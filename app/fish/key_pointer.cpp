#include "app/fish/key_pointer.h"

namespace levelscope::fish {

bool KeyPointer::uses(QKeyCombination key) {
  constexpr std::array kButtons{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Space, Qt::Key_X};
  if (key.keyboardModifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) return false;
  return wayOfArrow(key.key()) != Vec2() || std::ranges::find(kButtons, key.key()) != kButtons.end();
}

void KeyPointer::key(const Keystroke& stroke, const std::optional<Pointer>& now, bool holding) {
  const Qt::KeyboardModifiers shift = stroke.combination.keyboardModifiers() & Qt::ShiftModifier;
  const Vec2 way = wayOfArrow(stroke.key());
  const double pixel = 1 / m_view.scale;
  m_at = (now ? now->at : m_view.centre) + way * (pixel * (shift.testFlag(Qt::ShiftModifier) ? 48 : 6));
  const Pointer pointer{*m_at, stroke.key() == Qt::Key_X ? Qt::RightButton : Qt::LeftButton, shift, pixel};
  if (way != Vec2()) {
    m_editor.move(pointer);
    emit m_editor.revealWanted({m_at->x, m_at->y, pixel, pixel});
  } else if (!stroke.repeat) {
    if (!holding) m_editor.press(pointer);
    if (holding || stroke.key() != Qt::Key_Space) m_editor.release(pointer);
  }
}

void KeyPointer::paint(const Surface& surface, const std::optional<Pointer>& now) {
  m_view = surface.view;
  if (!now || now->at != m_at) return;
  for (const QPen& stroke : {pen(ink::kNight, 3.5), pen(ink::kWhite, 1.5)}) {
    for (const Vec2 way : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}})
      surface.line(now->at + way * (4 / m_view.scale), now->at + way * (11 / m_view.scale), stroke);
  }
}

}  // namespace levelscope::fish
