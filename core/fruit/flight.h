#pragma once

#include "core/fruit/fruit_level.h"

namespace levelscope::fruit {

/// The age at which a throw that nothing brings down is taken to leave: after the end of any run.
constexpr Frame kForever = 2 * kLastThrowFrame;

/// A throw's whole path. It is the sum of the steps in closed form, so the editor, bots and play agree to the bit.
class Flight {
 public:
  Flight(const Launch& launch, double gravity) : m_launch(launch), m_gravity(gravity) {}

  const Launch& launch() const { return m_launch; }
  Vec2 start() const { return {m_launch.x, m_launch.y}; }
  /// Where it is for that frame's swipes.
  Vec2 at(Frame frame) const {
    const double age = frame - m_launch.frame;
    return {m_launch.x + m_launch.vx * age, m_launch.y + m_launch.vy * age + m_gravity * (age * (age - 1) / 2)};
  }
  Vec2 velocityAt(Frame frame) const { return {m_launch.vx, m_launch.vy + m_gravity * (frame - m_launch.frame)}; }
  bool isInAir(Frame frame) const {
    return frame == m_launch.frame || (frame > m_launch.frame && !isOut(m_launch.frame + 1) && !isOut(frame));
  }

  /// The frame of its highest point. A throw that never turns is given one, so that it has a handle to drag.
  Frame peakFrame() const;
  Vec2 peak() const { return at(peakFrame()); }
  /// The first frame in which it is no longer in the air.
  Frame goneFrame() const;

  bool operator==(const Flight&) const = default;

  struct Span {
    Frame first;
    Frame last;
  };
  /// The first and last frames with its centre on the screen. In between it may pass over the top.
  std::optional<Span> onScreen() const;

  static constexpr Frame kWeightlessPeakAge = 40;

 private:
  bool isOut(Frame frame) const;
  Frame turningFrame() const;

  Launch m_launch;
  double m_gravity;
};

/// A throw in play.
struct Flyer : Flight {
  Flyer(ThingId thing, const Launch& launch, double gravity)
      : Flight(launch, gravity), id(thing), gone(goneFrame()), shown(onScreen()) {}

  ThingId id;
  Frame gone;
  std::optional<Span> shown;
};

}  // namespace levelscope::fruit
