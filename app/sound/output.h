#pragma once

#include <mutex>

#include <QTimer>

#include "app/sound/device_clock.h"
#include "core/sound/mixer.h"

namespace levelscope::sound {

/// How far one programme has got. The device's thread writes it and the window's reads it.
class Progress {
 public:
  struct Reading {
    std::optional<Instant> start{};  ///< When its first sample is heard, once that is known.
    double sentMs = 0;               ///< No more than this can have been heard.
    bool silent = false;             ///< There is no device, and time simply runs on from `start`.
  };

  Reading read() const {
    const std::scoped_lock lock(m_mutex);
    return m_reading;
  }
  void write(const Reading& reading) {
    const std::scoped_lock lock(m_mutex);
    m_reading = reading;
  }

 private:
  mutable std::mutex m_mutex;
  Reading m_reading;
};

/// Feeds a mixer to the default device, which it holds open only while there is something to hear and a little
/// longer. It lives on the sound thread.
class Output : public QObject {
 public:
  /// `silenced` is called on the sound thread, each time that there turns out to be no working device.
  explicit Output(std::function<void()> silenced);
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  ~Output() override;

  void play(Programme programme, std::shared_ptr<Progress> progress);
  void stop();
  void setCues(std::vector<Cue> cues);

 private:
  struct Stream;

  /// False if there is no device. Without a rate, any will do.
  bool open(std::optional<int> sampleRate);
  void close();
  void feed();
  void goSilent();

  std::function<void()> m_silenced;
  QTimer* m_timer;
  std::unique_ptr<Stream> m_stream;
  std::shared_ptr<Progress> m_progress;
  double m_programmeStartMs = 0;  ///< In the stream.
};

}  // namespace levelscope::sound
