#include <set>

#include "app/look/qt_text.h"
#include "core/bubble/board_edits.h"
#include "core/bubble/forecast.h"
#include "core/bubble/patch_text.h"
#include "core/bubble/picture_tracing.h"
#include "core/bubble/resolve.h"
#include "core/bubble/row_text.h"
#include "core/bubble/selection.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace levelscope::bubble {

using test::fullBubbleLevel;
using test::randomBubbleLevel;

namespace {

BubbleLevel emptyLevel(const Shape& shape) {
  BubbleLevel level;
  level.shape = shape;
  level.fitBoardToShape();
  return level;
}

/// Rows are parted by slashes.
BubbleLevel levelWithRows(const Shape& shape, const QString& rows) {
  BubbleLevel level = emptyLevel(shape);
  int row = 0;
  for (const QString& text : rows.split('/')) {
    int column = 0;
    const std::vector<Kind> kinds = readKinds(text.toStdString()).value();
    for (const Kind kind : kinds) level.board.set(Place{row, column++}, kind);
    ++row;
  }
  return level;
}

QString rowsOf(const Board& board) {
  QStringList rows;
  for (int row = 0; row < board.usedRows(); ++row) rows << qt(rowText(board, row)).remove(' ');
  return rows.join('/');
}

Shape anyShape(Random& random, int least) {
  return {least + random.below(8), least + random.below(8), static_cast<Stagger>(random.below(2)),
          static_cast<ShiftedRows>(random.below(2))};
}

/// Up to 24 bubbles near each other, no two alike, so that each can be followed wherever it goes.
std::vector<Hex> scatterDistinct(Random& random, BubbleLevel& level) {
  const Room room = roomOf(level);
  const Hex centre = hexOf(room.grid, {random.below(room.rows), random.below(room.grid.columns() - 1)});
  std::vector<Hex> hexes = hexagonAround(room, centre, 1 + random.below(2), false);
  std::erase_if(hexes, [&](Hex hex) { return hex != centre && random.below(3) == 0; });
  for (int index = 0; index < std::ssize(hexes); ++index)
    level.board.set(placeOf(hexes[index]), withMark(kindAt(index % kKindCount), index >= kKindCount));
  return hexes;
}

/// Who touches whom, by the game's own neighbours.
std::set<std::pair<Kind, Kind>> contactsOn(const Board& board) {
  std::set<std::pair<Kind, Kind>> contacts;
  board.forEachBubble([&](Cell cell) {
    contacts.emplace(board.at(cell), board.at(cell));
    board.grid().forEachNeighbour(cell, [&](Cell next) {
      if (board.holds(next)) contacts.emplace(board.at(cell), board.at(next));
    });
  });
  return contacts;
}

/// Tries every place.
bool fitsAnywhere(const Room& room, const Patch& patch) {
  bool fits = false;
  room.forEach([&](Hex hex, Cell) { fits |= countCut(room, patch.movedBy(hex - patch.middle())) == 0; });
  return fits;
}

Board pastedOn(const BubbleLevel& level, const QString& text) {
  const Patch patch = readPatch(text.toStdString(), roomOf(level)).value().patch;
  return Selection::pasted(level.board, roomOf(level), patch).landed(roomOf(level));
}

/// Upright stripes.
Picture stripes(const std::vector<std::uint32_t>& colours, int height) {
  Picture picture{10 * static_cast<int>(colours.size()), height, {}};
  for (int index = 0; index < picture.width * height; ++index)
    picture.pixels.push_back(colours[index % picture.width / 10]);
  return picture;
}

constexpr std::array<std::uint32_t, kColourCount> kLooks{0xff0000, 0x00ff00, 0x0000ff, 0xffff00,
                                                         0x8000ff, 0xff8000, 0xffffff, 0x000000};

}  // namespace

class BubbleEditsTest : public QObject {
  Q_OBJECT

