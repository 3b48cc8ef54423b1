#pragma once

#include <functional>

#include <QByteArrayView>

namespace levelscope::sound {

/// The default sound device, playing stereo 16-bit samples. It is made by a module of its own, levelscope-audio,
/// because loading Qt Multimedia and all that it needs would slow every start.
class Device {
 public:
  Device() = default;
  Device(const Device&) = delete;
  Device& operator=(const Device&) = delete;
  virtual ~Device() = default;

  virtual qsizetype bytesFree() const = 0;
  /// Returns how many it took.
  virtual qint64 write(QByteArrayView bytes) = 0;
  virtual qint64 playedUs() const = 0;
  virtual bool hasStopped() const = 0;
};

struct DeviceRequest {
  int sampleRate;
  int bufferMs;
  std::function<void()> ranDry;
};

/// The module's one function. Null if there is no device; otherwise the caller owns it.
using OpenDevice = Device* (*)(const DeviceRequest& request);
constexpr auto kOpenDeviceSymbol = "levelscopeOpenDevice";

}  // namespace levelscope::sound
