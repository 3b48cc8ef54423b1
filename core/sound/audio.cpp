#include "core/sound/audio.h"

#include <QBuffer>
#include <QDir>
#include <QFile>

#include <sndfile.h>

#include "core/formats/side_files.h"

namespace levelscope::sound {
namespace {

constexpr int kLeastSampleRate = 8000;
constexpr int kMostSampleRate = 192'000;
/// Above this rate the limit on length shrinks, so that memory is bounded all the same.
constexpr int kUsualSampleRate = 48'000;

QIODevice& deviceAt(void* device) { return *static_cast<QIODevice*>(device); }

SF_VIRTUAL_IO deviceAccess() {
  return {.get_filelen = [](void* device) -> sf_count_t { return deviceAt(device).size(); },
          .seek = [](sf_count_t offset, int whence, void* data) -> sf_count_t {
            QIODevice& device = deviceAt(data);
            const qint64 base = whence == SEEK_CUR ? device.pos() : whence == SEEK_END ? device.size() : 0;
            if (offset < -base || offset > device.size() - base) return device.seek(device.size()) ? device.pos() : -1;
            return device.seek(base + offset) ? device.pos() : -1;
          },
          .read = [](void* bytes, sf_count_t count, void* device) -> sf_count_t {
            return std::max<qint64>(0, deviceAt(device).read(static_cast<char*>(bytes), count));
          },
          .write = nullptr,
          .tell = [](void* device) -> sf_count_t { return deviceAt(device).pos(); }};
}

std::unique_ptr<QIODevice> openAttachment(const Attachment& attachment) {
  std::unique_ptr<QIODevice> device;
  if (attachment.bytes) {
    auto buffer = std::make_unique<QBuffer>();
    buffer->setData(QByteArray::fromRawData(attachment.bytes->data(), std::ssize(*attachment.bytes)));
    device = std::move(buffer);
  } else {
    const QFileInfo file(fileOf(attachment));
    if (!file.exists()) refuse("there is no such file in {}", QDir::toNativeSeparators(file.path()).toStdString());
    if (!file.isFile()) refuse("it is not a file");
    device = std::make_unique<QFile>(file.filePath());
  }
  if (!device->open(QIODevice::ReadOnly)) refuse("it cannot be read: {}", device->errorString().toStdString());
  if (device->size() == 0) refuse("the file is empty");
  return device;
}

void appendSamples(Audio& audio, std::span<const float> block, int channels) {
  // More than two channels are mixed down to one.
  const std::size_t merged = channels / audio.channels;
  const std::size_t first = audio.samples.size();
  audio.samples.resize(first + block.size() / merged);
  for (std::size_t i = 0; i < block.size() / merged; ++i) {
    float sum = 0;
    for (std::size_t channel = 0; channel < merged; ++channel) sum += block[i * merged + channel];
    audio.samples[first + i] = toSample(merged == 1 ? sum : sum / static_cast<float>(merged));
  }
}

using SoundFile = std::unique_ptr<SNDFILE, int (*)(SNDFILE*)>;

SoundFile openSound(QIODevice& device, SF_INFO& info) {
  SF_VIRTUAL_IO access = deviceAccess();
  SoundFile file(sf_open_virtual(&access, SFM_READ, &info, &device), sf_close);
  if (!file) refuse("it is damaged, or is not WAV, Ogg, FLAC or MP3");
  if (info.samplerate < kLeastSampleRate || info.samplerate > kMostSampleRate) {
    refuse("its sample rate is {} Hz; expected {} to {}", info.samplerate, kLeastSampleRate, kMostSampleRate);
  }
  return file;
}

Audio decodeDevice(QIODevice& device, const KeepGoing& keepGoing) {
  SF_INFO info{};
  const SoundFile file = openSound(device, info);
  const sf_count_t longest = sf_count_t{Audio::kMostMinutes} * 60 * std::min(info.samplerate, kUsualSampleRate);
  const auto checkLength = [&](sf_count_t length) {
    if (length > longest) refuse("it is longer than the limit of {} minutes", longest / info.samplerate / 60);
  };

  Audio audio{.sampleRate = info.samplerate, .channels = info.channels == 2 ? 2 : 1};
  if (info.frames != SF_COUNT_MAX) {
    checkLength(info.frames);
    audio.samples.reserve(info.frames * audio.channels);
  }
  // As floats, because libsndfile lets loud Ogg and MP3 samples wrap around in shorts.
  constexpr sf_count_t kBlock = 8192;
  std::vector<float> block(kBlock * info.channels);
  while (const sf_count_t count = sf_readf_float(file.get(), block.data(), kBlock)) {
    if (sf_error(file.get()) != SF_ERR_NO_ERROR) break;
    checkLength(audio.length() + count);
    appendSamples(audio, std::span(block).first(count * info.channels), info.channels);
    if (!keepGoing(static_cast<Frame>(device.pos() * 100 / device.size()))) refuse("loading was cancelled");
  }
  if (sf_error(file.get()) != SF_ERR_NO_ERROR) refuse("it is damaged after {:.1f} s", audio.lengthMs() / 1000);
  if (audio.samples.empty()) refuse("it holds no sound");
  return audio;
}

template <class Read>
auto readAttachment(const Attachment& attachment, Read read) {
  return catchRefusal([&] { return read(*openAttachment(attachment)); }).map_error([&](const std::string& reason) {
    return attachment.path + ": " + reason;
  });
}

}  // namespace

Result<Audio> decodeAudio(const Attachment& attachment, const KeepGoing& keepGoing) {
  return readAttachment(attachment, [&](QIODevice& device) { return decodeDevice(device, keepGoing); });
}

Result<double> lengthMsOf(const Attachment& attachment) {
  return readAttachment(attachment, [](QIODevice& device) {
    SF_INFO info{};
    openSound(device, info);
    if (info.frames <= 0 || info.frames == SF_COUNT_MAX) refuse("it does not give its length");
    return static_cast<double>(info.frames) * 1000 / info.samplerate;
  });
}

}  // namespace levelscope::sound
