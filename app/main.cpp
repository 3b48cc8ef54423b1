#include <QApplication>
#include <QCommandLineParser>
#include <QSettings>
#include <QStandardPaths>

#include "app/language/language.h"
#include "app/shell/main_window.h"

int main(int count, char** arguments) {
  using namespace levelscope;
  const QApplication application(count, arguments);
  QApplication::setOrganizationName("Levelscope");
  QApplication::setApplicationName("Levelscope");
  QApplication::setApplicationVersion(LEVELSCOPE_VERSION);

  QCommandLineParser parser;
  parser.setApplicationDescription("A level editor and visual debugger for arcade games.");
  parser.addHelpOption();
  parser.addVersionOption();
  parser.addPositionalArgument("files", "Levels, packs, recordings or other tools' files to open.", "[files...]");
  parser.process(application);

  const Language language;
  Theme::apply(QSettings().value(kLightThemeSetting).toBool() ? Theme::lightTheme() : Theme::darkTheme());
  MainWindow window;
  window.resume(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery",
                parser.positionalArguments());
  window.show();
  return QApplication::exec();
}
