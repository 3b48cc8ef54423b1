// In levelscope-cli, `render` is handed to levelscope-render, which has the window's libraries.
#include <QCoreApplication>
#include <QProcess>

#include "app/cli/commands.h"

namespace levelscope::cli {

Exit render(const Options& options) {
  // Some systems tell where a program is only by the name that it was started with.
  std::string name = options.program;
  std::array<char*, 2> own{name.data(), nullptr};
  int count = 1;
  const QCoreApplication application(count, own.data());
  QStringList words;
  for (const std::string& word : options.words) words << QString::fromStdString(word);
  const QString program = QCoreApplication::applicationDirPath() + "/levelscope-render";
  const int status = QProcess::execute(program, words);
  if (status < 0) refuse("{}, which draws for `render`, is missing or crashed", program.toStdString());
  return static_cast<Exit>(status);
}

}  // namespace levelscope::cli
