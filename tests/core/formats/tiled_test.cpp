#include "core/formats/tiled.h"

#include <QPainter>

#include <zstd.h>

#include "app/bubble/bubble_art.h"
#include "core/bubble/row_text.h"
#include "tests/core/formats/conversions.h"

namespace levelscope::test {

class TiledTest : public QObject {
  Q_OBJECT

  static constexpr auto kSmall = R"(width="3" height="2")";

  /// Such as "3 odd short RG./.B".
  static QString boardOf(const LevelPtr& any) {
    const bubble::BubbleLevel& level = bubble::asBubble(*any);
    QStringList rows;
    for (int row = 0; row < level.board.usedRows(); ++row) rows << qt(rowText(level.board, row)).remove(' ');
    return QString("%1 %2 %3 %4")
        .arg(level.shape.columns)
        .arg(level.shape.stagger == bubble::Stagger::Odd ? "odd" : "even",
             level.shape.shiftedRows == bubble::ShiftedRows::Full ? "full" : "short", rows.join('/'));
  }

  static QByteArray packedMap(const QByteArray& compression, const QByteArray& bytes) {
    return tmxFile(kSmall, "<layer " + QByteArray(kSmall) + R"(><data encoding="base64" compression=)" + '"' +
                               compression + "\">\n " + bytes.toBase64() + "\n</data></layer>");
  }

  static QByteArray zlibOf(const QByteArray& bytes) { return qCompress(bytes, 1).mid(4); }

