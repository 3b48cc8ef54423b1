#include "app/look/qt_text.h"
#include "core/bubble/bubble_run.h"
#include "core/bubble/row_text.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace levelscope::test {

class BubbleRulesTest : public QObject {
  Q_OBJECT

  /// Stands for a swap among the angles.
  static constexpr double kSwap = 0;

  /// Each shot as "row,column popped/dropped", then the outcome and score.
  static QString play(const LevelPtr& level, const QList<double>& angles) {
    std::vector<Input> inputs;
    for (const double angle : angles) inputs.push_back(angle == kSwap ? bubble::swapInput(0) : Input{0, 0, {angle}});
    const auto run = level->game().start(level, 0);
    std::vector<Event> events;
    for (run->step(inputs, events); !run->awaitsInput() && run->outcome() == Outcome::Playing;) run->step({}, events);
    std::string told;
    for (const auto& [kind, subject, object, values] : events) {
      if (kind == static_cast<int>(bubble::EventType::Shot))
        told += fmt::format("{},{} {}/{}; ", values[0], values[1], values[2], values[3]);
    }
    return qt(fmt::format("{}{} {}", told, nameOf(run->outcome()), run->score()));
  }

  /// Creeps along the path, as no real implementation should.
  static Vec2 creep(const bubble::BubbleLevel& level, bubble::Aim aim) {
    const bubble::Grid& grid = level.board.grid();
    const double radians = aim * std::numbers::pi / 1800;
    Vec2 at = bubble::launcherAt(grid, level.shape.height);
    Vec2 way = Vec2{std::cos(radians), -std::sin(radians)} * 0.002;
    for (bool stopped = false; !stopped;) {
      at = at + way;
      const double inside = std::clamp(at.x, 0.5, grid.width() - 0.5);
      if (inside != at.x) {
        at.x = 2 * inside - at.x;
        way.x = -way.x;
      }
      stopped = at.y <= 0.5;
      grid.forEachNeighbour(
          grid.cellAt({grid.placeNear(at).row,
                       std::clamp(grid.placeNear(at).column, 0, grid.columnsIn(grid.placeNear(at).row) - 1)}),
          [&](bubble::Cell cell) {
            stopped = stopped || (level.board.holds(cell) && distance(at, grid.centreOf(cell)) <= level.rules.contact);
          });
    }
    return at;
  }

