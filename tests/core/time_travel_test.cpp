#include "app/look/qt_text.h"
#include "core/debug/breakpoint.h"
#include "core/debug/difference.h"
#include "core/debug/history.h"
#include "core/formats/recording_file.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace levelscope::test {

class TimeTravelTest : public QObject {
  Q_OBJECT

  static constexpr Frame kFrames = 1500;

  static void addGames() {
    QTest::addColumn<QString>("game");
    for (const Game* game : allGames()) QTest::newRow(std::string(game->info().key).c_str()) << qt(game->info().key);
  }

  static LevelPtr currentLevel() {
    QFETCH(QString, game);
    if (game == "bubble") return fullBubbleLevel(15, 18, 9);
    if (game == "fish") return busyFishLevel(200);
    if (game == "tiles") return levelOf("tiles", R"("rules": {"endless": true, "lives": 0})");
    return levelOf("fruit", R"("rules": {"lives": 0})");
  }

  static Timeline shots(std::string_view members, const std::vector<double>& angles) {
    Script script{levelOf("bubble", fmt::format(R"("columns": 8, "height": 12, {})", members)),
                  0,
                  {},
                  100 * static_cast<Frame>(angles.size())};
    for (const double angle : angles)
      script.inputs.push_back({100 * static_cast<Frame>(script.inputs.size()), 0, {angle}});
    Timeline timeline(script);
    timeline.survey(toTheEnd);
    return timeline;
  }

 private slots:
  static void seekingEqualsStraightPlay_data() { addGames(); }
  static void seekingEqualsStraightPlay() {
    const LevelPtr level = currentLevel();
    const std::size_t snapshotBytes = level->game().start(level, 0)->memoryBytes();
    std::vector<std::uint64_t> hashes;
    const std::size_t inputBytes = botTimeline(level, kFrames).script().inputs.capacity() * sizeof(Input);
    const std::size_t tight = 2 * inputBytes + 8 * snapshotBytes + 8192;
    for (const std::size_t budget : {Timeline::kHistoryBudgetBytes, tight}) {
      hashes.clear();
      Timeline timeline = botTimeline(level, kFrames, &hashes, budget);
      QCOMPARE(timeline.length(), kFrames);
      QCOMPARE(timeline.snapshotBefore(kFramesPerSecond)->frame() == 0, budget == tight);
      Random random(4);
      for (int jump = 0; jump < 25; ++jump) {
        const Frame landing = random.below(kFrames + 1);
        for (Frame frame = landing; frame >= std::max(0, landing - 5); --frame)
          QCOMPARE(timeline.seek(frame)->hash(), hashes[frame]);
        QVERIFY(timeline.memoryBytes() <= budget);
      }
    }
  }

  static void aRestoredStateContinuesIdentically_data() { addGames(); }
  static void aRestoredStateContinuesIdentically() {
    std::vector<std::uint64_t> hashes;
    Timeline timeline = botTimeline(currentLevel(), 600, &hashes);
    const std::unique_ptr<Run> run = timeline.seek(217)->clone();
    timeline.cutAt(217);
    std::vector<Event> events;
    for (std::vector<Input> inputs; run->frame() < 600; inputs.clear()) {
      run->decide(inputs);
      timeline.record(*run, inputs, events, true);
      QCOMPARE(run->hash(), hashes[run->frame()]);
    }
    QCOMPARE(timeline.seek(400)->hash(), hashes[400]);
  }

  static void aSurveyFillsInTheMarksBeforeAnEarlyCut() {
    const Timeline whole = botTimeline(fullBubbleLevel(15, 18, 9), 600);
    Timeline timeline(whole.script());
    const std::unique_ptr<Run> run = timeline.seek(400)->clone();
    timeline.cutAt(400);
    Timeline copy = timeline;
    for (std::vector<Event> events; run->frame() < 600;)
      timeline.record(*run, whole.script().inputsAt(run->frame()), events, true);
    QVERIFY(!timeline.isSurveyed() && !std::ranges::equal(timeline.marks(), whole.marks()));
    copy.survey(toTheEnd);
    timeline.adoptSurvey(std::move(copy));
    QVERIFY(timeline.isSurveyed() && std::ranges::equal(timeline.marks(), whole.marks()));
    QCOMPARE(timeline.snapshotBefore(130)->frame(), 120);
  }

