#include "core/formats/text_file.h"
#include "tests/app/shell/pack_fixtures.h"

#ifdef Q_OS_LINUX
#include <linux/input.h>

#endif

namespace levelscope::test {
namespace {

QStringList journalsIn(const QString& folder) {
  QStringList paths;
  for (const QFileInfo& file : QDir(folder).entryInfoList({"*.journal"})) paths << file.filePath();
  return paths;
}

/// The level names of each side file's last draft, sorted.
QStringList draftsIn(const QString& folder) {
  QStringList names;
  for (const QString& path : journalsIn(folder))
    names << Journal(path).read().map([](const Draft& draft) { return namesIn(draft.pack); }).value_or("");
  names.sort();
  return names;
}

Draft draftHolding(const Pack& pack) { return {pack, {}, "Untitled", {}, {}, 0, {}}; }

}  // namespace

class KeepingWorkTest : public QObject {
  Q_OBJECT

  static void resumeAnswering(WindowDriver& user, const QString& folder, QMessageBox::StandardButton answer) {
    user.willAnswer(answer);
    user.window().resume(folder);
    WindowDriver::waitUntil([&] { return !user.messages().isEmpty(); });
  }

 private slots:
  static void anUneditedPackReloadsUndoably() {
    WindowDriver user;
    const QString path = openNamed(user, "abc");
    const LevelPtr untouched = user.document().pack().levels[2];
    // Twice by replacing the file, as editors and version control do, and then in place.
    for (const char* names : {"axc", "ayc"}) {
      QVERIFY(saveBytes(path, writePack(packNamed(names))).has_value());
      QTRY_COMPARE(namesIn(user), names);
    }
    user.folder().write("pack.json", bytesOf(packNamed("azc")));
    QTRY_COMPARE(namesIn(user), "azc");
    QVERIFY(!user.document().isModified());
    QCOMPARE(user.document().pack().levels[2], untouched);
    user.key(Qt::Key_Z, Qt::ControlModifier);
    QCOMPARE(namesIn(user), "ayc");
    QVERIFY(user.document().isModified());
  }

  static void anEditedPackAsksInABanner() {
    WindowDriver user;
    openNamed(user, "a");
    duplicateLevel(user);
    user.folder().write("pack.json", bytesOf(packNamed("x")));
    clickButton(user, "reloadFromDisk");
    QTRY_COMPARE(namesIn(user), "x");
    user.key(Qt::Key_Z, Qt::ControlModifier);
    QCOMPARE(namesIn(user), "aa");
    user.folder().write("pack.json", "<<<<<<< HEAD");
    QTRY_VERIFY(user.labelTexts().contains("cannot be read"));
    clickButton(user, "keepMine");
    user.key(Qt::Key_S, Qt::ControlModifier);
    QCOMPARE(user.folder().read("pack.json"), bytesOf(user.document().pack()));
  }

  static void savingNeverSilentlyOverwritesEvenAChangeOfTheSameSizeAndTime() {
    WindowDriver user;
    const QString path = openNamed(user, "a");
    duplicateLevel(user);
    const QDateTime time = QFileInfo(path).lastModified();
    const QByteArray theirs = bytesOf(packNamed("x"));
    QFile file(user.folder().write("pack.json", theirs));
    QVERIFY(file.open(QIODevice::ReadWrite) && file.setFileTime(time, QFile::FileModificationTime));
    user.willAnswer(QMessageBox::Cancel);
    user.key(Qt::Key_S, Qt::ControlModifier);
    VERIFY_MENTIONS(user.messages().back(), "Another program has changed");
    QCOMPARE(user.folder().read("pack.json"), theirs);
    user.willAnswer(QMessageBox::Discard);
    user.key(Qt::Key_S, Qt::ControlModifier);
    QCOMPARE(user.folder().read("pack.json"), bytesOf(user.document().pack()));
  }

  static void aFolderThatCannotTakeTheFileOffersSaveAs_data() {
    QTest::addColumn<QString>("trouble");
    for (const char* trouble : {"vanished", "read-only", "full"}) QTest::newRow(trouble) << trouble;
  }
  static void aFolderThatCannotTakeTheFileOffersSaveAs() {
    QFETCH(const QString, trouble);
    WindowDriver user;
    const QString folder = user.folder().filePath("levels");
    QDir().mkpath(folder);
    openNamed(user, "a", "levels/pack.json");
    std::optional<FullDisk> full;
    if (trouble == "vanished") {
      QDir(folder).removeRecursively();
      QTRY_VERIFY(user.labelTexts().contains("moved or deleted"));
      QVERIFY(user.document().isModified());
    }
    duplicateLevel(user);
    if (trouble == "full") full.emplace(50);
    if (trouble == "read-only") {
      QFile::setPermissions(folder, QFile::ReadOwner | QFile::ExeOwner);
      if (QFileInfo(folder).isWritable()) QSKIP("root may write anywhere");
    }
    user.willDo([&](QDialog& dialog) {
      full.reset();
      QTest::mouseClick(static_cast<QMessageBox&>(dialog).button(QMessageBox::Save), Qt::LeftButton);
    });
    user.willType(user.folder().filePath("safe.json"));
    user.key(Qt::Key_S, Qt::ControlModifier);
    QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    QCOMPARE(namesIn(openPack(user.folder().filePath("safe.json"))->pack), "aa");
    QVERIFY(!user.document().isModified());
  }

