#include "app/debugger/frame_clock.h"

#include "core/game/run.h"

namespace levelscope {

FrameClock::FrameClock() {
  m_timer.setSingleShot(true);
  m_timer.setTimerType(Qt::PreciseTimer);
  connect(&m_timer, &QTimer::timeout, this, &FrameClock::tick);
}

void FrameClock::setSpeed(double speed) {
  if (std::exchange(m_speed, speed) == speed) return;
  if (m_running) start();
  emit speedChanged();
}

void FrameClock::start() {
  m_running = true;
  m_elapsed.start();
  m_lastNanoseconds = 0;
  m_owed = 1;
  m_timer.start(0);
}

void FrameClock::stop() {
  m_running = false;
  m_timer.stop();
}

void FrameClock::tick() {
  // After a stall, play goes on from where it was rather than racing to catch up.
  constexpr double kLongestGapSeconds = 0.25;
  const double rate = kFramesPerSecond * m_speed;
  const qint64 now = m_elapsed.nsecsElapsed();
  m_owed +=
      std::min(static_cast<double>(now - std::exchange(m_lastNanoseconds, now)) * 1e-9, kLongestGapSeconds) * rate;
  const int frames = static_cast<int>(m_owed);
  m_owed -= frames;
  // Above normal speed, one tick plays a screen refresh's worth of frames.
  m_timer.start(static_cast<int>(std::ceil((std::max(1.0, m_speed) - m_owed) / rate * 1000)));
  if (frames > 0) emit due(frames);
}

}  // namespace levelscope
