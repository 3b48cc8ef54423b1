#include <QtWidgets>

#include "app/tiles/note_cues.h"
#include "app/tiles/tiles_editor.h"
#include "core/game/bots.h"
#include "core/tiles/facts.h"
#include "tests/support/chart_fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

Q_DECLARE_METATYPE(std::shared_ptr<levelscope::tiles::TilesLevel>)

namespace levelscope::tiles {

using namespace test;

/// Charts at the edges of what is legal. Work that grew with the tempo, the time or the crowd would not end.
class TilesExtremesTest : public QObject {
  Q_OBJECT

  using Chart = std::shared_ptr<TilesLevel>;
  static constexpr int kCrowd = 20'000;

  static Chart chartWith(const TempoMap& tempo, int count, Beat gap, Beat length = {}) {
    Chart chart = chartOf("", tempo);
    chart->rules.lives = 0;
    chart->rules.adaptive = AdaptiveUse::On;
    for (int note = 0; note < count; ++note)
      chart->notes.push_back(noteBetween(tempo, gap * note, gap * note + length, note % kLanes));
    chart->sortNotes();
    return chart;
  }

  static void addCharts() {
    std::vector<TempoEvent> changes(kCrowd);
    for (int row = 0; row < kCrowd; ++row) changes[row] = {.beat = Beat::of(row, 48), .value = 900.0 + row % 60};
    QTest::addColumn<Chart>("chart");
    QTest::addColumn<bool>("endsInADay");
    QTest::newRow("the slowest tempo") << chartWith(TempoMap::steady(kSlowestBpm), 20, Beat::of(1)) << false;
    QTest::newRow("the fastest tempo") << chartWith(TempoMap::steady(kFastestBpm), kCrowd, Beat::of(1)) << true;
    QTest::newRow("a note days in") << chartWith(TempoMap(), 2, Beat::of(1'000'000)) << false;
    QTest::newRow("all on one beat") << chartWith(TempoMap(), kCrowd, {}) << true;
    QTest::newRow("all held at once") << chartWith(TempoMap(), kCrowd, Beat::of(1, 480), Beat::of(50)) << true;
    QTest::newRow("a tempo for each note") << chartWith(TempoMap(0, changes), kCrowd, Beat::of(1, 48)) << true;
  }

 private slots:
  static void areCheckedRatedSolvedAndHeard_data() { addCharts(); }
  static void areCheckedRatedSolvedAndHeard() {
    QFETCH(const Chart, chart);
    QFETCH(const bool, endsInADay);
    const Game& game = chart->game();
    for (const Problem& problem : game.check(*chart)) QVERIFY(problem.fix.value().apply(*chart) != nullptr);
    VERIFY_MENTIONS(QString::fromStdString(game.start(chart, 0)->inspect()), QString::number(chart->notes.size()));

    Playout played;
    for (const Skill& skill : {game.bots().skillOf(BotKind::Casual), Skill{.error = 30}}) {
      QVERIFY(game.bots().playOut(chart, skill, 0, {&played, 1}, nullptr, toTheEnd));
      QCOMPARE(played.outcome != Outcome::Playing, endsInADay);
    }
    QCOMPARE(game.bots().solve(chart, 0, toTheEnd).has_value(), endsInADay);
    QVERIFY(!game.bots().solve(chart, 0, [](Frame) { return false; }));

    const std::vector<TimedNote> notes = timedNotes(*chart);
    QVERIFY(std::ssize(pianoCues(notes)) <= kLanes * (1 + std::llround(notes.back().ms / kLeastCueGapMs)));
  }

  static void areDrawnEditedAndDebugged_data() { addCharts(); }
  static void areDrawnEditedAndDebugged() {
    QFETCH(const Chart, chart);
    const GameUi& ui = uiOf(chart->game());
    QVERIFY(!paintPicture(Viewport::fitting(ui.bounds(*chart), {400, 300}, 0), 1, [&](const Surface& surface) {
               ui.paintLevel(surface, chart, GameUi::Detail::Editing);
             }).isNull());

    WindowDriver user;
    user.open(chart);
    user.canvas().setFocus();
    user.canvas().zoomBy(1e-3);
    user.key(Qt::Key_A, Qt::ControlModifier);
    for (const Qt::Key key : {Qt::Key_End, Qt::Key_BracketRight, Qt::Key_F3, Qt::Key_Space, Qt::Key_Space}) {
      user.key(key);
      user.canvas().repaint();
    }
    QCOMPARE(asTiles(*user.document().level()).tempo.offsetMs(), 10);
    user.key(Qt::Key_F6);
    user.session().stepFrames(2);
    WindowDriver::waitUntil([&] { return user.session().frame() >= 2; });
    user.canvas().repaint();
  }

  static void aCrushedFramesTraceIsCutDown() {
    const Chart chart = chartWith(TempoMap(), kCrowd, {});
    const std::unique_ptr<Run> run = chart->game().start(chart, 0);
    std::vector<Input> inputs;
    std::vector<Event> events;
    run->decide(inputs);
    const std::unique_ptr<Trace> trace = run->stepTraced(inputs, events, {});
    QCOMPARE(trace->size(), Tracer::kMostSteps + 1);
    QCOMPARE(trace->depth(Tracer::kMostSteps), 0);
    VERIFY_MENTIONS(QString::fromStdString(trace->describe(Tracer::kMostSteps)), "Cut down for the crowd");
    QCOMPARE(run->totals().front().value, kCrowd);
  }

  static void aDocumentOrTheWindowMayCloseWhileItsMusicLoadsAndPlays() {
    for (const Qt::Key start : {Qt::Key_Space, Qt::Key_F5}) {
      WindowDriver user;
      user.folder().write("song.wav", drumTrack(20, 120, 0));
      const Chart chart = chartOf("0@0 1@30");
      chart->attachment.path = "song.wav";
      for (const bool closes : {true, false}) {
        user.open(chart);
        user.canvas().setFocus();
        user.key(start);
        if (!closes) break;
        user.key(Qt::Key_W, Qt::ControlModifier);
        QVERIFY(user.window().workspace().current() == nullptr);
      }
    }
  }
};

LEVELSCOPE_SUITE(TilesExtremesTest);

}  // namespace levelscope::tiles

#include "tiles_extremes_test.moc"