 private slots:
  static void shots_data() {
    QTest::addColumn<QString>("members");
    QTest::addColumn<QList<double>>("angles");
    QTest::addColumn<QString>("expected");
    const auto row = [](const char* name, const char* members, const QList<double>& angles, const char* expected) {
      QTest::newRow(name) << QString(members) << angles << QString(expected);
    };
    row("a tie at the ceiling goes left", R"("queue": "R", "rows": ["G"])", {90}, "0,3 0/0; playing 0");
    row("full rows move the launcher", R"("queue": "R", "shifted_rows": "full", "rows": ["G"])", {90},
        "0,4 0/0; playing 0");
    row("even stagger shifts row 0", R"("queue": "R", "stagger": "even", "rows": ["G"])", {90}, "0,3 0/0; playing 0");
    row("three pop", R"("queue": "R", "rows": ["...RR"])", {90}, "1,3 3/0; won 30");
    row("two stay", R"("queue": "R", "rows": ["...RG"])", {90}, "1,3 0/0; playing 0");
    row("a larger match", R"("queue": "R", "rules": {"match": 4}, "rows": ["...RR"])", {90}, "1,3 0/0; playing 0");
    row("stones fall", "\"queue\": \"R\", \"rows\": [\"..RRR..G\", \".#\"]", {90}, "1,3 4/1; playing 60");
    row("floaters wait for a pop", R"("queue": "BR", "rows": ["..RRR..G", "", "", "", "Y"])", {75, 90},
        "1,6 0/0; 1,3 4/1; playing 60");
    row("rainbows carry a match", R"("queue": "R", "rows": ["R???...B"])", {90}, "1,3 5/0; playing 50");
    row("a fired rainbow pops each colour", R"("queue": "?", "rows": ["..RRGG.B"])", {90}, "1,3 5/0; playing 50");
    row("a fired bomb takes stones", "\"queue\": \"*\", \"rows\": [\"R..##\"]", {90}, "1,3 3/0; playing 30");
    row("bombs chain", "\"queue\": \"G\", \"rows\": [\"R#**#..B\"]", {90}, "1,3 5/0; playing 50");
    row("only stones left wins", "\"queue\": \"R\", \"rows\": [\"#..RR\"]", {90}, "1,3 3/0; won 30");
    row("out of shots", R"("queue": "GG", "rules": {"shots": 1}, "rows": ["R"])", {90, 90}, "0,3 0/0; lost 0");
    row("a win on the last shot", R"("queue": "R", "rules": {"shots": 1}, "rows": ["...RR"])", {90}, "1,3 3/0; won 30");
    row("the ceiling comes down",
        R"("queue": "GB", "rules": {"descend_every": 1}, "rows": ["R","R","R","R","R","R","R","R","R","R","R"])",
        {90, 90}, "0,3 0/0; 1,3 0/0; lost 0");
    row("own points",
        "\"queue\": \"R\", \"rules\": {\"pop_points\": 1, \"drop_points\": 100}, \"rows\": [\"..RRR..G\", \".#\"]",
        {90}, "1,3 4/1; playing 104");
    row("a swap fires the next bubble", R"("queue": "GR", "rules": {"swap": true}, "rows": ["...RR"])", {kSwap, 90},
        "1,3 3/0; won 30");
    row("two swaps undo each other", R"("queue": "GR", "rules": {"swap": true}, "rows": ["...RR"])", {kSwap, kSwap, 90},
        "1,3 0/0; playing 0");
    row("a swap waits for the shot before it", R"("queue": "BGR", "rules": {"swap": true}, "rows": ["...RR"])",
        {75, kSwap, 90}, "0,7 0/0; 1,3 3/0; playing 30");
    row("no swap unless allowed", R"("queue": "GR", "rows": ["...RR"])", {kSwap, 90}, "1,3 0/0; playing 0");
    row("a mark matches its colour", R"("queue": "R", "rows": ["G..R!R"])", {90}, "1,3 3/0; playing 30");
    row("a popped mark is free", R"("queue": "R", "rules": {"goal": "marked"}, "rows": ["G..R!R"])", {90},
        "1,3 3/0; won 30");
    row("a fallen mark is free",
        "\"queue\": \"R\", \"rules\": {\"goal\": \"marked\"}, \"rows\": [\"..RRR..G\", \".#!\"]", {90},
        "1,3 4/1; won 60");
    row("every mark is wanted", R"("queue": "R", "rules": {"goal": "marked"}, "rows": ["G!..R!R"])", {90},
        "1,3 3/0; playing 30");
    row("or a count of them", R"("queue": "R", "rules": {"goal": "marked", "goal_count": 1}, "rows": ["G!..R!R"])",
        {90}, "1,3 3/0; won 30");
    row("a marked bomb goes off", R"("queue": "G", "rows": ["R..*!B"])", {90}, "1,3 3/0; playing 30");
    row("the ceiling opens", R"("queue": "R", "rules": {"goal": "ceiling", "goal_count": 2}, "rows": ["G..RR"])", {90},
        "1,3 3/0; won 30");
    row("shots are not part of the ceiling",
        R"("queue": "RRR", "rules": {"goal": "ceiling", "goal_count": 1}, "rows": ["G"])", {90, 90, 90},
        "0,3 0/0; 1,3 0/0; 2,3 3/0; playing 30");
    row("a scrolled launcher is nearer", R"("queue": "R", "rules": {"scroll_gap": 2}, "rows": ["G"])", {60},
        "0,5 0/0; playing 0");
    row("random cells take the palette", R"("palette": "B", "rows": ["...%%"])", {90}, "1,3 3/0; won 30");
  }
  static void shots() {
    QFETCH(QString, members);
    QFETCH(QList<double>, angles);
    QTEST(play(levelOf("bubble", R"("columns": 8, "height": 12, )" + members.toStdString()), angles), "expected");
  }

