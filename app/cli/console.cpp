#include "app/cli/console.h"

#include <cstdio>

#ifdef _WIN32
#include <QCoreApplication>
#include <qt_windows.h>

#include <io.h>
#else
#include <unistd.h>
#endif

namespace levelscope::cli {

#ifdef _WIN32

std::vector<std::string> openConsole(int count, char** arguments) {
  SetConsoleOutputCP(CP_UTF8);
  // Those of main() are in a code page that may not hold a file's name. Qt asks the system for the real ones.
  const QCoreApplication application(count, arguments);
  std::vector<std::string> words;
  for (const QString& word : QCoreApplication::arguments().mid(1)) words.push_back(word.toStdString());
  return words;
}

bool errorsGoToTerminal() { return _isatty(_fileno(stderr)) != 0; }

#else

std::vector<std::string> openConsole(int count, char** arguments) { return {arguments + 1, arguments + count}; }

bool errorsGoToTerminal() { return isatty(STDERR_FILENO) != 0; }

#endif

}  // namespace levelscope::cli
