#include "app/sound/song_source.h"
#include "core/sound/mixer.h"
#include "core/sound/tempo.h"
#include "tests/bench/measure.h"
#include "tests/core/sound/made_sound.h"

namespace levelscope::test {
namespace {

/// Five minutes in stereo.
const sound::SongPtr& longSong() {
  static const sound::SongPtr kSong = [] {
    Random random(1);
    sound::Audio stereo;
    for (const std::int16_t sample : drumTrack({.bpm = 143.3, .noise = 0.02, .seconds = 300}, random).samples) {
      stereo.samples.insert(stereo.samples.end(),
                            {sample, static_cast<std::int16_t>(sample * 0.8 + random.below(200))});
    }
    return std::make_shared<const sound::Song>(std::move(stereo));
  }();
  return kSong;
}

/// From attaching the file to having its waveform, and the longest that the window's thread was held meanwhile.
bool addSongLoad(const std::string& name, int format) {
  return addBenchmark("sound/waveform_of_five_minutes/" + name, 1, [format](benchmark::State& state) {
    const ScratchFolder folder;
    const Attachment music = writeSound(longSong()->audio, folder.path(), "song", format);
    sound::SongSource source;
    timeEach(state, [&](int /*round*/) {
      do {
        if (!source.isLoading()) source.setAttachment(music);
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
      } while (source.isLoading());
    });
    if (!source.song()) state.SkipWithError("the song did not load");
  });
}

const bool kSongLoads =
    addSongLoad("wav", kWav) && addSongLoad("flac", kFlac) && addSongLoad("ogg", kOgg) && addSongLoad("mp3", kMp3);

const bool kTempoDetection = addBenchmark("sound/tempo_of_five_minutes", 1, [](benchmark::State& state) {
  const sound::Audio& audio = longSong()->audio;
  while (state.KeepRunning()) {
    state.counters["bpm"] = sound::detectTempo(audio).at(0).bpm;
  }
});

const bool kMixing = addBenchmark("sound/mix_a_slowed_second_with_100000_notes", 10, [](benchmark::State& state) {
  std::vector<sound::Cue> notes(100'000);
  for (int i = 0; i < std::ssize(notes); ++i) notes[i] = {i * 3.0, sound::Voice::Piano, sound::pentatonicPitch(i % 10)};
  sound::Mixer mixer(44'100);
  mixer.play({.song = longSong(), .cues = notes, .rate = 0.5});
  std::vector<std::int16_t> second(88'200);
  timeEach(state, [&](int /*round*/) { mixer.render(second); });
});

}  // namespace
}  // namespace levelscope::test
