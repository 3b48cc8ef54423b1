#pragma once

#include <QAction>

namespace levelscope::sound {

constexpr int kMostLatencyMs = 500;

/// How much later sound reaches the user than the device says. It belongs to the machine and not to any level, and
/// `Player` allows for it.
int latencyMs();
void setLatencyMs(int ms);

/// "Calibrate Latency…", which opens the calibration screen over the active window.
QAction* calibrationAction(QObject* owner);

}  // namespace levelscope::sound
