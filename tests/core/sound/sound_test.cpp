#include <numeric>

#include "app/look/qt_text.h"
#include "core/formats/music_file.h"
#include "core/sound/mixer.h"
#include "core/sound/tempo.h"
#include "tests/core/sound/made_sound.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace levelscope::test {
namespace {

using sound::Audio;
using sound::Voice;

/// In blocks of random lengths.
std::vector<std::int16_t> mixOf(sound::Programme programme, double ms, std::uint64_t seed = 0) {
  sound::Mixer mixer(44'100);
  mixer.play(std::move(programme));
  Random random(seed);
  std::vector<std::int16_t> stereo(2 * std::lround(ms * 44.1));
  for (std::span<std::int16_t> rest = stereo; !rest.empty();) {
    const std::size_t count = std::min<std::size_t>(rest.size(), 2 + 2 * random.below(900));
    mixer.render(rest.first(count));
    rest = rest.subspan(count);
  }
  return stereo;
}

double hertzOf(std::span<const std::int16_t> stereo) {
  int rises = 0;
  for (std::size_t i = 2; i < stereo.size(); i += 2) rises += stereo[i - 2] < 0 && stereo[i] >= 0 ? 1 : 0;
  return rises * 2 * 44'100.0 / static_cast<double>(stereo.size());
}

QString decodingError(const Attachment& attachment) {
  const Result<Audio> audio = sound::decodeAudio(attachment);
  return audio ? QString("decoded") : qt(audio.error());
}

}  // namespace

class SoundTest : public QObject {
  Q_OBJECT

