#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

#include "core/store/pack_json.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace levelscope::test {

class CliTest : public QObject {
  Q_OBJECT

  struct Ran {
    int exit;
    QString out;
    QString errors;

    QJsonObject line(int index) const {
      const QStringList lines = out.trimmed().split('\n');
      return QJsonDocument::fromJson(lines.value(index < 0 ? lines.size() + index : index).toUtf8()).object();
    }
  };

  Ran cli(const QString& arguments) const {
    QProcess process;
    QProcessEnvironment noDisplay = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) noDisplay.remove(name);
    process.setProcessEnvironment(noDisplay);
    process.setWorkingDirectory(m_folder.path());
    process.start(QCoreApplication::applicationDirPath() + "/levelscope-cli", QProcess::splitCommand(arguments));
    process.waitForFinished(120'000);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
  }

  ScratchFolder m_folder;

 private slots:
  void initTestCase() {
    m_folder.write("pack.json", R"({"format": 1, "levels": [
        {"game": "bubble", "columns": 8, "height": 12, "queue": "GR", "rows": ["...RR", "", "B"]}, {"game": "bubble"}]})");
    m_folder.write("shots.json", R"([{"shoot": 75}, {"shoot": 90.0}])");
    m_folder.write("flat.json", R"([{"shoot": 5}])");
    m_folder.write("frozen.txt", "0 0");
  }

  void check() {
    const Ran all = cli("check pack.json --json");
    QCOMPARE(all.exit, 1);
    QCOMPARE(all.line(0)["cells"].toArray(), QJsonArray({QJsonValue(QJsonArray({2, 0}))}));
    QCOMPARE(all.line(1)["level"].toInt(), 2);
    const Ran first = cli("check pack.json --level 1");
    QCOMPARE(first.exit, 0);
    VERIFY_MENTIONS(first.out, "0 errors, 1 warning");
  }

  void rateDependsOnLevelBotAndSeedAlone() {
    m_folder.write("two.json", QByteArray::fromStdString(
                                   writePack({"", {fullBubbleLevel(8, 12, 2), fullBubbleLevel(8, 12, 11)}, {}})));
    const Ran all = cli("rate two.json --games 60 --seed 5 --threads 1 --json");
    QCOMPARE(all.out.count('\n'), 8);
    QCOMPARE(all.errors, "");
    const QJsonObject casual = all.line(5);
    QCOMPARE(cli("rate two.json --level 2 --bot Casual --games 60 --seed 5 --threads 3 --json").line(0), casual);
    QVERIFY(casual["interval"][0].toDouble() <= casual["win_rate"].toDouble() && casual["mean_moves"].toDouble() > 1);
    QCOMPARE(cli("rate two.json --bot novice --games 1 --seed 9 --json").line(0)["mean_score"],
             cli("run two.json --bot novice --seed 9 --json").line(-1)["score"]);

    const Ran gated = cli("rate two.json --games 60 --seed 5 --min-win-rate 90%");
    QCOMPARE(gated.exit, 1);
    VERIFY_MENTIONS(gated.errors, "too hard: level 2: casual");
    QCOMPARE(cli("rate two.json --games 60 --bot perfect --level 1 --min-win-rate 0.5").exit, 0);
  }

  void whatIsGeneratedIsSolvedAndReplays() {
    const Ran made = cli("generate bubble made.json --count 2 --win-rate 0.7 --seed 3 --symmetric --json");
    QCOMPARE(made.exit, 0);
    QVERIFY(std::abs(made.line(1)["win_rate"].toDouble() - 0.7) < 0.04);
    QVERIFY(QDir(m_folder.path()).mkdir("runs"));
    const Ran solved = cli("solve made.json --record runs --json");
    QVERIFY(solved.exit == 0 && solved.line(1)["solved"].toBool());
    QCOMPARE(cli("replay runs/level-1.levelrun runs/level-2.levelrun").exit, 0);
    const Ran again = cli("run runs/level-2.levelrun --json");
    QCOMPARE(again.line(-1)["outcome"], "won");
    QCOMPARE(again.out.count("\"shot\""), solved.line(1)["moves"].toInt());

    m_folder.write("short.json", R"({"format": 1, "game": "bubble", "rules": {"shots": 1}, "rows": ["R.G.B.Y"]})");
    const Ran none = cli("solve short.json --record none.levelrun");
    QCOMPARE(none.exit, 1);
    VERIFY_MENTIONS(none.out, "there may be one");
    QVERIFY(!QFile::exists(m_folder.filePath("none.levelrun")));
  }

  void runStopsWhenItsInputsDo() {
    const Ran ran = cli("run pack.json --inputs shots.json --json");
    QCOMPARE(ran.line(1)["cell"].toArray(), QJsonArray({1, 3}));
    QCOMPARE(ran.line(1)["dropped"].toInt(), 1);
    QCOMPARE(ran.line(2)["event"].toString(), "end");
    QCOMPARE(ran.line(2)["outcome"].toString(), "playing");
    QCOMPARE(ran.line(2)["score"].toInt(), 50);
    const Ran traced = cli("run pack.json --inputs shots.json --json --trace");
    VERIFY_MENTIONS(traced.out, "Dequeue [1, 3]");
    QCOMPARE(traced.line(-1), ran.line(-1));
  }

  void inspectCoversEveryAimOnce() {
    const Ran ran = cli("inspect pack.json --json");
    QCOMPARE(ran.line(1)["level"].toInt(), 2);
    double degrees = 0;
    for (const auto& landing : ran.line(0)["landings"].toArray()) {
      for (const auto& range : landing.toObject()["angles"].toArray())
        degrees += range.toArray()[1].toDouble() - range.toArray()[0].toDouble() + 0.1;
    }
    QCOMPARE(qRound(degrees * 10), 1601);
  }

  void convertsOneLevel() {
    QCOMPARE(cli("convert pack.json second.json --level 2").exit, 0);
    QCOMPARE(m_folder.read("second.json").toStdString(), textOf(levelOf("bubble", "")));
  }

  void rendersWithNoDisplay() {
    QCOMPARE(cli("render pack.json level.png --size 320x200").exit, 0);
    QCOMPARE(cli("render pack.json play.PNG --size 320x200 --bot perfect --frame 3 --overlays path,bot").exit, 0);
    const QImage level(m_folder.filePath("level.png"));
    QCOMPARE(level.size(), QSize(320, 200));
    QVERIFY(level != QImage(m_folder.filePath("play.PNG")));
  }

  void replayNamesTheFirstFrameThatDiffers() {
    const Ran ran = cli("run pack.json --inputs shots.json --record run.levelrun --json");
    QCOMPARE(cli("replay run.levelrun").exit, 0);
    QCOMPARE(cli("run run.levelrun --json").out, ran.out);
    m_folder.write("changed.json", m_folder.read("run.levelrun").replace("\"match\": 3", "\"match\": 4"));
    const Ran changed = cli("replay run.levelrun changed.json --json");
    QCOMPARE(changed.exit, 1);
    QCOMPARE(changed.line(1)["first_difference"].toInt(), ran.line(1)["frame"].toInt() + 1);
  }

  static void refusals_data() {
    QTest::addColumn<QString>("arguments");
    QTest::addColumn<QString>("cause");
    const auto row = [](const char* arguments, const char* cause) { QTest::newRow(arguments) << arguments << cause; };
    row("frobnicate", "not a command");
    row("check missing.json", "missing.json: cannot be read");
    row("check pack.json --level 3", "holds 2 levels");
    row("run pack.json", "--inputs");
    row("run pack.json --bot clever", "expected novice, casual, expert or perfect");
    row("rate pack.json --min-win-rate 60", "such as 0.6");
    row("rate pack.json --skill luck=3", "--skill has 'luck=3'");
    row("rate pack.json --games 0", "from 1 to");
    row("generate chess out.json", "bubble, fish");
    row("run pack.json --bot perfect --seed -1", "--seed is '-1'");
    row("run pack.json --inputs flat.json", "flat.json: line 1: \"shoot\" is 5, expected an angle from 10 to 170");
    row("run pack.json --bot perfect --record pack.json", "also the input");
    row("convert frozen.txt frozen.txt", "also the input");
    row("convert pack.json pack.json --level 1", "also the input");
    row("convert pack.json out.doc", "'.doc'");
    row("render pack.json out.png --overlays nope", "path, candidates");
    row("render pack.json pack.json", ".png");
    row("replay pack.json", "not a recording");
  }
  void refusals() {
    QFETCH(QString, arguments);
    QFETCH(QString, cause);
    const auto files = [this] {
      return QDir(m_folder.path()).entryList().join(' ') + m_folder.read("pack.json") + m_folder.read("frozen.txt");
    };
    const QString before = files();
    const Ran ran = cli(arguments);
    QCOMPARE(ran.exit, 2);
    VERIFY_MENTIONS(ran.errors, cause);
    QCOMPARE(files(), before);
  }

  void everyCommandHasHelpWithAnExample() {
    for (const QString command : {"check", "convert", "inspect", "run", "replay", "render"}) {
      VERIFY_MENTIONS(cli("--help").out, command);
      VERIFY_MENTIONS(cli(command + " --help").out, "Example: levelscope-cli " + command);
    }
  }
};

LEVELSCOPE_SUITE(CliTest);

}  // namespace levelscope::test

#include "cli_test.moc"
