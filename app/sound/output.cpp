#include "app/sound/output.h"

#include <QCoreApplication>
#include <QLibrary>

#include "app/sound/device.h"

namespace levelscope::sound {
namespace {

/// The delay of a struck note, and about how long the sound thread may be kept waiting.
constexpr int kDeviceBufferMs = 60;
constexpr int kFeedEveryMs = 4;
/// A device that has taken nothing for this long has failed. A sleeping wireless one may need two seconds.
constexpr int kStalledMs = 3000;
constexpr int kLingerMs = 2000;

/// The module is beside the program in a build, and among the libraries once installed.
OpenDevice loadAudioModule() {
  for (const char* folder : {"/", "/../lib/levelscope/"}) {
    QLibrary module(QCoreApplication::applicationDirPath() + folder + "levelscope-audio");
    if (const auto function = module.resolve(kOpenDeviceSymbol)) return reinterpret_cast<OpenDevice>(function);
  }
  return nullptr;
}

}  // namespace

struct Output::Stream {
  Stream(std::unique_ptr<Device> opened, int sampleRate) : device(std::move(opened)), mixer(sampleRate) {}

  double msOf(qint64 bytes) const { return static_cast<double>(bytes) * 1000 / kPairBytes / mixer.sampleRate(); }

  /// Sends as much as the device has room for. False if that is nothing.
  bool fill() {
    const qsizetype room = device->bytesFree() / kPairBytes * kPairBytes;
    if (room > unsent.size()) {
      std::vector<std::int16_t> block((room - unsent.size()) / sizeof(std::int16_t));
      mixer.render(block);
      unsent.append(reinterpret_cast<const char*>(block.data()), room - unsent.size());
    }
    const qint64 taken = room > 0 ? device->write({unsent.constData(), room}) : 0;
    if (taken <= 0) return false;
    unsent.remove(0, taken);
    sentBytes += taken;
    return true;
  }

  static constexpr qsizetype kPairBytes = 2 * sizeof(std::int16_t);

  std::unique_ptr<Device> device;
  Mixer mixer;
  QByteArray unsent;
  qint64 sentBytes = 0;
  DeviceClock clock;
  qint64 playedUs = 0;
  // Counted in feeds and not by the clock, so that a machine waking from sleep does not give up on its device.
  int stalledFeeds = 0;
  int quietFeeds = 0;
};

Output::Output(std::function<void()> silenced) : m_silenced(std::move(silenced)), m_timer(new QTimer(this)) {
  m_timer->setTimerType(Qt::PreciseTimer);
  m_timer->setInterval(kFeedEveryMs);
  connect(m_timer, &QTimer::timeout, this, &Output::feed);
}

Output::~Output() = default;

bool Output::open(std::optional<int> sampleRate) {
  if (m_stream && (!sampleRate || sampleRate == m_stream->mixer.sampleRate())) return true;
  close();
  static const OpenDevice kOpenDevice = loadAudioModule();
  const DeviceRequest request{sampleRate.value_or(Audio().sampleRate), kDeviceBufferMs, [this] {
                                if (m_stream) m_stream->clock.doubt(std::chrono::steady_clock::now());
                              }};
  std::unique_ptr<Device> device(kOpenDevice != nullptr ? kOpenDevice(request) : nullptr);
  if (!device) return false;
  m_stream = std::make_unique<Stream>(std::move(device), request.sampleRate);
  m_timer->start();
  return true;
}

void Output::close() {
  m_timer->stop();
  m_stream.reset();
}

void Output::play(Programme programme, std::shared_ptr<Progress> progress) {
  m_progress = std::move(progress);
  if (!open(programme.song ? std::optional(programme.song->audio.sampleRate) : std::nullopt)) return goSilent();
  m_programmeStartMs = m_stream->msOf(m_stream->sentBytes + m_stream->unsent.size());
  m_stream->mixer.play(std::move(programme));
  feed();
}

void Output::stop() {
  m_progress.reset();
  if (m_stream) m_stream->mixer.stop();
}

void Output::setCues(std::vector<Cue> cues) {
  if (m_stream) m_stream->mixer.setCues(std::move(cues));
}

void Output::feed() {
  Stream& stream = *m_stream;
  if (stream.device->hasStopped()) return goSilent();
  stream.quietFeeds = stream.mixer.isSounding() ? 0 : stream.quietFeeds + 1;
  if (stream.quietFeeds > kLingerMs / kFeedEveryMs) return close();
  stream.stalledFeeds = stream.fill() ? 0 : stream.stalledFeeds + 1;
  if (stream.stalledFeeds > kStalledMs / kFeedEveryMs) return goSilent();

  const Instant before = std::chrono::steady_clock::now();
  const qint64 playedUs = stream.device->playedUs();
  const Instant now = std::chrono::steady_clock::now();
  // A report is no use if it has stood still, or if this thread was interrupted while it asked.
  if (playedUs > std::exchange(stream.playedUs, playedUs) && msBetween(before, now) < 1) {
    stream.clock.report(now, static_cast<double>(playedUs) / 1000);
  }
  if (m_progress && stream.clock.origin()) {
    m_progress->write(
        {msLater(*stream.clock.origin(), m_programmeStartMs), stream.msOf(stream.sentBytes) - m_programmeStartMs});
  }
}

void Output::goSilent() {
  close();
  if (m_progress) {
    const Instant now = std::chrono::steady_clock::now();
    const Progress::Reading last = m_progress->read();
    const double playedMs = last.start ? std::min(msBetween(*last.start, now), last.sentMs) : 0;
    m_progress->write({.start = msLater(now, -playedMs), .silent = true});
  }
  m_silenced();
}

}  // namespace levelscope::sound
