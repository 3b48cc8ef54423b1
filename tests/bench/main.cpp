#include <QLoggingCategory>

#include <benchmark/benchmark.h>

#include "tests/bench/table.h"
#include "tests/support/test_application.h"

int main(int count, char** arguments) {
  benchmark::Initialize(&count, arguments);
  const levelscope::test::TestApplication application(count, arguments);
  // With no display, Qt warns at every change of layout.
  QLoggingCategory::setFilterRules("default.warning=false");
  levelscope::test::Table table;
  benchmark::RunSpecifiedBenchmarks(&table);
  benchmark::Shutdown();
}
