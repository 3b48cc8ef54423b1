#include <QProcess>

#include "core/formats/recording_file.h"
#include "core/json/json_survey.h"
#include "tests/core/formats/conversions.h"
#include "tests/support/oversized_files.h"

namespace levelscope::test {

class LimitsTest : public QObject {
  Q_OBJECT

  template <class T>
  static std::string errorOf(const Result<T>& result) {
    return result ? "" : result.error();
  }

 private slots:
  static void eachLimitIsRefusedByName() {
    const ScratchFolder folder;
    for (const OversizedFile& file : oversizedFiles()) {
      const QString path = folder.write(file.name, file.make(0));
      const std::string refusal = isRecordingFile(path) ? errorOf(openRecording(path)) : errorOf(openPack(path));
      QVERIFY2(qt(refusal).contains(file.limit), (file.name + (": " + refusal)).c_str());
    }
  }

  static void aFileOfAnyFormatIsRefusedForItsSize() {
    const ScratchFolder folder;
    for (const FileFormat& format : fileFormats()) {
      const QString path = folder.write("huge." + format.suffixes[0], "x");
      QVERIFY(QFile::resize(path, (256 << 20) + 1));
      VERIFY_MENTIONS(qt(openPack(path).error()), "limit of 256 MiB");
    }
  }

  static void anOutlineIsWrongJustWhereTheFileIs() {
    for (const OversizedFile& file : oversizedFiles()) {
      if (!QStringList{"columns.json", "long-row.json", "populations.json"}.contains(file.name)) continue;
      const std::string text = file.make(6'000'000).toStdString();
      const std::string outline = JsonSurvey(text, levelListLimits()).outline();
      QVERIFY(!outline.empty() && outline.size() < text.size() / 10);
      QCOMPARE(std::ranges::count(outline, '\n'), std::ranges::count(text, '\n'));
      const QString refusal = qt(readPack(outline).error());
      VERIFY_MENTIONS(refusal, file.limit);
      VERIFY_MENTIONS(refusal,
                      QString("line %1:").arg(1 + std::ranges::count(text, '\n') - (file.name[0] == 'p' ? 1 : 0)));
    }
  }

  static void aSoundPackIsNotRefusedForItsOutline() {
    Pack pack{{}, std::vector(10, fullBubbleLevel(256, 1024, 1000)), {}};
    std::ranges::copy(sampleLevels(), std::back_inserter(pack.levels));
    const std::string text = writePack(pack);
    const std::string outline = JsonSurvey(text, levelListLimits()).outline();
    QCOMPARE(valueOrRefuse(readPack(outline)).pack.levels.size(), pack.levels.size());
    QVERIFY(writePack(valueOrRefuse(readPack(text)).pack) == text);
  }

  static void whatIsNotImportedCountsTowardNoLimit() {
    const QByteArray far = R"(<chunk x="9000" y="0" width="1" height="1">)";
    const auto layer = [](const QByteArray& attributes, const QByteArray& chunks) -> QByteArray {
      return "<layer width='1' height='1' " + attributes + "><data encoding='csv'>" + chunks + "</data></layer>";
    };
    const QByteArray content =
        layer("name='a > b'", R"(<chunk x="0" y="0" width="1" height="1">1</chunk>)" + far + "0</chunk>") +
        layer("visible='0'", far + "1</chunk>") + "<!--" + layer("", far + "1</chunk>") + "-->";
    QCOMPARE(
        bubble::asBubble(*openedFrom("a.tmx", tmxFile("infinite='1'", content)).pack.levels[0]).board.bubbleCount(), 1);
    const QByteArray digits(1'000'001, '1');
    const QByteArray chart = "#NOTES:dance-single::Hard:1::\n//" + digits + "\n1[" + digits + "]000\n;";
    QCOMPARE(notesOf(openedFrom("a.sm", chart).pack.levels[0]), "0/0");
  }

  static void extremeChartsComeBackOrAreRefusedByName() {
    const auto chart = [](const char* bpm, const char* when) {
      return levelOf("tiles",
                     fmt::format(R"("tempo": [{{"beat": 0, "bpm": {}}}], "notes": [{{{}, "lane": 0}}])", bpm, when));
    };
    for (const QString name : {"a.osu", "a.osz", "a.sm", "a.ssc", "a.mid"}) {
      QCOMPARE(notesOf(roundTrip({chart("0.001", R"("beat": 2)")}, name).back.pack.levels[0]).section('/', 0, 0),
               "120000000");
      QCOMPARE(notesOf(roundTrip({chart("30", R"("ms": 172800000)")}, name).back.pack.levels[0]).section('/', 0, 0),
               "172800000");
      const auto fast = catchRefusal([&] { return roundTrip({chart("10000000", R"("ms": 999000000)")}, name); });
      if (name.startsWith("a.os")) {
        QCOMPARE(notesOf(fast.value().back.pack.levels[0]), "999000000/0");
      } else {
        VERIFY_MENTIONS(qt(fast.error()), "limit of 10000000 beats");
      }
    }
  }

  static void runningOutOfMemoryIsAnError() {
    const ScratchFolder folder;
    const auto inspectWithin = [&](const QString& kilobytes, const QByteArray& own) {
      const QString path = folder.write("a.json", R"({"format": 1, "game": "fish", "own": [)" + own + "0]}");
      QProcess process;
      process.start("sh", {"-c", "ulimit -v " + kilobytes + R"( && exec "$0" inspect "$1")",
                           QCoreApplication::applicationDirPath() + "/levelscope-cli", path});
      process.waitForFinished();
      return std::pair(process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                       process.readAllStandardError());
    };
    if (inspectWithin("150000", "").first != 0) QSKIP("the command line cannot start under a cap, as with a sanitizer");
    const auto [exit, errors] = inspectWithin("150000", QByteArray("0,").repeated(8'000'000));
    QCOMPARE(exit, 2);
    VERIFY_MENTIONS(errors, "a.json: there is not enough memory");
  }

  static void cancellingLeavesTheOldFileWhole() {
    const ScratchFolder folder;
    const QString path = folder.write("a.json", "old");
    const Pack pack{{}, sampleLevels(), {}};
    VERIFY_MENTIONS(qt(savePack(pack, path, [](int percent) { return percent < 100; }).error()), "cancelled");
    QCOMPARE(folder.read("a.json"), "old");
    QVERIFY(savePack(pack, path));
    VERIFY_MENTIONS(qt(openPack(path, [](int percent) { return percent < 60; }).error()), "cancelled");
  }
};

LEVELSCOPE_SUITE(LimitsTest);

}  // namespace levelscope::test

#include "limits_test.moc"
