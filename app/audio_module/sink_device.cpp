// The module levelscope-audio: all that the program uses of Qt Multimedia.
#include <memory>

#include <QAudioSink>
#include <QMediaDevices>

#include "app/sound/device.h"

namespace levelscope::sound {
namespace {

class SinkDevice final : public Device {
 public:
  SinkDevice(const QAudioDevice& device, const QAudioFormat& format, const DeviceRequest& request)
      : m_sink(new QAudioSink(device, format)) {
    m_sink->setBufferSize(format.bytesForDuration(request.bufferMs * 1000));
    // Pushed, because Qt's own pulling stalls with a buffer this small.
    m_pipe = m_sink->start();
    QObject::connect(m_sink, &QAudioSink::stateChanged, m_sink, [ranDry = request.ranDry](QAudio::State state) {
      if (state == QAudio::IdleState) ranDry();
    });
  }
  SinkDevice(const SinkDevice&) = delete;
  SinkDevice& operator=(const SinkDevice&) = delete;
  ~SinkDevice() override {
    m_sink->disconnect();
    m_sink->stop();
    // Qt's PulseAudio sink handles events in its destructor, which would re-enter whatever is closing it.
    m_sink->deleteLater();
  }

  qsizetype bytesFree() const override { return m_sink->bytesFree(); }
  qint64 write(QByteArrayView bytes) override { return m_pipe->write(bytes.data(), bytes.size()); }
  qint64 playedUs() const override { return m_sink->processedUSecs(); }
  bool hasStopped() const override { return m_pipe == nullptr || m_sink->state() == QAudio::StoppedState; }

 private:
  QAudioSink* m_sink;
  QIODevice* m_pipe;
};

}  // namespace

extern "C" Q_DECL_EXPORT Device* levelscopeOpenDevice(const DeviceRequest& request) {
  const QAudioDevice output = QMediaDevices::defaultAudioOutput();
  if (output.isNull()) return nullptr;
  QAudioFormat format;
  format.setSampleRate(request.sampleRate);
  format.setChannelCount(2);
  format.setSampleFormat(QAudioFormat::Int16);
  auto device = std::make_unique<SinkDevice>(output, format, request);
  return device->hasStopped() ? nullptr : device.release();
}

}  // namespace levelscope::sound