 private slots:
  static void aShapeKeepsItsAdjacencyThroughMovesPastesFlipsAndTurns() {
    Random random(7);
    std::array<int, 2> wholeAtParity{};
    int cutShort = 0;
    for (int trial = 0; trial < 1500; ++trial) {
      BubbleLevel level = emptyLevel(anyShape(random, 3));
      const std::vector<Hex> hexes = scatterDistinct(random, level);
      const auto contacts = contactsOn(level.board);
      Room room = roomOf(level);
      Selection selection = Selection(level.board, hexes).lifted(level.board, room);
      for (int edit = 0; edit < 8; ++edit) {
        const int choice = random.below(7);
        if (choice < 4) selection = selection.twisted(room, static_cast<Twist>(choice));
        if (choice == 4) {
          level = emptyLevel(anyShape(random, 3));
          room = roomOf(level);
          const Patch read = readPatch(patchText(selection.patch()), room).value().patch;
          selection = Selection::pasted(level.board, room, read);
        }
        if (choice > 4) {
          const Hex to = hexOf(room.grid, {random.below(room.rows), random.below(room.grid.columns())});
          selection = selection.movedBy(to - selection.patch().middle());
        }
        const Board board = selection.landed(room);
        const int cut = countCut(room, selection.patch());
        QCOMPARE(board.bubbleCount() + cut, std::ssize(hexes));
        QVERIFY(cut == 0 ? contactsOn(board) == contacts : std::ranges::includes(contacts, contactsOn(board)));
        QVERIFY(cut == 0 || choice > 4 || !fitsAnywhere(room, selection.patch()));
        ++(cut == 0 ? wholeAtParity[selection.patch().bubbleBounds().top & 1] : cutShort);
      }
    }
    QVERIFY(wholeAtParity[0] > 2000 && wholeAtParity[1] > 2000 && cutShort > 1000);
  }

  static void sixTurnsOrTwoFlipsComeHome() {
    Random random(8);
    for (int trial = 0; trial < 400; ++trial) {
      BubbleLevel level = emptyLevel(anyShape(random, 4));
      const std::vector<Hex> hexes = scatterDistinct(random, level);
      const Room room = roomOf(level);
      for (const Twist twist : {Twist::FlipAcross, Twist::FlipOver, Twist::TurnLeft, Twist::TurnRight}) {
        Selection selection = Selection(level.board, hexes).lifted(level.board, room);
        for (int turn = 0; turn < (twist >= Twist::TurnLeft ? 6 : 2); ++turn)
          selection = selection.twisted(room, twist);
        QCOMPARE(rowsOf(selection.landed(room)), rowsOf(level.board));
      }
    }
  }

  static void twistsGoTheWayTheyAreNamed() {
    const BubbleLevel level = levelWithRows({4, 4}, "/RGB");
    const Room room = roomOf(level);
    const Selection row = Selection(level.board, cellsBetween(room, {1, 2}, {1, 6})).lifted(level.board, room);
    QCOMPARE(rowsOf(row.twisted(room, Twist::TurnRight).landed(room)), ".R../.G./..B.");
    QCOMPARE(rowsOf(row.twisted(room, Twist::TurnLeft).landed(room)), "..B./.G./.R..");
    QCOMPARE(rowsOf(row.twisted(room, Twist::FlipAcross).landed(room)), "..../BGR");
    const Selection turned = row.twisted(room, Twist::TurnRight);
    QCOMPARE(rowsOf(turned.twisted(room, Twist::FlipOver).landed(room)), "..B./.G./.R..");
  }

  static void linesAreShortestChainsAndHexagonsAreRegular() {
    Random random(9);
    for (int trial = 0; trial < 500; ++trial) {
      const Room room = roomOf(emptyLevel(anyShape(random, 14)));
      const Hex from = hexOf(room.grid, {random.below(14), random.below(13)});
      const Hex to = hexOf(room.grid, {random.below(14), random.below(13)});
      const std::vector<Hex> line = lineBetween(room.grid, from, to);
      QVERIFY(line.front() == from && line.back() == to);
      QCOMPARE(std::ssize(line), stepsBetween(from, to) + 1);
      for (std::size_t index = 1; index < line.size(); ++index) {
        QVERIFY(room.holds(line[index]));
        QVERIFY(std::abs(distance(centreOf(line[index - 1]), centreOf(line[index])) - 1) < 1e-9);
      }
      const int radius = random.below(6);
      const Hex centre = hexOf(room.grid, {6 + random.below(2), 6});
      QCOMPARE(std::ssize(hexagonAround(room, centre, radius, false)), 3 * radius * (radius + 1) + 1);
      const std::vector<Hex> ring = hexagonAround(room, centre, radius, true);
      QCOMPARE(std::ssize(ring), std::max(1, 6 * radius));
      QVERIFY(std::ranges::all_of(ring, [&](Hex hex) { return stepsBetween(centre, hex) == radius; }));
    }
  }

