#include "core/formats/music_file.h"

#include <QDir>
#include <QTemporaryFile>

#ifdef _WIN32
#include <qt_windows.h>
#define ENABLE_SNDFILE_WINDOWS_PROTOTYPES 1
#endif
#include <sndfile.h>

#include "core/base/memory_guard.h"
#include "core/formats/side_files.h"

namespace levelscope::sound {
namespace {

constexpr int kLeastSampleRate = 8000;
constexpr int kMostSampleRate = 192'000;
/// Above this rate the limit on length shrinks, so that memory is bounded all the same.
constexpr int kUsualSampleRate = 48'000;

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

Audio decodeFile(SNDFILE* file, const SF_INFO& info, const KeepGoing& keepGoing) {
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
  while (const sf_count_t count = sf_readf_float(file, block.data(), kBlock)) {
    if (sf_error(file) != SF_ERR_NO_ERROR) break;
    checkLength(audio.length() + count);
    appendSamples(audio, std::span(block).first(count * info.channels), info.channels);
    if (!keepGoing(static_cast<Frame>(audio.length() * 100 / info.frames))) refuse("loading was cancelled");
  }
  if (sf_error(file) != SF_ERR_NO_ERROR) refuse("it is damaged after {:.1f} s", audio.lengthMs() / 1000);
  if (audio.samples.empty()) refuse("it holds no sound");
  return audio;
}

/// libsndfile goes by a file's extension when an MP3 begins with padding, so bytes out of an archive become a file too.
QString pathForReading(const Attachment& attachment, QTemporaryFile& spare) {
  if (!attachment.bytes) return fileOf(attachment);
  const bool isMp3 = QString::fromStdString(attachment.path).endsWith(".mp3", Qt::CaseInsensitive);
  spare.setFileTemplate(QDir::temp().filePath(isMp3 ? "levelscope-XXXXXX.mp3" : "levelscope-XXXXXX"));
  const qint64 size = std::ssize(*attachment.bytes);
  if (!spare.open() || spare.write(attachment.bytes->data(), size) != size || !spare.flush()) {
    refuse("it cannot be unpacked: {}", spare.errorString().toStdString());
  }
  return spare.fileName();
}

SNDFILE* openSound(const QString& path, SF_INFO& info) {
#ifdef _WIN32
  return sf_wchar_open(path.toStdWString().c_str(), SFM_READ, &info);
#else
  return sf_open(QFile::encodeName(path).constData(), SFM_READ, &info);
#endif
}

template <class Read>
auto readAttachment(const Attachment& attachment, Read read) {
  const auto openAndRead = [&] {
    QTemporaryFile spare;
    const QFileInfo path(pathForReading(attachment, spare));
    if (!path.exists()) refuse("there is no such file in {}", QDir::toNativeSeparators(path.path()).toStdString());
    if (!path.isFile()) refuse("it is not a file");
    if (!path.isReadable()) refuse("there is no permission to read it");
    if (path.size() == 0) refuse("the file is empty");
    SF_INFO info{};
    const std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> file(openSound(path.filePath(), info), sf_close);
    if (!file) refuse("it is damaged, or is not WAV, Ogg, FLAC or MP3");
    if (info.samplerate < kLeastSampleRate || info.samplerate > kMostSampleRate) {
      refuse("its sample rate is {} Hz; expected {} to {}", info.samplerate, kLeastSampleRate, kMostSampleRate);
    }
    if (info.frames <= 0) refuse("it holds no sound");
    return read(file.get(), info);
  };
  return catchRefusalAndExhaustion(openAndRead).map_error([&](const std::string& reason) {
    return say("{}: {}", attachment.path, reason);
  });
}

}  // namespace

Result<Audio> decodeAudio(const Attachment& attachment, const KeepGoing& keepGoing) {
  return readAttachment(attachment,
                        [&](SNDFILE* file, const SF_INFO& info) { return decodeFile(file, info, keepGoing); });
}

Result<double> lengthMsOf(const Attachment& attachment) {
  return readAttachment(attachment, [](SNDFILE* /*file*/, const SF_INFO& info) {
    if (info.frames == SF_COUNT_MAX) refuse("it does not give its length");
    return static_cast<double>(info.frames) * 1000 / info.samplerate;
  });
}

}  // namespace levelscope::sound
