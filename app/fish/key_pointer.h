#pragma once

#include "app/game/editor.h"

namespace levelscope::fish {

/// Works an editor's pointer from the keyboard, so that every tool does. The arrows move it, Return clicks, Space takes
/// hold and lets go, and X is the right button.
class KeyPointer {
 public:
  explicit KeyPointer(Editor& editor) : m_editor(editor) {}

  static bool uses(QKeyCombination key);
  /// It starts from where the pointer is `now`, or else from the middle of the view.
  void key(const Keystroke& stroke, const std::optional<Pointer>& now, bool holding);
  /// A crosshair, until the mouse takes the pointer away.
  void paint(const Surface& surface, const std::optional<Pointer>& now);

 private:
  Editor& m_editor;
  Viewport m_view;
  std::optional<Vec2> m_at;
};

}  // namespace levelscope::fish
