#pragma once

#include <QObject>

#include "app/canvas/event_clock.h"
#include "core/sound/programme.h"

namespace levelscope::sound {

class Output;

/// Plays a programme and keeps its time. It costs nothing until it first plays, and no call waits for the device, which
/// is fed from a thread of its own. Without a device it keeps time silently.
class Player : public QObject {
  Q_OBJECT

 public:
  explicit Player(QObject* parent = nullptr);
  Player(const Player&) = delete;
  Player& operator=(const Player&) = delete;
  ~Player() override;

  /// Replaces whatever was playing: this is also how to seek, or to change the rate, the loop or the song.
  void play(Programme programme);
  void stop();
  bool isPlaying() const;
  /// It is playing, and has found that it has no device.
  bool isSilent() const;

  /// Replaces the cues that are still to come, without a break.
  void setCues(std::vector<Cue> cues);

  /// The time in the music of what is heard at that instant, the user's latency setting included. It stays at
  /// `Programme::fromMs` until the first sound is heard, and stands still after `stop`. Loops aside, later instants
  /// never give earlier times.
  double msAt(Instant instant) const;
  double msNow() const { return msAt(std::chrono::steady_clock::now()); }

 signals:
  /// There is no device, or it has failed. With a sentence for the user, once for all players.
  void silenced(const QString& notice);

 private:
  struct State;

  /// Has the device's thread do this.
  void post(std::function<void(Output&)> work);

  std::unique_ptr<State> m_state;
};

}  // namespace levelscope::sound
