#pragma once

#include <QDialog>

#include "app/sound/player.h"

class QLabel;
class QSpinBox;

namespace levelscope::sound {

/// Plays clicks for the user to tap along to, and offers the middle of their delays as the latency setting.
class CalibrationDialog : public QDialog {
  Q_OBJECT

 public:
  static constexpr double kBeatMs = 600;
  static constexpr std::size_t kTapsNeeded = 8;

  explicit CalibrationDialog(QWidget* parent = nullptr);

  void done(int result) override;

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  class TapPad;

  void tap(Instant when);
  void showTaps();

  Player* m_player;
  TapPad* m_pad;
  QLabel* m_verdict;
  QSpinBox* m_latency;
  EventClock m_eventClock;
  std::vector<double> m_delaysMs;  ///< Of the latest taps, oldest first.
};

}  // namespace levelscope::sound
