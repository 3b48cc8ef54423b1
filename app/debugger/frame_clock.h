#pragma once

#include <QElapsedTimer>
#include <QTimer>

namespace levelscope {

/// Says when frames are due. They are counted from real time, since a timer of whole milliseconds cannot run at 60 Hz.
class FrameClock : public QObject {
  Q_OBJECT

 public:
  FrameClock();

  double speed() const { return m_speed; }
  void setSpeed(double speed);
  void start();
  void stop();

 signals:
  void due(int frames);
  void speedChanged();

 private:
  void tick();

  QTimer m_timer;
  QElapsedTimer m_elapsed;
  double m_speed = 1;
  double m_owed = 0;
  qint64 m_lastNanoseconds = 0;
  bool m_running = false;
};

}  // namespace levelscope
