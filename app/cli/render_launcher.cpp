// In levelscope-cli, `render` is handed to levelscope-render, which has the window's libraries.
#include <QCoreApplication>
#include <QProcess>

#include "app/cli/commands.h"

namespace levelscope::cli {

Exit render(const Options& options) {
  std::vector<char*> words = options.words;
  int count = static_cast<int>(words.size());
  const QCoreApplication application(count, words.data());
  const QString program = QCoreApplication::applicationDirPath() + "/levelscope-render";
  const int status = QProcess::execute(program, QCoreApplication::arguments().mid(1));
  if (status < 0) refuse("{}, which draws for `render`, is missing or crashed", program.toStdString());
  return static_cast<Exit>(status);
}

}  // namespace levelscope::cli
