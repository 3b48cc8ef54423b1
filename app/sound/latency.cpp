#include "app/sound/latency.h"

#include <QApplication>
#include <QSettings>

#include "app/sound/calibration_dialog.h"
#include "app/widgets/small_widgets.h"

namespace levelscope::sound {
namespace {

constexpr auto kLatencySetting = "soundLatencyMs";

}  // namespace

int latencyMs() { return std::clamp(QSettings().value(kLatencySetting).toInt(), -kMostLatencyMs, kMostLatencyMs); }

void setLatencyMs(int ms) { QSettings().setValue(kLatencySetting, ms); }

QAction* calibrationAction(QObject* owner) {
  return makeAction(owner, {"calibrateLatency", CalibrationDialog::tr("Calibrate Latency…")},
                    [] { CalibrationDialog(QApplication::activeWindow()).exec(); });
}

}  // namespace levelscope::sound