  static void neitherTracingNorTheMethodChangesAHash_data() { addGames(); }
  static void neitherTracingNorTheMethodChangesAHash() {
    std::vector<std::uint64_t> hashes;
    const Timeline timeline = botTimeline(currentLevel(), 300, &hashes);
    const std::unique_ptr<Run> run = timeline.script().start();
    Random random(5);
    for (std::vector<Event> events; run->frame() < 300; events.clear()) {
      const std::vector<ThingId> things = run->things();
      std::optional<ThingId> focus;
      if (!things.empty()) focus = things[things.size() - 1 - random.below(20) % things.size()];
      run->useMethod(random.below(std::max(1, static_cast<int>(timeline.game().info().methods.size()))));
      if (random.below(4) == 0) {
        run->step(timeline.script().inputsAt(run->frame()), events);
      } else {
        const std::unique_ptr<Trace> trace =
            run->stepTraced(timeline.script().inputsAt(run->frame()), events, {focus, true});
        for (std::size_t step = 0; step < trace->size(); step += 1 + step / 200)
          QVERIFY(!trace->describe(step).empty());
      }
      QCOMPARE(run->hash(), hashes[run->frame()]);
    }
  }

  static void aTraceCutDownForACrowdSaysSoAndChangesNothing() {
    const LevelPtr level = busyFishLevel(3000);
    const std::unique_ptr<Run> plain = level->game().start(level, 0);
    const std::unique_ptr<Run> traced = plain->clone();
    std::vector<Event> events;
    plain->step({}, events);
    traced->useMethod(2);
    const std::unique_ptr<Trace> trace = traced->stepTraced({}, events, {});
    QCOMPARE(traced->hash(), plain->hash());
    QVERIFY(trace->size() < 60000);
    std::string told;
    for (std::size_t step = 0; step < 1000; ++step) told += trace->describe(step);
    VERIFY_MENTIONS(qt(told), "Cut down for the crowd");
  }

  static void reverseContinueVisitsWhatContinueDoes_data() { addGames(); }
  static void reverseContinueVisitsWhatContinueDoes() {
    const Timeline timeline = botTimeline(currentLevel(), 700);
    const std::vector<Breakpoint> breakpoints{{Breakpoint::OnEvent{0}},
                                              {Breakpoint::OnEvent{1}, false},
                                              {Breakpoint::OnReading{{"score"}, {Comparison::Operator::Above, 40}}}};
    const auto visit = [&](Frame from, int direction) {
      std::vector<Frame> frames;
      while (const auto hit = findBreakpoint(timeline, breakpoints, from, direction, toTheEnd))
        frames.push_back(from = hit->frame);
      std::erase(frames, 0);
      std::erase(frames, 700);
      std::ranges::sort(frames);
      return frames;
    };
    QVERIFY(visit(0, 1).size() > 5);
    QCOMPARE(visit(700, -1), visit(0, 1));
    QVERIFY(!findBreakpoint(timeline, {{Breakpoint::OnThing{999999}}}, 700, -1, [](Frame) { return false; }));
  }

  static void breakpointsStopWhereTheirCauseShows() {
    Timeline timeline = shots(R"("queue": "BRB", "rows": ["..RRR..G", ".YY"])", {75, 90, 75});
    const auto firstHit = [&](const Breakpoint& breakpoint) {
      return findBreakpoint(timeline, {breakpoint}, 0, 1, toTheEnd).value_or(BreakpointHit{-1, 0}).frame;
    };
    const Frame landing = firstHit({Breakpoint::OnEventField{1, 2, {Comparison::Operator::AtLeast, 2}}});
    QCOMPARE(timeline.seek(landing)->score(), 0);
    QCOMPARE(timeline.seek(landing + 1)->score(), 80);
    QCOMPARE(firstHit({Breakpoint::OnThing{bubble::Place{1, 1}.thing()}}), landing);
    QCOMPARE(firstHit({Breakpoint::OnReading{{"score"}, {Comparison::Operator::Above, 40}}}), landing + 1);
    QCOMPARE(firstHit({Breakpoint::OnEventField{1, 2, {Comparison::Operator::AtLeast, 5}}}), -1);
    const std::vector<float> scores = sample(timeline, std::array{Watch{"score"}}, 0, toTheEnd).front();
    QCOMPARE(scores.size(), 301);
    QCOMPARE(std::ranges::find(scores, 80) - scores.begin(), landing + 1);
  }

