#include <QStringEncoder>

#include "app/look/qt_text.h"
#include "core/formats/pack_file.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace levelscope::test {

class LevelFileTest : public QObject {
  Q_OBJECT

  static QByteArray with(const QByteArray& members) {
    return "{\"format\": 1,\n\"game\": \"bubble\",\n" + members + "}";
  }

  static QByteArray repeated(const QByteArray& item, int count) { return (item + ',').repeated(count).chopped(1); }

  static Result<OpenedPack> open(const QString& name, const QByteArray& bytes) {
    return openPack(ScratchFolder().write(name, bytes));
  }

  static ExportedPack asFrozenBubble(const Pack& pack) {
    const ScratchFolder folder;
    const Warnings lost = savePack(pack, folder.filePath("a.txt")).value();
    return {folder.read("a.txt").toStdString(), lost};
  }

 private slots:
  static void writesOneRowALineInAFixedOrder() {
    QCOMPARE(qt(textOf(levelOf(
                 "bubble",
                 R"("rows": ["rg", "b", "", ""], "own": {"b": 1.50, "a": [1e2]}, "columns": 3.0, "name": "Été")"))),
             QString(R"({
  "format": 1,
  "game": "bubble",
  "name": "Été",
  "seed": 0,
  "columns": 3,
  "height": 18,
  "stagger": "odd",
  "shifted_rows": "short",
  "rules": {"match": 3, "contact": 0.95, "min_angle": 10, "shots": 0, "descend_every": 0},
  "rows": [
    "R G .",
    " B ."
  ],
  "own": {"b": 1.50, "a": [1e2]}
}
)"));
  }

