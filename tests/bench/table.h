#pragma once

#include <benchmark/benchmark.h>

namespace levelscope::test {

// A counter whose name ends in one of these holds the goal of the counter without it.
constexpr auto kAtMost = " <= ";
constexpr auto kAtLeast = " >= ";

/// Prints a line for each benchmark, with its goals, and then the goals that were missed.
class Table final : public benchmark::BenchmarkReporter {
 public:
  bool ReportContext(const Context& context) override;
  void ReportRuns(const std::vector<Run>& runs) override;
  void Finalize() override;

 private:
  std::string cellOf(const Run& run, const std::string& counter);

  int m_goals = 0;
  std::vector<std::string> m_missed;
};

}  // namespace levelscope::test
