#include "app/look/qt_text.h"
#include "core/debug/history.h"
#include "core/store/inputs_json.h"
#include "core/tiles/tiles_run.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace levelscope::tiles {

using namespace test;

class TilesRulesTest : public QObject {
  Q_OBJECT

  static LevelPtr chart(std::string_view members) { return levelOf("tiles", members); }

  static Script scriptOf(const LevelPtr& level, std::string_view inputs) {
    return {level, 0, readInputs(fmt::format("[{}]", inputs), *level).value(), kLastFrame};
  }
  static std::unique_ptr<Run> played(const Script& script) {
    std::unique_ptr<Run> run = script.start();
    for (std::vector<Event> events; script.advance(*run, events);) {
    }
    return run;
  }
  static QString countsOf(const Run& run) {
    const Tally& tally = asTiles(run).performance().tally();
    return qt(fmt::format("{} {} {} {}", tally.perfect, tally.good, tally.miss, nameOf(run.outcome())));
  }

  /// Taps each note with the next of these errors, and leaves out those marked `kSkip`. Stops after the last.
  static constexpr double kSkip = 1000;
  static Performance performed(const LevelPtr& level, const std::vector<double>& errors) {
    Performance performance(asTiles(*level), std::make_shared<LanedChart>(asTiles(*level)), 3);
    NoTrace silent;
    std::vector<Event> events;
    performance.advanceTo(0, events, silent);
    for (const double error : errors) {
      const TimedNote note = *performance.track().firstWaiting();
      if (error != kSkip) performance.apply(inputOf(Action::Tap, note.lane, note.ms + error), events, silent);
      performance.advanceTo(note.ms + 121, events, silent);
    }
    return performance;
  }
  static std::vector<double> times(std::size_t count, double error, std::vector<double> before = {}) {
    before.insert(before.end(), count, error);
    return before;
  }

  static QString refusalOf(std::string_view members) {
    const auto read = catchRefusal([&] { return chart(members); });
    return read ? QString() : qt(read.error());
  }

 private slots:
  static void beatsAreExactAndReadBackAsWritten() {
    QCOMPARE(Beat::of(1, 3) * 3, Beat::of(1));
    QCOMPARE(Beat::of(1, 48) + Beat::of(1, 5), Beat::of(53, 240));
    for (const char* text : {"0", "4 1/3", "-1 1/2", "47/48", "3 5/17", "9999999 479/480", "1/997"})
      QCOMPARE(Beat::parse(text).value().text(), text);
    QCOMPARE(Beat::parse(" 13 / 4 "), Beat::parse("3.25"));
    for (const char* text : {"", "1/0", "a", "1/-2", "1 2 3/4", "nan", "1e9", "1,5"})
      QVERIFY2(!Beat::parse(text), text);
    Random random(1);
    for (int each = 0; each < 2000; ++each) {
      const Beat beat = Beat::near(random.between(-500, 500));
      QCOMPARE(Beat::parse(beat.text()), beat);
      QCOMPARE(Moment::onBeat(beat).beat(), beat);
    }
  }

