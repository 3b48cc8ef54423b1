#include "tests/support/test_application.h"

#include <QSettings>

#include "app/look/theme.h"

namespace levelscope::test {

TestApplication::TestApplication(int& count, char** arguments) {
  qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("LEVELSCOPE_TEST_PLATFORM", "offscreen").toUtf8());
  qputenv("XDG_RUNTIME_DIR", m_home.path().toUtf8());
  // No test may reach the user's sound server. The playback test starts its own on this socket.
  qputenv("PULSE_SERVER", "unix:" + m_home.filePath("sound-server").toUtf8());
  QSettings::setDefaultFormat(QSettings::IniFormat);
  QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_home.path());
  QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, m_home.path());
  QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
  m_application = std::make_unique<QApplication>(count, arguments);
  QApplication::setOrganizationName("Levelscope");
  m_language.emplace(QStringList{"en"});
  Theme::apply(Theme::darkTheme());
}

}  // namespace levelscope::test