  static void anEditDuringASaveStaysUnsaved() {
    WindowDriver user;
    const QString path = openNamed(user, "a");
    duplicateLevel(user);
    QMetaObject::invokeMethod(
        &user.window(), [&] { user.find<QAction>("duplicateLevel").trigger(); }, Qt::QueuedConnection);
    QVERIFY(user.window().files().save(user.document()));
    QCOMPARE(namesIn(openPack(path)->pack), "aa");
    QCOMPARE(namesIn(user), "aaa");
    QVERIFY(user.document().isModified());
  }

  static void quittingDuringAnExportAsks() {
    WindowDriver user;
    openNamed(user, "a");
    bool closed = true;
    const auto& cancel = user.find<QAction>("cancelWork");
    QTRY_VERIFY(!cancel.isEnabled());
    connect(
        &cancel, &QAction::enabledChanged, &user.window(), [&] { closed = user.window().close(); },
        Qt::SingleShotConnection);
    user.willType(user.folder().filePath("out.txt"));
    user.willAnswer(QMessageBox::Cancel);
    user.find<QAction>("export.txt").trigger();
    QVERIFY(!closed);
    VERIFY_MENTIONS(user.messages().back(), "export is still running");
  }

  static void packsLayoutAndZoomReturn() {
    const ScratchFolder home;
    std::optional<WindowDriver> user(std::in_place);
    user->window().resume(home.path());
    for (const char* name : {"one.json", "gone.json", "two.json"})
      user->drop(home.write(name, bytesOf(packNamed("abc"))));
    user->key(Qt::Key_Tab, Qt::ControlModifier);
    user->key(Qt::Key_PageDown);
    user->window().resizeDocks({&user->find<QDockWidget>("packDock")}, {300}, Qt::Horizontal);
    user->key(Qt::Key_Plus, Qt::ControlModifier);
    const Viewport view = user->canvas().view();
    restart(user);
    QFile::remove(home.filePath("gone.json"));
    user->window().resume(home.path());
    QTRY_VERIFY(!user->window().files().isOpening());
    QCOMPARE(user->window().workspace().documents().size(), 2);
    QCOMPARE(user->document().title(), "one.json");
    QCOMPARE(user->document().currentIndex(), 1);
    QCOMPARE(user->canvas().view().scale, view.scale);
    QVERIFY(distance(user->canvas().view().centre, view.centre) < 1e-6);
    VERIFY_MENTIONS(user->labelTexts(), "“gone.json” was open last time");
    QCOMPARE(user->find<QDockWidget>("packDock").width(), 300);
  }

  static void aSideFileGrowsByTheEditAndSurvivesBeingCutAnywhere() {
    const ScratchFolder folder;
    Pack pack = packNamed(std::string(2000, 'a'));
    const auto journal = Journal::createIn(folder.path());
    QVERIFY(journal->write(draftHolding(pack)).has_value());
    const qint64 whole = QFileInfo(journal->path()).size();
    pack.levels[700] = packNamed("b").levels[0];
    std::swap(pack.levels.front(), pack.levels.back());
    QVERIFY(journal->write(draftHolding(pack)).has_value());
    QVERIFY(QFileInfo(journal->path()).size() - whole < 1000);
    QCOMPARE(writePack(journal->read()->pack), writePack(pack));

    const auto small = Journal::createIn(folder.path());
    const std::shared_ptr<Level> withMusic = pack.levels[0]->copy();
    withMusic->attachment = {"song.ogg", "/music", std::make_shared<const std::string>("sound")};
    QVERIFY(small->write(draftHolding({"Pack", {withMusic}, {{"own", "1"}}})).has_value());
    const qint64 first = QFileInfo(small->path()).size();
    QVERIFY(small->write(draftHolding({"Pack", {withMusic, withMusic->copy()}, {{"own", "1"}}})).has_value());
    QCOMPARE(*small->read()->pack.levels[1]->attachment.bytes, "sound");
    QCOMPARE(small->read()->pack.extras, (Extras{{"own", "1"}}));
    for (qint64 size = QFileInfo(small->path()).size() - 1; size >= 0; --size) {
      QVERIFY(QFile::resize(small->path(), size));
      QCOMPARE(small->read().map([](const Draft& draft) { return namesIn(draft.pack); }).value_or(""),
               size >= first ? "a" : "");
    }
  }

