#pragma once

#include "core/sound/song.h"

namespace levelscope::sound {

enum class Voice : std::uint8_t {
  Click,   ///< The metronome.
  Accent,  ///< The metronome, on the first beat of a bar.
  Tick,    ///< Marks a note.
  Piano,
};

/// A synthesised sound, and the time in the music at which it begins.
struct Cue {
  double ms = 0;
  Voice voice = Voice::Tick;
  int pitch = 60;       ///< Of the piano, as a MIDI note.
  double lengthMs = 0;  ///< How long the piano's key is held. 0 is a short stroke.
};

/// The pitch some steps above or below middle C on a pentatonic scale, whose notes sound well in any order or chord.
constexpr int pentatonicPitch(int step) {
  const int degree = (step % 5 + 5) % 5;
  return 60 + (step - degree) / 5 * 12 + std::array{0, 2, 4, 7, 9}[degree];
}

struct Loop {
  double fromMs = 0;
  double toMs = 0;
};

/// What to play. Times are in milliseconds from the start of the music, whatever the rate. It never ends: before the
/// music and after it there are only the cues.
struct Programme {
  static constexpr double kSlowest = 0.1;
  static constexpr double kFastest = 4;

  SongPtr song{};              ///< May be null.
  std::vector<Cue> cues{};     ///< In any order.
  double fromMs = 0;           ///< Negative for a lead-in.
  double rate = 1;             ///< Changes the speed and not the pitch. Beyond the limits above, the music is left out.
  std::optional<Loop> loop{};  ///< Ignored if play starts after it.

  /// The time in the music after playing for so long.
  double msAfter(double playedMs) const;
  /// The loop, unless it is ignored or too short to play.
  std::optional<Loop> activeLoop() const;
};

}  // namespace levelscope::sound
