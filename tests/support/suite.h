#pragma once

#include <map>
#include <memory>

#include <QFileInfo>
#include <QTest>

namespace levelscope::test {

using SuiteFactory = std::unique_ptr<QObject> (*)();

inline std::map<QString, SuiteFactory>& suites() {
  static std::map<QString, SuiteFactory> all;
  return all;
}

}  // namespace levelscope::test

/// Registers a test class under its file's name.
#define LEVELSCOPE_SUITE(Class)                                                            \
  const bool k##Class##Registered =                                                        \
      levelscope::test::suites()                                                           \
          .emplace(QFileInfo(__FILE__).baseName(),                                         \
                   []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); }) \
          .second

/// Fails unless the text holds the part, and shows the text.
#define VERIFY_MENTIONS(text, part)                  \
  do {                                               \
    const QString& said = text;                      \
    QVERIFY2(said.contains(part), qPrintable(said)); \
  } while (false)
