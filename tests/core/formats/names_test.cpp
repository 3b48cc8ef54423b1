#include <QProcess>

#include "core/formats/side_files.h"
#include "tests/core/formats/conversions.h"
#include "tests/support/chart_fixtures.h"

namespace levelscope::test {

class NamesTest : public QObject {
  Q_OBJECT

  static std::shared_ptr<Level> levelNamed(const FileFormat& format, const std::string& name) {
    std::shared_ptr<Level> level =
        format.game == "bubble" ? levelOf("bubble", R"("rows": ["R"])")->copy() : chartOf("0@1");
    level->info.name = name;
    return level;
  }

 private slots:
  static void aNameStaysTextInEveryExport_data() {
    QTest::addColumn<QString>("name");
    for (const char* name :
         {"<b>A &amp; B</b> ]]> <!--", "\"Été\" 'x' “泡泡”", "%1 %2 %s {} {0}", "=SUM(A1:A2)", "#a: b; c // d, e=f",
          "//#NOTES:;", "back\\slash \\", "[HitObjects]", "../../up", "two\n#TITLE:lines;\r\n[General]"})
      QTest::newRow(excerpt(name).c_str()) << name;
  }
  static void aNameStaysTextInEveryExport() {
    QFETCH(QString, name);
    const QString onOneLine = QString(name).replace('\n', ' ').replace('\r', ' ');
    for (const FileFormat& format : fileFormats()) {
      const RoundTrip trip = roundTrip({levelNamed(format, name.toStdString())}, "%1 =a#." + format.suffixes[0]);
      QCOMPARE(trip.back.pack.levels.size(), 1);
      const Level& back = *trip.back.pack.levels[0];
      if (format.suffixes[0] == "txt") {
        VERIFY_MENTIONS(trip.lost, "\"name\"");
      } else if (format.game == "tiles") {
        QCOMPARE(qt(tiles::asTiles(back).song.title), onOneLine);
        QCOMPARE(tiles::asTiles(back).notes.size(), 1);
        QCOMPARE(trip.lost.contains("line breaks"), name != onOneLine);
      } else {
        QCOMPARE(qt(back.info.name), name);
      }
    }
  }

  static void musicOfAnyNameIsFoundAgain_data() { aNameStaysTextInEveryExport_data(); }
  static void musicOfAnyNameIsFoundAgain() {
    QFETCH(QString, name);
    const QByteArray sound = drumTrack(0.1, 120, 0);
    for (const char* suffix : {"json", "osu", "osz", "sm", "ssc"}) {
      const ScratchFolder folder;
      QVERIFY(QDir(folder.path()).mkpath("关卡/é"));
      const auto level = chartOf("0@1");
      level->attachment = {name.toStdString() + ".wav", {}, std::make_shared<std::string>(sound.toStdString())};
      const QString path = folder.filePath("关卡/é/a.") + suffix;
      valueOrRefuse(savePack({{}, {level}, {}}, path));
      const Attachment music = valueOrRefuse(openPack(path)).pack.levels[0]->attachment;
      QVERIFY2(music.bytes ? *music.bytes == sound.toStdString() : QFileInfo(fileOf(music)).size() == sound.size(),
               suffix);
      QCOMPARE(QDir(folder.filePath("关卡")).entryList(QDir::Files).size() +
                   QDir(folder.path()).entryList(QDir::Files).size(),
               0);
    }
  }

  static void pathsOfAnyScriptWorkInTheCLocale() {
    const ScratchFolder folder;
    QVERIFY(QDir(folder.path()).mkdir("关卡 é"));
    folder.write("关卡 é/泡.txt", "0 1");
    for (const QStringList& words :
         {QStringList{"convert", "关卡 é/泡.txt", "关卡 é/ü.tmx"}, {"render", "关卡 é/ü.tmx", "关卡 é/图.png"}}) {
      QProcess process;
      process.setEnvironment({"LANG=C", "LC_ALL=C"});
      process.setWorkingDirectory(folder.path());
      process.start(QCoreApplication::applicationDirPath() + "/levelscope-cli", words);
      process.waitForFinished();
      QVERIFY2(QFile::exists(folder.filePath(words.back())), process.readAllStandardError().constData());
    }
  }
};

LEVELSCOPE_SUITE(NamesTest);

}  // namespace levelscope::test

#include "names_test.moc"