 private slots:
  static void decodesEachFormatInPlace_data() {
    QTest::addColumn<int>("format");
    QTest::newRow("WAV") << kWav;
    QTest::newRow("24-bit WAV") << (SF_FORMAT_WAV | SF_FORMAT_PCM_24);
    QTest::newRow("FLAC") << kFlac;
    QTest::newRow("Ogg") << kOgg;
    QTest::newRow("MP3") << kMp3;
  }
  static void decodesEachFormatInPlace() {
    QFETCH(int, format);
    const ScratchFolder folder;
    const sound::SongPtr song = markedSong({250, 1000});
    const Attachment file = writeSound(song->audio, folder.path(), "Größe 曲.dat", format);
    const Audio audio = sound::decodeAudio(file).value();
    QCOMPARE(audio.length(), song->audio.length());
    QCOMPARE(sound::lengthMsOf(file).value(), audio.lengthMs());
    const auto loud = std::ranges::find_if(audio.samples, [](std::int16_t sample) { return sample > 10'000; });
    QVERIFY(std::abs(loud - audio.samples.begin() - 11'025) < 5);

    const auto bytes = std::make_shared<const std::string>(folder.read("Größe 曲.dat").toStdString());
    QVERIFY(sound::decodeAudio({"song", "", bytes}).value().samples == audio.samples);
  }

  static void readsAnMp3WithTagsAndPadding() {
    const ScratchFolder folder;
    const Audio clean = sound::decodeAudio(writeSound(sineWave(440, 1), folder.path(), "a.mp3", kMp3)).value();
    const QByteArray tagged = QByteArray::fromHex("49443303000000000040") + QByteArray(364, 0) + folder.read("a.mp3") +
                              "TAG" + QByteArray(125, 0);
    folder.write("B.MP3", tagged);
    QVERIFY(sound::decodeAudio({"B.MP3", folder.path().toStdString()}).value().samples == clean.samples);
    QVERIFY(
        sound::decodeAudio({"B.MP3", "", std::make_shared<const std::string>(tagged.toStdString())}).value().samples ==
        clean.samples);
    folder.write("page.mp3", QByteArray("<html>Not found</html>").repeated(200));
    VERIFY_MENTIONS(decodingError({"page.mp3", folder.path().toStdString()}), "page.mp3: it is damaged");
  }

  static void keepsStereoAndMixesMoreChannelsDown() {
    const ScratchFolder folder;
    const std::vector<std::int16_t> samples{100, -100, 400, 0, 8, 8, 8, 8};
    QCOMPARE(sound::decodeAudio(writeSound({48'000, 2, samples}, folder.path(), "a", kWav)).value().samples, samples);
    QCOMPARE(sound::decodeAudio(writeSound({48'000, 4, samples}, folder.path(), "b", kWav)).value().samples,
             (std::vector<std::int16_t>{100, 8}));
  }

  static void saysWhyAFileCannotBeUsed() {
    const ScratchFolder folder;
    const auto errorOf = [&](const QByteArray& bytes) {
      folder.write("song.ogg", bytes);
      return decodingError({"song.ogg", folder.path().toStdString()});
    };
    VERIFY_MENTIONS(decodingError({"gone.mp3", folder.path().toStdString()}), "gone.mp3: there is no such file");
    VERIFY_MENTIONS(decodingError({".", folder.path().toStdString()}), "not a file");
    VERIFY_MENTIONS(errorOf(""), "song.ogg: the file is empty");
    VERIFY_MENTIONS(errorOf("<html>Not found</html>"), "not WAV, Ogg, FLAC or MP3");
    VERIFY_MENTIONS(decodingError(writeSound({}, folder.path(), "none.wav", kWav)), "no sound");
    VERIFY_MENTIONS(decodingError(writeSound({1000, 1, {0}}, folder.path(), "low.wav", kWav)), "1000 Hz");
    const Audio endless{8000, 1, std::vector<std::int16_t>(8000 * 60 * 30 + 1)};
    VERIFY_MENTIONS(decodingError(writeSound(endless, folder.path(), "long.flac", kFlac)), "limit of 30 minutes");

    writeSound(sineWave(440, 3), folder.path(), "whole", kFlac);
    QByteArray damaged = folder.read("whole");
    VERIFY_MENTIONS(errorOf(damaged.replace(damaged.size() / 2, 2000, QByteArray(2000, 'x'))), "damaged after 1.");
  }

  static void survivesDamagedFiles() {
    const ScratchFolder folder;
    Random random(3);
    for (const int format : {kWav, kFlac, kOgg}) {
      writeSound(sineWave(440, 0.3, 2), folder.path(), "whole", format);
      for (int round = 0; round < 60; ++round) {
        std::string bytes = folder.read("whole").toStdString();
        for (int i = 0; i < 3; ++i) bytes[random.below(120)] = static_cast<char>(random.below(256));
        if (round % 2 == 0) bytes.resize(random.below(static_cast<int>(bytes.size())));
        const Result<Audio> audio = sound::decodeAudio({"song", "", std::make_shared<const std::string>(bytes)});
        QVERIFY(audio ? audio->length() > 0 : audio.error().starts_with("song: "));
      }
    }
  }

  static void waveformEqualsItsSamplesAtEveryZoom() {
    Random random(4);
    const Audio audio = drumTrack({.noise = 0.01, .seconds = 3, .sampleRate = 16'000}, random);
    const sound::Waveform waveform(audio);
    for (int round = 0; round < 200; ++round) {
      // At this rate the finest bin is a millisecond.
      const int from = random.below(2999);
      const int count = 1 + random.below(std::min(3000 - from, 1 << random.below(12)));
      const auto samples = std::span(audio.samples).subspan(from * 16, count * 16);
      double squares = 0;
      for (const int sample : samples) squares += sample * sample;
      const sound::Peak peak = waveform.between(from + count, from);
      QCOMPARE(peak.low, std::ranges::min(samples) / sound::kFullScale);
      QCOMPARE(peak.high, std::ranges::max(samples) / sound::kFullScale);
      QVERIFY(std::abs(peak.rms - std::sqrt(squares / (count * 16)) / sound::kFullScale) < 1e-4);
    }
    QCOMPARE(waveform.between(-50, -1).high, 0.0F);
    QCOMPARE(waveform.between(3000, 1e300).high, 0.0F);
    QCOMPARE(sound::Waveform(Audio{.samples = {5, -16'384, 900, 0}}).loudest(), 0.5F);
  }

  static void placesCuesByTheSample() {
    for (const Voice voice : {Voice::Click, Voice::Accent, Voice::Tick, Voice::Piano}) {
      for (const double rate : {1.0, 0.5}) {
        const sound::Programme programme{
            .cues = {{900.01, voice}, {100, voice}, {-300, voice}}, .fromMs = -100, .rate = rate};
        const std::vector<std::int16_t> mix = mixOf(programme, 2200);
        QVERIFY(mix == mixOf(programme, 2200, 1));
        for (const double playedMs : {200 / rate, 1000.01 / rate}) {
          const std::int64_t at = 2 * std::llround(playedMs * 44.1);
          QVERIFY(mix[at - 2] == 0 && mix[at] != 0 && mix[at] == mix[at + 1]);
        }
        QCOMPARE(soundsIn(mix, 50).size(), 2U);
      }
    }
  }

  static void pianoHasItsPitchAndIsHeld() {
    const std::vector<std::int16_t> mix = mixOf({.cues = {{0, Voice::Piano, 69, 2000}}}, 2500);
    QVERIFY(std::abs(hertzOf(std::span(mix).subspan(88'200, 88'200)) - 440) < 2);
    QCOMPARE(std::ranges::max(std::span(mix).last(8820)), 0);
    QCOMPARE(sound::pentatonicPitch(-1), 57);
    QCOMPARE(sound::pentatonicPitch(6), 74);
  }

  static void playsMusicUnchangedAfterALeadIn() {
    const auto song = std::make_shared<const sound::Song>(sineWave(440, 0.2, 2));
    std::vector<std::int16_t> expected(8820);
    expected.insert(expected.end(), song->audio.samples.begin(), song->audio.samples.end());
    expected.resize(4 * 8820);
    QVERIFY(mixOf({.song = song, .fromMs = -100}, 400) == expected);
  }

  static void loopsWithoutDrift() {
    const sound::Loop loop{100, 100 + 60'000 / 122.0 / 3};
    const sound::Programme programme{.song = markedSong({190}), .cues = {{loop.fromMs}, {loop.toMs}}, .loop = loop};
    const std::vector<double> heard = soundsIn(mixOf(programme, 20'080), 20);
    QCOMPARE(heard.size(), 244U);
    for (std::size_t i = 0; i < heard.size(); ++i) {
      QVERIFY(std::abs(programme.msAfter(heard[i] + 0.1) - (i % 2 == 0 ? 100.1 : 190.1)) < 0.05);
    }
    QCOMPARE((sound::Programme{.fromMs = 500, .loop = loop}.msAfter(10)), 510);
  }

  static void changesSpeedButNotPitchOrTime() {
    std::vector<double> marks(24);
    for (std::size_t i = 0; i < marks.size(); ++i) marks[i] = 100 + 203.7 * static_cast<double>(i);
    const auto tone = std::make_shared<const sound::Song>(sineWave(440, 2));
    for (const double rate : {0.25, 0.5, 0.75, 1.5}) {
      QVERIFY(std::abs(hertzOf(mixOf({.song = tone, .fromMs = 100, .rate = rate}, 1000)) - 440) < 3);

      // A slowed mark is heard more than once, and the middle of its echoes is its time.
      Audio audio = markedSong(marks)->audio;
      Random random(5);
      for (std::int16_t& sample : audio.samples) sample = static_cast<std::int16_t>(sample + random.below(200) - 100);
      const std::vector<double> heard =
          soundsIn(mixOf({.song = std::make_shared<const sound::Song>(audio), .rate = rate}, 5000 / rate));
      std::vector<double> errors;
      errors.reserve(heard.size());
      for (const double ms : heard) errors.push_back(std::remainder(ms * rate - 100, 203.7));
      const double mean = std::accumulate(errors.begin(), errors.end(), 0.0) / static_cast<double>(errors.size());
      QVERIFY(errors.size() >= marks.size());
      QVERIFY(rate < 0.5 || (std::ranges::min(errors) > -10 && std::ranges::max(errors) < 10));
      QVERIFY2(std::abs(mean) < 3, qPrintable(QString("%1 ms at %2").arg(mean).arg(rate)));
    }
  }

  static void detectsTempoThroughNoiseAndSwing() {
    const int tracks = qEnvironmentVariableIsSet("LEVELSCOPE_THOROUGH") ? 300 : 14;
    Random random(6);
    int firsts = 0;
    Vec2 worst;
    for (int i = 0; i < tracks; ++i) {
      const Groove groove{.bpm = i < 2 ? 90 + 110 * i : random.between(90, 200),
                          .offsetMs = random.between(0, 1500),
                          .swing = i % 3 == 2 ? 0.5 : random.between(0.54, 0.7),
                          .noise = random.between(0.01, 0.08),
                          .jitterMs = random.between(0, 3),
                          .seconds = 25,
                          .sampleRate = std::array{44'100, 22'050, 48'000}[i / 3 % 3]};
      const std::vector<sound::TempoGuess> guesses = sound::detectTempo(drumTrack(groove, random));
      QCOMPARE(guesses.size(), 3U);
      const auto best =
          std::ranges::min_element(guesses, {}, [&](const auto& guess) { return std::abs(guess.bpm - groove.bpm); });
      const Vec2 error{std::abs(best->bpm - groove.bpm),
                       std::abs(std::remainder(best->offsetMs - groove.offsetMs, best->beatMs()))};
      QVERIFY2(error.x <= 0.05 && error.y <= 5,
               qPrintable(QString("track %1: %2 BPM, %3 ms").arg(i).arg(error.x).arg(error.y)));
      firsts += best == guesses.begin() ? 1 : 0;
      worst = {std::max(worst.x, error.x), std::max(worst.y, error.y)};
    }
    qInfo("At worst %.4f BPM and %.2f ms; first in %d of %d", worst.x, worst.y, firsts, tracks);
    QVERIFY(firsts >= tracks * 3 / 4);
  }

  static void detectsAWholeTempoExactlyOverALongSong() {
    Random random(7);
    const Audio audio =
        drumTrack({.bpm = 122, .offsetMs = 130, .noise = 0.02, .seconds = 200, .sampleRate = 11'025}, random);
    const sound::TempoGuess guess = sound::detectTempo(audio).at(0);
    QCOMPARE(guess.bpm, 122);
    QVERIFY(std::abs(guess.offsetMs - 130) < 2);
    QVERIFY(sound::detectTempo(audio, [](Frame percent) { return percent < 5; }).empty());
  }

  static void findsNoTempoInSilenceOrAScrap() {
    Random random(8);
    QVERIFY(sound::detectTempo({}).empty());
    QVERIFY(sound::detectTempo({8000, 1, std::vector<std::int16_t>(80'000)}).empty());
    QVERIFY(sound::detectTempo(drumTrack({.seconds = 1}, random)).empty());
  }

  static void shiftsAGuess() {
    const sound::TempoGuess guess{120, 400};
    QCOMPARE(guess.shiftedByHalfABeat().offsetMs, 150);
  }

  static void fitsTapsAcrossASkippedBeat() {
    sound::TapTempo taps;
    taps.tap(1104);
    QVERIFY(!taps.guess());
    for (const double ms : {1596.0, 2103.0, 2110.0, 3097.0, 3602.0, 4100.0}) taps.tap(ms);
    QCOMPARE(taps.count(), 6);
    QVERIFY(std::abs(taps.guess()->bpm - 120) < 0.2);
    QVERIFY(std::abs(taps.guess()->offsetMs - 100) < 4);
    taps.tap(9000);
    QCOMPARE(taps.count(), 1);
  }
};

LEVELSCOPE_SUITE(SoundTest);

}  // namespace levelscope::test

#include "sound_test.moc"