  static void neighboursAgreeWithTheGeometry() {
    using namespace bubble;
    for (int variant = 0; variant < 4; ++variant) {
      const Grid grid(5, 5, static_cast<Stagger>(variant % 2), static_cast<ShiftedRows>(variant / 2));
      std::vector<Cell> cells;
      for (int row = 0; row < grid.rows(); ++row) grid.forEachInRow(row, [&](Cell cell) { cells.push_back(cell); });
      for (const Cell cell : cells) {
        QCOMPARE(grid.cellAt(grid.placeNear(grid.centreOf(cell))), cell);
        std::vector<Cell> listed;
        grid.forEachNeighbour(cell, [&](Cell next) { listed.push_back(next); });
        for (const Cell other : cells) {
          const bool touches = std::abs(distance(grid.centreOf(cell), grid.centreOf(other)) - 1) < 1e-9;
          const int apart = std::abs(other - cell);
          QCOMPARE(std::ranges::count(listed, other) == 1, touches);
          QCOMPARE(apart == 1 || apart == grid.stride() || apart == grid.stride() + 1, touches);
        }
      }
    }
  }

  static void theSweptContactIsWhereACreepingShotStops() {
    Random random(1);
    for (int trial = 0; trial < 40; ++trial) {
      const LevelPtr shared = randomBubbleLevel(random, 3 + random.below(8), 8);
      const bubble::BubbleLevel& level = bubble::asBubble(*shared);
      const bubble::Aim aim = 101 + 2 * random.below(799);
      const bubble::Contact contact =
          fly(level.board, {level.board.grid(), level.shape.height, aim}, level.rules.contact);
      QVERIFY2(distance(contact.point, creep(level, aim)) < 0.003, textOf(shared).c_str());
    }
  }

  static void speedNeverChangesTheCell() {
    Random random(2);
    for (int trial = 0; trial < 40; ++trial) {
      const LevelPtr level = randomBubbleLevel(random, 4 + random.below(10), 10);
      const QList<double> angles{90, 10 + random.below(1601) / 10.0, 10 + random.below(1601) / 10.0, 60, 150};
      const auto fast = std::make_shared<bubble::BubbleLevel>(bubble::asBubble(*level));
      fast->rules.speed = random.between(0.1, 30);
      QCOMPARE(play(fast, angles), play(level, angles));
    }
  }

  static void theFlattestShotEnds() {
    VERIFY_MENTIONS(
        play(
            levelOf("bubble", R"("columns": 2, "height": 3, "queue": "G", "rules": {"min_angle": 0.1}, "rows": ["R"])"),
            {0.1}),
        "0/0; playing");
  }

  static void aBuriedLauncherStillSettlesItsShot() {
    const auto level = std::make_shared<bubble::BubbleLevel>(bubble::asBubble(*fullBubbleLevel(5, 9, 9)));
    level->shape.height = 3;
    level->fitBoardToShape();
    VERIFY_MENTIONS(play(level, {90}), "; lost");
  }

  static void whatIsShownIsWhatIsFired() {
    const LevelPtr level = levelOf("bubble", R"("queue": "K*", "palette": "GB", "rows": ["RGBYRGBY"])");
    bubble::Turn turn(bubble::asBubble(*level), 5);
    std::string fired;
    for (int shot = 0; shot < 40; ++shot) {
      fired += letterOf(turn.current());
      const bubble::Kind promised = turn.next();
      turn.finishShot({}, bubble::coloursIn(shot < 30 ? "RGBY" : "Y"), 1);
      QCOMPARE(turn.current(), promised);
    }
    QCOMPARE(fired.substr(0, 2), "K*");
    QCOMPARE(bubble::coloursIn(fired.substr(2, 30)), bubble::coloursIn("GB"));
    QCOMPARE(fired.substr(32), "YYYYYYYY");
  }

  static void theLauncherFollowsTheLowestBubble() {
    const LevelPtr level = levelOf("bubble", R"("height": 9, "rules": {"scroll_gap": 4}, "rows": ["R", "R", "R"])");
    bubble::Turn turn(bubble::asBubble(*level), 0);
    QCOMPARE(turn.launchHeight() + 1, 3 + 4);
    for (const auto& [usedRows, launcherRow] : {std::pair(1, 5), {5, 9}, {9, 10}}) {
      turn.finishShot({}, 1, usedRows);
      QCOMPARE(turn.launchHeight() + 1, launcherRow);
    }
    turn.finishShot({}, 1, 10);
    QCOMPARE(turn.ending(), bubble::Ending::PastLoseLine);
  }