  static QByteArray zstdOf(const QByteArray& bytes) {
    QByteArray packed(static_cast<qsizetype>(ZSTD_compressBound(bytes.size())), '\0');
    return packed.left(
        static_cast<qsizetype>(ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), 1)));
  }

  static QByteArray chunk(int x, int y, const QByteArray& cells) {
    return QString(R"(<chunk x="%1" y="%2" width="2" height="2">)").arg(x).arg(y).toUtf8() + cells + "</chunk>";
  }

  static QImage tilesetFromArt() {
    const QSize tile = tiled::kTileSize;
    QImage picture(tile.width() * bubble::kKindCount, tile.height() * 2, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int id = 0; id < tiled::kTileCount; ++id) {
      const QPoint corner(id % bubble::kKindCount * tile.width(),
                          id / bubble::kKindCount * tile.height() + (tile.height() - tile.width()) / 2);
      bubble::paintKindIn(painter, QRectF(corner, QSizeF(tile.width(), tile.width())), tiled::kindOfTile(id));
    }
    return picture;
  }

 private slots:
  static void readsMaps_data() {
    QTest::addColumn<QString>("name");
    QTest::addColumn<QByteArray>("bytes");
    QTest::addColumn<QString>("board");
    QTest::addColumn<QString>("says");
    const auto row = [](const char* title, const QByteArray& bytes, const char* board, const char* says = "",
                        const char* name = "a.tmx") { QTest::newRow(title) << name << bytes << board << says; };
    const QByteArray small = kSmall;
    const char* usual = "3 odd short GR./.B";
    const QByteArray cells = QByteArray::fromHex("05000000 02000080 00000000 00000000 09000030 00000000");
    row("csv", tmxFile(small, csvLayer(small, "5,2147483650,0,\r\n0,9,0")), usual, "1 tile read without the flip");
    row("elements",
        tmxFile(small,
                "<layer " + small +
                    R"(><data><tile gid="5"/><tile gid="2"/><tile/><tile/><tile gid="9"/><tile/></data></layer>)"),
        usual);
    row("base64", packedMap("", cells), usual);
    row("zlib", packedMap("zlib", zlibOf(cells)), usual);
    row("zstd", packedMap("zstd", zstdOf(cells)), usual);
    row("gzip",
        packedMap("gzip",
                  QByteArray::fromHex("1f8b080000000000020363656060606260686080024e060603100d00912fce8518000000")),
        usual);
    const QByteArray json =
        R"({"orientation": "staggered", "type": "map", "width": 3, "height": 2, "layers": [{"type": "group", "layers": [{"type": "tilelayer", "width": 3, "height": 2, "data": DATA}]}]})";
    row("json list", QByteArray(json).replace("DATA", "[5, 2, 0, 0, 9, 0]"), usual, "diamonds", "a.TMJ");
    row("json by the name of ours",
        QByteArray(json).replace("DATA", '"' + zlibOf(cells).toBase64() + '"' + R"(, "compression": "zlib")"), usual,
        "", "a.json");
    row("full rows", tmxFile(small, csvLayer(small, "0,0,0,0,0,1")), "3 odd full .../..R");
    row("even", tmxFile(small + R"( staggerindex="even")", csvLayer(small, "1,0,0,0,0,1")), "3 even short R./..R");
    row("transposed", tmxFile(small + R"( staggeraxis="x")", csvLayer(small, "1,2,3,4,0,0")), "2 odd short RY/G/B.",
        "transposed");
    row("upper layer wins",
        tmxFile(small, csvLayer(small, "1,1,0,0,0,0") + "<group><group>" + csvLayer(small, "0,2,0,0,0,0") +
                           "</group></group>"),
        "3 odd short RG.", "1 tile dropped from under");
    row("hidden group",
        tmxFile(small, csvLayer(small, "7,0,0,0,0,0") + R"(<group name="Draft" visible="0">)" +
                           csvLayer(small, "1,1,1,1,1,1") + "</group>"),
        "3 odd short R..", "'Draft' is left out");
    row("objects", tmxFile(small, R"(<objectgroup name="Coins"><object gid="1"/></objectgroup>)"), "3 odd short ",
        "'Coins'");
    row("cropped from an odd row",
        tmxFile(R"(width="1" height="1" infinite="1")",
                csvLayer(small, chunk(-2, -2, "0,0,1,0") + chunk(0, 0, "2,0,0,0"))),
        "3 even short R./..G", "cropped");
    row("past the eighth",
        tmxFile(R"(width="10" height="1")", csvLayer(R"(width="10" height="1")", "10,9,8,7,6,5,4,3,2,1")),
        "10 odd short ##KWOPYBGR", "2 different tiles past the eighth");
    row("renumbered",
        tmxFile(
            small,
            R"(<tileset firstgid="40" name="ours"><tile id="1"><properties><property name="levelscope.kind" value="marked red"/></properties></tile></tileset><tileset firstgid="1" source="gone.tsx"/>)" +
                csvLayer(small, "41,2,0,0,0,0")),
        "3 odd short R!G.", "'gone.tsx' is not read");
  }
  static void readsMaps() {
    QFETCH(QString, name);
    QFETCH(QByteArray, bytes);
    QFETCH(QString, says);
    const OpenedPack opened = openedFrom(name, bytes);
    QTEST(boardOf(opened.pack.levels.at(0)), "board");
    QVERIFY(opened.imported());
    VERIFY_MENTIONS(accountOf(opened.warnings), says);
  }

  static void refusesMaps_data() {
    QTest::addColumn<QByteArray>("bytes");
    QTest::addColumn<QString>("cause");
    const auto row = [](const QByteArray& bytes, const char* cause) { QTest::newRow(cause) << bytes << cause; };
    const QByteArray small = kSmall;
    row(tmxFile(small, "").replace("hexagonal", "isometric"), "'isometric', expected hexagonal or staggered");
    row(tmxFile(R"(width="99999999999" height="2")", ""), "limit of 256 columns");
    row(tmxFile(R"(width="1025" height="2" staggeraxis="x")", ""), "limit of 1024 rows once transposed");
    row(tmxFile(R"(infinite="1")", csvLayer(small, chunk(-999999999, 0, "1,0,0,0") + chunk(999999999, 0, "1,0,0,0"))),
        "layer 'L': the map spans");
    row(tmxFile(small, csvLayer(small, "1,2,3")), "line 3: layer 'L': the data holds 3 cells, expected 6");
    row(tmxFile(small, csvLayer(small, "1,2,x,4,5,6")), "a cell is 'x'");
    row(tmxFile(small, csvLayer(small, "1,2,3,4,5,6")).chopped(20), "the file ends");
    row(packedMap("zlib", zlibOf(QByteArray(24, 1)).chopped(5)), "gzip data is corrupt");
    row(packedMap("zstd", zstdOf(QByteArray(1 << 20, 0)).repeated(257)), "limit of 256 MiB");
    row(packedMap("lzma", "x"), "'lzma'");
    row(tmxFile(small, QByteArray("<group>").repeated(70)), "limit of 64");
    row(R"(<!DOCTYPE map [<!ENTITY a "1,1">]><map/>)", "entities");
    row("<tileset/>", "expected a Tiled <map>");
    row(tmxFile(small,
                R"(<properties><property name="levelscope.rules.contact" type="float" value="5"/></properties>)"),
        "properties, \"contact\" is 5");
  }
  static void refusesMaps() {
    QFETCH(QByteArray, bytes);
    QFETCH(QString, cause);
    const auto opened = tryToOpen("bad.tmx", bytes);
    QVERIFY(!opened);
    VERIFY_MENTIONS(qt(opened.error()), cause);
  }

  static void leavesRoomToPlayAndKeepsForeignProperties() {
    const QByteArray tall = R"(width="2" height="20")";
    const OpenedPack opened = openedFrom(
        "a.tmx", tmxFile(tall, R"(<properties><property name="coins" type="int" value="7"/><property name="story">a)"
                               "\n"
                               R"(b</property><property name="height" value="high"/></properties>)" +
                                   csvLayer(tall, QByteArray("1,0,").repeated(20))));
    for (const char* part : {"\"height\": 26", "\"coins\": 7", R"("story": "a\nb")"})
      VERIFY_MENTIONS(qt(textOf(opened.pack.levels[0])), part);
    VERIFY_MENTIONS(accountOf(opened.warnings), "'height' is dropped");
  }

  static void readsKindsFromATilesetFile() {
    const ScratchFolder folder;
    folder.write(
        "set.tsj",
        R"({"tiles": [{"id": 2, "properties": [{"name": "levelscope.kind", "type": "string", "value": "bomb"}]}]})");
    const QString map = folder.write(
        "a.tmx", tmxFile(kSmall, R"(<tileset firstgid="5" source="set.tsj"/>)" + csvLayer(kSmall, "7,0,0,0,0,0")));
    QCOMPARE(boardOf(openPack(map).value().pack.levels[0]), "3 odd short *..");
  }

  static void everyKindAndRuleComesBack() {
    std::vector<LevelPtr> levels{
        levelOf("bubble",
                R"("id": 17, "name": "<a> & \u0022b\u0022 夜", "description": "one\r\ntwo\u0001\uffff", )"
                R"("tags": ["x y"], "seed": 18446744073709551615, "columns": 12, "height": 2, "shifted_rows": "full", )"
                R"("queue": "R*?", "palette": "RG", "rules": {"match": 4, "contact": 0.8123456789, "min_angle": 5.5, )"
                R"("shots": 9, "descend_every": 3, "speed": 1, "pop_points": 1, "scroll_gap": 4, "swap": true, )"
                R"("goal": "marked", "goal_count": 2, "stars": [1, 2, 3], "own": {"a": null}}, )"
                R"("coins": 3, "price": 1.50, "levelscope.x": true, "": " ", "lines": "a\nb", )"
                R"("rows": ["RGBYPOWK\u0023*?%", "R!G!B!Y!P!O!W!K!\u0023!*!?!", "%!"])"),
        levelOf("bubble", R"("columns": 2)"), fullBubbleLevel(256, 1024, 1024)};
    Random random(7);
    for (int count = 0; count < 30; ++count)
      levels.push_back(randomBubbleLevel(random, 2 + random.below(14), 3 + random.below(20)));
    for (const LevelPtr& level : levels) {
      for (const char* name : {"a.tmx", "a.tmj"}) {
        const RoundTrip trip = roundTrip({level}, name);
        QCOMPARE(qt(textOf(trip.back.pack.levels.at(0))), qt(textOf(level)));
        QCOMPARE(trip.lost, "");
        QVERIFY(trip.back.warnings.size() <= level->extras.size());
      }
    }
  }

  static void exportsOneLevelAndNeverReplacesAnotherPicture() {
    const ScratchFolder folder;
    folder.write("levelscope-bubbles.png", "mine");
    const Pack pack{
        "Mixed",
        {levelOf("fish", R"("seed": 1)"), levelOf("bubble", R"("rows": ["R"])"), levelOf("bubble", R"("rows": ["G"])")},
        {}};
    for (const char* name : {"a.tmx", "b.tmj"}) {
      const QString lost = accountOf(savePack(pack, folder.filePath(name)).value());
      for (const char* part : {"pack's name", "other games, which are left out (level 1)", "left out (level 3)"})
        VERIFY_MENTIONS(lost, part);
      QVERIFY(folder.read(name).contains("\"levelscope-bubbles-2.png\""));
    }
    QCOMPARE(folder.read("levelscope-bubbles.png"), "mine");
    QCOMPARE(QDir(folder.path()).entryList(QDir::Files).size(), 4);
  }

  /// After a change to the art, run this once with LEVELSCOPE_REDRAW_TILESET=1.
  static void tilesetShowsTheEditorsArt() {
    const QImage drawn = tilesetFromArt();
    if (qEnvironmentVariableIsSet("LEVELSCOPE_REDRAW_TILESET"))
      QVERIFY(drawn.save(sourcePath("core/formats/levelscope-bubbles.png")));
    const QImage shipped = QImage(tiled::kTilesetPicture).convertToFormat(drawn.format());
    QCOMPARE(shipped.size(), drawn.size());
    qsizetype differing = 0;
    for (qsizetype byte = 0; byte < drawn.sizeInBytes(); ++byte)
      differing += std::abs(drawn.constBits()[byte] - shipped.constBits()[byte]) > 40 ? 1 : 0;
    QVERIFY2(differing < drawn.sizeInBytes() / 100, "the tileset picture is out of date");
  }
};

LEVELSCOPE_SUITE(TiledTest);

}  // namespace levelscope::test

#include "tiled_test.moc"
