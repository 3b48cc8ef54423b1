#include "core/formats/side_files.h"

#include "core/formats/recording_file.h"
#include "tests/core/formats/conversions.h"

namespace levelscope::test {

class SideFilesTest : public QObject {
  Q_OBJECT

  static QByteArray setWith(const QByteArray& named, const std::string& stored, const QByteArray& music = "tune") {
    const QByteArray chart = osuFile("0,500", "0,0,0,1", "AudioFilename: " + named);
    return zipFile({{"easy.osu", chart}, {"hard.osu", chart}, {stored, music}});
  }

  static Pack packPlaying(const ScratchFolder& folder, const QByteArray& music) {
    return openPack(
               folder.write("pack.json",
                            QByteArray(R"({"format": 1, "game": "tiles", "music": "PATH"})").replace("PATH", music)))
        .value()
        .pack;
  }

  static QString musicPathIn(const QString& path) {
    return qt(valueOrRefuse(openPack(path)).pack.levels[0]->attachment.path);
  }

  static QStringList filesIn(const QString& folder) {
    return QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
  }

 private slots:
  static void aPathKeepsLeadingToTheSameFile() {
    const ScratchFolder folder;
    QVERIFY(QDir(folder.path()).mkpath("a/b"));
    QVERIFY(QFile::link(folder.filePath("a/b"), folder.filePath("link")));
    const QString music = QFileInfo(folder.write("song.ogg", "tune")).canonicalFilePath();
    const Pack pack = packPlaying(folder, "./song.ogg");
    for (const auto& [name, path] :
         {std::pair{"same.json", "./song.ogg"}, {"a/x.json", "../song.ogg"}, {"link/x.json", "../../song.ogg"}}) {
      QVERIFY(savePack(pack, folder.filePath(name)));
      QCOMPARE(musicPathIn(folder.filePath(name)), path);
      QCOMPARE(fileOf(openPack(folder.filePath(name)).value().pack.levels[0]->attachment), music);
    }
    const QString run = folder.filePath("a/x.levelrun");
    QVERIFY(saveRecording(makeRecording({pack.levels[0], 0}, toTheEnd).value(), run));
    QCOMPARE(fileOf(openRecording(run).value().recording.script.level->attachment), music);
  }

  static void aSetsMusicIsWrittenOnceAndOverNothing() {
    const ScratchFolder folder;
    folder.write("Song.ogg", "other");
    QVERIFY(QFile::link(folder.filePath("nowhere/x"), folder.filePath("Song-2.ogg")));
    const Pack pack = openedFrom("a.osz", setWith("Song.ogg", "SONG.OGG")).pack;
    for (const char* name : {"a.json", "a.json", "b.sm"}) {
      QVERIFY(savePack(pack, folder.filePath(name)));
      QCOMPARE(musicPathIn(folder.filePath(name)), "Song-3.ogg");
    }
    QCOMPARE(folder.read("Song.ogg") + folder.read("Song-3.ogg"), "othertune");
    QCOMPARE(filesIn(folder.path()).size(), 4);
  }

  static void anImportFindsItsMusicAndItsLength() {
    const ScratchFolder folder;
    const QByteArray format = QByteArray::fromHex("10000000 0100 0100 401f0000 401f0000 0100 0800");
    const QByteArray size = QByteArray::fromHex("a00f0000");
    folder.write("Song.WAV",
                 "RIFF" + QByteArray::fromHex("c40f0000") + "WAVEfmt " + format + "data" + size + QByteArray(4000, 0));
    const LevelPtr level =
        openPack(folder.write("a.osu", osuFile("", "", "AudioFilename: song.wav"))).value().pack.levels[0];
    QCOMPARE(qt(level->attachment.path), "Song.WAV");
    QCOMPARE(tiles::asTiles(*level).song.lengthMs, 500);
  }

  static void findsMusicByItsShiftJisName() {
    QVERIFY(openedFrom("a.osz", setWith("夜.mp3", "\x96\xe9.mp3")).pack.levels[0]->attachment.bytes);
  }

  static void nothingLandsOutsideTheFolder_data() {
    QTest::addColumn<QByteArray>("name");
    QTest::addColumn<QStringList>("written");
    for (const char* name :
         {"../up.ogg", "a/../../up.ogg", "..\\up.ogg", "/up.ogg", "C:\\up.ogg", ".profile", "run.sh"})
      QTest::newRow(name) << QByteArray(name) << QStringList{"a.json"};
    QTest::newRow("in a folder") << QByteArray("audio/in.ogg") << QStringList{"a.json", "in.ogg"};
    QTest::newRow("a device") << QByteArray("nul.ogg") << QStringList{"_nul.ogg", "a.json"};
  }
  static void nothingLandsOutsideTheFolder() {
    QFETCH(QByteArray, name);
    const ScratchFolder folder;
    QVERIFY(QDir(folder.path()).mkdir("inner"));
    QVERIFY(savePack(openedFrom("a.osz", setWith(name, name.toStdString())).pack, folder.filePath("inner/a.json")));
    QCOMPARE(filesIn(folder.path()), QStringList{"inner"});
    QTEST(filesIn(folder.filePath("inner")), "written");
  }

  static void aFailedSaveLeavesNoMusicBehind() {
    const ScratchFolder folder;
    const Pack pack = openedFrom("a.osz", setWith("a.ogg", "a.ogg")).pack;
    const FullDisk full(100);
    QVERIFY(!savePack(pack, folder.filePath("a.json")));
    QCOMPARE(filesIn(folder.path()), QStringList());
  }

  static void exportsTakeTheMusicAndNothingElse() {
    const ScratchFolder home;
    const ScratchFolder away;
    home.write("夜.ogg", "tune");
    home.write("diary.txt", "private");
    const Pack pack = packPlaying(home, "夜.ogg");
    QVERIFY(savePack(pack, away.filePath("a.osu")));
    QCOMPARE(away.read(musicPathIn(away.filePath("a.osu"))), "tune");
    const Attachment packed = roundTrip(pack.levels, "a.osz").back.pack.levels[0]->attachment;
    QCOMPARE(qt(packed.path + *packed.bytes), "_.oggtune");
    for (const char* name : {"b.osz", "b.ssc"}) {
      VERIFY_MENTIONS(accountOf(savePack(packPlaying(home, "diary.txt"), away.filePath(name)).value()), "not WAV");
      QVERIFY(!away.read(name).contains("private") && !QFile::exists(away.filePath("diary.txt")));
    }
  }
};

LEVELSCOPE_SUITE(SideFilesTest);

}  // namespace levelscope::test

#include "side_files_test.moc"
