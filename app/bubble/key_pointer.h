#pragma once

#include <QCoreApplication>

#include "app/canvas/scene.h"
#include "core/bubble/hex.h"

namespace levelscope::bubble {

class BubbleEditor;

/// Works every tool from the keyboard: the arrows move the pointer from cell to cell, and Space or Return is its
/// button.
class KeyPointer {
  Q_DECLARE_TR_FUNCTIONS(KeyPointer)

 public:
  explicit KeyPointer(BubbleEditor& editor) : m_editor(editor) {}

  static bool wantsKey(QKeyCombination key);
  bool isPressed() const { return m_pressedWith.has_value(); }
  /// Returns where the pointer is afterwards.
  Hex keyDown(const Keystroke& stroke, Hex from);
  void keyUp(const Keystroke& stroke);
  /// Its drag has been ended by something else.
  void letGo() { m_pressedWith.reset(); }

 private:
  BubbleEditor& m_editor;
  Pointer m_last;
  std::optional<Qt::Key> m_pressedWith;
  bool m_explained = false;
};

}  // namespace levelscope::bubble
