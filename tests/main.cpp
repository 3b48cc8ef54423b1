// levelscope-tests [SUITE [Qt Test's arguments]]
#include <QTest>

#include "tests/support/suite.h"
#include "tests/support/test_application.h"

int main(int count, char** arguments) {
  using namespace levelscope::test;
  const TestApplication application(count, arguments);
  QStringList words = QCoreApplication::arguments();
  const QString wanted = words.size() > 1 ? words.takeAt(1) : QString();
  int ran = 0;
  int failures = 0;
  for (const auto& [name, create] : suites()) {
    if (!wanted.isEmpty() && name != wanted) continue;
    failures += QTest::qExec(create().get(), words);
    ++ran;
  }
  return ran > 0 && failures == 0 ? 0 : 1;
}