  static void aLineAlongAWallStaysOnTheBoard() {
    for (const ShiftedRows rows : {ShiftedRows::Short, ShiftedRows::Full}) {
      const Room room = roomOf(emptyLevel({5, 9, Stagger::Odd, rows}));
      for (const Hex top : {Hex{0, 1}, Hex{0, 9}, Hex{1, 2}, Hex{1, room.lastHalf() & ~1}}) {
        const std::vector<Hex> line = lineBetween(room.grid, top, top + Hex{6, 0});
        QCOMPARE(std::ranges::count_if(line, [&](Hex hex) { return room.holds(hex); }), 7);
      }
    }
  }

  static void mirroringIsExactOnEveryShapeOfBoard() {
    Random random(10);
    for (int trial = 0; trial < 100; ++trial) {
      const LevelPtr level = randomBubbleLevel(random, 2 + random.below(9), 6);
      const Room room = roomOf(asBubble(*level));
      const auto side = static_cast<Side>(random.below(2));
      Board board = mirroredFrom(asBubble(*level).board, room, side);
      QCOMPARE(board.at(Place{0, side == Side::Left ? 0 : room.grid.columnsIn(0) - 1}),
               asBubble(*level).board.at(Place{0, side == Side::Left ? 0 : room.grid.columnsIn(0) - 1}));
      paintCells(board, room, hexagonAround(room, hexOf(room.grid, {2, 1}), 2, false),
                 {.use = Ink::Use::Mix, .mix = coloursIn("PWK"), .seed = 3}, true);
      room.forEach([&](Hex hex, Cell cell) {
        if (room.holds(room.twinOf(hex))) QCOMPARE(board.at(placeOf(room.twinOf(hex))), board.at(cell));
      });
    }
  }

  static void aMixUsesItsColoursEvenlyAndWithNoPattern() {
    BubbleLevel level = emptyLevel({60, 60});
    const Room room = roomOf(level);
    paintCells(level.board, room, cellsOfKind(level.board, room, Kind::Empty),
               {.use = Ink::Use::Mix, .mix = coloursIn("RBK"), .seed = 1});
    QCOMPARE(level.board.colours(), coloursIn("RBK"));
    for (const Kind kind : {Kind::Red, Kind::Blue, Kind::Black})
      QVERIFY(std::abs(level.board.count(kind) - 1190) < 100);
    for (const Hex way : {Hex{0, 2}, Hex{1, 1}, Hex{2, 0}}) {
      int alike = 0;
      room.forEach(
          [&](Hex hex, Cell cell) { alike += level.board.at(placeOf(hex + way)) == level.board.at(cell) ? 1 : 0; });
      QVERIFY(std::abs(alike - 1160) < 120);
    }
  }

  static void swappingKeepsMarksAndFollowsIntoTheSupply() {
    BubbleLevel level = levelWithRows({4, 4}, "R!G%B/GR!*");
    level.supply = {"RRG*", "RB"};
    const BubbleLevel swapped = withKindsSwapped(level, Kind::Red, Kind::Green);
    QCOMPARE(rowsOf(swapped.board), "G!R%B/RG!*");
    QCOMPARE(swapped.supply.queue + swapped.supply.palette, "GGR*GB");
    QCOMPARE(withKindsSwapped(level, Kind::Red, Kind::Stone).supply.queue, "RRG*");
  }

  static void rowsComeAndGoWithoutShearing() {
    const BubbleLevel level = levelWithRows({3, 4}, "RRR/GG/BB!B");
    const BubbleLevel taller = withRowsInserted(level, 1, 2).value();
    QCOMPARE(rowsOf(taller.board), "RRR/../.../GG/BB!B");
    QCOMPARE(taller.shape.height, 5);
    QCOMPARE(rowsOf(withRowsInserted(taller, 1, -2)->board), rowsOf(level.board));
    QCOMPARE(rowsOf(withRowsInserted(level, 2, -2)->board), "RRR/GG");
    const BubbleLevel lowered = withRowsInserted(level, 0, 1).value();
    QCOMPARE(rowsOf(lowered.board), "../RRR/GG/BB!B");
    QCOMPARE(lowered.shape.stagger, Stagger::Even);
    QVERIFY(withRowsInserted(lowered, 0, -1)->board == level.board);
    QVERIFY(!withRowsInserted(level, 1, 1));
    VERIFY_MENTIONS(qt(withRowsInserted(asBubble(*fullBubbleLevel(2, 1024, 1023)), 0, 2).error()), "1024");
  }

