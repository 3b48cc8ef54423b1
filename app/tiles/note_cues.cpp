#include "app/tiles/note_cues.h"

namespace levelscope::tiles {

std::vector<sound::Cue> pianoCues(std::span<const TimedNote> notes) {
  // Lanes rise from left to right, over a ground that moves every few notes so that a pattern becomes a tune.
  constexpr std::array kGrounds{0, 2, -1, 1};
  constexpr std::uint32_t kNotesToAGround = 8;
  std::vector<sound::Cue> cues;
  std::array<double, kLanes> freeFromMs{-kLatestMs, -kLatestMs, -kLatestMs, -kLatestMs};
  for (const TimedNote& note : notes) {
    if (note.ms < freeFromMs[note.lane]) continue;
    freeFromMs[note.lane] = note.ms + kLeastCueGapMs;
    const int step = kGrounds[note.id / kNotesToAGround % kGrounds.size()] + note.lane + 1;
    cues.push_back({note.ms, sound::Voice::Piano, note.pitch != 0 ? note.pitch : sound::pentatonicPitch(step),
                    note.endMs - note.ms});
  }
  return cues;
}

std::vector<sound::Cue> tickCues(std::span<const TimedNote> notes) {
  std::vector<sound::Cue> cues;
  for (const TimedNote& note : notes) {
    if (cues.empty() || note.ms >= cues.back().ms + kLeastCueGapMs) cues.push_back({note.ms, sound::Voice::Tick});
  }
  return cues;
}

}  // namespace levelscope::tiles
