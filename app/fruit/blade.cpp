#include "app/fruit/blade.h"

namespace levelscope::fruit {

bool Blade::usesKey(Qt::Key key) { return key == Qt::Key_Space || wayOfArrow(key) != Vec2(); }

// Each move joins on to the last, so a fast stroke has no gaps.
void Blade::go(Vec2 place) {
  const Vec2 from = std::exchange(m_at, {std::round(place.x * 10) / 10, std::round(place.y * 10) / 10});
  if (m_cutting && m_at != from) m_pending.push_back(inputOf(Action::Drag, 0, {from, m_at}));
}

void Blade::setCutting(bool cutting) {
  if (std::exchange(m_cutting, cutting) != cutting)
    m_pending.push_back(inputOf(cutting ? Action::Drag : Action::Release, 0, {m_at, m_at}));
}

void Blade::moveTo(Vec2 place) {
  m_byKeys = false;
  go(place);
}

void Blade::press(Vec2 place) {
  moveTo(place);
  setCutting(true);
}

void Blade::release(Vec2 place) {
  moveTo(place);
  setCutting(false);
}

void Blade::key(const Keystroke& stroke) {
  if (!usesKey(stroke.key())) return;
  m_byKeys = true;
  if (stroke.key() == Qt::Key_Space) {
    setCutting(stroke.down);
    return;
  }
  m_held.removeAll(stroke.key());
  if (!stroke.down) return;
  m_held << stroke.key();
  m_struck << stroke.key();
}

void Blade::letGo() {
  m_cutting = false;
  m_held.clear();
  m_struck.clear();
  m_pending.clear();
}

void Blade::collect(Frame frame, std::vector<Input>& inputs) {
  Vec2 way;
  for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down}) {
    if (m_held.contains(key) || m_struck.contains(key)) way = way + wayOfArrow(key);
  }
  m_struck.clear();
  m_framesMoving = way == Vec2() ? 0 : m_framesMoving + 1;
  if (m_framesMoving > 0) {
    // It starts slowly, to be placed, and is fast while it cuts, to reach a combo within one stroke.
    const double speed = std::min(4.0 + 2 * m_framesMoving, 16.0) * (m_cutting ? 2 : 1);
    const Vec2 next = m_at + way * (speed / length(way));
    go({std::clamp(next.x, 0.0, kScreenWidth), std::clamp(next.y, 0.0, kScreenHeight)});
  }
  for (Input& input : m_pending) input.frame = frame;
  inputs.insert(inputs.end(), m_pending.begin(), m_pending.end());
  m_pending.clear();
}

void Blade::paint(const Surface& surface) const {
  if (!m_byKeys) return;
  const double radius = 9 / surface.view.scale;
  surface.ring(m_at, radius, pen(withAlpha(ink::kNight, 0.8), 4));
  surface.ring(m_at, radius, pen(ink::kWhite, 2), m_cutting ? QBrush(ink::kSky) : Qt::NoBrush);
  surface.dot(m_at, 1.5, ink::kWhite);
}

}  // namespace levelscope::fruit
