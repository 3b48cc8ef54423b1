#pragma once

#include <optional>

#include <QApplication>
#include <QTemporaryDir>

#include "app/language/language.h"

namespace levelscope::test {

/// An application with no display, and with settings of its own.
class TestApplication {
 public:
  TestApplication(int& count, char** arguments);

 private:
  QTemporaryDir m_home;
  std::unique_ptr<QApplication> m_application;
  std::optional<Language> m_language;
};

}  // namespace levelscope::test
