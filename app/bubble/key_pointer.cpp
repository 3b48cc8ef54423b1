#include "app/bubble/key_pointer.h"

#include "app/bubble/board_painter.h"
#include "app/bubble/bubble_editor.h"

namespace levelscope::bubble {
namespace {

bool isButtonKey(Qt::Key key) { return key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter; }

}  // namespace

bool KeyPointer::wantsKey(QKeyCombination key) {
  if (key.keyboardModifiers().testAnyFlags(Qt::AltModifier | Qt::MetaModifier)) return false;
  return isButtonKey(key.key()) || (key.key() >= Qt::Key_Left && key.key() <= Qt::Key_Down);
}

Hex KeyPointer::keyDown(const Keystroke& stroke, Hex from) {
  const Room room = m_editor.room();
  const auto way = [&](Qt::Key back, Qt::Key on) { return stroke.key() == back ? -1 : stroke.key() == on ? 1 : 0; };
  const int row = std::clamp(from.row + way(Qt::Key_Up, Qt::Key_Down), 0, room.rows - 1);
  const Place place{
      row, std::clamp(placeOf(from).column + way(Qt::Key_Left, Qt::Key_Right), 0, room.grid.columnsIn(row) - 1)};
  m_last = {.at = room.grid.centreOf(place),
            .button = Qt::LeftButton,
            .modifiers = stroke.combination.keyboardModifiers(),
            .pixel = 0.05};
  m_editor.move(m_last);
  emit m_editor.revealWanted(QRectF(areaOf(room.grid, place).center(), QSizeF(0.01, 0.01)));
  if (isButtonKey(stroke.key())) {
    if (!stroke.repeat && !isPressed()) {
      m_editor.press(m_last);
      m_pressedWith = stroke.key();
    }
  } else if (!std::exchange(m_explained, true)) {
    m_editor.say(tr("Space or Return uses the tool on this cell. Hold it to drag with the arrows."));
  }
  return hexOf(room.grid, place);
}

void KeyPointer::keyUp(const Keystroke& stroke) {
  if (m_pressedWith != stroke.key()) return;
  letGo();
  m_editor.release(m_last);
}

}  // namespace levelscope::bubble