  static void resizingKeepsTheAnchoredSideAndReportsTheCut() {
    const BubbleLevel level = levelWithRows({4, 4}, "RGBY/POW/K");
    QCOMPARE(rowsOf(resized(level, 6, 4, Anchor::Centre).level.board), ".RGBY./.POW./.K....");
    QCOMPARE(rowsOf(resized(level, 5, 4, Anchor::Left).level.board), "RGBY./POW./K....");
    const Resized smaller = resized(level, 3, 2, Anchor::Right);
    QCOMPARE(rowsOf(smaller.level.board), "GBY/OW");
    QCOMPARE(countCut(roomOf(smaller.level), smaller.bubbles), 3);
  }

  static void aWholeBoardSurvivesAChatThatTrimsEveryLine() {
    Random random(11);
    for (int trial = 0; trial < 400; ++trial) {
      const BubbleLevel level = asBubble(*randomBubbleLevel(random, 2 + random.below(9), 9));
      const Room used{level.board.grid(), level.board.usedRows()};
      if (used.rows == 0) continue;
      const QString text = qt(patchText(Patch(level.board, cellsBetween(used, {0, 1}, {used.rows, used.lastHalf()}))));
      QStringList lines = text.split('\n');
      for (QString& line : lines) {
        line = line.trimmed();
        QVERIFY(!line.startsWith('#') && !line.startsWith('*'));
      }
      for (const QString& sent : {text, text.trimmed(), lines.join('\n')})
        QCOMPARE(rowsOf(pastedOn(emptyLevel(level.shape), sent)), rowsOf(level.board));
    }
  }

  static void mangledRowsPasteAsCleanOnes_data() {
    QTest::addColumn<QString>("text");
    QTest::newRow("clean") << " R G!*\n. . . B\n Y % ?\n";
    QTest::newRow("first line trimmed") << "R G!*\n. . . B\n Y % ?";
    QTest::newRow("all trimmed") << "R G!*\n. . . B\nY % ?";
    QTest::newRow("CRLF, BOM, lower case") << "\ufeff r g!*\r\n. . . b\r\n y % ?\r\n";
    QTest::newRow("fenced") << "```text\n R G!*\n. . . B\n Y % ?\n```";
    QTest::newRow("indented block") << "R G!*\n    . . . B\n     Y % ?";
    QTest::newRow("quoted") << ">  R G!*\n> . . . B\n>\n>  Y % ?";
    QTest::newRow("no-break spaces") << "\u00a0R\u00a0G!*\n.\u00a0. .\u200b B\n\u00a0Y % ?";
    QTest::newRow("escaped, double spaced") << " R G\\!\\*\n\n. . . B  \n\n Y % ?";
    QTest::newRow("ellipsis") << " RG!*\n…B\n Y%?";
    QTest::newRow("talk around") << "Bob\nToday at 10:32\ntry this:\nR G!*\n. . . B\nY % ?\nok?";
    QTest::newRow("speaker on each line") << "[10:32] <ann> R G!*\n[10:32] <ann> . . . B\n[10:33] <ann> Y % ?";
    QTest::newRow("from a file")
        << "\"name\": \"Bob\", \"rows\": [\" R G!*\",\n  \". . . B\", \" Y % ?\"], \"queue\": \"RR\"";
    QTest::newRow("lines of a file") << "    “ R G!*”,\n    \". . . B\",\n    \" Y % ?\"";
    QTest::newRow("emoji") << " 🔴🟢!💣\n...🔵\n 🟡%🌈";
  }

  static void mangledRowsPasteAsCleanOnes() {
    QFETCH(QString, text);
    QCOMPARE(rowsOf(pastedOn(emptyLevel({4, 5, Stagger::Even}), text)), "RG!*/...B/Y%?");
    QCOMPARE(rowsOf(pastedOn(emptyLevel({4, 5, Stagger::Odd}), text)), "RG!*./..B/Y%?.");
  }

  static void typedRowsAreStaggeredLikeTheBoard() {
    for (const char* text : {"rg\nbyy", "RG\nBYY", "R\tG\nB\tY\tY\t", "R G .\nB Y Y"}) {
      QCOMPARE(rowsOf(pastedOn(emptyLevel({4, 4}), text)), "RG../BYY");
      QCOMPARE(rowsOf(pastedOn(emptyLevel({4, 4, Stagger::Even}), text)), "RG./BYY.");
    }
    QCOMPARE(rowsOf(pastedOn(emptyLevel({4, 4}), "R\t\tG")), "R.G.");
    QCOMPARE(rowsOf(pastedOn(emptyLevel({4, 4}), "R R R\n G G\n  B")), "RRR./GG./.B..");
  }

