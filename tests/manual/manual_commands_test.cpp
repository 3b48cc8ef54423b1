#include <QProcess>
#include <QRegularExpression>

#include "tests/manual/manual_pages.h"
#include "tests/support/suite.h"

namespace levelscope::test {
namespace {

QStringList capturesIn(const QString& text, const QString& pattern) {
  QStringList captures;
  for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(text))
    captures << match.captured(1);
  return captures;
}

/// A page's shell blocks that use the command line, as one script that stops at the first surprise. A command that is
/// meant to fail ends in a comment such as "exits 1". Lines that build or install are left out.
QString scriptOf(const QString& page) {
  static const QRegularExpression kSetUp(R"(^(\./dev|sudo|cmake|git) .*$)", QRegularExpression::MultilineOption);
  static const QRegularExpression kFailing("^(.*?) +# exits (\\d+).*$", QRegularExpression::MultilineOption);
  QString script = capturesIn(page, "(?s)```sh\n(.*?)```").filter("levelscope-cli ").join('\n');
  return script.remove(kSetUp).remove("build/bin/").replace(kFailing, "status=0; \\1 || status=$?; test $status = \\2");
}

struct ScriptResult {
  bool passed;
  QString log;
};

/// In a folder that holds only the samples.
ScriptResult runScript(const QString& script) {
  const ScratchFolder folder;
  QDir(folder.path()).mkdir("levels");
  for (const QFileInfo& sample : QDir(sourcePath("levels")).entryInfoList(QDir::Files))
    QFile::copy(sample.filePath(), folder.filePath("levels/" + sample.fileName()));
  QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
  environment.insert("PATH", QCoreApplication::applicationDirPath() + ':' + environment.value("PATH"));
  for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) environment.remove(name);
  QProcess shell;
  shell.setProcessEnvironment(environment);
  shell.setWorkingDirectory(folder.path());
  shell.setStandardOutputFile(QProcess::nullDevice());
  shell.start("bash", {"-exo", "pipefail", "-c", script});
  const bool ended = shell.waitForFinished(240'000) && shell.exitStatus() == QProcess::NormalExit;
  return {ended && shell.exitCode() == 0, QString::fromUtf8(shell.readAllStandardError().right(350))};
}

}  // namespace

class ManualCommandsTest : public QObject {
  Q_OBJECT

 private slots:
  static void anExampleThatFailsIsNoticed() {
    const auto passes = [](const QString& lines) { return runScript(scriptOf("```sh\n" + lines + "\n```")).passed; };
    QVERIFY(passes("./dev run\nbuild/bin/levelscope-cli check levels/bubble-lessons.json"));
    QVERIFY(!passes("levelscope-cli check missing.json\nlevelscope-cli --version"));
    QVERIFY(!passes("levelscope-cli check missing.json | cat"));
    QVERIFY(!passes("levelscope-cli --version  # exits 1"));
    QVERIFY(passes("levelscope-cli check missing.json  # exits 2"));
  }

  static void examplesRunAsTyped_data() {
    QTest::addColumn<QString>("script");
    int pages = 0;
    for (const QString& path : manualPagePaths()) {
      const QString script = scriptOf(sourceText(path));
      if (script.isEmpty()) continue;
      QTest::newRow(qPrintable(path)) << script;
      ++pages;
    }
    QVERIFY(pages >= 3);
  }

  static void examplesRunAsTyped() {
    QFETCH(const QString, script);
    const ScriptResult result = runScript(script);
    QVERIFY2(result.passed, qPrintable(result.log));
  }

  static void everyCommandNamedExists() {
    const QStringList devCommands = capturesIn(sourceText("dev"), R"((?m)^  ([a-z]+)[^\n()]*\))");
    QSet<QString> cliCommands;
    for (const QString& path : manualPagePaths()) {
      for (const QString& command : capturesIn(sourceText(path), R"(\./dev ([a-z]+))"))
        QVERIFY2(devCommands.contains(command), qPrintable(path + ": ./dev " + command));
      for (const QString& command : capturesIn(sourceText(path), "levelscope-cli ([a-z]+)")) cliCommands << command;
    }
    QVERIFY(cliCommands.contains("rate"));
    for (const QString& command : std::as_const(cliCommands)) {
      QVERIFY2(runScript(QString("[[ $(levelscope-cli --help) == *'  %1 '* ]]").arg(command)).passed,
               qPrintable(command));
    }
  }
};

LEVELSCOPE_SUITE(ManualCommandsTest);

}  // namespace levelscope::test

#include "manual_commands_test.moc"