  static void answersComeFromTheTrace() {
    Timeline timeline = shots(R"("queue": "RG", "rows": ["..RRRB.G", ".YY"])", {90, 74});
    const auto why = [&](int row, int column, Frame before) {
      const ThingId thing = bubble::Place{row, column}.thing();
      const std::vector<Remark> history = historyOf(timeline, thing, toTheEnd);
      return qt(earlierAnswers(timeline, thing, history.empty() ? std::nullopt : std::optional(history[0].frame),
                               before, toTheEnd)
                    .back()
                    .text);
    };
    VERIFY_MENTIONS(why(1, 1, 200), "It fell: once the shot in [1, 3] had popped 4 bubbles");
    VERIFY_MENTIONS(why(0, 2, 200), "It popped as one of 4");
    VERIFY_MENTIONS(why(0, 5, 100), "it is blue, and the search was for red");
    VERIFY_MENTIONS(why(0, 7, 200), "its green group has only 2 of the 3 needed");
    VERIFY_MENTIONS(qt(traceNextFrame(*timeline.seek(0), {}, {})->explain(bubble::Place{1, 6}.thing())),
                    "The bot passed it over");

    const LevelPtr tank = levelOf(
        "fish",
        R"("fish": [{"size": 50}, {"size": 30}, {"x": 700, "y": 600, "size": 9}, {"x": 750, "y": 600, "size": 9}, {"x": 800, "y": 400, "size": 19}])");
    const std::unique_ptr<Trace> trace = traceNextFrame(*tank->game().start(tank, 0), {}, {});
    VERIFY_MENTIONS(qt(trace->explain(2)), "It was eaten by fish 1");
    VERIFY_MENTIONS(qt(trace->explain(3)), "The bot passed it over");
    VERIFY_MENTIONS(qt(trace->explain(5)), "its size of 19 is not under 18");
    VERIFY_MENTIONS(qt(trace->explain(1)), "beyond 400 px");
  }

  static void findsWhereTwoRunsPart() {
    Timeline before = shots(R"("queue": "BR", "rows": ["...RR..G"])", {75, 90});
    const Frame secondLanding = before.nextMarked(100, 1, 1U << 1U).value();
    Timeline stricter = shots(R"("queue": "BR", "rules": {"match": 4}, "rows": ["...RR..G"])", {75, 90});
    const Divergence byRule = findDivergence(stricter, before, 0, toTheEnd);
    QVERIFY(!byRule.startsDiffer);
    QCOMPARE(byRule.frame, secondLanding + 1);
    QVERIFY(differencesBetween(*stricter.seek(secondLanding), *before.seek(secondLanding), 99).empty());
    const std::vector<Difference> fields =
        differencesBetween(*stricter.seek(secondLanding + 1), *before.seek(secondLanding + 1), 99);
    QCOMPARE(fields.front().field + fields.front().now + fields.front().earlier, "score030");

    const Divergence byPaint =
        findDivergence(shots(R"("queue": "BR", "rows": ["..RRR..G"])", {75, 90}), before, 0, toTheEnd);
    QVERIFY(byPaint.startsDiffer);
    QCOMPARE(byPaint.frame, secondLanding + 1);
    QVERIFY(!findDivergence(before, before, 0, toTheEnd).frame);
  }

  static void recordingsComeBackWhole_data() { addGames(); }
  static void recordingsComeBackWhole() {
    Recording recording = makeRecording(botTimeline(currentLevel(), 200).script(), toTheEnd).value();
    recording.bookmarks = {{17, "\"Été\" <b>"}};
    const std::string text = writeRecording(recording);
    Recording read = readRecording(text).value().recording;
    QCOMPARE(writeRecording(read), text);
    QVERIFY(read.script.inputs == recording.script.inputs && read.bookmarks == recording.bookmarks);
    QVERIFY(!firstMismatch(read, toTheEnd));
    read.hashes[133] ^= 1U;
    QCOMPARE(firstMismatch(read, toTheEnd), 133);
    read.hashes.pop_back();
    VERIFY_MENTIONS(qt(readRecording(writeRecording(read)).error()), "\"hashes\" holds 200, expected 201");
  }

  static void checkedInRecordingsStillMatch() {
    QSet<const Game*> games;
    for (const QFileInfo& file : QDir(sourcePath("tests/recordings")).entryInfoList(QDir::Files)) {
      const Recording recording = openRecording(file.filePath()).value().recording;
      QVERIFY2(!firstMismatch(recording, toTheEnd), qPrintable(file.fileName()));
      games << &recording.script.level->game();
    }
    QCOMPARE(games.size(), std::ssize(allGames()));
  }
};

LEVELSCOPE_SUITE(TimeTravelTest);

}  // namespace levelscope::test

#include "time_travel_test.moc"
