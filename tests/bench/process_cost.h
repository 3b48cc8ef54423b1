#pragma once

#include <QStringList>

namespace levelscope::test {

struct ProcessCost {
  double cpuMs;  ///< Start-up and children included.

  int exit;  ///< Negative if it was stopped or crashed.
  QString errors;
};

/// `limits` are options for the shell's `ulimit`, such as "-v 1048576".
ProcessCost costOfProcess(const QString& program, const QStringList& arguments, const QString& limits = {});

}  // namespace levelscope::test