  static void theTempoMapKnowsChangesPausesAndWarps() {
    using enum TempoEvent::Kind;
    const TempoMap map(100, {{Beat::of(8), Warp, 2},
                             {Beat::of(2), Stop, 300},
                             {Beat::of(0), Tempo, 120},
                             {Beat::of(4), Delay, 200},
                             {Beat::of(4), Tempo, 60},
                             {Beat::of(9), Warp, 3}});
    for (const auto& [beat, ms] :
         std::map<int, double>{{-1, -400}, {2, 1100}, {3, 1900}, {4, 2600}, {8, 6600}, {12, 6600}, {13, 7600}})
      QCOMPARE(map.msAt(Beat::of(beat)), ms);
    for (const auto& [ms, beat] : std::map<double, double>{{-400, -1}, {1250, 2}, {2500, 4}, {3100, 4.5}, {6600, 12}})
      QCOMPARE(map.beatAt(ms), beat);
    QVERIFY(map.warpsOver(Beat::of(11)) && !map.warpsOver(Beat::of(12)));
    // Whole milliseconds a beat would be 294 ms out by now.
    QCOMPARE(TempoMap::steady(122).msAt(Beat::of(366)), 180'000);
  }

  static void correctingTheTempoMovesOnlyNotesOnTheGrid() {
    TilesLevel level;
    level.tempo = TempoMap::steady(180);
    level.notes = {Note::tap(level.tempo.momentAt(333, 1), 0), Note::tap(level.tempo.momentAt(503.5, 1), 1)};
    QCOMPARE(level.notes[0].at.beat(), Beat::of(1));
    QVERIFY(level.msOf(level.notes[0]) == 333 && !level.notes[1].onGrid());
    level.tempo = TempoMap::steady(60);
    level.sortNotes();
    QCOMPARE(level.msOf(level.notes[0]), 503.5);
    QCOMPARE(std::round(level.msOf(level.notes[1])), 1000);
  }

  static void filesKeepEverything() {
    const std::string text = textOf(chart(R"("music": "a b/é.ogg", "song": {"title": "T", "bg": 1}, "start_ms": 5,
        "offset_ms": -12.5, "endless_mode": {"rows": 9}, "tempo": [{"beat": "8/3", "warp": "1/3", "why": "x"}, {"beat": 0, "bpm": 140.5}],
        "notes": [{"ms": 9000.125, "lane": 1.0, "end_beat": 40}, {"beat": 1.5, "slip_ms": -0.25, "lane": 3, "pitch": 61, "fx": [1]}])"));
    for (const char* line :
         {R"({"beat": "1 1/2", "slip_ms": -0.25, "lane": 3, "pitch": 61, "fx": [1]},)",
          R"({"ms": 9000.125, "lane": 1, "end_beat": 40})", R"({"beat": "2 2/3", "warp": "1/3", "why": "x"})",
          R"("song": {"title": "T", "bg": 1})", "a b/é.ogg", R"("start_ms": 5)", R"({"rows": 9})"})
      VERIFY_MENTIONS(qt(text), line);
    const std::size_t from = text.find("\"music\"");
    QCOMPARE(textOf(chart(text.substr(from, text.rfind('}') - from))), text);

    VERIFY_MENTIONS(refusalOf(R"("notes": [{"beat": 1, "lane": 4}])"), "\"lane\" is 4");
    VERIFY_MENTIONS(refusalOf(R"("notes": [{"beat": "1/0", "lane": 0}])"), "a fraction such as");
    VERIFY_MENTIONS(refusalOf(R"("notes": [{"beat": 1, "ms": 5, "lane": 0}])"), "not both");
    VERIFY_MENTIONS(refusalOf(R"("notes": [{"lane": 0}])"), "a note with a \"beat\"");
    VERIFY_MENTIONS(refusalOf(R"("tempo": [{"beat": 0, "bpm": 0}])"), "\"bpm\" is 0");
    VERIFY_MENTIONS(refusalOf(R"("tempo": [{"beat": 0}])"), "one of \"bpm\"");
  }

  static void judges_data() {
    QTest::addColumn<QString>("notes");
    QTest::addColumn<QString>("inputs");
    QTest::addColumn<QString>("counts");
    const QString one = R"({"ms": 1000.1, "lane": 0})";
    const QString two = R"({"ms": 1000, "lane": 0}, {"ms": 1100, "lane": 0})";
    const QString hold = R"({"ms": 1000, "lane": 2, "end_ms": 2000})";
    QTest::newRow("50 is perfect") << one << R"({"ms": 1050.1, "tap": 0})"
                                   << "1 0 0 won";
    QTest::newRow("past 50 is good") << one << R"({"ms": 950.09, "tap": 0})"
                                     << "0 1 0 lost";
    QTest::newRow("120 late is good") << one << R"({"ms": 1120.1, "tap": 0})"
                                      << "0 1 0 lost";
    QTest::newRow("too early misses twice") << one << R"({"ms": 880.09, "tap": 0})"
                                            << "0 0 2 lost";
    QTest::newRow("after the end is nothing") << one << R"({"ms": 1120.2, "tap": 0})"
                                              << "0 0 1 lost";
    QTest::newRow("the wrong lane") << one << R"({"ms": 1000, "tap": 1})"
                                    << "0 0 2 lost";
    QTest::newRow("earliest, not nearest") << two << R"({"ms": 1100, "tap": 0})"
                                           << "0 1 1 lost";
    QTest::newRow("two in one frame") << two << R"({"ms": 1051, "tap": 0}, {"ms": 1050, "tap": 0})"
                                      << "2 0 0 won";
    QTest::newRow("a hold is kept") << hold << R"({"ms": 1000, "tap": 2})"
                                    << "1 0 0 won";
    QTest::newRow("let go 120 early") << hold << R"({"ms": 1000, "tap": 2}, {"ms": 1880, "release": 2})"
                                      << "1 0 0 won";
    QTest::newRow("let go 121 early") << hold << R"({"ms": 1000, "tap": 2}, {"ms": 1879, "release": 2})"
                                      << "1 0 1 lost";
    QTest::newRow("a missed hold is one miss") << hold << R"({"ms": 1500, "release": 2})"
                                               << "0 0 1 lost";
    QTest::newRow("the third miss ends it")
        << one << R"({"ms": 1, "tap": 0}, {"ms": 2, "tap": 0}, {"ms": 3, "tap": 0}, {"ms": 4, "tap": 0})"
        << "0 0 3 lost";
    QTest::newRow("before the music") << R"({"ms": -500, "lane": 1})"
                                      << R"({"ms": -540, "tap": 1})"
                                      << "1 0 0 won";
  }
  static void judges() {
    QFETCH(QString, notes);
    QFETCH(QString, inputs);
    const LevelPtr level = chart(fmt::format(R"("notes": [{}])", notes.toStdString()));
    QTEST(countsOf(*played(scriptOf(level, inputs.toStdString()))), "counts");
  }

  static void theMultiplierCountsTheHitItselfAndExactAccuracyPasses() {
    const LevelPtr level = chart(R"("rules": {"endless": true}, "endless_mode": {"rows": 20})");
    QCOMPARE(performed(level, times(20, 0)).tally().score, 19 * 300 + 600);
    QCOMPARE(performed(level, times(14, 0, times(6, 60))).ending(), Ending::Passed);
    QCOMPARE(performed(level, times(13, 0, times(7, 60))).ending(), Ending::Inaccurate);
  }

  static void aRunFromTheCursorLeavesEarlierNotesOut() {
    const LevelPtr level = chart(R"("start_ms": 5000, "notes": [{"ms": 4999, "lane": 0}, {"ms": 5000, "lane": 1}])");
    const std::unique_ptr<Run> run = played(scriptOf(level, R"({"ms": 4990, "tap": 1})"));
    QCOMPARE(countsOf(*run), "1 0 0 won");
    QCOMPARE(run->frame(), 8);
    QCOMPARE(run->readingsOf(0).front().text, "left out");
  }

  static void endlessTempoFollowsCombosAndMisses() {
    const LevelPtr level = chart(R"("rules": {"endless": true, "lives": 0})");
    QCOMPARE(performed(level, times(9, 0)).bpm(), 120);
    QCOMPARE(performed(level, times(20, 0)).bpm(), 124);
    QCOMPARE(performed(level, times(400, 0)).bpm(), 180);
    QCOMPARE(performed(level, times(9, 0, times(1, kSkip, times(9, 0)))).bpm(), 115);
    QCOMPARE(performed(level, times(9, kSkip)).bpm(), 100);
    const Performance fast = performed(level, times(400, 0));
    QCOMPARE(std::round(fast.track().notes()[1].ms - fast.track().notes()[0].ms), 333);
  }

  static void oneSlipChangesNothingAndARunOfThemSlows() {
    const LevelPtr level = chart(R"("rules": {"endless": true, "lives": 0})");
    QCOMPARE(performed(level, times(10, -10)).speed(), 11);
    QCOMPARE(performed(level, times(1, kSkip, times(9, 10))).speed(), 11);
    QCOMPARE(performed(level, times(1, kSkip, times(3, 10))).speed(), 8.9);
    QCOMPARE(performed(level, times(99, 29)).speed(), 18);
    QCOMPARE(performed(level, times(99, 30)).speed(), 15);
    QCOMPARE(performed(level, times(99, 40, times(99, 0))).speed(), 18);
    QCOMPARE(performed(level, times(30, 60)).speed(), 8);
    QCOMPARE(performed(level, times(30, 100)).speed(), 5);
    QVERIFY(performed(level, times(6, kSkip, times(99, 0))).speed() < 18);
    QCOMPARE(performed(chart(R"("rules": {"endless": true, "adaptive": "off"})"), times(9, 0)).speed(), 8);
  }

  static void theGeneratorKeepsItsRulesFromTheFirstRowAndAcrossAFill() {
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
      TilesLevel level;
      level.rules.generatorRules = true;
      const auto fill = [&](int from, int to, double density, std::uint64_t stream) {
        const auto made =
            generateNotes(level, {Beat::of(from), Beat::of(to), Beat::of(1, 2), density, 3 * seed + stream});
        for (const Note& note : made) level.notes.push_back(note);
        level.sortNotes();
      };
      fill(0, 4, 1, 0);
      fill(8, 12, 1, 1);
      fill(4, 8, 0.5, 2);
      QCOMPARE(level.notes.size(), 20);
      QVERIFY(level.game().check(level).empty());
    }
  }

  static void findsAndMendsProblems_data() {
    QTest::addColumn<QString>("members");
    QTest::addColumn<int>("notesLeft");
    const QString strict = R"("rules": {"generator_rules": true}, )";
    QTest::newRow("stacked")
        << R"("notes": [{"beat": 1, "lane": 0}, {"beat": 1, "lane": 0, "end_beat": 2}, {"beat": 1, "lane": 1}])" << 2;
    QTest::newRow("inside-hold")
        << R"("notes": [{"beat": 1, "lane": 0, "end_beat": 4}, {"beat": 2, "lane": 0}, {"beat": 4, "lane": 0}])" << 1;
    QTest::newRow("backward-hold") << R"("notes": [{"beat": 3, "lane": 0, "end_beat": 2}])" << 1;
    QTest::newRow("off-grid") << R"("notes": [{"beat": 1, "lane": 0, "end_ms": 1003}])" << 1;
    QTest::newRow("past-music")
        << R"("song": {"length_ms": 2100}, "notes": [{"beat": 1, "lane": 0, "end_beat": 9}, {"beat": 5, "lane": 1}])"
        << 1;
    QTest::newRow("repeated-lane") << strict + R"("notes": [{"beat": 1, "lane": 0}, {"beat": 2, "lane": 0}])" << 2;
    QTest::newRow("three-on-a-side")
        << strict + R"("notes": [{"beat": 1, "lane": 2}, {"beat": 2, "lane": 3}, {"beat": 3, "lane": 2}])" << 3;
    QTest::newRow("chord") << strict + R"("notes": [{"beat": 1, "lane": 0}, {"beat": 1, "lane": 3}])" << 1;
  }
  static void findsAndMendsProblems() {
    QFETCH(QString, members);
    const LevelPtr level = chart(members.toStdString());
    const std::vector<Problem> problems = level->game().check(*level);
    QCOMPARE(problems.size(), 1);
    QCOMPARE(qt(problems[0].rule), QTest::currentDataTag());
    const LevelPtr mended = problems[0].fix.value().apply(*level);
    QVERIFY(level->game().check(*mended).empty());
    QTEST(static_cast<int>(asTiles(*mended).notes.size()), "notesLeft");
  }

  static void findsMusicWhoseNameIsNotAscii() {
    const ScratchFolder folder;
    const std::shared_ptr<Level> level = chart(R"("notes": [{"beat": 1, "lane": 0}])")->copy();
    level->attachment = {"曲é.ogg", folder.path().toStdString()};
    QCOMPARE(level->game().check(*level).size(), 1);
    folder.write("曲é.ogg", "x");
    QVERIFY(level->game().check(*level).empty());
  }

  static void aProblemNamesTheLaneAndItsKey() {
    const LevelPtr level = chart(R"("notes": [{"beat": 3, "lane": 0, "end_beat": 2}])");
    VERIFY_MENTIONS(qt(level->game().check(*level).at(0).message), "in lane 0 (key 1)");
  }

  static void aTraceSaysWhyEachNoteWasOrWasNotTaken() {
    const Script script =
        scriptOf(chart(R"("notes": [{"ms": 1000, "lane": 0}, {"ms": 1100, "lane": 0}, {"ms": 1400, "lane": 0}])"),
                 R"({"ms": 1090, "tap": 0}, {"ms": 1140, "tap": 0}, {"ms": 1200, "tap": 0})");
    Timeline timeline(script);
    timeline.survey(toTheEnd);
    const auto why = [&](std::size_t input, ThingId note) {
      const Frame frame = script.inputs[input].frame;
      return qt(traceNextFrame(*timeline.seek(frame), script.inputsAt(frame), {})->explain(note));
    };
    VERIFY_MENTIONS(why(0, 0), "Good: 90 ms late, beyond 50 ms");
    VERIFY_MENTIONS(why(0, 1), "is in reach too (10 ms early), but the earlier note comes first");
    VERIFY_MENTIONS(why(2, 1), "it has been judged already");
    VERIFY_MENTIONS(why(2, 2), "out of reach: the tap is 200 ms early");
  }

  static void aSnapshotOfAHugeChartIsSmall() {
    auto level = std::make_shared<TilesLevel>();
    level->notes = generateNotes(*level, {{}, Beat::of(25'000), Beat::of(1, 4)});
    QCOMPARE(level->notes.size(), 100'000);
    QVERIFY(botTimeline(level, 600).seek(600)->memoryBytes() < 4096);
  }
};

LEVELSCOPE_SUITE(TilesRulesTest);

}  // namespace levelscope::tiles

#include "tiles_rules_test.moc"