  static void textThatIsNotRowsIsRefusedWithItsCause() {
    const auto errorOf = [](const std::string& text) {
      const auto rows = readPatch(text, roomOf(emptyLevel({})));
      return rows ? QString("accepted") : qt(rows.error());
    };
    VERIFY_MENTIONS(errorOf(""), "no rows");
    VERIFY_MENTIONS(errorOf("see you at lunch"), "no rows");
    VERIFY_MENTIONS(errorOf(". . .\n . ."), "no bubbles");
    VERIFY_MENTIONS(errorOf("R G B\n R Z"), "line 2 holds 'Z'");
    VERIFY_MENTIONS(errorOf("RRZ\nRR"), "line 1 holds 'Z'");
    VERIFY_MENTIONS(errorOf("rrg\nrrz"), "line 2 holds 'z'");
    VERIFY_MENTIONS(errorOf("R G\nand then\nR G"), "line 2");
    VERIFY_MENTIONS(errorOf("! R"), "stray '!'");
    VERIFY_MENTIONS(errorOf(std::string(300, 'R')), "at most 256");
    VERIFY_MENTIONS(errorOf(QString("R\n").repeated(1025).toStdString()), "at most 1024");
    VERIFY_MENTIONS(errorOf(std::string(5'000'000, 'R')), "longer than");
  }

  static void tracingUsesTheChosenNumberOfColours() {
    const Grid grid = Shape{6, 4}.grid();
    const Picture flag = stripes({0xffe01010, 0xffe01010, 0xff10e010, 0x00ffffff, 0xff2020d0, 0xffd01848}, 9);
    const auto traced = [&](const Picture& picture, int colours) {
      return tracePicture(picture, grid, {colours, 2, false}, kLooks);
    };
    QCOMPARE(rowsOf(traced(flag, 3)), "RRG.BR");
    for (int colours = 1; colours <= 8; ++colours)
      QCOMPARE(std::popcount(traced(flag, colours).colours()), std::min(colours, 4));
    QCOMPARE(std::popcount(traced(stripes({0xff303030, 0xff707070, 0xffb0b0b0}, 5), 3).colours()), 3);
    QCOMPARE(traced(stripes({0x00000000}, 5), 3).bubbleCount(), 0);
  }

  static void tracingLeavesOutAPlainBackground() {
    Picture dot = stripes({0xfffafafa, 0xfffafafa, 0xfffafafa}, 26);
    for (int index = 0; index < 30 * 26; ++index) {
      if (index % 30 / 5 % 5 != 0 && index / 30 > 8 && index / 30 < 18) dot.pixels[index] = 0xff1010f0;
    }
    const Grid grid = Shape{3, 4}.grid();
    QCOMPARE(rowsOf(tracePicture(dot, grid, {2, 3, true}, kLooks)), "BBB/BB");
    QCOMPARE(rowsOf(tracePicture(dot, grid, {2, 3, false}, kLooks)), "WWW/BB/WWW");
    for (int y = 1; y < 9; ++y) dot.pixels[y * 30 + 15] = 0xff1010f0;
    const Board withStalk = tracePicture(dot, grid, {2, 3, true}, kLooks);
    QVERIFY(withStalk.bubbleCount() > 0 && floatingCells(withStalk).empty());
  }

  static void aForecastPopsTheGroupAndDropsWhatHangsFromIt() {
    const BubbleLevel level = levelWithRows({6, 6}, "RR!?.*B/G..*B/.Y.K");
    const auto counts = [&](int row, int column) {
      const PopForecast pop = forecastPop(level, {row, column});
      return std::pair(pop.popped.bubbleCount(), pop.dropped.bubbleCount());
    };
    QCOMPARE(counts(0, 0), std::pair(3, 2));
    QCOMPARE(counts(1, 0), std::pair(1, 1));
    QCOMPARE(counts(0, 5), std::pair(2, 0));
    QCOMPARE(counts(0, 4), std::pair(5, 0));
    QCOMPARE(counts(4, 4), std::pair(0, 0));
  }
};

LEVELSCOPE_SUITE(BubbleEditsTest);

}  // namespace levelscope::bubble

#include "bubble_edits_test.moc"