  static void filesAsPeopleSaveThem_data() {
    QTest::addColumn<QString>("name");
    QTest::addColumn<QByteArray>("bytes");
    const QByteArray clean = with(R"("stagger": "even", "seed": 1000, "queue": "R*", "rows": ["RG"])");
    QTest::newRow("byte-order mark") << "a.json"
                                     << "\xEF\xBB\xBF" + clean;
    QTest::newRow("CRLF") << "a.JSON" << QByteArray(clean).replace("\n", "\r\n");
    for (const auto encoding : {QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
      QTest::newRow(QStringConverter::nameForEncoding(encoding))
          << "关卡 1.json" << QByteArray(QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(QString(clean)));
    }
    QTest::newRow("typed")
        << "a.json"
        << with("\"stagger\": \"Even\", \"seed\": 1e3, \"queue\": \"r *\", \"rows\": [\"\\tr\u00a0g . \", \"\"]");
  }
  static void filesAsPeopleSaveThem() {
    QFETCH(QString, name);
    QFETCH(QByteArray, bytes);
    const auto loaded = open(name, bytes);
    QVERIFY2(loaded, loaded ? "" : loaded.error().c_str());
    QCOMPARE(writePack(loaded->pack),
             textOf(levelOf("bubble", R"("stagger": "even", "seed": 1000, "queue": "R*", "rows": ["RG"])")));
    QVERIFY(loaded->warnings.empty());
  }

  static void refusals_data() {
    QTest::addColumn<QString>("name");
    QTest::addColumn<QByteArray>("bytes");
    QTest::addColumn<QString>("cause");
    const auto row = [](const QByteArray& bytes, const char* cause, const char* name = "bad.json") {
      QTest::newRow(cause) << name << bytes << cause;
    };
    row(" \n", "empty");
    row(with("\"rows\": [").chopped(1), "line 3: the file ends");
    row(R"({"format": 2, "game": "bubble"})", "newer");
    row(R"({"game": "bubble"})", "\"format\" is missing");
    row(R"({"format": 1, "game": "chess"})", "\"chess\", expected one of bubble");
    row(R"({"format": "1", "game": "bubble"})", "without quotes");
    row("[1]", "expected an object");
    row(with(R"("columns": 7.5)"), "line 3: \"columns\" is 7.5");
    row(with(R"("columns": 257)"), "to 256");
    row(with(R"("seed": 18446744073709551616)"), "18446744073709551615");
    row(with(R"("seed": -1)"), "\"seed\" is -1");
    row(with("\"queue\": \"R#\""), "holds '#'");
    row(with("\"rows\": [\"R\",\n\"Ré\"]"), "line 4: row 1 of \"rows\" holds 'é'");
    row(with(R"("columns": 2, "rows": ["RR", "RR"])"), "has 2 cells, expected at most 1");
    row(with(R"("rules": {"min_angle": 0})"), "\"min_angle\" is 0");
    row(with("// note\n\"seed\": 1"), "line 3: JSON has no comments");
    row(with("\"seed\": 1,\n"), "line 3: a comma");
    row(with(R"("own": {"a": 1, "a": 2})"), "\"a\" is repeated");
    row(with("\"name\": \"\xE9t\xE9\""), "line 3: holds bytes that are not UTF-8");
    row(with("\"seed\": 1") + QByteArray(1, '\0') + "more", "NUL");
    row(with("\"rows\": [" + repeated("\"\"", 1025) + "]"), "limit of 1024");
    row(with("\"own\": " + QByteArray(64, '[')), "limit of 64");
    row(R"({"format": 1, "levels": [)" + repeated("{}", 10'001) + "]}", "limit of 10000");
    row(R"({"format": 1, "levels": [{"game": "bubble"}, {"game": "bubble", "height": 0}]})",
        "level 2, line 1: \"height\"");
    const auto fish = [](const QByteArray& members) { return R"({"format": 1, "game": "fish", )" + members + "}"; };
    row(fish(R"("populations": [{"count": 600000}, {"count": 400001}])"), "limit of 1000000");
    row(fish(R"("populations": [{"size": [9, 3]}])"), "smallest first");
    row(fish(R"("populations": [{"region": [0, 0, -5, 5]}])"), "a width and a height");
    row(fish(R"("populations": [{"behaviour": "dance"}])"), "drift, wander");
    row(fish(R"("fish": [{"size": 0}])"), "\"size\" is 0");
    row(fish(R"("world": [100])"), "[width, height]");
    row(fish(R"("reefs": ["..x"])"), "holds 'x'");
    QByteArray keys;
    for (int key = 0; key < 1000; ++key) keys += "\"k" + QByteArray::number(key) + "\": 0,";
    row(with(keys.chopped(1)), "limit of 1000 keys");
    row("osu file format v14\n", "osu!mania");
    row(QByteArray("MThd\0\0\0\6\xff", 9), "MIDI", "song.txt");
    row("<?xml version=\"1.0\"?><map/>", "Tiled map, not the Levelscope level or pack");
    row("0 1 2\n", "this is a Frozen Bubble pack");
    row("0 1 2\n\n0 1\n1 1 1 1 1 1 1 1\n", "line 4: row 1 is too long", "pack");
    row("Dear team", "line 1: 'Dear'", "letter.txt");
    row("x", "'.doc' is not a supported format", "a.doc");
  }
  static void refusals() {
    QFETCH(QString, name);
    QFETCH(QByteArray, bytes);
    QFETCH(QString, cause);
    const auto loaded = open(name, bytes);
    QVERIFY(!loaded);
    VERIFY_MENTIONS(qt(loaded.error()), name + ": ");
    VERIFY_MENTIONS(qt(loaded.error()), cause);
  }

  static void keepsUnknownKeysAndWarnsOfSlips() {
    const auto loaded = readPack(R"({"format": 1, "studio": 123456789012345678901234567890, "levels": [
        {"game": "bubble", "id": 17, "colums": 3, "match": 4, "reward": {"rows": []}, "rules": {"bonus": true}}]})");
    const QString saved = qt(writePack(loaded.value().pack));
    for (const char* part : {"123456789012345678901234567890", "\"id\": 17", "\"colums\": 3",
                             R"("reward": {"rows": []})", "\"bonus\": true"})
      VERIFY_MENTIONS(saved, part);
    QCOMPARE(qt(writePack(readPack(saved.toStdString()).value().pack)), saved);
    QCOMPARE(loaded->warnings.size(), 3);
    VERIFY_MENTIONS(qt(loaded->warnings[0]), "\"bonus\"");
    VERIFY_MENTIONS(qt(loaded->warnings[1]), "did you mean \"columns\"");
    VERIFY_MENTIONS(qt(loaded->warnings[2]), "put it in \"rules\"");
  }

  static void frozenBubbleComesBackByteForByte() {
    QByteArray pack = "0   1   2   3   4   5   6   7\n  -   6   6   -   -   2   -\n";
    pack += QByteArray("-   -   -   -   -   -   -   -\n  -   -   -   -   -   -   -\n").repeated(4);
    pack += '\n' + pack;
    const OpenedPack loaded = open("levels", QByteArray(pack).replace("\n", " \r\n").replace("   ", "\t")).value();
    VERIFY_MENTIONS(qt(textOf(loaded.pack.levels.at(1))), "\"K W B G Y P R O\"");
    const ExportedPack exported = asFrozenBubble(loaded.pack);
    QCOMPARE(QByteArray::fromStdString(exported.bytes), pack);
    QVERIFY(exported.warnings.empty());
  }

  static void frozenBubbleTellsWhatItChanges() {
    VERIFY_MENTIONS(qt(open("a.txt", "0\n  9").value().warnings.at(0)), "line 2: '9'");
    const ExportedPack exported =
        asFrozenBubble({{}, {levelOf("bubble", R"("name": "A", "stagger": "even", "rows": ["R*......G", ".B"])")}, {}});
    const QString lost = qt(fmt::to_string(fmt::join(exported.warnings, "\n")));
    for (const char* part : {"\"name\"", "\"contact\"", "bombs", "beyond its 8 columns"}) VERIFY_MENTIONS(lost, part);
    QVERIFY(exported.bytes.starts_with("6   -   -   -   -   -   -   -\n  2   -"));
  }

  static void aFullDiskLeavesTheOldFileWhole() {
    const ScratchFolder folder;
    const QString path = folder.write("level.json", "old");
    for (const int rows : {4, 200}) {
      const FullDisk full(100);
      const auto saved = savePack({{}, {fullBubbleLevel(200, 200, rows)}, {}}, path);
      QVERIFY(!saved);
      QCOMPARE(folder.read("level.json"), "old");
      QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size(), 1);
    }
  }