  static void randomCellsFollowTheSeed() {
    using namespace bubble;
    const LevelPtr level =
        levelOf("bubble", R"("rules": {"goal": "marked"}, "rows": ["K%%%%%%%%%%%%%%!", "%%%%%%%%%%%%%%"])");
    const Board first = asBubble(*level).startingBoard(1);
    QVERIFY(first == asBubble(*level).startingBoard(1) && first != asBubble(*level).startingBoard(2));
    QCOMPARE(first.colours(), coloursIn("KRGB"));
    QCOMPARE(first.count(Kind::Random), 0);
    QVERIFY(first.markCount() == 1 && isMarked(first.at(Place{0, 14})));
  }

  static void starsCountTheScoresReached() {
    const bubble::Rules rules = bubble::asBubble(*levelOf("bubble", R"("rules": {"stars": [10, 50, 90]})")).rules;
    for (const auto& [score, stars] : {std::pair(9, 0), {10, 1}, {89, 2}, {90, 3}})
      QCOMPARE(rules.starsFor(score), stars);
  }

  static void marksAndOptionalRulesAreSavedOnlyWhenUsed() {
    const std::string plain = textOf(levelOf("bubble", R"("columns": 4, "rows": ["RG"])"));
    for (const char* key : {"scroll_gap", "swap", "goal", "stars"}) QVERIFY(plain.find(key) == std::string::npos);
    VERIFY_MENTIONS(qt(textOf(levelOf("bubble", R"("columns": 4, "rows": ["r ! g % b!"])"))), "\"R!G % B!\"");
    for (const char* stray : {"!R", "R!!", "R.!"}) VERIFY_MENTIONS(qt(bubble::readKinds(stray).error()), "stray '!'");
  }

  static void problems_data() {
    QTest::addColumn<QString>("members");
    QTest::addColumn<QString>("expected");
    QTest::newRow("sound") << R"("rows": ["RG", "B"])"
                           << "";
    QTest::newRow("empty") << "\"rows\": [\"#?\"]"
                           << "empty 2;";
    QTest::newRow("floating") << R"("rows": ["R", "", "GG"])"
                              << "floating 2;";
    QTest::newRow("lose line") << R"("height": 2, "rows": ["R", "R", "R"])"
                               << "lose-line 1;";
    QTest::newRow("short queue") << R"("queue": "RRG", "rules": {"shots": 2}, "rows": ["RGG"])"
                                 << "unsupplied 2;";
    QTest::newRow("random draws follow") << R"("queue": "RR", "rows": ["RGG"])"
                                         << "";
    QTest::newRow("palette") << R"("palette": "R", "rows": ["RGB"])"
                             << "unsupplied 2;";
    const auto row = [](const char* name, const char* members, const char* expected) {
      QTest::newRow(name) << members << expected;
    };
    row("random cells are coloured", R"("rows": ["%%"])", "");
    row("nothing marked", R"("rules": {"goal": "marked"}, "rows": ["R"])", "no-targets 0;");
    row("marks with no goal", R"("rows": ["R!G"])", "idle-marks 1;");
    row("too few targets", R"("rules": {"goal": "ceiling", "goal_count": 3}, "rows": ["RG"])", "goal-count 2;");
    row("a fixed stone", "\"rules\": {\"goal\": \"marked\"}, \"rows\": [\"#.R!\", \"#!\"]", "stuck-targets 1;");
    row("a stone that a bomb can free", "\"queue\": \"*\", \"rules\": {\"goal\": \"marked\"}, \"rows\": [\"#!R\"]", "");
    row("stars out of reach", R"("rules": {"shots": 2, "stars": [10, 20, 81]}, "rows": ["RR"])", "stars 0;");
  }
  static void problems() {
    QFETCH(QString, members);
    const LevelPtr level = levelOf("bubble", members.toStdString());
    QString found;
    for (const Problem& problem : level->game().check(*level)) {
      found += qt(fmt::format("{} {};", problem.rule, problem.things.size()));
      if (problem.fix) QVERIFY(level->game().check(*problem.fix->apply(*level)).empty());
    }
    QTEST(found, "expected");
  }
};

LEVELSCOPE_SUITE(BubbleRulesTest);

}  // namespace levelscope::test

#include "bubble_rules_test.moc"
