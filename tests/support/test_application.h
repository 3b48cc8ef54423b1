#pragma once

#include <QApplication>
#include <QTemporaryDir>

namespace levelscope::test {

/// An application with no display, and with settings of its own.
class TestApplication {
 public:
  TestApplication(int& count, char** arguments);

 private:
  QTemporaryDir m_home;
  std::unique_ptr<QApplication> m_application;
};

}  // namespace levelscope::test
