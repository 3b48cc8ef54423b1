#pragma once

#include <cstdint>
#include <string>
#include <vector>

// What a chart needs of a standard MIDI file.
namespace levelscope::midi {

struct Onset {
  std::int64_t tick;
  std::uint8_t pitch;  ///< The highest that starts then.
};

/// The notes of one channel of one track.
struct Part {
  std::size_t track = 0;
  int channel = 0;  ///< From 0.
  std::int64_t notes = 0;
  std::vector<Onset> onsets{};

  bool isDrums() const { return channel == 9; }
};

struct TempoChange {
  std::int64_t tick;
  std::uint32_t microsecondsABeat;
};

struct Track {
  std::string name;
  std::vector<TempoChange> tempos;
};

struct Song {
  bool separateTracks = false;  ///< Type 2: each track is a piece of its own.
  int ticksABeat = 0;           ///< 0 for SMPTE time.
  double ticksASecond = 0;      ///< For SMPTE time.
  std::int64_t oddMeters = 0;   ///< Time signatures other than 4/4.
  std::vector<Track> tracks;
  std::vector<Part> parts;  ///< By track, then channel.
};

/// Throws Refusal.
Song readSong(std::string_view bytes);

}  // namespace levelscope::midi
