#include "core/fruit/flight.h"

namespace levelscope::fruit {
namespace {

/// The first frame from `low` at which a test that stays true holds, or `high`.
Frame firstFrameWhere(Frame low, Frame high, auto holds) {
  while (low < high) {
    const Frame middle = low + (high - low) / 2;
    if (holds(middle)) {
      high = middle;
    } else {
      low = middle + 1;
    }
  }
  return low;
}

}  // namespace

bool Flight::isOut(Frame frame) const {
  const Vec2 centre = at(frame);
  const double radius = m_launch.radius;
  return centre.x + radius < 0 || centre.x - radius > kScreenWidth ||
         (centre.y - radius > kScreenHeight && velocityAt(frame).y > 0);
}

Frame Flight::turningFrame() const {
  if (m_launch.vy >= 0) return m_launch.frame;
  if (-m_launch.vy >= m_gravity * kForever) return m_launch.frame + kForever;
  return m_launch.frame + static_cast<Frame>(std::ceil(-m_launch.vy / m_gravity));
}

Frame Flight::peakFrame() const {
  const Frame turn = turningFrame();
  return turn - m_launch.frame == kForever ? m_launch.frame + kWeightlessPeakAge : turn;
}

Frame Flight::goneFrame() const {
  if (isOut(m_launch.frame + 1)) return m_launch.frame + 1;
  Frame age = 128;
  while (age < kForever && !isOut(m_launch.frame + age)) age = std::min(4 * age, kForever);
  return firstFrameWhere(m_launch.frame + 1, m_launch.frame + age, [this](Frame frame) { return isOut(frame); });
}

std::optional<Flight::Span> Flight::onScreen() const {
  const Frame gone = goneFrame();
  const Frame turn = std::min(turningFrame(), gone);
  const bool rightward = m_launch.vx >= 0;
  std::optional<Span> shown;
  // On the way up, and again on the way down, it comes on at most once and goes off at most once.
  for (const bool rising : {true, false}) {
    const Frame end = rising ? turn : gone;
    const Frame first = firstFrameWhere(rising ? m_launch.frame : turn, end, [&](Frame frame) {
      const Vec2 centre = at(frame);
      return (rightward ? centre.x >= 0 : centre.x <= kScreenWidth) &&
             (rising ? centre.y <= kScreenHeight : centre.y >= 0);
    });
    const Frame off = firstFrameWhere(first, end, [this](Frame frame) { return !isOnScreen(at(frame)); });
    if (off > first) shown = Span{shown ? shown->first : first, off - 1};
  }
  return shown;
}

}  // namespace levelscope::fruit
