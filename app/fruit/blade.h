#pragma once

#include "app/canvas/scene.h"
#include "core/fruit/round.h"

namespace levelscope::fruit {

/// Turns a person's mouse and keys into strokes. The arrows move it, and it cuts while a button or Space is down.
class Blade {
 public:
  static bool usesKey(Qt::Key key);

  void moveTo(Vec2 place);
  void press(Vec2 place);
  void release(Vec2 place);
  void key(const Keystroke& stroke);
  void letGo();
  /// Moves it by the arrows that are held, and appends all that it has done since the last frame.
  void collect(Frame frame, std::vector<Input>& inputs);
  /// Only once keys have been used: a mouse has its own pointer.
  void paint(const Surface& surface) const;

 private:
  void go(Vec2 place);
  void setCutting(bool cutting);

  Vec2 m_at{kScreenWidth / 2, kScreenHeight / 2};
  bool m_cutting = false;
  bool m_byKeys = false;
  QList<Qt::Key> m_held;
  QList<Qt::Key> m_struck;  ///< Since the last frame, so that a short tap still counts.
  int m_framesMoving = 0;
  std::vector<Input> m_pending;
};

}  // namespace levelscope::fruit