  static void neverSavesWhatItCouldNotOpen() {
    const ScratchFolder folder;
    const QString path = folder.write("level.json", "old");
    const LevelPtr deep = levelOf("bubble", "\"own\": " + std::string(63, '[') + std::string(63, ']'));
    VERIFY_MENTIONS(qt(savePack({{}, {deep, deep}, {}}, path).error()), "would not open again");
    QCOMPARE(folder.read("level.json"), "old");
    QVERIFY(savePack({{}, {deep}, {}, true}, path));
    QVERIFY(openPack(path));
  }

  static void samplesAreSoundAndSavedAsTheEditorWould() {
    for (const QFileInfo& file : QDir(sourcePath("levels")).entryInfoList({"*.json"})) {
      const OpenedPack loaded = openPack(file.filePath()).value();
      QFile text(file.filePath());
      QVERIFY(text.open(QIODevice::ReadOnly));
      QCOMPARE(writePack(loaded.pack), text.readAll().toStdString());
      QVERIFY(loaded.warnings.empty());
    }
    for (const LevelPtr& level : sampleLevels()) {
      QVERIFY2(level->game().check(*level).empty(), level->info.name.c_str());
      Timeline timeline = botTimeline(level, 5 * 60 * kFramesPerSecond);
      QVERIFY2(timeline.seek(timeline.length())->outcome() == Outcome::Won, level->info.name.c_str());
    }
  }
};

LEVELSCOPE_SUITE(LevelFileTest);

}  // namespace levelscope::test

#include "level_file_test.moc"