  static void sideFilesGoWhenTheWorkIsSavedOrGivenUp() {
    const ScratchFolder data;
    WindowDriver user;
    user.window().resume(data.path());
    openNamed(user, "a");
    duplicateLevel(user);
    QTRY_COMPARE(draftsIn(data.path()), QStringList{"aa"});
    user.key(Qt::Key_S, Qt::ControlModifier);
    QTRY_VERIFY(QDir(data.path()).isEmpty());
    duplicateLevel(user);
    QTRY_COMPARE(draftsIn(data.path()), QStringList{"aaa"});
    user.willAnswer(QMessageBox::Discard);
    QVERIFY(user.window().close());
    QTRY_VERIFY(QDir(data.path()).isEmpty());
  }

  static void recoveredWorkWaitsAndMindsAFileThatChangedSince() {
    const ScratchFolder data;
    const QString path = data.write("pack.json", bytesOf(packNamed("x")));
    QVERIFY(
        Journal::createIn(data.path())->write({packNamed("ab"), path, "pack.json", {}, "older", 1, {}}).has_value());
    {
      WindowDriver user;
      resumeAnswering(user, data.path(), QMessageBox::Cancel);
      QCOMPARE(user.mode(), Mode::Start);
    }
    data.write("torn.journal", "Levelscope rec");
    WindowDriver user;
    resumeAnswering(user, data.path(), QMessageBox::Open);
    QCOMPARE(namesIn(user), "ab");
    QTRY_VERIFY(user.labelTexts().contains("Another program has changed"));
    VERIFY_MENTIONS(user.labelTexts(), "could not be recovered");
  }

  // The real program, typed at through Qt's reader of Linux keyboards, here given its standard input.
  static void workSurvivesKillingTheRealProgram() {
#ifdef Q_OS_LINUX
    const ScratchFolder home;
    const QByteArray original = bytesOf(packNamed("a"));
    const QString path = home.write("pack.json", original);
    const QString side = home.filePath("data/Levelscope/Levelscope/recovery");
    QProcess program;
    const auto press = [&](std::initializer_list<std::uint16_t> chord) {
      for (const int down : {1, 0}) {
        for (const std::uint16_t code : chord) {
          const input_event event{{}, EV_KEY, code, down};
          program.write(reinterpret_cast<const char*>(&event), sizeof event);
        }
      }
    };
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("HOME", home.path());
    environment.insert("XDG_CONFIG_HOME", home.filePath("config"));
    environment.insert("XDG_DATA_HOME", home.filePath("data"));
    environment.insert("XDG_CACHE_HOME", home.filePath("cache"));
    program.setProcessEnvironment(environment);
    program.start(QCoreApplication::applicationDirPath() + "/levelscope",
                  {"-platform", "offscreen", "-plugin", "evdevkeyboard:/dev/stdin", path});
    QVERIFY(program.waitForStarted());
    WindowDriver::waitUntil([&] { return home.read("config/Levelscope/Levelscope.conf").contains("recentFiles"); });

    const auto addToName = [&](std::uint16_t letter) {
      for (const std::uint16_t key : std::array<std::uint16_t, 4>{KEY_F2, KEY_END, letter, KEY_ENTER}) press({key});
    };
    addToName(KEY_Q);
    WindowDriver::waitUntil([&] { return draftsIn(side) == QStringList{"aq"}; });
    press({KEY_LEFTCTRL, KEY_N});
    // It is killed while edits are still coming, some time after the first of them.
    WindowDriver::waitUntil([&] {
      addToName(KEY_Z);
      QTest::qWait(100);
      return draftsIn(side).value(1).startsWith("zzz");
    });
    QVERIFY(Journal::claimAbandoned(side).empty());
    addToName(KEY_Z);
    program.waitForBytesWritten();
    program.kill();
    QVERIFY(program.waitForFinished());
    QCOMPARE(program.exitStatus(), QProcess::CrashExit);

    WindowDriver user;
    user.drop(path);
    resumeAnswering(user, side, QMessageBox::Open);
    VERIFY_MENTIONS(user.messages().back(), "pack.json: 1 level");
    const Workspace& workspace = user.window().workspace();
    QCOMPARE(workspace.documents().size(), 2);
    if (!user.document().path().isEmpty()) user.key(Qt::Key_Tab, Qt::ControlModifier);
    QVERIFY(user.document().path().isEmpty() && namesIn(user).startsWith("zzz"));
    QVERIFY(Journal::claimAbandoned(side).empty());
    QCOMPARE(home.read("pack.json"), original);
    user.key(Qt::Key_Tab, Qt::ControlModifier);
    user.key(Qt::Key_S, Qt::ControlModifier);
    QCOMPARE(namesIn(openPack(path)->pack), "aq");
#else
    QSKIP("needs Qt's Linux keyboard reader");
#endif
  }
};

LEVELSCOPE_SUITE(KeepingWorkTest);

}  // namespace levelscope::test

#include "keeping_work_test.moc"
